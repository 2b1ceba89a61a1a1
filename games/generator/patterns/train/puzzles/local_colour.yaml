# Obstacles that belong to one building or two.
version: 1
split: train

patterns:
  wind machine:
    guards: [container]
    settings: [theatre]
    fits: [working, lofty, loft]
    stands: floor
    holds: medium
    before: >-
      A slatted drum with a locker in its hub, which opens at full gale. The cloth that should drag
      over the slats, and so trip the catch, has rotted away.
    nudge: You crank, and it turns in silence. It needs something broad and tough draped across it.
    needs:
    - to: drape over a drum
      with: [tarpaulin, raincoat, bath towel]
      rivals: [cover, cloth, mat, sheet]
      keeps: true
    solved: >-
      With the {tool} over the drum you raise a hurricane. The hub springs open, and you find
      {found}.
    after: The drum is still, and its hub is open.
  prompter's box:
    guards: [container]
    settings: [theatre]
    fits: [indoors]
    stands: floor
    holds: small
    before: >-
      A hood at floor level, too low to get your head into. Its catch is worked by whichever of nine
      cords is knotted, somewhere up inside.
    nudge: You cannot see up there, or reach. A picture would do.
    needs:
    - to: see into a place too small for a head
      with: [instant camera, hand mirror]
      rivals: [flash, mirror, light]
      keeps: true
    solved: >-
      With the {tool} you make out the knot, and pull that cord. A flap drops, and you find {found}.
    after: Its flap is down.
  safety curtain:
    guards: [door]
    settings: [theatre]
    fits: [indoors]
    item: safety curtain
    before: >-
      It is lifted by sandbags, and one has burst. It now balances so nearly that it shudders when
      you lean on the empty hook.
    nudge: A few pounds on that hook would do it, in anything with a handle.
    needs:
    - to: hang on a hook as a weight
      with: [watering can, frying pan, flat iron]
      rivals: [weight, heavy, water, vessel]
    solved: You hang up the {tool}, and the curtain sails into the roof.
    after: It is up, and the {tool} is down.
  foghorn locker:
    guards: [container]
    settings: [lighthouse]
    fits: [working]
    stands: wall
    holds: medium
    before: >-
      It unlocks in thick weather, when a lamp can no longer be seen by a sensor a foot away. It
      knows a solid object from a real murk.
    nudge: Your hand does not fool it. The air itself must go milky.
    needs:
    - to: make a small fog
      with: [travel kettle, hairspray, talcum powder]
      rivals: [steam, mist, smoke, powder]
      keeps: true
    solved: >-
      You make a small pea-souper with the {tool}. The horn groans, the locker opens, and you find
      {found}.
    after: The locker is open, and the air has cleared.
  ship in a bottle:
    guards: [container]
    settings: [lighthouse, seaside hotel]
    fits: [furnished]
    stands: surface
    holds: small
    inside: beside the ship in a bottle
    before: >-
      The bottle is fixed to its stand. A twist of oilskin lies on the deck, a foot in from the
      narrow neck.
    nudge: It cannot be pinched or hooked, but it weighs nothing and would cling to anything tacky.
    needs:
    - to: reach in with something sticky
      with: [lollipop, sticky tape]
      rivals: [sticky, sweet, rod, fine-grip, straw]
      keeps: true
    solved: You dab with the {tool} until the oilskin comes away. In it you find {found}.
    after: The ship sails on without its cargo.
  tide gauge:
    guards: [container]
    settings: [lighthouse]
    fits: [damp, outdoors, working]
    stands: wall
    holds: small
    before: >-
      Its little cupboard opens at high water, when a float in a pipe lifts the latch. The float has
      sunk, leaving a hook on a wire.
    nudge: The pipe is full. All that the hook lacks is something buoyant.
    needs:
    - to: serve as a float
      with: [wine cork, tennis ball, party balloon]
      rivals: [plug, ball, bladder, lift, hook]
    solved: You hook on the {tool}, and the wire bobs up. In the cupboard you find {found}.
    after: The cupboard is open, and the {tool} bobs in the pipe.
  weighing machine:
    guards: [container]
    settings: [country station, seaside hotel]
    fits: [public]
    stands: floor
    holds: small
    inside: in the tray of the weighing machine
    before: >-
      It speaks your weight and pays out a prize. The coin is already in, but has stuck halfway down
      a glass chute.
    nudge: >-
      One thump does nothing. The coin creeps a little whenever a lorry goes by and sets everything
      trembling.
    needs:
    - to: keep something trembling
      with: [electric razor, alarm clock, tuning fork]
      rivals: [buzz, rod, magnet, heavy]
      keeps: true
    solved: >-
      You hold the {tool} to the chute, and the coin shivers down. It is rude about your weight, and
      gives you {found}.
    after: It has nothing more to say.
  left-luggage locker:
    guards: [container]
    settings: [country station]
    fits: [public, working]
    stands: floor
    holds: large
    before: >-
      Its key has been left in the lock, but with the whole of its bow snapped off. A flat steel
      tongue sticks out.
    nudge: The lock is stiff. That tongue needs to be caught between two things and twisted.
    needs:
    - to: twist a flat stub
      with: [table fork, bulldog clip]
      rivals: [prongs, clamp, grip, spanner, fine-grip]
      keeps: true
    solved: You catch the stub in the {tool} and turn. Behind a stuffed badger you find {found}.
    after: The locker is open, and the badger stares out.
  track circuit:
    guards: [gate, door]
    settings: [country station]
    fits: [outdoors, working]
    before: >-
      It is interlocked with the siding, and opens when a wagon's axle joins the two rails, which
      are nearly five feet apart.
    nudge: Lying across them does not work. It has to be metal, all the way.
    needs:
    - to: join two rails electrically
      with: [curtain pole, tape measure, kitchen foil]
      rivals: [conductor, snake, sleeve, wire]
      keeps: true
    solved: You lay the {tool} from rail to rail. A relay clacks, and you prop the way open.
    after: It stands open for a wagon that is not there.
  master's desk:
    guards: [container]
    settings: [village school]
    fits: [furnished]
    stands: floor
    holds: medium
    before: >-
      Its lid is held by a catch that is reached through the inkwell hole, two feet along under the
      top. The catch is a paper-light flap.
    nudge: No arm or stick goes round that corner. A puff would, if it could be delivered.
    needs:
    - to: blow round a corner
      with: [shower hose, stethoscope]
      rivals: [hose, air, straw, snake]
      keeps: true
    solved: >-
      You thread in the {tool} and blow. The lid jumps, and under the register you find {found}.
    after: The desk's lid is up.
  wormery:
    guards: [container]
    settings: [village school]
    fits: [indoors]
    stands: surface
    holds: small
    before: >-
      A narrow glass tank of soil, with something buried in it and a sign saying DO NOT TIP. It is
      too thin for a hand or a trowel.
    nudge: >-
      The soil is loose, and would come out a thimbleful at a time on anything long and hollowed.
    needs:
    - to: scoop out a narrow space
      with: [shoehorn, teaspoon]
      rivals: [channel, dig, cup, scraper, rod]
      keeps: true
    solved: You excavate with the {tool}, apologising to the worms, and find {found}.
    after: The worms are putting things straight.
  trophy cabinet:
    guards: [container]
    settings: [village school, country house]
    fits: [furnished]
    stands: wall
    holds: medium
    before: >-
      Its sliding panes are not locked. They have no handles, and your fingers only skate on them.
    nudge: You need something on your fingertips with more drag than skin.
    needs:
    - to: get a purchase on glass
      with: [india rubber, violin rosin, rubber glove]
      rivals: [rubber, chalk, suction, sticky, eraser]
      keeps: true
    solved: >-
      With the {tool} for purchase, you slide a pane aside. In the egg-and-spoon cup you find
      {found}.
    after: One pane has been slid back.
  priest hole:
    guards: [container]
    settings: [country house]
    fits: [furnished]
    stands: wall
    holds: large
    before: >-
      A boxed-in corner with one knot-hole. Its latch is inside, a yard straight down from the hole,
      and lifts by a steel ring.
    nudge: It is a job for an angler, but a hook would snag on everything else first.
    needs:
    - to: lower a magnet through a hole
      with: [picture cord, headphones]
      rivals: [magnet, dangle]
      keeps: true
    solved: >-
      You let down the {tool}, hear a click and haul. In the cramped space behind you find {found}.
    after: A narrow panel stands open.
  ice house lid:
    guards: [container]
    settings: [country house, seaside hotel]
    fits: [outdoors, damp]
    position: underfoot
    holds: medium
    inside: under the ice house lid
    before: >-
      A smooth stone disc with one finger-sized hole, in which a ring used to be. It is too heavy
      for one finger.
    nudge: Something could go down that hole lengthways, turn crossways, and be hauled on.
    needs:
    - to: toggle in a hole and be pulled
      with: [dog lead, skipping rope]
      rivals: [cord, strap, hook, lever]
      keeps: true
    solved: >-
      You drop an end of the {tool} through, jiggle until it jams, and heave. Below you find
      {found}.
    after: The stone has been dragged aside.
  key rack:
    guards: [container]
    settings: [seaside hotel]
    fits: [furnished, public]
    stands: wall
    holds: small
    inside: behind the key rack
    before: >-
      The rack swings out when every hook is pulled down by its fob. One fob is missing, and its
      hook sticks up.
    nudge: It needs only an ounce or two, but it must be something that can dangle.
    needs:
    - to: dangle from a small hook
      with: [conker, yo-yo, ladle]
      rivals: [plumb, clamp, key, dangle]
    solved: You hang up the {tool}, and the rack swings out. Behind it you find {found}.
    after: The rack stands out from the wall, with the {tool} among its fobs.
  laundry chute:
    guards: [container]
    settings: [seaside hotel, country house]
    fits: [indoors]
    stands: wall
    holds: medium
    inside: at the foot of the laundry chute
    before: >-
      A bundle is stuck a few feet up, round a bend, on a patch where the steel has gone dull and
      rough. There is an inspection slot just above it.
    nudge: It wobbles, and would come by itself if that patch were slick again.
    needs:
    - to: make a chute slippery
      with: [washing-up liquid, bubble mixture, olive oil]
      rivals: [slippery, suds, snake, long, water]
      keeps: true
    solved: >-
      You dribble in some of the {tool}, and the bundle arrives with a rush. In it you find {found}.
    after: The chute is clear.
