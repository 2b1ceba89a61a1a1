# Places that only have to be searched. They do not count as puzzles.
version: 1
split: test

hiding_places:
  window seat:
    fits: [homely]
    stands: floor
    holds: large
    before: Its cushion sits crooked, and a hinge shows at the back.
    solved: You raise the seat and find {found}.
    after: The seat is up.
  riding boot:
    fits: [indoors]
    stands: floor
    holds: small
    before: It stands up by itself, and is heavier than one boot should be.
    solved: You turn it over and shake, and out falls {found}.
    after: It has flopped over.
  violin case:
    fits: [furnished]
    stands: surface
    holds: medium
    before: Its catches are undone, and it does not sound like a violin.
    solved: You open it. There is no violin, but there is {found}.
    after: An open case, lined with green plush.
  umbrella stand:
    fits: [furnished]
    stands: floor
    holds: large
    before: A tall china pot with no umbrellas in it, and something at the bottom.
    solved: You reach in up to the shoulder and find {found}.
    after: A tall, empty china pot.
  apron:
    fits: [kitchen, working]
    position: on a hook
    holds: small
    inside: in the pocket of the apron
    before: It has one big pocket, which sags.
    solved: You dip into the pocket and find {found}.
    after: Its pocket hangs flat.
  jelly mould:
    fits: [kitchen]
    stands: surface
    holds: small
    inside: beside the jelly mould
    before: A copper castle, standing open end down.
    solved: You lift the castle and find {found}.
    after: A copper castle on its side.
  roll of carpet:
    fits: [loft, working, damp]
    stands: floor
    holds: large
    inside: on the unrolled carpet
    before: It is fatter in the middle than at the ends.
    solved: You kick it open and find {found}.
    after: A strip of stair carpet, unrolled.
  tea chest:
    fits: [indoors]
    stands: floor
    holds: large
    before: It is full of wood shavings, which have been stirred lately.
    solved: You grope among the shavings and find {found}.
    after: A tea chest in a litter of shavings.
  biscuit barrel:
    fits: [indoors]
    stands: surface
    holds: medium
    before: It is shaped like a cottage, and the roof is loose.
    solved: You take off the roof and find {found}.
    after: A roofless cottage.
  garden gnome:
    fits: [outdoors]
    stands: floor
    holds: small
    inside: where the garden gnome stood
    before: He is hollow, and has a shifty look.
    solved: You tip him back and find {found}.
    after: He lies on his back, still fishing.
  log pile:
    fits: [outdoors, damp]
    stands: floor
    holds: large
    inside: behind the log pile
    before: It has been stacked a little way out from the wall.
    solved: You lean over it and find {found}.
    after: A pile of logs, with nothing more behind it.
  bird table:
    fits: [outdoors]
    stands: floor
    holds: medium
    inside: on the bird table
    before: It has a little thatched roof, and something has been pushed up under that.
    solved: You feel under the thatch and find {found}.
    after: Its thatch is rather ruffled.
