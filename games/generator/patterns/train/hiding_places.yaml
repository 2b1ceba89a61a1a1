# Places that only have to be searched. They do not count as puzzles.
version: 1
split: train

hiding_places:
  rug:
    fits: [homely]
    position: on the floor
    holds: small
    inside: where the rug was
    before: A threadbare rug that does not lie quite flat.
    solved: You roll back the rug and find {found}.
    after: The rug has been rolled back.
  overcoat:
    fits: [indoors]
    position: on a peg
    holds: small
    inside: in the pocket of the overcoat
    traits: [cloth, cover]
    before: Somebody's old overcoat. One pocket hangs lower than the other.
    solved: You go through the pockets and find {found}.
    after: An old overcoat with its pockets gaping.
  dust sheet:
    fits: [indoors]
    stands: floor
    holds: large
    inside: beside the dust sheet
    traits: [cloth, cover]
    before: It has been thrown over something lumpy.
    solved: You pull off the sheet, sneeze, and find {found}.
    after: A crumpled sheet.
  wastepaper basket:
    fits: [furnished]
    stands: floor
    holds: medium
    inside: beside the wastepaper basket
    before: Full to the top with crumpled paper.
    solved: You tip it out and find {found}.
    after: It lies on its side in a heap of paper.
  flowerpot:
    fits: [outdoors]
    stands: floor
    holds: medium
    inside: beside the flowerpot
    before: A big clay pot, standing upside down.
    solved: You tip the pot over. Apart from the woodlice, you find {found}.
    after: A big clay pot on its side.
  heap of sacks:
    fits: [working, damp, loft, outdoors]
    stands: floor
    holds: large
    inside: among the sacks
    traits: [cloth]
    before: Empty sacks, piled higher than empty sacks should be.
    solved: You drag the sacks aside and find {found}.
    after: The sacks are strewn about.
  bread bin:
    fits: [kitchen]
    stands: surface
    holds: medium
    inside: in the bread bin
    before: An enamel bin with its lid not quite on.
    solved: You lift the lid and find {found}.
    after: An enamel bin with its lid off.
  shoebox:
    fits: [indoors]
    stands: surface
    holds: medium
    inside: in the shoebox
    before: The lid is marked "Odds and ends".
    solved: You take off the lid and find {found}.
    after: An open shoebox.
  loose brick:
    fits: [damp, outdoors]
    stands: wall
    holds: small
    inside: behind the loose brick
    traits: [heavy, weight]
    before: One brick has no mortar round it, and swivels on an iron pin.
    solved: You swivel the brick and find {found}.
    after: The brick is turned sideways, showing a hollow.
  dictionary:
    fits: [furnished]
    stands: surface
    holds: small
    inside: in the dictionary
    before: A fat volume that weighs less than it should.
    solved: Everything from F to S has been cut away. In the hollow you find {found}.
    after: It lies open at the hollow.
  crooked picture:
    fits: [furnished]
    stands: wall
    holds: medium
    inside: behind the crooked picture
    before: A view of some cows, which has been moved more often than it has been dusted.
    solved: You swing the cows aside. In a niche behind them you find {found}.
    after: It hangs to one side of a niche.
  loose floorboard:
    fits: [furnished, loft]
    position: underfoot
    holds: medium
    inside: under the loose floorboard
    before: One end rises when you tread on the other.
    solved: You tip up the board and find {found}.
    after: The board is tipped up, showing the joists.
  teapot:
    fits: [kitchen, homely]
    stands: surface
    holds: small
    inside: in the teapot
    before: A brown teapot, with a cobweb over its spout.
    solved: You lift the lid and find {found}.
    after: A brown teapot with its lid off.
  carpet bag:
    fits: [indoors]
    stands: floor
    holds: medium
    inside: in the carpet bag
    before: It has been packed and then forgotten. The clasp is undone.
    solved: You rummage among the nightshirts and find {found}.
    after: It gapes open, trailing a sleeve.
  drift of leaves:
    fits: [outdoors]
    stands: floor
    holds: large
    inside: among the leaves
    before: Several autumns' worth, with an odd bulge in the middle.
    solved: You kick through the leaves and find {found}.
    after: The leaves are scattered far and wide.
