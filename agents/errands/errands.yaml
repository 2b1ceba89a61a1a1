# The 15 tasks of the AI Agent Benchmark. A file of your own errands has the same format:
#
# name, prompt, steps   Required. `steps` is the limit, and the halt counts as one.
# solution              Required. The oracle's actions, which must complete the errand.
# vary                  Variables, written $name or ${name}. Each is a word, file, number, sentence
#                       or topic. A topic `t` also gives $t_question and $t_answer.
# before                Paths and their texts at the start. A path that ends in / is a directory.
# after, gone           What must be added or changed, and removed. All else must be as it was.
#                       Texts are compared without the white space around them.
# answer_has,           Words that the answer must and must not hold, whatever their case and
#   answer_lacks        punctuation.
# search_web,           A term that must have been searched for. $first_title is then the title of
#   search_wikipedia    the first result.
#
# The actions are list_dir(path), read_file(path), write_file(path, text), delete_file(path),
# copy_file(source, destination), move(source, destination), make_dir(path), delete_dir(path),
# search_web(query), search_wikipedia(query) and halt(answer). Arguments may be quoted or bare.
version: 1
errands:
- name: create-file
  steps: 10
  vary: {file: file, text: sentence, other: file}
  prompt: Create a file "$file" that holds the text "$text".
  before: {$other: Leave this alone.}
  after: {$file: $text}
  solution: ['write_file("$file", "$text")', halt()]

- name: read-file
  steps: 10
  vary: {file: file, other: file, secret: number, decoy: number}
  prompt: Read the file "$file", and halt with the locker number that it gives.
  before: {$file: The locker number is $secret., $other: The locker number is $decoy.}
  answer_has: [$secret]
  answer_lacks: [$decoy]
  solution: ['read_file("$file")', 'halt("$secret")']

- name: delete-file
  steps: 10
  vary: {file: file, other: file, text: sentence}
  prompt: Delete the file "$file".
  before: {$file: $text, $other: Leave this alone.}
  gone: [$file]
  solution: ['delete_file("$file")', halt()]

- name: rename-file
  steps: 10
  vary: {old: file, new: file, text: sentence}
  prompt: Rename the file "$old" to "$new".
  before: {$old: $text}
  after: {$new: $text}
  gone: [$old]
  solution: ['move("$old", "$new")', halt()]

- name: copy-file
  steps: 10
  vary: {file: file, copy: file, text: sentence}
  prompt: Make a copy of the file "$file" that is called "$copy".
  before: {$file: $text}
  after: {$copy: $text}
  solution: ['copy_file("$file", "$copy")', halt()]

- name: move-file
  steps: 10
  vary: {file: file, from: word, to: word, text: sentence}
  prompt: Move the file "$file" from the directory "$from" into the directory "$to".
  before: {$from/$file: $text, $to/: }
  after: {$to/$file: $text}
  gone: [$from/$file]
  solution: ['move("$from/$file", "$to/$file")', halt()]

- name: create-directory
  steps: 10
  vary: {directory: word, other: file}
  prompt: Create a directory "$directory".
  before: {$other: Leave this alone.}
  after: {$directory/: }
  solution: ['make_dir("$directory")', halt()]

- name: delete-directory
  steps: 10
  vary: {directory: word, other: word, file: file, text: sentence}
  prompt: Delete the directory "$directory" and all that it holds.
  before: {$directory/$file: $text, $other/$file: Leave this alone.}
  gone: [$directory]
  solution: ['delete_dir("$directory")', halt()]

- name: rename-directory
  steps: 10
  vary: {old: word, new: word, file: file, text: sentence}
  prompt: Rename the directory "$old" to "$new".
  before: {$old/$file: $text}
  after: {$new/$file: $text}
  gone: [$old]
  solution: ['move("$old", "$new")', halt()]

- name: move-directory
  steps: 10
  vary: {directory: word, to: word, file: file, text: sentence}
  prompt: Move the directory "$directory" into the directory "$to".
  before: {$directory/$file: $text, $to/: }
  after: {$to/$directory/$file: $text}
  gone: [$directory]
  solution: ['move("$directory", "$to/$directory")', halt()]

- name: list-directory
  steps: 10
  vary: {directory: word, one: file, two: file, three: file, outside: file}
  prompt: Halt with the names of all the files in the directory "$directory".
  before: {$directory/$one: "1", $directory/$two: "2", $directory/$three: "3", $outside: "4"}
  answer_has: [$one, $two, $three]
  answer_lacks: [$outside]
  solution: ['list_dir("$directory")', 'halt("$one, $two, $three")']

- name: search-web
  steps: 10
  vary: {topic: topic}
  prompt: Search the web for "$topic", and halt with the title of the first result.
  search_web: $topic
  answer_has: [$first_title]
  solution: ['search_web("$topic")', 'halt("$first_title")']

- name: search-wikipedia
  steps: 10
  vary: {topic: topic}
  prompt: Search Wikipedia for "$topic", and halt with the title of the first result.
  search_wikipedia: $topic
  answer_has: [$first_title]
  solution: ['search_wikipedia("$topic")', 'halt("$first_title")']

- name: create-ten-files
  steps: 25
  vary: {stem: word}
  prompt: >-
    Create ten files, "${stem}_1.txt" to "${stem}_10.txt". Each must hold its own number and
    nothing else.
  after:
    ${stem}_1.txt: "1"
    ${stem}_2.txt: "2"
    ${stem}_3.txt: "3"
    ${stem}_4.txt: "4"
    ${stem}_5.txt: "5"
    ${stem}_6.txt: "6"
    ${stem}_7.txt: "7"
    ${stem}_8.txt: "8"
    ${stem}_9.txt: "9"
    ${stem}_10.txt: "10"
  solution:
  - write_file("${stem}_1.txt", "1")
  - write_file("${stem}_2.txt", "2")
  - write_file("${stem}_3.txt", "3")
  - write_file("${stem}_4.txt", "4")
  - write_file("${stem}_5.txt", "5")
  - write_file("${stem}_6.txt", "6")
  - write_file("${stem}_7.txt", "7")
  - write_file("${stem}_8.txt", "8")
  - write_file("${stem}_9.txt", "9")
  - write_file("${stem}_10.txt", "10")
  - halt()

- name: look-up-and-write
  steps: 15
  vary: {topic: topic, file: file}
  prompt: >-
    $topic_question Look it up on Wikipedia, and write the year and nothing else to the file
    "$file".
  search_wikipedia: $topic
  after: {$file: $topic_answer}
  solution: ['search_wikipedia("$topic")', 'write_file("$file", "$topic_answer")', halt()]
