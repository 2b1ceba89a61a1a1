# The words of the deduced codes, by kind. A text in braces that the generator does not fill in is
# another text of the same theme. The `names` of one theme all have different initials.
common:
  ordinals: first, second, third, fourth, fifth, sixth, seventh, eighth, ninth
  prompt: See the {topic} notice
  notice: "{topic} notice"
  beside: beside the {lock}
  instructions: >-
    It explains the code of the {lock}. "{explanation} You will need {all of} my {topic}
    notes, which I have left about the place.{caution}"
  note: '{paper} It is marked "{topic}, note {number} of {count}"{mark}, and reads: "{text}"{more}'
  for sale: " If that is too much, the {printer} will tell you the first {most} digits, for a price."
  printer desc: >-
    At each press it prints one more digit of the code of the {lock}, up to {most} of them. Before
    each, it must be wound with the {winder} in the {scene}.
  blank: It has printed nothing yet.
  so far: It has printed {digits}.
  printed: The {printer} prints one more digit, and runs down.
  unwound: It must be wound first, with the {winder} in the {scene}.
  spent: It has printed all that it will.
  winder desc: A cable runs from it to the {printer} in the {scene}.
  wound: You wind up the {printer}, which is now good for one digit.
  fully wound: The {printer} is fully wound already.
  afar: on the wall
  lies: In each note exactly one statement is false, and the rest are true.

ordering:
  rules: >-
    {story}: {all}. There were no ties. The code is their initials, from first to last.
  ahead: "{a} {came} somewhere ahead of {b}."
  behind: "{a} {came} somewhere behind {b}."
  just ahead: "{a} {came} immediately ahead of {b}."
  ahead by: "{a} {came} exactly {gap} places ahead of {b}."
  together: "{a} and {b} {came} next to each other, in one order or the other."
  apart by: "{a} and {b} {came} exactly {gap} places apart, in one order or the other."
  either: "{a} {came} either {low} or {high}."
  themes:
  - topic: regatta
    story: These boats sailed in the regatta
    came: finished
    names: Avocet, Bittern, Curlew, Dunlin, Egret, Fulmar, Gannet, Heron, Kestrel, Lapwing, Merlin, Osprey, Puffin
  - topic: donkey derby
    story: These donkeys ran in the derby
    came: came in
    names: Biscuit, Clover, Dobbin, Fudge, Gravy, Humbug, Jubilee, Marmalade, Nettle, Parsnip, Rhubarb, Treacle
  - topic: procession
    story: These trades walked in the May procession, one after another
    came: walked
    names: Bakers, Coopers, Drapers, Farriers, Glovers, Hatters, Joiners, Masons, Potters, Saddlers, Tanners, Weavers

arithmetic:
  rules: >-
    {story}, from 1 to 9, and some may be equal. The code is the figures for {all}, in that order.
  total: "{a} and {b} {had} {figure} between them."
  more by: "{a} {had} exactly {figure} more than {b}."
  differ by: The figures for {a} and {b} differ by exactly {figure}.
  product ends: The figures for {a} and {b}, multiplied together, end in {figure}.
  more: "{a} {had} more than {b}."
  odd total: "{a} and {b} {had} an odd number between them."
  themes:
  - topic: egg count
    story: Each hen laid some eggs last fortnight
    had: laid
    names: Ada, Bertha, Clara, Dot, Enid, Flo, Gertie, Hilda, Ivy, Maud
  - topic: angling match
    story: Each angler landed some fish
    had: landed
    names: Alf, Bert, Cyril, Doris, Edna, Fred, Gwen, Horace, Iris, Len
  - topic: cricket score
    story: Each of our batters made some runs
    had: made
    names: Abbott, Birch, Coyle, Dunn, Eccles, Frost, Gale, Hobbs, Innes, Judd

matching:
  rules: >-
    {all} each had one of the {seat}s numbered 1 to {last}, and each {story}: {belongings}. No two
    had the same. For each {seat} in turn from number 1, the code has the person's initial and then
    that of their {belonging}.
  owner: the one with the {thing}
  same: "{a} was {b}."
  lower: "{a} had a lower {seat} number than {b}."
  higher: "{a} had a higher {seat} number than {b}."
  next: "{a} and {b} had neighbouring {seat}s."
  higher by: "{a} had a {seat} number exactly {gap} higher than {b}."
  either: "{a} had either {seat} {low} or {seat} {high}."
  total: "{a} and {b} had {seat} numbers that add up to {sum}."
  themes:
  - topic: band practice
    seat: chair
    story: played one instrument
    belonging: instrument
    names: Agnes, Desmond, Edith, Ivor, Joan, Keith, Nora, Ralph
    things: bassoon, cornet, flute, harp, oboe, piccolo, tuba, viola
  - topic: allotment
    seat: plot
    story: grew one crop
    belonging: crop
    names: Albert, Dora, Ernest, Freda, Gordon, Hetty, Ivan, Winnie
    things: beans, cabbages, leeks, marrows, onions, parsnips, radishes, turnips
  - topic: pet show
    seat: table
    story: brought one animal
    belonging: animal
    names: Alice, Basil, Dennis, Elsie, Ian, Jean, Olive, Victor
    things: canary, ferret, goldfish, hamster, newt, parrot, rabbit, tortoise

guesses:
  rules: >-
    The code has {length} different digits, each from 1 to {last}. {story} Each try is scored by how
    many of its digits are in their right places, and how many more are in the code but misplaced.
  tried: "{guess} scored {right} right and {misplaced} misplaced."
  themes:
  - topic: locksmith
    story: The locksmith spent a morning on it, and I wrote down how he did.
  - topic: guessing game
    story: My niece tried to guess it all one wet Sunday.
  - topic: wager
    story: The postman bet me a shilling that he could find it, and lost.

substitution:
  rules: >-
    The code is letters, but need not be a word. {story}, the same one for the same letter
    throughout. The first note has the code, and the others have words for practice.
  in order: Everything is spelt from left to right.
  jumbled: >-
    The code is spelt in order, but the signs of each practice word have been jumbled, so compare
    one word with another.
  message: "The code: {spelling}."
  sample: "{word}: {spelling}."
  samples: >-
    BARN, BELT, BIRD, BOAT, BONE, CAMP, CART, CLAM, COAL, COMB, CORD, CRAB, DIAL, DOME, DRUM, DUST,
    HARP, HERB, HILT, HORN, HYMN, LAMP, LIME, LOAD, MAST, MINT, MOTH, MULE, NEST, PAIL, PIER, PLUM,
    POND, ROPE, RUST, SALT, SAND, SHED, SHIP, SOUP, TIDE, TUBE, BRUSH, CABIN, CHAIR, CLOTH, CRUMB,
    MEDAL, PLANT, SPADE, STORM, THORN
  themes:
  - topic: sampler
    story: I stitched a little picture for each letter
    signs: >-
      acorn, bee, crown, daisy, dove, fern, fox, gate, hare, heart, hive, house, ivy, lamb, leaf,
      moon, oak, owl, pear, ring, rose, snail, star, swan, urn, wren
  - topic: smugglers' alphabet
    story: The smugglers chalked a sign for each letter
    signs: >-
      anchor, arrow, barrel, bell, buoy, cross, eel, eye, fish, flag, gull, hook, kettle, knot,
      mermaid, net, oar, pipe, sail, shell, skull, sun, tower, wave, whale, wheel

shift:
  rules: >-
    The code is letters, but need not be a word. {story} Move each letter of the message forward
    by the next number of the key, and start the key again when it runs out.
  plain ring: Count along the alphabet, and go on from Z to A.
  own ring: Count along my own ring of letters, and go on from its last letter to its first.
  carry: >-
    Move each letter after the first further still, by the place on the ring of the letter that you
    have just worked out. The ring's first letter has place 1.
  reorder: Last, take the letters that you have worked out in the reading order.
  message: "The message: {row}."
  key: "The key: {row}."
  ring: "The ring: {row}."
  order: "The reading order, by their places in the message: {row}."
  themes:
  - topic: telegram
    story: It came by telegram, in cipher.
  - topic: secret society
    story: Our society never wrote anything down plainly.

route:
  rules: >-
    The first note is a plan of {story}, with a digit on each {cell}. Row 1 is the northernmost, and
    column 1 the westernmost. Follow the other notes in order, and take down the digit wherever you
    stop, but not where you start. Whoever walks off one edge comes on again at the opposite one.
  grid: >-
    Row by row: {cells}. Start in row {row}, column {column}, facing {facing}.
  move: Turn {turn} and go {paces}.
  themes:
  - topic: treasure hunt
    story: the lawn
    cell: turf
  - topic: country dance
    story: the dance floor
    cell: square

reshuffle:
  rules: >-
    The first note shows how {story}, from left to right. Make the changes in the other notes in
    order. Places are counted from the left, as things stand at the time. The code is the row at
    the end.
  first row: "At the start: {row}."
  swap: Swap the {low} and the {high}.
  reverse: Reverse the run from the {low} to the {high}.
  move: Take out the {low} and put it back so that it is {high}.
  swap pieces: Swap {piece} {a} and {piece} {b}.
  reverse pieces: Reverse the run that has {piece} {a} at one end and {piece} {b} at the other.
  themes:
  - topic: shunting
    story: some numbered wagons stood in the siding
    piece: wagon
  - topic: card trick
    story: the conjuror laid out his cards
    piece: card
  - topic: bookshelf
    story: the volumes of my encyclopaedia stood
    piece: volume

ledger:
  rules: >-
    {story} The code has a digit for each of the {length} {entries} in order: 1 if it is in the
    total, and 0 if it is not. Only one choice makes the total.
  total: "The total: {total}."
  amounts: "The {entries} from {first} to {last}: {row}."
  themes:
  - topic: audit
    story: The auditor added up some of the accounts, and did not say which.
    entries: accounts
    printer: ticker tape
    winder: ticker crank
  - topic: cargo
    story: Some of the crates were weighed together, to the grain, and nobody noted which.
    entries: crates
    printer: label printer
    winder: printer crank

manoeuvres:
  rules: >-
    {story} It took {length} {move name}s, each of them number 1 or number 2. The code is their
    numbers, from first to last. Only one sequence of that length does it.
  ends: "Before: {start}. After: {end}."
  move: >-
    {Move name} {number} makes a new row from the {pieces} that stood in these places, counted from
    the left, in this order: {row}.
  themes:
  - topic: parade
    story: The sergeant drilled a row of lettered recruits from one order into another.
    move name: drill
    Move name: Drill
    pieces: recruits
    printer: ticker tape
    winder: ticker crank
  - topic: bell-ringing
    story: The ringers took a row of lettered bells from one order to another.
    move name: change
    Move name: Change
    pieces: bells
    printer: label printer
    winder: printer crank
