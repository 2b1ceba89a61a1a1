# Locks of several parts. The parts go on in any order, so `before` and `nudge` must stay true until
# the last is in place.
version: 1
split: train

patterns:
  sea chest:
    guards: [container]
    settings: [country house, lighthouse, seaside hotel, theatre]
    stands: floor
    holds: large
    inside: in the sea chest
    before: >-
      A long, iron-bound chest with a big, old-fashioned keyhole. It has spent years in salt air.
    nudge: A lock like this takes a key, and something to make it turn.
    needs:
    - to: turn a big, old lock
      with: [iron key, skeleton key]
      rivals: [key]
    - to: ease a stiff lock
      with: [oil can, olive oil, petroleum jelly]
      rivals: [slippery]
      keeps: true
    solved: Helped by the {tool2}, the {tool} grinds round. In the chest you find {found}.
    after: The iron-bound chest stands open.
  coal hole:
    guards: [container]
    fits: [damp, outdoors]
    position: at the foot of the wall
    holds: medium
    inside: in the sack from the coal hole
    before: >-
      A low opening that runs a long way back. Chalked above it is "Lost property, in the sack".
    nudge: To get the sack you must both see it and reach it.
    needs:
    - to: light a dark corner
      with: [torch, bicycle lamp, glow stick, storm lantern]
      rivals: [light, flame]
      keeps: true
    - to: hook something from a distance
      with: [garden rake, walking stick, boathook, bamboo cane]
      rivals: [long]
      keeps: true
    solved: >-
      By the light of the {tool} you drag the sack out with the {tool2}. In it you find {found}.
    after: A low opening, with a sooty sack lying in front of it.
  games table:
    guards: [container]
    settings: [country house, lighthouse, seaside hotel]
    fits: [homely]
    stands: floor
    holds: medium
    inside: in the drawer of the games table
    before: >-
      Two peg holes are sunk above its locked drawer. One is set in a chequered square, and the
      other in a ring of spots.
    nudge: Each hole takes a piece from the right kind of game.
    needs:
    - to: stand on a chequered square
      with: [chess king, draughts piece]
    - to: fill a place marked with spots
      with: [bone die, domino]
    solved: >-
      With the {tool} and the {tool2} pegged in place, the drawer glides out. In it you find
      {found}.
    after: Both pieces are in their places, and the drawer is open.
  doll's house:
    guards: [container]
    settings: [country house, seaside hotel, village school]
    fits: [homely, loft]
    stands: floor
    holds: medium
    inside: under the roof of the doll's house
    before: >-
      The bedroom, the kitchen and the bathroom each have a little switch in the floor. The roof is
      latched down.
    nudge: Each of the three rooms must have its own piece of furniture.
    needs:
    - to: furnish a tiny bedroom
      with: [toy bed, toy cradle]
    - to: furnish a tiny kitchen
      with: [toy stove, toy dresser]
    - to: furnish a tiny bathroom
      with: [toy bath, toy washstand]
    solved: As the last room is furnished, the roof springs up. Underneath you find {found}.
    after: A fully furnished doll's house with its roof raised.
  tin butler:
    guards: [container]
    settings: [country house, seaside hotel, theatre]
    fits: [homely, loft]
    stands: floor
    holds: medium
    inside: on the tin butler's tray
    before: >-
      A life-size automaton, with one hand clamped on the cover of its tray. A repair ticket says
      "Needs one gear and winding".
    nudge: The ticket asks for two things, and he will not stir without both.
    needs:
    - to: replace a missing gear
      with: [brass cog, bicycle sprocket]
      rivals: [cog]
    - to: wind up clockwork
      with: [clock key, radiator key]
      rivals: [socket, crank, spanner]
      keeps: true
    solved: The butler whirs, bows and lifts the cover, presenting you with {found}.
    after: The butler has run down in the middle of his bow, with his tray uncovered.
  electric till:
    guards: [container]
    settings: [country station, seaside hotel, theatre, village school]
    fits: [kitchen, public]
    stands: surface
    holds: small
    inside: in the drawer of the electric till
    before: >-
      A portable till with its drawer shut. A fault report taped to it says "Flat battery, broken
      lead".
    nudge: The drawer opens only when there is power, and a way for it to get there.
    needs:
    - to: power a small machine
      with: [batteries, spare cell]
      rivals: [battery]
    - to: bridge a broken circuit
      with: [copper wire, kitchen foil, fuse wire]
      rivals: [conductor, wire]
    solved: The till wakes up, rings and shoots out its drawer. In it you find {found}.
    after: The drawer is out, and the display says NO SALE.
  hoist:
    guards: [container]
    fits: [working, outdoors]
    stands: wall
    holds: large
    inside: in the hamper from the hoist
    before: >-
      A long hamper hangs from it, high out of reach. A job sheet lists a new drive belt, a new
      handle and a spot of grease.
    nudge: All three jobs on the sheet must be done before it will run.
    needs:
    - to: serve as a drive belt
      with: [leather belt, nylon stocking, inner tube]
      rivals: [belt, cord]
    - to: wind a winch
      with: [starting handle, mangle handle]
      rivals: [crank, square]
      keeps: true
    - to: grease an axle
      with: [petroleum jelly, oil can, bar of soap]
      rivals: [slippery]
      keeps: true
    solved: You turn the {tool2}, and the hamper comes down in jerks. In it you find {found}.
    after: The hoist is mended, and its hamper lies open on the ground.
  key on the far side:
    guards: [door, exit]
    before: >-
      It is locked, and the key was left in the other side of the lock. There is a good inch of
      space underneath.
    nudge: The old trick takes one thing to push the key out, and another for it to land on.
    needs:
    - to: push a key out of a keyhole
      with: [knitting needle, darning needle, bicycle spoke, hairpin]
      rivals: [rod, pin, wire, key, fine-grip, crayon]
      keeps: true
    - to: slide under a door and catch a key
      with: [newspaper, road map, place mat]
      rivals: [sheet, magnet, cloth]
      keeps: true
    solved: >-
      Nudged by the {tool}, the key drops on to the {tool2}. You draw it under the door and turn it
      in the lock.
    after: It stands open, with the key on this side.
  stiff old lock:
    guards: [door, gate, exit]
    before: It has a huge, old-fashioned lock that has not been turned in years.
    nudge: A lock like this takes a key, and something to make it turn.
    needs:
    - to: turn a big, old lock
      with: [iron key, skeleton key]
      rivals: [key]
    - to: ease a stiff lock
      with: [oil can, olive oil, petroleum jelly]
      rivals: [slippery]
      keeps: true
    solved: Helped by the {tool2}, the {tool} goes round with a groan.
    after: It stands open, with the {tool} in its lock.
  hinge pins:
    guards: [door, exit]
    before: The lock is hopeless, but the hinges are on this side, and each is held by a plain pin.
    nudge: >-
      To drive out a hinge pin you need something narrow to set against it, and something to hit
      that with.
    needs:
    - to: set against a hinge pin as a punch
      with: [screwdriver, chisel]
      rivals: [rod, lever, flat-tip, grip]
      keeps: true
    - to: strike a hard blow
      with: [mallet, brick, rolling pin, flat iron]
      rivals: [heavy]
      keeps: true
    solved: You drive out the pins with the {tool} and the {tool2}, and walk the whole door aside.
    after: It is off its hinges and leaning against the wall.
  roller shutter:
    guards: [door, exit]
    settings: [country station, seaside hotel, theatre, village school]
    before: >-
      A steel shutter has been wound down over it. A tag on the winding gear says "Out of order.
      Gear wheel and handle on order".
    nudge: The winding gear needs both of the parts on the tag.
    needs:
    - to: replace a missing gear
      with: [brass cog, bicycle sprocket]
      rivals: [cog]
    - to: wind a winch
      with: [starting handle, mangle handle]
      rivals: [crank, square]
      keeps: true
    solved: The teeth of the {tool} mesh. You turn the {tool2}, and the shutter clatters up.
    after: It stands open beneath a rolled-up shutter.
  light-operated lock:
    guards: [door, exit]
    before: >-
      Its lock opens when a lamp shines on a sensor. An electrician has written on the wall "Bulb
      gone, fuse gone, back Monday".
    nudge: The lamp will not light until both of the electrician's jobs are done.
    needs:
    - to: replace a dead bulb
      with: [light bulb, fridge bulb]
      rivals: [bulb, light, flame]
    - to: bridge a broken circuit
      with: [fuse wire, kitchen foil, copper wire]
      rivals: [conductor, wire]
    solved: The {tool} flickers, then shines. The sensor thinks it over and releases the lock.
    after: It stands open under a shining lamp.
  bar and wire:
    guards: [door, gate, exit]
    before: >-
      An iron bar lies across it. Whoever put it there fixed one end with a big nut and the other
      with fence wire.
    nudge: The bar will not lift until both of its ends are free.
    needs:
    - to: undo a nut
      with: [adjustable spanner, pipe wrench]
      rivals: [spanner, lever]
      keeps: true
    - to: snip through wire
      with: [wire cutters, tin snips]
      rivals: [snips, saw]
      keeps: true
    solved: With both ends free, you lift the bar and let it clang to the ground.
    after: It stands open, and the bar lies on the ground.
  counterweight:
    guards: [door]
    before: >-
      It is too heavy to move by hand. An empty pulley shows that it was built to work with a line
      and a counterweight.
    nudge: It will move when there is a line over the pulley and a weight to hang on it.
    needs:
    - to: run over a pulley
      with: [washing line, tow rope, dog lead]
      rivals: [cord]
    - to: serve as a counterweight
      with: [dumbbell, flat iron, brick]
      rivals: [weight, heavy, water]
    solved: You hang the {tool2} from the {tool}. Now one finger is enough to open it.
    after: It is held open by the weight of the {tool2}.
  three fastenings:
    guards: [door, exit]
    before: >-
      Somebody was taking no chances. It has been fitted with a screwed-on plate, a chain and a big,
      old-fashioned lock.
    nudge: The screws, the chain and the lock must each be dealt with.
    needs:
    - to: turn a slotted screw
      with: [screwdriver, butter knife, old penny]
      rivals: [flat-tip]
      keeps: true
    - to: cut through a chain
      with: [hacksaw, bolt cutters]
      rivals: [saw, snips]
      keeps: true
    - to: turn a big, old lock
      with: [iron key, skeleton key]
      rivals: [key]
    solved: The last of the three fastenings gives way.
    after: It stands open, with its ironmongery in a heap beside it.
  door motor:
    guards: [door, exit]
    settings: [country station, lighthouse, seaside hotel, theatre]
    before: >-
      It is worked by a small motor. The service card lists three faults, which are a flat battery,
      a snapped belt and a stripped gear.
    nudge: The motor will not run until all three faults are put right.
    needs:
    - to: power a small machine
      with: [batteries, spare cell]
      rivals: [battery]
    - to: serve as a drive belt
      with: [nylon stocking, leather belt, rubber band]
      rivals: [belt, rubber, cord]
    - to: replace a missing gear
      with: [brass cog, bicycle sprocket]
      rivals: [cog]
    solved: The motor coughs, takes up the slack in the {tool2} and hauls the door aside.
    after: It stands open, with its motor ticking as it cools.
