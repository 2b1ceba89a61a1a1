# Machines that can be fooled.
version: 1
split: test

patterns:
  vending cabinet:
    guards: [container]
    fits: [public, kitchen]
    stands: floor
    holds: medium
    before: >-
      It is out of order, and vends for nothing. But its touch screen has sunk nine inches back down
      a slot, and answers only to living skin.
    nudge: >-
      Wood and plastic do not register. It wants something with as much juice in it as a finger.
    needs:
    - to: stand in for a finger on a touch screen
      with: [frankfurter, banana, carrot]
      rivals: [flesh, meat, greens, conductor]
      keeps: true
    solved: >-
      You prod the screen with the {tool}, and it thanks you for your custom. In the tray you find
      {found}.
    after: The screen says PLEASE CALL AGAIN.
  cold frame:
    guards: [container]
    fits: [outdoors]
    stands: floor
    holds: medium
    before: >-
      Its lid is held by a gardener's automatic arm, which opens it on summer days. The arm's black
      cylinder is as cold as a frog.
    nudge: It will stay shut until June, unless it can be misled.
    needs:
    - to: warm a thermostat
      with: [hot-water bottle, hand warmer, hair dryer]
      rivals: [heat, flame, steam]
      keeps: true
    solved: >-
      You put the {tool} to the cylinder, and the lid yawns open. Among the seedlings you find
      {found}.
    after: The lid is up, in the belief that it is June.
  hen house:
    guards: [container]
    fits: [outdoors]
    stands: floor
    holds: medium
    before: >-
      It is empty, and built like a bank. The egg hatch unlocks at nightfall, when a little glass
      eye on the roof can no longer see the yard lamp.
    nudge: It unlocks while your hand is over the eye, but the hatch is round the other side.
    needs:
    - to: keep a sensor in the dark
      with: [bowler hat, tea cosy, odd sock, shoe polish]
      rivals: [hood, cloth, cover, ink, sheet, mould, patch]
    solved: >-
      With the {tool} over its eye, it decides that night has come. In the straw you find {found}.
    after: The egg hatch is open, and the {tool} keeps it so.
  magician's trunk:
    guards: [container]
    fits: [indoors]
    stands: floor
    holds: large
    before: It has a microphone instead of a keyhole. The lid says "Opens at a pistol shot".
    nudge: You clap and you shout, and a needle creeps halfway up its scale.
    needs:
    - to: make a loud bang
      with: [paper bag, party popper, party balloon]
      rivals: [bang, metal, heavy]
    solved: >-
      With the {tool} you make a noise that you feel in your teeth. The lid springs up, and you find
      {found}.
    after: The trunk is open, and your ears still ring.
  cassette player:
    guards: [container]
    fits: [furnished]
    stands: surface
    holds: small
    inside: behind the cassette player
    before: >-
      It guards a cubbyhole, which opens when it plays the right tune. The cassette is here, but
      yards of it have spilled out, and the rewind is broken.
    nudge: The toothed hub is too small for your finger. Everyone over forty knows what fits.
    needs:
    - to: wind a cassette by hand
      with: [soft pencil, ballpoint pen]
      rivals: [hexagon, rod, flat-tip, stick]
      keeps: true
    solved: >-
      You twirl the cassette on the {tool}, and play it. At the chorus the cubbyhole opens, and you
      find {found}.
    after: It plays on, beside an open cubbyhole.
  wireless cabinet:
    guards: [container]
    fits: [homely]
    stands: floor
    holds: medium
    before: >-
      Its lower doors open on the time signal, but the set gives only a hiss. A socket on top holds
      a snapped-off stump.
    nudge: Voices come and go when you touch the stump. It wants a good length of metal.
    needs:
    - to: serve as an aerial
      with: [coat hanger, bedspring, curtain wire]
      rivals: [wire, conductor, rod, snake, sleeve]
    solved: >-
      You stick the {tool} in the socket, just in time for the pips. The doors open, and you find
      {found}.
    after: It murmurs the shipping forecast through the {tool}.
  pianola:
    guards: [container]
    fits: [furnished]
    stands: floor
    holds: large
    before: >-
      Its case opens at the end of the tune, but it always stops in the same bar, where air whistles
      through a tear in the roll.
    nudge: >-
      The tear is the size of a thumbnail. Whatever covers it must be flat enough to go through the
      works.
    needs:
    - to: patch a paper roll
      with: [postage stamp, sticking plaster]
      rivals: [patch, sticky]
    solved: >-
      Patched with the {tool}, the roll plays to the end. The case swings open, and you find
      {found}.
    after: It stands open, exhausted.
  marble run:
    guards: [container]
    fits: [homely, public]
    stands: floor
    holds: small
    inside: in the drawer of the marble run
    before: >-
      A ball rolls down behind bars to trip the drawer, but a length of its track is gone, and it
      drops through and returns to the top.
    nudge: The gap is as long as your hand. A flat bridge would let the ball wander off the side.
    needs:
    - to: bridge a gap with a channel
      with: [celery, shoehorn]
      rivals: [channel, straw, hose, card]
    solved: >-
      You wedge the {tool} in the gap, and the ball sails along it. In the drawer you find {found}.
    after: The track is complete, thanks to the {tool}, and the drawer is out.
  regulator clock:
    guards: [container]
    fits: [furnished]
    stands: wall
    holds: medium
    before: >-
      Its case unlocks at noon, and it stands at one minute to. It is fully wound, but an empty hook
      twitches where something used to swing.
    nudge: Without that, the works only jitter and jam.
    needs:
    - to: swing as a pendulum
      with: [ladle, conker, yo-yo]
      rivals: [plumb, dangle]
    solved: >-
      You hang up the {tool} and give a push. Sixty ticks later the case opens, and you find
      {found}.
    after: It keeps very odd time, with the {tool} for a pendulum.
  whirligig:
    guards: [container]
    fits: [outdoors]
    stands: floor
    holds: small
    inside: in the whirligig's drawer
    before: >-
      A toy windmill that cranks open a drawer in its base. One of its four sails has gone, leaving
      a socket, and it only rocks in the wind.
    nudge: It is geared so that no hand can turn it. It needs its fourth sail.
    needs:
    - to: stand in for a windmill's sail
      with: [table tennis bat, fly swatter]
      rivals: [paddle, card, tray, breeze, air]
    solved: With the {tool} in the socket, it whirls. The drawer creeps out, and you find {found}.
    after: It spins merrily, with the {tool} for a sail.
  lily pond:
    guards: [container]
    fits: [outdoors]
    position: in the middle of everything
    holds: small
    inside: at the edge of the lily pond
    before: >-
      A model yacht lies becalmed in the middle with a packet on its deck. The pond is too deep to
      wade, and too wide for any pole.
    nudge: You blow until you see stars, and the sail barely fills.
    needs:
    - to: raise a breeze
      with: [paper fan, tea tray, hair dryer]
      rivals: [breeze, air, tray, paddle, dangle, missile]
      keeps: true
    solved: >-
      You get up a wind with the {tool}, and run round to meet the yacht. In the packet you find
      {found}.
    after: The yacht is moored at the edge.
  cupboard with no spring:
    guards: [container]
    fits: [kitchen, furnished]
    stands: wall
    holds: medium
    before: >-
      It is the kind that you push to make it pop out. It no longer pops: through a side slot you
      can see the empty cup where something used to shove it.
    nudge: >-
      There is no edge to pull. It needs something behind it that can be squeezed and will recover.
    needs:
    - to: stand in for a spring
      with: [sponge, bedspring]
      rivals: [springy, wad, suction, lever, flat-tip]
    solved: >-
      You stuff the {tool} through the slot, push and let go. Out it pops, and you find {found}.
    after: The cupboard has popped open.
  heat detector:
    guards: [door, exit]
    fits: [indoors]
    before: >-
      It locks whenever a sensor above it sees the glow of a living body, and unlocks as soon as you
      back away.
    nudge: Creeping does not help. It is your temperature that gives you away.
    needs:
    - to: hide the warmth of a body
      with: [foil blanket, eiderdown]
      rivals: [insulate, cover, cold, tray]
      keeps: true
    solved: You shuffle up inside the {tool}, no warmer than the wall, and put it on the latch.
    after: It stands open, and the sensor blinks in vain.
  fire door:
    guards: [door, exit]
    fits: [indoors]
    before: >-
      It is held by a magnet that lets go in case of fire. The detector is just above your head, and
      is the kind that a shower sets off.
    nudge: It needs no real blaze, only something to cloud its view.
    needs:
    - to: fog a smoke detector
      with: [hairspray, perfume, travel kettle]
      rivals: [mist, smoke, steam, flame, powder]
      keeps: true
    solved: >-
      You give the detector a cloud from the {tool}. A bell rings briefly, and the magnet lets go.
    after: It stands open, for safety.
  face scanner:
    guards: [door, exit]
    fits: [indoors]
    before: >-
      A cheap camera lets through anyone at all, except those that it has marked as intruders. It
      has marked you.
    nudge: You scowl and you simper, but it knows you. It would be glad to see somebody else.
    needs:
    - to: show a camera another face
      with: [film magazine, party mask]
      rivals: [face, hood, shade]
      keeps: true
    solved: You approach from behind the {tool}. It says "Welcome back", and unlocks.
    after: It stands open, and the camera looks pleased.
  one-way sensor:
    guards: [door, exit]
    fits: [indoors]
    before: >-
      It opens for anyone who moves on the other side. There is a finger's width of space along the
      top.
    nudge: The sensor is just beyond that space. It only needs to see something wave.
    needs:
    - to: wave something beyond a narrow gap
      with: [party blower, peacock feather, tape measure]
      rivals: [waggle, snake, rod, sheet, flutter, paddle]
      keeps: true
    solved: You poke the {tool} through and waggle. It opens politely, and you jam it.
    after: It stands open.
  vehicle loop:
    guards: [gate, door]
    fits: [outdoors]
    before: >-
      It opens for vans. A loop of cable under the gravel senses their steel, and takes no notice of
      pedestrians.
    nudge: >-
      You jump on the spot. It is not weight that it wants, but a good spread of something ferrous.
    needs:
    - to: pass for a van over a metal detector
      with: [frying pan, dustbin lid, tea tray]
      rivals: [metal, vessel, magnet, dig]
      keeps: true
    solved: You slide the {tool} over the gravel, making engine noises. It swings wide.
    after: It stands open, waiting for the van.
  rain sensor:
    guards: [hatch]
    before: >-
      A ladder leads to a motorised vent, wired backwards so that it opens in bad weather. Its
      sensor is behind a mesh, a yard beyond your reach.
    nudge: There is no prospect of rain in here.
    needs:
    - to: wet something from a distance
      with: [plant mister, water pistol, soda siphon]
      rivals: [squirt, mist, steam]
      keeps: true
    solved: You give the sensor a shower from the {tool}, and the vent grinds open.
    after: A ladder leads up through the open vent.
