# Creatures, dangers and awkward ways up and down.
version: 1
split: test

patterns:
  mousetrap drawer:
    guards: [container]
    fits: [kitchen, working, loft]
    stands: floor
    holds: small
    before: At the back of it lies a packet, behind a dozen mousetraps, all set.
    nudge: You value your fingers. Something that you value less could go first.
    needs:
    - to: spring traps from a safe distance
      with: [baguette, wooden spoon, celery]
      rivals: [stick, rod, long, grip, glove, shaft]
      keeps: true
    solved: >-
      You stir the drawer with the {tool}, to a noise like applause. In the packet you find {found}.
    after: A drawer of sprung mousetraps.
  extractor duct:
    guards: [container]
    fits: [kitchen, working]
    stands: wall
    holds: medium
    before: >-
      A bundle has been pushed in behind the blades of a fan, which is running and has no switch.
    nudge: The motor is feeble, but the blades are not. Metal would be flung back at you.
    needs:
    - to: jam a fan
      with: [wooden spoon, cricket stump, chair leg]
      rivals: [stick, shaft, long, rod, wedge]
    solved: >-
      You thrust in the {tool}, and the fan stalls with a groan. In the bundle you find {found}.
    after: The fan hums and strains against the {tool}.
  ants' nest:
    guards: [container]
    fits: [outdoors]
    stands: floor
    holds: small
    inside: beside the ants' nest
    before: A tin lies half buried in it, seething with red ants.
    nudge: They bite. They would all leave at once for a better offer.
    needs:
    - to: lure ants away
      with: [jar of honey, lollipop]
      rivals: [sweet, glove, grip, water, dig, greens]
    solved: >-
      You leave the {tool} a yard off, and the whole nation emigrates. In the tin you find {found}.
    after: The nest is deserted. The ants are all on the {tool}.
  hamster's cage:
    guards: [container]
    fits: [homely]
    stands: surface
    holds: small
    inside: in the tray of the hamster's cage
    before: >-
      Some inventor has geared the wheel to a locked tray underneath. The hamster sits in the wheel,
      looking at an empty clip that dangles in front of it.
    nudge: The hamster sees no reason to run.
    needs:
    - to: give a hamster something to chase
      with: [peanuts, wedge of cheese]
      rivals: [nibble, grain, greens]
    solved: >-
      You bait the clip with the {tool}, and the hamster sets off. The tray inches out, and you find
      {found}.
    after: The tray is out, and the hamster has been paid.
  robin's nest box:
    guards: [container]
    fits: [outdoors]
    stands: wall
    holds: small
    before: >-
      Something has been stuffed into it. A cock robin flies at your eyes whenever you come near,
      and between times attacks a puddle.
    nudge: There is only one thing that he hates more than you, and that is another robin.
    needs:
    - to: show a bird its reflection
      with: [compact disc, hand mirror, powder compact]
      rivals: [mirror, shiny, hawk, grain]
      keeps: true
    solved: >-
      You prop up the {tool}, and he flings himself at the stranger. In the box you find {found}.
    after: The robin is resting after a famous victory.
  shop bell:
    guards: [door, exit]
    fits: [indoors]
    before: >-
      It is not locked, but a bell hangs over it on a spring, and you can hear a very large dog
      snoring somewhere close.
    nudge: You ease it an inch, and the clapper trembles. It needs gagging.
    needs:
    - to: muffle a bell
      with: [odd sock, cotton wool, tea cosy]
      rivals: [wad, hood, cloth, soft, mould, sticky, clamp]
    solved: You stuff the bell with the {tool}. It nods without a sound, and the snoring goes on.
    after: It stands open under a gagged bell.
  siren:
    guards: [door, exit]
    fits: [indoors]
    before: >-
      Its wheel takes a minute of two-handed turning, and a siren beside your head screams for as
      long as it turns.
    nudge: After three seconds you let go and clutch your head. You need both hands and no hearing.
    needs:
    - to: stop your ears
      with: [marshmallows, cotton wool, bread roll]
      rivals: [wad, mould, wax, hood, plug]
      keeps: true
    solved: With a little of the {tool} in each ear, you wind away in peace.
    after: It stands open, and the siren has run down.
  live latch:
    guards: [door, gate, exit]
    before: A stray cable has fallen across it, and the latch fizzes and spits.
    nudge: >-
      Your hair rises as your hand comes near. Something must come between you that the current
      cannot cross.
    needs:
    - to: insulate a hand
      with: [hot-water bottle, bath mat, wellingtons]
      rivals: [rubber, boots, glove, stick, shaft, long, plastic]
      keeps: true
    solved: With the {tool} between you and the latch, you flick it up and kick the cable clear.
    after: It stands open, and the cable lies safely aside.
  pigeons:
    guards: [gate, door]
    fits: [outdoors]
    item: flock of pigeons
    before: >-
      Several hundred of them are packed in the way through, and close in again behind every step,
      pecking.
    nudge: They have no fear of people. What they dread comes from the sky.
    needs:
    - to: scare birds with a bird of prey
      with: [kite, stuffed owl]
      rivals: [hawk, bang, grain, long]
      keeps: true
    solved: You raise the {tool} over your head. There is a roar of wings, and then only feathers.
    after: They watch from the gutters, and will not come down.
  quagmire:
    guards: [gate]
    fits: [outdoors]
    before: Between you and it lie two yards of mud that has already swallowed somebody's boot.
    nudge: Your foot goes straight in. The same weight on a wider sole might not.
    needs:
    - to: spread your weight on mud
      with: [tennis racket, tea tray, dustbin lid]
      rivals: [tray, bridge, mat, boots]
    solved: You drop the {tool} in the middle for a stepping stone. It holds.
    after: It stands open beyond the mud, where the {tool} makes a stepping stone.
  broken bottles:
    guards: [gate]
    fits: [outdoors]
    before: >-
      It is rusted solid, but low enough to climb, if the top were not set with broken bottles.
    nudge: They would go straight through a coat. It would take something much denser.
    needs:
    - to: cover broken glass
      with: [doormat, bath mat, eiderdown]
      rivals: [mat, cover, glove, heavy, soft]
    solved: You throw the {tool} over the top and try it with your hand. Nothing comes through.
    after: It can be climbed, now that the {tool} lies over the top.
  icy steps:
    guards: [stairs]
    before: A leaking freezer pipe runs beneath them, and they are one smooth chute of ice.
    nudge: You try the top step and sit down hard. Your soles need something to bite on.
    needs:
    - to: grit a slippery surface
      with: [cat litter, birdseed]
      rivals: [grit, salt, filler, grain, heat, mat, sharp, abrasive]
    solved: You scatter the {tool} ahead of you, and try a step. It is as safe as a gravel path.
    after: Icy steps, well strewn.
  lime dust:
    guards: [stairs]
    before: A sack of lime has burst on them, and every step raises a choking cloud.
    nudge: You retreat, coughing. You could manage if the air were strained first.
    needs:
    - to: filter the air that you breathe
      with: [woollen scarf, tea towel, nylon stocking]
      rivals: [cloth, absorbent, water, mist, hose, brush]
      keeps: true
    solved: With the {tool} over your nose and mouth, you get down and open a vent. The air clears.
    after: White steps, with your footprints on them.
  rotten treads:
    guards: [stairs]
    before: >-
      Half the treads are sound and half are painted paper, and they look exactly alike. They are
      too steep to feel ahead with a foot.
    nudge: You would like something else to tread on each one first.
    needs:
    - to: test the ground ahead
      with: [cricket stump, walking stick, billiard cue]
      rivals: [long, stick, shaft, weight, plumb, sleeve]
      keeps: true
    solved: You prod your way down with the {tool}, bursting every false tread.
    after: Steep stairs, with a hole wherever it is not safe to step.
  brass pole:
    guards: [hatch]
    before: The only way up to it is a fireman's pole, polished by generations.
    nudge: You get a yard up, sweat, and slide down again. Gymnasts have the same trouble.
    needs:
    - to: give sweaty hands a grip
      with: [stick of chalk, violin rosin]
      rivals: [chalk, powder, glove, rubber, sticky, ladder, climb]
      keeps: true
    solved: You rub your palms with the {tool}, swarm up and kick down a ladder.
    after: A ladder now stands beside the pole.
  missing rung:
    guards: [hatch]
    before: >-
      A ladder leads up to it, but three rungs together are gone, leaving pairs of round holes. One
      in the middle would be enough.
    nudge: The holes are as wide as a broom handle, and a foot and a half apart.
    needs:
    - to: stand in for a rung
      with: [chair leg, cricket stump, rolling pin]
      rivals: [stick, shaft, sleeve, long, climb, ladder, cord, lever]
    solved: You knock the {tool} through a pair of holes, and it takes your weight.
    after: A ladder leads up to it, with the {tool} for a rung.
