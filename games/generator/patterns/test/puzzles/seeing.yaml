# What cannot be seen until an everyday thing shows it.
version: 1
split: test

patterns:
  trick valise:
    guards: [container]
    fits: [furnished, loft]
    stands: surface
    holds: medium
    before: >-
      It opens to a sequence of presses. The card that should list them looks blank, but smells of
      milk and is scorched brown at one corner, where part of a word shows.
    nudge: The scorched corner is the only part that can be read.
    needs:
    - to: warm up secret writing
      with: [hair dryer, box of matches, cigarette lighter, hand warmer]
      rivals: [heat, flame]
      keeps: true
    solved: >-
      You toast the card with the {tool}, and brown writing creeps across it. You follow it and find
      {found}.
    after: The valise is open, beside a card of brown handwriting.
  tea caddy:
    guards: [container]
    fits: [kitchen, homely]
    stands: surface
    holds: small
    before: >-
      A trick caddy. The diagram of how to open it has been pasted on face down, and the paper is
      not quite thin enough to read through.
    nudge: Where an old chip-shop thumbprint has soaked in, the lines show clearly.
    needs:
    - to: turn paper translucent with grease
      with: [butter, olive oil, petroleum jelly]
      rivals: [slippery, grease, water, light]
      keeps: true
    solved: >-
      You smear the paper with the {tool}, and the diagram swims into view. Three slides later you
      find {found}.
    after: The caddy is open, and its diagram is very greasy.
  code cabinet:
    guards: [container]
    fits: [indoors]
    stands: wall
    holds: medium
    before: >-
      Its levers must be set to match a pale blue drawing, which somebody has buried under a furious
      scarlet scribble.
    nudge: If only the whole world were scarlet, the scribble would vanish.
    needs:
    - to: look through something red
      with: [toffee wrapper, bottle of cherryade]
      rivals: [red]
      keeps: true
    solved: >-
      Seen through the {tool}, the scribble fades and the drawing stands out black. You set the
      levers and find {found}.
    after: The cabinet is open, with its levers set.
  painter's chest:
    guards: [container]
    fits: [furnished, loft]
    stands: floor
    holds: large
    before: >-
      Its lid is painted with a long smear, bent into a ring about a bare spot the size of a
      coaster. A plate says "Stand my looking-glass here, and press what you see".
    nudge: A flat reflection only makes the smear worse. It was painted for something curved.
    needs:
    - to: serve as a cylindrical mirror
      with: [cocktail shaker, soup tin]
      rivals: [cylinder, mirror]
      keeps: true
    solved: >-
      You stand the {tool} on the spot, and in its side the smear becomes a hand, pointing at one
      stud. You press it and find {found}.
    after: The chest stands open, under its painted smear.
  dispatch box:
    guards: [container]
    fits: [furnished]
    stands: surface
    holds: medium
    before: >-
      The order of its catches is on a long, curly ribbon, one letter every few inches. The ribbon
      has spent years wound about something as thick as your wrist.
    nudge: >-
      The letters would line up if the ribbon were coiled as it used to be. Your own arm tapers too
      much.
    needs:
    - to: wind a ribbon round an even cylinder
      with: [rolling pin, drink can]
      rivals: [cylinder]
      keeps: true
    solved: >-
      You wind the ribbon round the {tool}, and words run along it. You work the catches and find
      {found}.
    after: The box is open, with its ribbon trailing.
  needlework box:
    guards: [container]
    fits: [homely]
    stands: surface
    holds: small
    before: >-
      The lid is a jumble of lettered studs inside an engraved circle. A rhyme says "Cover me, yet
      not complete: press the ones that peep".
    nudge: >-
      Something belongs in that circle, which would hide most of the studs and leave a few showing.
    needs:
    - to: mask all but a few studs
      with: [paper doily, potato masher]
      rivals: [holes, mesh]
      keeps: true
    solved: >-
      You lay the {tool} in the circle and press the studs that show through. Under the lid you find
      {found}.
    after: The workbox is open, and bristles with bobbins.
  printer's drawer:
    guards: [container]
    fits: [working, furnished]
    stands: floor
    holds: medium
    before: >-
      It opens by a knack that is explained on a printing block, screwed to the top. The raised type
      is tiny, backwards and the same grey as its bed.
    nudge: There is scrap paper to hand, but pressing it on the clean type leaves nothing.
    needs:
    - to: ink a printing block
      with: [lipstick, shoe polish, beetroot]
      rivals: [ink, crayon]
      keeps: true
    solved: >-
      You daub the type with the {tool} and take a print. It says to lift and then push. Inside you
      find {found}.
    after: The drawer is out, beside a smudgy print.
  presentation case:
    guards: [container]
    fits: [furnished]
    stands: surface
    holds: medium
    before: >-
      The trick of its catch is lightly engraved on a copper plaque, which has tarnished to the
      colour of liver.
    nudge: Rubbing alone does nothing, and anything harsh would take the engraving off too.
    needs:
    - to: take tarnish off copper
      with: [toothpaste, ketchup]
      rivals: [polish, acid, abrasive]
      keeps: true
    solved: >-
      You rub the plaque with the {tool} until it glows, and do as it says. On the velvet you find
      {found}.
    after: The case is open, under a gleaming plaque.
  censored locker:
    guards: [container]
    fits: [working, public]
    stands: floor
    holds: large
    before: >-
      The order of its four bolts was painted on the enamel, and has been blacked out with permanent
      marker.
    nudge: Spit does not shift the marker. It would take spirits.
    needs:
    - to: lift marker ink with alcohol
      with: [perfume, hip flask]
      rivals: [spirit, solvent, mist]
      keeps: true
    solved: >-
      A dab from the {tool}, and the black runs away in streaks. You draw the bolts in order and
      find {found}.
    after: The locker is open, and smells like a night out.
  draughtsman's chest:
    guards: [container]
    fits: [furnished, working]
    stands: floor
    holds: medium
    before: >-
      Only one of its forty knobs is real. An inked plan shows which, but a bored hand has shaded
      the whole plan over in pencil.
    nudge: Your thumb only spreads the graphite. It needs lifting off the paper.
    needs:
    - to: lift pencil off paper
      with: [bread roll, india rubber]
      rivals: [eraser, rubber, mould]
      keeps: true
    solved: >-
      You dab away with the {tool} until the inked arrow shows. Behind that knob you find {found}.
    after: One drawer of the forty is open.
  apothecary's cabinet:
    guards: [container]
    fits: [indoors]
    stands: wall
    holds: small
    before: >-
      The instructions for its catch are under a gummed paper label saying SOLD, which has been
      stuck down with great thoroughness.
    nudge: >-
      Picking at the label tears what is under it. People open other people's letters more gently
      than that.
    needs:
    - to: steam off a label
      with: [travel kettle, vacuum flask]
      rivals: [steam, water, heat]
      keeps: true
    solved: >-
      In the steam from the {tool}, the label curls up by itself. You follow the instructions and
      find {found}.
    after: The cabinet is open, and a damp label lies below it.
  pigeonhole:
    guards: [container]
    fits: [indoors]
    stands: wall
    holds: small
    before: >-
      Its inner flap has a row of sliders. Their settings are written inside, on the back of the
      front panel, facing away from you.
    nudge: Your hand fits in, but your head does not, and the paint cannot be read by touch.
    needs:
    - to: see behind a panel
      with: [ladle, powder compact, compact disc]
      rivals: [mirror, shiny, flash]
      keeps: true
    solved: You hold the {tool} inside and read the reflection. Behind the flap you find {found}.
    after: The inner flap hangs open.
  mason's coffer:
    guards: [container]
    fits: [indoors]
    stands: floor
    holds: medium
    before: >-
      It has six studs, each with a different emblem. The right emblem is cut in the floor of a
      blind hole, too dim and crooked to see into.
    nudge: >-
      You can just touch the carving, but cannot tell a lion from a lamb. If only you could bring
      out a copy.
    needs:
    - to: take an impression
      with: [modelling clay, wedge of cheese, bar of soap]
      rivals: [mould, wax, light, mirror]
      keeps: true
    solved: >-
      You press the {tool} into the hole, and draw out a perfect pelican. That stud lifts the lid,
      and you find {found}.
    after: The coffer stands open, with the pelican pressed in.
  tiled recess:
    guards: [container]
    fits: [kitchen, damp]
    stands: wall
    holds: medium
    before: >-
      A hundred identical tiles. A note says that the one with the magnetic catch is a door, and
      that pressing any other locks it for a day.
    nudge: You can feel no difference between them, but then you are not made of iron.
    needs:
    - to: find a hidden magnet
      with: [pocket compass, paper clip, steel wool]
      rivals: [compass, magnet, wire, pin]
      keeps: true
    solved: >-
      You pass the {tool} over the tiles until you notice a tug. Behind that one you find {found}.
    after: One tile stands open on its hinge.
  uneven flagstones:
    guards: [container]
    fits: [damp, outdoors]
    position: underfoot
    holds: medium
    inside: under the flagstones
    before: Chalked on them is "I put it under the lowest one". To the eye they are all dead level.
    nudge: You lie with your cheek on the ground and are none the wiser. Gravity would know.
    needs:
    - to: roll to the lowest point
      with: [golf ball, marble, ball bearing]
      rivals: [sphere, ball, water, cylinder]
      keeps: true
    solved: >-
      You set down the {tool}, and follow as it wanders to a stop. Under that stone you find
      {found}.
    after: One flagstone has been tipped up.
  secret panel:
    guards: [door]
    fits: [furnished]
    item: "{place} panelling"
    before: >-
      The way through is hidden somewhere in forty feet of identical oak. Air must be leaking round
      it, too gently for skin to notice.
    nudge: You wet a finger and learn nothing. It would take something that stirs far more easily.
    needs:
    - to: show up a faint draught
      with: [peacock feather, tinsel, incense stick]
      rivals: [flutter, smoke, flame, mist, powder]
      keeps: true
    solved: You carry the {tool} along the oak until something stirs, and push. A panel swings in.
    after: One panel stands open.
  frosted pane:
    guards: [door, exit]
    before: >-
      Its bolts are worked in an order that is posted on the far side of a pane of ground glass. The
      rough face is towards you, and blurs everything.
    nudge: >-
      A wet fingertip makes a see-through spot, which dries at once. Something must fill the
      roughness and stay there.
    needs:
    - to: make frosted glass clear
      with: [sticky tape, petroleum jelly, butter]
      rivals: [sticky, slippery, grease, water]
      keeps: true
    solved: Under the {tool}, the pane turns clear. You read the notice and draw the bolts.
    after: It stands open, with one clear patch in its pane.
  floodlit dial:
    guards: [door, gate, exit]
    before: >-
      Its dial must be turned to a mark on the face of a security lamp, which is shining straight at
      you.
    nudge: You squint until you weep, and see only a green blot.
    needs:
    - to: look into a glare
      with: [old negative, sunglasses]
      rivals: [shade, red]
      keeps: true
    solved: >-
      Through the {tool}, the lamp is a dull coin with a mark at four o'clock. You turn the dial to
      match.
    after: It stands open, and you keep your back to the lamp.
  unseen beams:
    guards: [door, exit]
    fits: [indoors]
    before: >-
      A sign warns that the passage to it is criss-crossed by invisible rays, and that breaking one
      drops a shutter.
    nudge: Clean air shows nothing. Headlamps only have edges on a murky night.
    needs:
    - to: make light beams show in the air
      with: [hairspray, talcum powder, plant mister]
      rivals: [mist, powder, smoke, steam]
      keeps: true
    solved: >-
      In a cloud from the {tool}, the rays stand out like washing lines. You climb through and
      switch them off.
    after: It stands open, and the rays are off.
