# Codes, and the clues that give them away. Any riddle can go on any lock that takes its kind of code.
version: 1
split: test

riddles:
  # Codes that are written out somewhere.
  racing pigeon:
    values: {ring: 3105..9788}
    answer: [ring]
    prompt: My champion's ring
    hint: The champion was a pigeon. Her ring number is on her certificate.
    clues:
      racing certificate:
        size: small
        desc: Awarded to a blue hen, number {ring}, for getting home from Thurso before her owner.
  marathon:
    values: {bib: 214..987}
    answer: [bib]
    prompt: What I wore for twenty-six miles
    hint: A marathon runner wears a number. Look for it.
    clues:
      runner's bib:
        size: small
        desc: A sweat-stained square with a hole at each corner, printed with a large {bib}.
  first house:
    values: {name: [LARCHES, BELVOIR, ROOKERY, SEAVIEW, HOLLIES, WINDYRIDGE, FIRTREES]}
    answer: [name]
    prompt: Where I was born
    hint: The house had a name, and somebody kept the sign.
    clues:
      house sign:
        size: medium
        desc: A slice of log with {name} burnt into it. On the back is "From the old place".
  prize rose:
    values: {name: [ALBERTINE, CORNELIA, FELICIA, PENELOPE, MAIGOLD, ICEBERG]}
    answer: [name]
    prompt: The one with thorns that I loved best
    hint: It was a rose. Its name is on a plant label.
    clues:
      plant label:
        size: small
        desc: A zinc tag from a rose bush, stamped {name}, with a heart scratched after it.

  # Codes that have to be worked out.
  window lettering:
    values: {word: [SALOON, PRIVATE, TAILOR, DENTIST, GROCER, BARBER]}
    answer: [word]
    work: reverse
    prompt: The old shop window, as we saw it from inside
    hint: From inside, the letters on a window run from last to first.
    clues:
      sketch of a shop:
        size: small
        desc: It is drawn from the street. One word is painted on the window, and that is {word}.
  recipe:
    values: {flour: 2..9, sugar: 2..9, butter: 2..9, raisins: 2..9}
    answer: [butter, sugar, flour, raisins]
    prompt: Ounces, in the order they go in the bowl
    hint: The recipe gives the ounces first and then the method. Follow the method's order.
    clues:
      recipe card:
        size: small
        desc: >-
          In ounces, flour {flour}, raisins {raisins}, butter {butter}, sugar {sugar}. Beat the
          butter, add the sugar, fold in the flour and finish with the raisins.
  height marks:
    values: {tall: 7..9, middle: 4..6, short: 1..3}
    answer: [middle, short, tall]
    prompt: The children's ages, in alphabetical order
    hint: Put the three names in alphabetical order, and enter each child's age.
    clues:
      height chart:
        size: fixed
        desc: Three pencil lines, marked "Wilf, {tall}", "Ada, {middle}" and "Mabel, {short}".
  pressed flowers:
    values:
      spring: [Primrose, Bluebell, Cowslip, Tulip]
      summer: [Rose, Lupin, Honeysuckle]
      autumn: [Aster, Ivy, Escallonia]
      winter: [Snowdrop, Mistletoe, Gorse]
    answer: [spring, summer, autumn, winter]
    work: initials
    prompt: The heads of my flowers, January last
    hint: Take the first letter of each flower, from April round to January, as capitals.
    clues:
      flower press:
        size: medium
        desc: >-
          It holds four, each with its month. They are {autumn} for October, {spring} for April,
          {winter} for January and {summer} for July.
  honeymoon:
    values: {home: 640..980, start: 110..390}
    answer: [home, start]
    work: subtract
    prompt: Miles we drove on the honeymoon
    hint: Take the mileage on leaving away from the mileage on coming home.
    clues:
      car hire form:
        size: small
        desc: Hired to a couple covered in confetti, with {start} miles on the clock.
      garage docket:
        size: small
        desc: Hire car returned with a boot tied to the bumper and {home} miles on the clock.
  cricket innings:
    values: {first: 104..389, second: 57..298}
    answer: [first, second]
    work: add
    prompt: All our runs against the Rectory
    hint: The match had two innings. Add the runs of both.
    clues:
      scorebook page:
        size: small
        desc: Against the Rectory, first innings, all out for {first}. The rest is torn off.
      team tea towel:
        size: medium
        desc: It commemorates our second innings against the Rectory, {second} not counting the dog.
  hymn:
    values: {harvest: 112..698, advent: 112..698, easter: 112..698}
    answer: [harvest]
    prompt: The hymn we sang on the day of the marrow
    hint: Find out on which festival the marrow fell, and then that festival's hymn.
    clues:
      parish magazine:
        size: small
        desc: It regrets that a marrow fell on the organist during the harvest festival.
      hymn list:
        size: small
        desc: Advent, {advent}. Easter, {easter}. Harvest, {harvest}.
  map square:
    values: {east: 12..87, north: 12..87}
    answer: [east, north]
    prompt: The picnic spot, along before up
    hint: One note gives the distance east and one north. East comes first.
    clues:
      corner of a map:
        size: small
        desc: A sandwich is drawn on it, with an arrow pointing up and "north {north}".
      hamper lid:
        size: medium
        desc: Pencilled inside is "For the picnic, go along to east {east}".
  pub name:
    values:
      colour: [RED, BLUE, WHITE, BLACK, GREEN]
      beast: [BOAR, HART, SWAN, BULL, HARE]
    answer: [colour, beast]
    prompt: Our local, colour then creature, no space
    hint: One thing gives the colour of the inn's sign, and another its animal.
    clues:
      signwriter's invoice:
        size: small
        desc: For repainting the creature on the inn sign, two coats of {colour}.
      pewter tankard:
        size: medium
        desc: Stolen from the local. The name is worn away, except for its last word, {beast}.
  relay:
    values: {first: 11..59, second: 11..59, third: 11..59}
    answer: [first, second, third]
    prompt: Relay vests, in running order
    hint: Three vests each bear a number and say which leg was run in it.
    clues:
      muddy vest:
        size: medium
        desc: Number {second}. The label says "Took the baton and passed it on".
      torn vest:
        size: medium
        desc: Number {third}. The label says "Broke the tape".
      faded vest:
        size: medium
        desc: Number {first}. The label says "Started at the gun".
  roof fund:
    values: {fete: 105..390, carols: 45..190, jumble: 45..290}
    answer: [fete, carols, jumble]
    work: add
    prompt: Everything raised for the roof
    hint: Three events raised money for the roof. Add up their takings.
    clues:
      fete programme:
        size: small
        desc: Across the front is written "{fete} pounds for the roof, in spite of the rain".
      collecting tin:
        size: medium
        desc: Its label says that the carol singers raised {carols} pounds for the roof.
      jumble sale poster:
        size: small
        desc: A strip pasted over it says "Thank you! {jumble} pounds for the roof".
  legacy:
    values: {left: 800..990, nephew: 110..290, cats: 110..290}
    answer: [left, nephew, cats]
    work: subtract
    prompt: What was left of Uncle's money
    hint: Start from all that Uncle left, and take away both bequests.
    clues:
      solicitor's letter:
        size: small
        desc: It says that Uncle's whole fortune, before his two bequests, came to {left} pounds.
      thank-you card:
        size: small
        desc: The cats' home is most grateful for Uncle's {cats} pounds.
      betting slip:
        size: small
        desc: A nephew has put all of his {nephew} pounds from Uncle on a horse called Prudence.
  three sisters:
    values:
      eldest: [Beatrice, Florence, Maud, Winifred, Harriet]
      middle: [Agnes, Edith, Olive, Ursula]
      youngest: [Clara, Dora, Nell, Ruth, Tabitha]
    answer: [eldest, middle, youngest]
    work: initials
    prompt: The sisters' initials, eldest first
    hint: Three keepsakes each name a sister and show her place in the family.
    clues:
      christening mug:
        size: medium
        desc: It is engraved "For {eldest}, our firstborn".
      sampler:
        size: small
        desc: It is stitched "{middle} made this, with one sister above her and one below".
      knitted bootee:
        size: small
        desc: A tag says "For {youngest}, the baby of the family".
