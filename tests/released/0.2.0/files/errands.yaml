version: 1
errands:
- name: file-the-note
  steps: 10
  vary: {note: file, box: word, text: sentence}
  prompt: Put "$note" into a new directory "$box".
  before: {$note: $text}
  after: {$box/$note: $text}
  gone: [$note]
  solution: ['make_dir("$box")', 'move("$note", "$box")', halt()]
