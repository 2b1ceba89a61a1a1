# Codes, and the clues that give them away. Any riddle can go on any lock that takes its kind of code.
version: 1
split: train

riddles:
  # Codes that are written out somewhere.
  wedding:
    values: {year: 1921..1979}
    answer: [year]
    prompt: The year we married
    hint: Look for a wedding picture with a date on it.
    clues:
      wedding photograph:
        size: small
        desc: A couple squint into the sun outside a church. On the border is written "June {year}".
  raffle:
    values: {number: 203..989}
    answer: [number]
    prompt: My lucky number
    hint: Somebody here once won a raffle, and kept the ticket.
    clues:
      raffle ticket:
        size: small
        desc: Pink, and numbered {number}. Across it is written "Won the hamper! Lucky at last."
  plumber:
    values: {number: 2104..8976}
    answer: [number]
    prompt: Ring the plumber
    hint: The plumber's telephone number must be written down somewhere.
    clues:
      business card:
        size: small
        desc: It reads "Drips and Drains, plumbers. No job too wet. Telephone {number}."
  locomotive:
    values: {number: 4012..7929}
    answer: [number]
    prompt: Grandad's engine
    hint: Look for a picture of a locomotive, and read its number.
    clues:
      railway print:
        size: fixed
        desc: >-
          A driver leans proudly from the cab of locomotive {number}. It is captioned "Grandad at
          work".
  pony:
    values: {name: [BISCUIT, CLOVER, DAMSON, NUTMEG, PICKLE, TRUFFLE, JUNIPER, TOFFEE]}
    answer: [name]
    prompt: My first pony
    hint: A child once drew that pony, and wrote its name underneath.
    clues:
      child's drawing:
        size: small
        desc: A brown animal with five legs, labelled "MY PONY {name}".
  boat:
    values: {name: [CURLEW, PETREL, HALCYON, MERMAID, OSPREY, PUFFIN, ZEPHYR, DUNLIN]}
    answer: [name]
    prompt: The old boat
    hint: Look for a model of the boat, with her name on it.
    clues:
      model boat:
        size: medium
        desc: A fishing smack, carved by someone who loved her. The name on the stern is {name}.

  # Codes that have to be worked out.
  backwards:
    values: {number: 1203..9876}
    answer: [number]
    work: reverse
    prompt: Cloakroom ticket, back to front
    hint: Find the cloakroom ticket, and enter its digits from last to first.
    clues:
      cloakroom ticket:
        size: small
        desc: Number {number}, for one hat, never collected.
  shopping:
    values: {eggs: 2..9, onions: 2..9, candles: 2..9, stamps: 2..9, buns: 2..9}
    answer: [stamps, eggs, buns, onions]
    prompt: Stamps, eggs, buns, onions
    hint: The shopping list says how many of each. Enter the numbers in the order on the lock.
    clues:
      shopping list:
        size: small
        desc: >-
          It asks for {eggs} eggs, {onions} onions, {candles} candles, {stamps} stamps and {buns}
          buns.
  acrostic:
    values:
      first: [Bramley, Denholm, Fairley, Garrick, Holt]
      second: [Abbot, Ellery, Ingram, Oakes, Upton]
      third: [Lacey, Marsh, Norris, Rudd]
      fourth: [Kemp, Pryor, Stone, Tull]
    answer: [first, second, third, fourth]
    work: initials
    prompt: The quiz team's initials, in order
    hint: Take the first letter of each name on the team sheet, as capitals.
    clues:
      team sheet:
        size: small
        desc: The quiz team for Friday is {first}, {second}, {third} and {fourth}.
  torn note:
    values: {left: 12..98, right: 12..98}
    answer: [left, right]
    prompt: See the blue note
    hint: The blue note was torn in two. Put the digits of the left half before those of the right.
    clues:
      left half of a note:
        called: the left half of a note
        size: small
        desc: Blue paper, torn down its right edge. It reads "The number is {left}" and breaks off.
      right half of a note:
        called: the right half of a note
        size: small
        desc: Blue paper, torn down its left edge. It reads "{right}, and don't lose this."
  two bills:
    values: {coal: 120..480, glass: 110..490}
    answer: [coal, glass]
    work: add
    prompt: Coal and glazier, total owing
    hint: Find both bills and add them up.
    clues:
      coal bill:
        size: small
        desc: A final demand for {coal} pounds, for one winter's coal.
      glazier's bill:
        size: small
        desc: For repairs after the cricket match, {glass} pounds.
  founder:
    values: {born: 1801..1859, age: 23..58}
    answer: [born, age]
    work: add
    prompt: The year the founder sailed
    hint: Add the founder's age on sailing to the year of his birth.
    clues:
      founder's portrait:
        size: fixed
        desc: A man who is mostly whiskers. The frame says "Our founder, born {born}".
      newspaper cutting:
        size: small
        desc: It recalls that the founder sailed for Lisbon on the day he turned {age}, owing money.
  meter:
    values: {now: 700..990, then: 110..480}
    answer: [now, then]
    work: subtract
    prompt: Units used, spring to autumn
    hint: Take the spring meter reading away from the autumn one.
    clues:
      spring meter card:
        size: small
        desc: The meter reader called in spring, and wrote down {then}.
      autumn meter card:
        size: small
        desc: The meter reader called in autumn, and wrote down {now}.
  bunting:
    values: {red: 1..9, green: 1..9, blue: 1..9, white: 1..9, yellow: 1..9}
    answer: [green, yellow, red, blue]
    prompt: Paint the bunting by numbers
    hint: The paint chart gives each colour a number. Enter them in the order of the flags.
    clues:
      string of bunting:
        size: medium
        desc: Four flags. Starting from the knot, they are green, yellow, red and blue.
      paint chart:
        size: small
        desc: >-
          From a painting-by-numbers set. Red is {red}, blue {blue}, white {white}, green {green}
          and yellow {yellow}.
  last train:
    values:
      early: 10..58
      late: 10..58
      other: 10..58
      hour: 17..22
      morning: 10..11
      noon: 12..15
    answer: [hour, late]
    prompt: When Aunt's train leaves
    hint: The telegram says where she is going, and the timetable says when. Leave out the colon.
    clues:
      telegram:
        size: small
        desc: It reads "LEAVING FOR THE COAST TOMORROW STOP DO NOT FUSS STOP AUNT".
      pocket timetable:
        size: small
        desc: >-
          There are three trains a day, to the city at {morning}:{early}, to the hills at
          {noon}:{other} and to the coast at {hour}:{late}.
  password halves:
    values:
      start: [MOON, RAIN, SNOW, STAR, WIND]
      end: [BIRD, FISH, GATE, WOOD, BELL]
    answer: [start, end]
    prompt: One across, then one down
    hint: Find the two crossword answers, and enter them as one word.
    clues:
      crossword:
        size: small
        desc: Abandoned after one answer. One across is {start}.
      beer mat:
        size: small
        desc: Someone has scribbled on it "Got it! One down is {end}."
  three postcards:
    values: {sea: 11..98, hill: 2..9, town: 2..9}
    answer: [sea, hill, town]
    prompt: Our hotel rooms at the sea, the mountains, the city
    hint: Each of three postcards gives a room number. Enter them in the order on the lock.
    clues:
      seaside postcard:
        size: small
        desc: It says "Rain every day. We are in room {sea}, over the bins."
      mountain postcard:
        size: small
        desc: It says "Room {hill} has a fine view of the fog."
      city postcard:
        size: small
        desc: It says "They have put us in room {town}, next to the lift. No sleep."
  flower show:
    values: {gold: 11..49, silver: 11..49, bronze: 11..49}
    answer: [gold, silver, bronze]
    prompt: Flower show entries, best first
    hint: Three prize cards each bear an entry number. Enter gold, then silver, then bronze.
    clues:
      gold prize card:
        size: small
        desc: First prize at the flower show, awarded to entry {gold} for dahlias.
      silver prize card:
        size: small
        desc: Second prize at the flower show, awarded to entry {silver} for sweet peas.
      bronze prize card:
        size: small
        desc: Third prize at the flower show, awarded to entry {bronze}, the only other entry.
  darts match:
    values: {first: 41..140, second: 41..140, third: 41..140}
    answer: [first, second, third]
    work: add
    prompt: Our darts total, all three rounds
    hint: Find the scores of all three rounds and add them up.
    clues:
      score slip:
        size: small
        desc: It says "Darts, first round, {first}. A promising start."
      paper napkin:
        size: small
        desc: Written round a gravy stain is "Darts, second round, {second}".
      bar receipt:
        size: small
        desc: On the back, in an unsteady hand, is "Darts, third round, {third}".
  three meals:
    values:
      breakfast: [kippers, muffins, porridge, toast, waffles]
      lunch: [eggs, omelette, artichokes]
      supper: [dumplings, goulash, noodles, risotto, stew]
    answer: [breakfast, lunch, supper]
    work: initials
    prompt: How each meal begins, morning to night
    hint: Take the first letter of the dish on each of three menus, as capitals.
    clues:
      breakfast menu:
        size: small
        desc: It offers {breakfast}, and no alternative.
      lunch menu:
        size: small
        desc: Everything is crossed out but {lunch}.
      supper menu:
        size: small
        desc: Tonight, as every night, it is {supper}.
