# Doors that one object gets past.
version: 1
split: train

patterns:
  boarded up:
    guards: [door, exit]
    traits: [bridge]
    before: Three stout boards have been nailed across it.
    nudge: You hang your whole weight on a board, and the nails hold.
    needs:
    - to: pull nailed boards away
      with: [crowbar, claw hammer, tyre iron]
      rivals: [lever, wood-saw]
      keeps: true
    solved: One by one you wrench the boards off with the {tool}.
    after: It stands open, with a stack of split boards beside it.
  chained shut:
    guards: [door, gate, exit]
    before: A steel chain holds it to the frame. The padlock's keyhole has been filled with solder.
    nudge: No key will ever open that padlock. The chain itself is not very thick.
    needs:
    - to: cut through a chain
      with: [hacksaw, bolt cutters, metal file]
      rivals: [saw, lever, snips]
      keeps: true
    solved: You attack one link with the {tool} until it gives, and the chain rattles to the ground.
    after: It stands open, with a cut chain trailing from it.
  spring latch:
    guards: [door]
    before: >-
      It has slammed on a spring latch. You can see the sloping edge of the latch in the crack.
    nudge: Something thin and flexible might slide in beside the frame.
    needs:
    - to: slip a spring latch
      with: [library card, playing card, palette knife]
      rivals: [card, lever, scraper, flat-tip]
      keeps: true
    solved: You slide the {tool} into the crack and wiggle until the latch gives.
    after: It stands open, with its latch hooked back.
  missing handle:
    guards: [door, exit]
    before: It is not locked, but its handle is gone. There is only a square hole through the latch.
    nudge: Your finger goes into the square hole and turns nothing.
    needs:
    - to: turn a square hole
      with: [doorknob, screwdriver, mangle handle]
      rivals: [square, flat-tip, grip, scraper]
    solved: You jam the {tool} into the hole and twist, and the latch draws back.
    after: It stands open, with the {tool} sticking out where a handle should be.
  hook and eye:
    guards: [door, gate]
    before: >-
      It opens half an inch and stops. Through the gap you can see a hook, dropped into an eye a
      foot further in.
    nudge: The hook would lift easily, if anything long and thin could get to it.
    needs:
    - to: lift a hook through a narrow gap
      with: [knitting needle, steel ruler, coat hanger, bicycle spoke]
      rivals: [rod, long, saw, card]
      keeps: true
    solved: You feed the {tool} through the gap and flick the hook out of its eye.
    after: It stands open, with its hook dangling.
  painted shut:
    guards: [door]
    before: >-
      A careless decorator has painted straight over the crack, many times, and sealed it to its
      frame.
    nudge: The handle turns, but the paint holds like glue all the way round.
    needs:
    - to: break a seal of old paint
      with: [paint scraper, chisel, penknife]
      rivals: [scraper, sharp, solvent, lever, flat-tip]
      keeps: true
    solved: You run the {tool} all round the frame, and the paint lets go with a crack.
    after: It stands open, ragged with flakes of paint.
  high bolt:
    guards: [door, exit]
    before: It is very tall, and it is bolted at the very top.
    nudge: The bolt has to be gripped and turned by hand, and you are two feet too short.
    needs:
    - to: add two feet to your height
      with: [stepladder, kitchen stool]
      rivals: [climb, long, vessel]
    solved: You climb on the {tool} and draw the bolt.
    after: It stands open, with the {tool} beside it.
  rusted bolt:
    guards: [door, gate, exit]
    before: >-
      Its one great bolt has rusted into place. The knob of the bolt is dented, as if others had had
      this trouble.
    nudge: You thump the bolt with the heel of your hand, and only hurt the hand.
    needs:
    - to: knock back a stuck bolt
      with: [mallet, brick, dumbbell, flat iron]
      rivals: [heavy, slippery, acid, abrasive]
      keeps: true
    solved: Three blows with the {tool} drive the bolt back in a shower of rust.
    after: It stands open, above a sprinkling of rust.
  guard dog:
    guards: [door, gate, stairs]
    settings: [country house, country station, seaside hotel, theatre]
    item: bulldog
    position: near the way to the {place}
    before: It lies right across the way, looking bored, hungry and immovable.
    nudge: The bulldog rumbles like a lorry. It might be open to a bribe.
    needs:
    - to: win over a dog
      with: [dog biscuits, salami, tennis ball]
      rivals: [meat, ball, grain]
    solved: The bulldog accepts the {tool} and waddles off to one side.
    after: It is lying well out of the way, and thumps its tail when it sees you.
  screwed hasp:
    guards: [door, gate]
    before: The padlock is enormous, but its hasp was put on with the slotted screws facing out.
    nudge: The padlock is beyond you. The screws might not be.
    needs:
    - to: turn a slotted screw
      with: [screwdriver, butter knife, old penny]
      rivals: [flat-tip, lever, saw, heavy]
      keeps: true
    solved: You take out the screws with the {tool}, and the hasp comes away, padlock and all.
    after: It stands open. The padlock, still locked, lies on the ground.
  lashed shut:
    guards: [door, gate]
    before: Its handle has been tied to the frame with a great many turns of nylon cord.
    nudge: Whoever tied these knots did not mean them to be undone.
    needs:
    - to: cut through cord
      with: [scissors, bread knife, penknife, secateurs]
      rivals: [sharp, snips, flame]
      keeps: true
    solved: You cut the cord with the {tool} and unwind it.
    after: It stands open, with a frayed end of cord on its handle.
  blown fuse:
    guards: [door, exit]
    fits: [furnished, working, kitchen, damp]
    before: >-
      It has an electric lock. In the little box beside it, the fuse has blown, leaving a gap
      between two terminals.
    nudge: You press the release button, but no current can get across the gap.
    needs:
    - to: bridge a broken circuit
      with: [fuse wire, kitchen foil, copper wire]
      rivals: [conductor, wire, coin, pin]
    solved: >-
      You switch off, bridge the gap with the {tool} and switch on again. The lock buzzes open.
    after: It stands open, and its lock hums quietly.
  light beam:
    guards: [door]
    settings: [country station, seaside hotel, theatre, village school]
    before: >-
      It slides open when a beam of light falls on its sensor. The lamp has been knocked askew, and
      shines a yard wide.
    nudge: The lamp will not bend back. The beam would have to be turned in mid-air.
    needs:
    - to: turn a beam of light
      with: [hand mirror, powder compact]
      rivals: [mirror, light, shiny, flame]
    solved: You prop the {tool} in the beam and angle the light on to the sensor. A motor starts up.
    after: It is held open by a beam of light, bounced off the {tool}.
  pressure plate:
    guards: [door]
    settings: [country station, seaside hotel, theatre, village school]
    before: >-
      It slides open while you stand on a small plate in the floor, and shuts as soon as you step
      off.
    nudge: You are not quick enough. A few pounds left on the plate would do your standing for you.
    needs:
    - to: weigh something down
      with: [bag of sugar, flat iron, dumbbell, brick]
      rivals: [weight, heavy, wedge, water, climb]
    solved: You set the {tool} on the plate and step off. This time nothing shuts.
    after: It stays open, thanks to the {tool} on the plate.
  strong spring:
    guards: [door]
    before: >-
      A lever on the far wall opens it, but a strong spring pushes the lever back along its slot
      when you let go.
    nudge: You cannot hold the lever and go through. Something tapered would jam the slot.
    needs:
    - to: jam a lever in place
      with: [wooden wedge, rubber doorstop]
      rivals: [wedge, cord, sticky]
    solved: You haul the lever over and stamp the {tool} into the slot behind it.
    after: It stays open, with its lever jammed by the {tool}.
  grimy instructions:
    guards: [door, exit]
    before: >-
      It has a patent fastening of rods and sliders. The instructions beside it are under glass, and
      the glass is black with soot.
    nudge: Your fingers only smear the soot about.
    needs:
    - to: wipe glass clean
      with: [sponge, duster, tea towel]
      rivals: [cloth, water, sheet]
      keeps: true
    solved: You clean the glass with the {tool} and follow the instructions. The rods slide back.
    after: It stands open, beside a clean panel of instructions.
  burst pipe:
    guards: [door, stairs]
    fits: [working, kitchen, damp]
    item: water pipe
    position: above the way to the {place}
    traits: [water, heat]
    before: >-
      It has burst, and a sheet of scalding water is falling across the way. The stopcock is on the
      far side.
    nudge: You would need to be covered from head to knee to go through that.
    needs:
    - to: keep off falling water
      with: [umbrella, raincoat, tarpaulin]
      rivals: [cover, sticky]
      keeps: true
    solved: You duck through under the {tool} and shut the stopcock.
    after: A split pipe, down to its last few drips.
