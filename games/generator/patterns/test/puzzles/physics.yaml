# What gives way to heat, cold, water, air or a change of leverage.
version: 1
split: test

patterns:
  gummed-up drawer:
    guards: [container]
    fits: [furnished]
    stands: floor
    holds: medium
    before: >-
      Somebody has stuffed its runners with chewing gum, which stretches and pulls it shut again.
    nudge: The gum is too warm and elastic. If it were brittle it would simply snap.
    needs:
    - to: freeze gum until it cracks
      with: [frozen peas, ice pack]
      rivals: [cold, solvent, scraper, sharp]
      keeps: true
    solved: >-
      You hold the {tool} against the gum until it shatters like toffee. In the drawer you find
      {found}.
    after: The drawer is out, amid pink crumbs.
  glass dome:
    guards: [container]
    fits: [furnished]
    stands: surface
    holds: small
    inside: under the glass dome
    before: >-
      It is clamped down by a delicate trigger inside, which ends in a flake of tissue hanging just
      behind the glass.
    nudge: No draught can get in, and tissue is not steel. Yet dust leaps to a television screen.
    needs:
    - to: attract paper with static
      with: [plastic comb, party balloon]
      rivals: [static, plastic, magnet]
      keeps: true
    solved: >-
      You rub the {tool} on your sleeve and bring it near. The tissue leans, the clamp flies up, and
      you find {found}.
    after: The dome has been lifted off its base.
  header tank:
    guards: [container]
    fits: [loft, working, damp]
    stands: floor
    holds: medium
    before: >-
      It is bolted down, brim full and has no tap. A hatch in its floor is held shut by the weight
      of the water, and a grating keeps out anything wider than a thumb.
    nudge: >-
      There is a drain in the ground, well below it. The water would go by itself, if it were shown
      the way over the rim.
    needs:
    - to: siphon out a tank
      with: [shower hose, stethoscope]
      rivals: [hose, straw, absorbent]
      keeps: true
    solved: >-
      You feed in the {tool}, suck, spit and wait. When the tank is dry the hatch pops up, and you
      find {found}.
    after: An empty tank with its hatch up.
  tall vase:
    guards: [container]
    fits: [furnished]
    stands: floor
    holds: small
    inside: beside the tall vase
    before: >-
      It is cemented to its stand, and half full. A sealed tube floats in it, a hand's breadth below
      your reach, and there is no more water to be had.
    nudge: A crow in a fable had the same trouble with a pitcher.
    needs:
    - to: raise the level of water
      with: [dried beans, cat litter]
      rivals: [filler, water, sphere, grip, fine-grip, salt]
    solved: You trickle in the {tool} until the tube rises to the brim. In it you find {found}.
    after: A vase, nearly full of sludge.
  specimen jar:
    guards: [container]
    fits: [working, kitchen]
    stands: surface
    holds: small
    before: >-
      A fixed jar of water with a narrow neck. A capsule rests on the bottom so lightly that it
      bounces when you tap the side.
    nudge: It very nearly floats. People who cannot swim do better in the Dead Sea.
    needs:
    - to: make water denser
      with: [bag of salt, bag of sugar]
      rivals: [salt, soda, magnet, rod, fine-grip]
    solved: >-
      You pour from the {tool} and swirl, and the capsule rises into the neck. In it you find
      {found}.
    after: A jar of cloudy water.
  float chamber:
    guards: [container]
    fits: [damp, working]
    stands: wall
    holds: small
    inside: in the float chamber
    before: >-
      A little cupboard is latched by a float, which rides in a crooked cup of water. The cup is
      fixed, and too cramped to bail.
    nudge: There is only a mugful. If it cannot be poured out, it might be persuaded to climb.
    needs:
    - to: soak up water
      with: [kitchen roll, sponge, cotton wool]
      rivals: [absorbent, cloth, straw, hose]
      keeps: true
    solved: >-
      You dip and wring the {tool} until the float sinks and the latch drops. Inside you find
      {found}.
    after: The cupboard is open, and its float lies in a dry cup.
  confectioner's box:
    guards: [container]
    fits: [kitchen, homely]
    stands: surface
    holds: small
    before: >-
      Through a grating you can see its spring catch, propped shut by a sugar lump. The lump is a
      foot in, behind a row of baffles that stop anything solid.
    nudge: That lump would not last a minute in a shower of rain.
    needs:
    - to: wet something from a distance
      with: [water pistol, plant mister, soda siphon]
      rivals: [squirt, water, steam]
      keeps: true
    solved: A squirt from the {tool}, and the lump slumps. The lid flies up, and you find {found}.
    after: The box is open, and sticky inside.
  swollen dresser:
    guards: [container]
    fits: [kitchen, damp, homely]
    stands: floor
    holds: medium
    before: >-
      A leak has soaked it, and its one drawer has swelled tight. The knob has already been pulled
      half off.
    nudge: It would run freely again after a week of summer. You cannot wait that long.
    needs:
    - to: dry out damp wood
      with: [hair dryer, blowlamp]
      rivals: [heat, flame, lever, absorbent, slippery]
      keeps: true
    solved: >-
      You play the {tool} along the edges until the wood shrinks. In the drawer you find {found}.
    after: A steaming dresser with its drawer out.
  mirror cabinet:
    guards: [container]
    fits: [homely]
    stands: wall
    holds: medium
    before: >-
      Its front has no hinges. It was stuck on with foam pads, set deep in a crack that would hardly
      take a whisker.
    nudge: >-
      Levering would shatter it. The pads are no tougher than cheddar, and a grocer would know how
      to get through that.
    needs:
    - to: slice through foam in a hairline gap
      with: [dental floss, guitar string, fishing line]
      rivals: [thread, card, sharp]
      keeps: true
    solved: >-
      You saw the {tool} down behind the front and lift it away. On the shelf you find {found}.
    after: The cabinet's front leans against the wall.
  kitbag:
    guards: [container]
    fits: [indoors]
    stands: floor
    holds: large
    before: Heavy canvas, lined with steel mesh. Its zip has stuck fast on dry, furry teeth.
    nudge: Force will only tear off the tag. The teeth need something rubbed along them.
    needs:
    - to: ease a dry zip
      with: [candle, soft pencil, wax crayon]
      rivals: [wax, crayon, slippery]
      keeps: true
    solved: >-
      You rub the teeth with the {tool}, and the zip purrs open. Among the vests you find {found}.
    after: The kitbag gapes.
  round cover plate:
    guards: [container]
    fits: [working, damp, outdoors]
    stands: wall
    holds: medium
    inside: behind the round cover plate
    before: >-
      It screws into its rim, and is perfectly smooth but for two dimples, an inch or so apart.
    nudge: It would turn easily, if both dimples could be pushed at once.
    needs:
    - to: turn a plate by two small holes
      with: [table fork, dividers, nail scissors]
      rivals: [prongs, grip, fine-grip, suction]
      keeps: true
    solved: You set the {tool} in the dimples and twist. Behind the plate you find {found}.
    after: A round hole, with its plate lying below.
  flat-pack cupboard:
    guards: [container]
    fits: [furnished, kitchen]
    stands: floor
    holds: large
    before: >-
      It was put together with the door bolted shut. The bolt is only finger-tight, but it is sunk
      in a hexagonal socket, and the key that came with it is long lost.
    nudge: Anything of the same section would do, and need not be strong.
    needs:
    - to: fit a six-sided socket
      with: [ballpoint pen, soft pencil]
      rivals: [hexagon, flat-tip, mould]
      keeps: true
    solved: >-
      You push the {tool} into the socket, and it fits. The door falls off, and you find {found}.
    after: The cupboard stands doorless, and leans a little.
  butter churn:
    guards: [container]
    fits: [kitchen, outdoors]
    stands: floor
    holds: medium
    before: Its screw top is a polished drum, far too wide for a hand or any spanner.
    nudge: >-
      You hug it and slither. Something would have to go right round, and tighten as you pulled.
    needs:
    - to: grip a wide drum with a strap
      with: [leather belt, dog lead, necktie]
      rivals: [strap, belt, cord, rubber]
      keeps: true
    solved: >-
      You loop the {tool} round the top and lean back. It gives with a squeal, and you find {found}.
    after: The churn's top is off.
  sand hopper:
    guards: [container]
    fits: [working, outdoors, damp]
    stands: floor
    holds: small
    inside: under the sand hopper
    before: >-
      A sealed steel cone, packed with damp sand that has bridged over the spout. Something is
      buried in it.
    nudge: One thump only packs it tighter. A long, fine shiver would keep it trickling.
    needs:
    - to: keep something vibrating
      with: [electric razor, alarm clock]
      rivals: [buzz, rod, water]
      keeps: true
    solved: >-
      You hold the {tool} to the side, and the sand runs out like water. In the heap you find
      {found}.
    after: An empty hopper over a heap of sand.
  light well:
    guards: [container]
    fits: [lofty]
    stands: wall
    holds: small
    inside: at the foot of the light well
    before: >-
      A glazed shaft with an opening the size of a dinner plate. Thirty feet up, round a bend, a
      packet rests on a flap that the gentlest nudge from below would tip.
    nudge: Nothing can be thrown round that bend. Whatever goes up must do so of its own accord.
    needs:
    - to: float up a shaft
      with: [helium balloon, sky lantern]
      rivals: [lift, missile, snake, air]
    solved: >-
      You let the {tool} go, and hear a faint bump. The packet flutters down, and in it you find
      {found}.
    after: An empty shaft, with a torn packet at its foot.
  raffle drum:
    guards: [container]
    fits: [public, furnished]
    stands: surface
    holds: small
    before: >-
      One featherweight ball lies at the bottom of a well that it fits exactly. The drum is screwed
      down, and the ball unscrews in halves.
    nudge: There is no room to pinch it, and blowing only presses it down. What about the opposite?
    needs:
    - to: lift a light ball by suction
      with: [drinking straw, peashooter]
      rivals: [straw, hose, sticky, suction, water]
      keeps: true
    solved: You put the {tool} to the ball and breathe in. Up it comes, and inside you find {found}.
    after: The drum is empty.
  display case:
    guards: [container]
    fits: [furnished, public]
    stands: floor
    holds: medium
    before: >-
      Its toughened pane shrugs off blows, as several dents in the frame testify. There is no lock
      at all.
    nudge: Such panes fall to bits at the first real scratch, but steel just skids over it.
    needs:
    - to: scratch glass
      with: [diamond ring, tile cutter]
      rivals: [diamond, abrasive, heavy]
      keeps: true
    solved: >-
      You draw the {tool} across the pane, which sighs and turns to crumbs. On the stand you find
      {found}.
    after: An empty frame in a drift of glass crumbs.
  sewing drawer:
    guards: [container]
    fits: [homely]
    stands: floor
    holds: small
    before: >-
      It is filled to the top with loose needles, thousands of them, and will not come out. A corner
      of an envelope shows underneath.
    nudge: You withdraw a finger with three needles in it. They would all have to leave together.
    needs:
    - to: lift steel needles in bulk
      with: [headphones, horseshoe magnet]
      rivals: [magnet, glove, grip, fine-grip, dig]
      keeps: true
    solved: The needles leap to the {tool} in bristling handfuls. In the envelope you find {found}.
    after: An empty drawer, beside a hedgehog of needles.
  stubby valve:
    guards: [door, gate, exit]
    before: >-
      It is worked by a valve whose lever has snapped, leaving a smooth stub three inches long.
    nudge: The valve is not seized. You would just need to be pushing from much further out.
    needs:
    - to: lengthen a short lever
      with: [vacuum cleaner tube, curtain pole]
      rivals: [sleeve, spanner, heavy, grip]
      keeps: true
    solved: >-
      You slip the {tool} over the stub and stroll round with the far end. Something hisses and lets
      go.
    after: It stands open, and the valve drips.
  tilted wardrobe:
    guards: [door]
    fits: [furnished, loft]
    item: "{place} wardrobe"
    before: >-
      A vast wardrobe stands in front of the way through. You can rock one end clear of the floor,
      but it will not be dragged.
    nudge: This is how the pyramids were built, and they did not drag those either.
    needs:
    - to: put under a load as a roller
      with: [roller skate, skateboard, rolling pin]
      rivals: [roller, cylinder, slippery, lever, sphere]
    solved: You rock it, kick the {tool} underneath and push. It trundles aside.
    after: It stands well to one side, on top of the {tool}.
  letterbox:
    guards: [door, exit]
    before: >-
      On this side it has only a letterbox. Through that you can see the handle, sticking out below
      and to one side.
    nudge: The handle needs an upward tug. A cowboy would catch it from here.
    needs:
    - to: lasso a handle
      with: [skipping rope, necktie]
      rivals: [noose, cord, strap, dangle, hook, wire]
      keeps: true
    solved: You feed the {tool} through, snare the handle at the ninth try and pull.
    after: It stands open.
  release conduit:
    guards: [door, exit]
    before: >-
      Its release button is at the far end of a pipe no wider than your thumb, which runs eight feet
      and has two bends in it.
    nudge: Nothing rigid gets past the first bend, and nothing limp can be pushed.
    needs:
    - to: push a button down a long, bent pipe
      with: [tape measure, curtain wire]
      rivals: [snake, hose, runner]
      keeps: true
    solved: You feed in the {tool}, foot after foot, until something clicks.
    after: It stands open.
  row of plungers:
    guards: [door, gate, exit]
    before: >-
      Its latch is freed by four tiny plungers, sunk side by side in a slot an inch long. All must
      go down at the same instant.
    nudge: You can only ever get at one of them, and it pops up again.
    needs:
    - to: press four pins at once
      with: [table fork, plastic comb]
      rivals: [prongs, card, flat-tip]
      keeps: true
    solved: You push the {tool} into the slot, and four clicks sound as one.
    after: It stands open.
  sprung contacts:
    guards: [door, exit]
    fits: [indoors]
    before: >-
      It unlocks while two springy brass leaves on the far wall are pinched together, and locks
      again before you can cross to it.
    nudge: You need a finger and thumb that can be left behind.
    needs:
    - to: pinch two things together
      with: [clothes peg, bulldog clip]
      rivals: [clamp, sticky, wire, rubber, cord, grip, conductor]
    solved: You fix the {tool} on the leaves and walk across at leisure.
    after: It stands open. On the far wall, the {tool} holds the contacts shut.
  dynamo spindle:
    guards: [door, exit]
    before: >-
      Its lock is powered by a dynamo with a bare spindle. Twiddling it makes a lamp glimmer, a long
      way short of the mark.
    nudge: It wants ten times the speed of your fingers, and hardly any force.
    needs:
    - to: spin a shaft very fast
      with: [egg whisk, fishing reel]
      rivals: [spin, crank, cord, battery]
      keeps: true
    solved: You jam the {tool} on the spindle and wind until the lamp blazes. The bolt shoots back.
    after: It stands open, and the lamp is dying down.
  true vertical:
    guards: [door, gate, exit]
    before: >-
      Its bolt frees when a pointer is locked exactly upright. Every wall here leans a different
      way, and the dial has no marks.
    nudge: Upright by eye is not good enough. Builders let the earth tell them.
    needs:
    - to: serve as a plumb line
      with: [yo-yo, conker]
      rivals: [plumb, dangle, cord]
      keeps: true
    solved: You dangle the {tool} by the dial, and line the pointer up with it. The bolt drops out.
    after: It stands open, with its pointer upright in a crooked world.
  time lock:
    guards: [door, exit]
    before: >-
      Its handle must be held down for a twentieth of an hour, neither more nor less. You have no
      watch.
    nudge: You count elephants, and are out by a dozen.
    needs:
    - to: time three minutes
      with: [egg timer, alarm clock]
      rivals: [timer, plumb]
      keeps: true
    solved: With one eye on the {tool}, you let go on the dot. The lock clunks.
    after: It stands open.
