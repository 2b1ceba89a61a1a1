# Containers in kitchens, workshops and other indoor places that one object opens.
version: 1
split: train

patterns:
  air vent:
    guards: [container]
    fits: [indoors]
    stands: wall
    holds: medium
    inside: in the air vent
    before: A steel grille, held on by four slotted screws. Something has been pushed in behind it.
    nudge: The screws are not very tight, but your thumbnail bends in the slot.
    needs:
    - to: turn a slotted screw
      with: [screwdriver, butter knife, old penny, steel washer]
      rivals: [flat-tip]
      keeps: true
    solved: >-
      You undo the screws with the {tool} and lift off the grille. In the duct you find {found}.
    after: A square hole in the wall, breathing cold air.
  chest freezer:
    guards: [container]
    fits: [kitchen, damp]
    stands: floor
    holds: small
    inside: in the chest freezer
    before: It has not been defrosted in years. A sandwich box is locked in the ice at the bottom.
    nudge: You rub the ice until your hand aches, and hardly wet it.
    needs:
    - to: melt ice
      with: [vacuum flask, bag of salt, blowlamp, hand warmer]
      rivals: [heat, flame, salt, heavy]
    solved: >-
      You set to work with the {tool}, and the ice slowly lets go. In the sandwich box you find
      {found}.
    after: An open sandwich box sits in a pool of slush.
  pickle jar:
    guards: [container]
    fits: [kitchen, working]
    stands: surface
    holds: small
    inside: in the pickle jar
    before: >-
      A big jar of cloudy, unbreakable plastic with a smooth screw lid. What rattles in it is not
      pickles.
    nudge: The lid might turn, if only your hand did not slide round it.
    needs:
    - to: get a grip on a smooth lid
      with: [rubber glove, rubber band, inner tube]
      rivals: [rubber, glove, cloth]
      keeps: true
    solved: With the {tool} for grip, you twist until the lid pops. Inside you find {found}.
    after: An open jar that still smells of onions.
  parcel:
    guards: [container]
    fits: [indoors]
    stands: surface
    holds: medium
    inside: in the parcel
    before: It has been wound in so much packing tape that no cardboard shows.
    nudge: You go round it twice without finding the end of the tape.
    needs:
    - to: slit packing tape
      with: [scissors, penknife, razor blade, nail scissors]
      rivals: [sharp, snips, flat-tip]
      keeps: true
    solved: >-
      You slit the tape with the {tool} and fold back the flaps. Under the tissue paper you find
      {found}.
    after: An open cardboard box, trailing tape.
  stoneware flagon:
    guards: [container]
    fits: [kitchen, damp, working]
    stands: floor
    holds: small
    inside: beside the stoneware flagon
    before: A wide-necked flagon that rattles when you rock it. The cork has been driven in flush.
    nudge: There is no edge of cork left to pull on. Something would have to bite into it.
    needs:
    - to: draw a cork
      with: [corkscrew, screw hook, camping knife]
      rivals: [screw, heavy, sharp]
      keeps: true
    solved: You wind the {tool} into the cork and heave. Tipping the flagon up, you find {found}.
    after: An uncorked flagon, lying on its side.
  grain bin:
    guards: [container]
    settings: [country house, lighthouse, seaside hotel, village school]
    fits: [kitchen]
    stands: floor
    holds: small
    inside: on the lid of the grain bin
    before: >-
      A deep bin of dry rice. A note on the lid says that a purse fell in, and would the finder
      please hand it back.
    nudge: The rice runs back as fast as you push it aside. It would have to be sifted.
    needs:
    - to: sift through grain
      with: [sieve, colander]
      rivals: [mesh, dig, vessel]
      keeps: true
    solved: >-
      You shake the rice through the {tool} until a little purse is left behind. In it you find
      {found}.
    after: A deep bin of well-sifted rice, with an open purse on the lid.
  shop scales:
    guards: [container]
    settings: [country house, country station, seaside hotel, village school]
    fits: [kitchen]
    stands: surface
    holds: small
    inside: in the drawer of the shop scales
    before: A rod runs from the empty pan to the catch of a drawer in the base.
    nudge: >-
      The drawer unlatches while you press the pan, and latches again when you let go to pull it. It
      takes both hands.
    needs:
    - to: weigh something down
      with: [brick, flat iron, bag of sugar, dumbbell]
      rivals: [weight, heavy, water]
    solved: You leave the {tool} on the pan and haul the drawer open. In it you find {found}.
    after: The pan is held down by the {tool}, and the drawer is open.
  tall locker:
    guards: [container]
    fits: [working, kitchen, damp]
    stands: floor
    holds: large
    inside: in the tall locker
    before: Its handles have been bound together with many turns of fence wire.
    nudge: The ends of the wire are twisted too tightly to undo, and it would ruin a knife.
    needs:
    - to: snip through wire
      with: [wire cutters, tin snips, pliers]
      rivals: [snips, saw, lever]
      keeps: true
    solved: A few bites with the {tool}, and the wire springs loose. In the locker you find {found}.
    after: The locker hangs open, with curls of wire on the floor below.
  inspection cover:
    guards: [container]
    fits: [working, damp]
    stands: wall
    holds: medium
    inside: behind the inspection cover
    before: >-
      An iron plate, held by two hexagonal nuts. They are scratched, as if they were often undone.
    nudge: The nuts are a good deal more than finger-tight.
    needs:
    - to: undo a nut
      with: [adjustable spanner, pipe wrench, pliers]
      rivals: [spanner]
      keeps: true
    solved: >-
      You loosen the nuts with the {tool} and swing the plate aside. Among the pipes you find
      {found}.
    after: The plate hangs to one side of a recess full of pipes.
  dumb waiter:
    guards: [container]
    settings: [country house, seaside hotel, theatre, village school]
    fits: [kitchen, furnished]
    stands: wall
    holds: medium
    inside: in the dumb waiter
    before: >-
      The car is stuck somewhere up the shaft. The winch beside it has a square socket and no
      handle.
    nudge: You cannot turn the winch with a finger in its socket.
    needs:
    - to: wind a winch
      with: [starting handle, mangle handle]
      rivals: [crank, square, flat-tip]
      keeps: true
    solved: >-
      You fit the {tool} and wind until the car creaks into view. Under a dish cover you find
      {found}.
    after: The car has been wound down level with the opening.
  tea urn:
    guards: [container]
    fits: [kitchen]
    stands: surface
    holds: medium
    inside: in the tea urn
    before: >-
      Something slides about inside, but years of hard water have cemented the lid on with
      limescale.
    nudge: The white crust goes deep into the joint. It would have to be dissolved.
    needs:
    - to: dissolve limescale
      with: [vinegar, lemon, kettle descaler]
      rivals: [acid, lever, scraper]
      keeps: true
    solved: >-
      You treat the rim with the {tool}, and the crust fizzes away. Under the lid you find {found}.
    after: The urn is open, and cleaner than it has been in years.
  tin of peaches:
    guards: [container]
    fits: [kitchen]
    stands: surface
    holds: small
    inside: in the tin of peaches
    before: It is sealed like any other tin, but it weighs too little and it rattles.
    nudge: There is no ring pull.
    needs:
    - to: open a tin
      with: [tin opener, camping knife]
      rivals: [opener, snips, saw]
      keeps: true
    solved: You run the {tool} round the rim. There are no peaches, but you do find {found}.
    after: An open tin with a jagged lid.
  key cabinet:
    guards: [container]
    fits: [indoors]
    stands: wall
    holds: small
    inside: in the key cabinet
    before: >-
      A steel cabinet with fifty unmarked black buttons. Whoever uses it must always press the same
      few together.
    nudge: Fingers have left grease on the right buttons, but you cannot quite make it out.
    needs:
    - to: show up fingerprints
      with: [talcum powder, cocoa]
      rivals: [powder, lens]
      keeps: true
    solved: >-
      You dust the buttons with the {tool} and press the four that show prints. Inside you find
      {found}.
    after: The cabinet is open, and its buttons are covered in dust.
  steel wall panel:
    guards: [container]
    fits: [indoors]
    stands: wall
    holds: medium
    inside: behind the steel wall panel
    before: A mirror-smooth panel that sounds hollow. It has hinges, but its handle is gone.
    nudge: It is not locked. There is simply nothing to pull, and no gap to get anything into.
    needs:
    - to: pull on a smooth surface
      with: [sink plunger, suction hook]
      rivals: [suction, magnet, sticky, lever]
    solved: You press the {tool} to the panel and pull. In the recess behind it you find {found}.
    after: The panel hangs open, with the {tool} still stuck to it.
  cash box:
    guards: [container]
    fits: [indoors]
    stands: surface
    holds: small
    inside: in the cash box
    before: >-
      It is unlocked, but the key has snapped off in the keyhole, and the stub is jamming the catch.
    nudge: A sliver of the key sticks out, too little for finger and thumb.
    needs:
    - to: pull out something tiny
      with: [tweezers, forceps]
      rivals: [fine-grip, grip, magnet]
      keeps: true
    solved: >-
      You draw out the stub with the {tool}, and the catch flies up. Under the tray you find
      {found}.
    after: An open cash box, with no cash in it.
  stone sink:
    guards: [container]
    fits: [kitchen, damp]
    stands: floor
    holds: small
    inside: in the stone sink
    traits: [water]
    before: >-
      It is blocked, and full of something black that smells of bleach. The top of a jar shows dimly
      at the bottom.
    nudge: You are not putting a bare hand in that. It will have to be emptied.
    needs:
    - to: empty a blocked sink
      with: [sink plunger, saucepan, bucket]
      rivals: [vessel, suction, glove, mesh, grip]
      keeps: true
    solved: You go at it with the {tool} until the sink is empty. In the jar you find {found}.
    after: A drained sink with a black tidemark.
