# Locks of several parts, which go on in any order.
version: 1
split: test

patterns:
  gramophone cabinet:
    guards: [container]
    fits: [furnished]
    stands: floor
    holds: medium
    before: >-
      The way to open it is recorded on the disc on top. The turntable goes round, but both the
      stylus and the horn are gone.
    nudge: One thing must ride in the groove, and another make its whisper loud.
    needs:
    - to: ride in the groove of a record
      with: [cocktail stick, safety pin, darning needle]
      rivals: [pin, diamond]
      keeps: true
    - to: serve as a horn
      with: [party hat, funnel]
      rivals: [cone, listen, cup, sheet]
      keeps: true
    solved: >-
      With the {tool} stuck through the {tool2}, a tiny voice says to kick the left side. Inside you
      find {found}.
    after: The cabinet is open, and the disc still turns.
  science kit:
    guards: [container]
    fits: [indoors]
    stands: surface
    holds: medium
    before: >-
      Its lock runs on a trickle of current. The lid shows two leads, one brown and one grey, going
      into something from a greengrocer.
    nudge: >-
      It takes three things: two unlike elements, and something moist to stand them in.
    needs:
    - to: serve as the juice of a cell
      with: [lemon, potato]
      rivals: [juicy, greens, flesh, acid, battery]
    - to: serve as the copper of a cell
      with: [old penny, copper wire]
      rivals: [coin, conductor]
    - to: serve as the zinc of a cell
      with: [galvanised nail, steel washer]
      rivals: [zinc]
    solved: >-
      With the {tool2} and the {tool3} stuck in the {tool}, a lamp glimmers and the lid clicks. You
      find {found}.
    after: The kit is open, and still running on the {tool}.
  stone trough:
    guards: [container]
    fits: [outdoors, damp]
    stands: floor
    holds: large
    inside: under the stone trough
    before: >-
      It lies upside down on something, and weighs as much as a pony. There is a gap under one edge
      that would just take a magazine.
    nudge: No lever gets a purchase. Firemen slide in something flat, and make it fat.
    needs:
    - to: slide in flat and swell up
      with: [hot-water bottle, inner tube]
      rivals: [bladder, lever, wedge]
    - to: blow something up hard
      with: [bicycle pump, bellows]
      rivals: [air]
      keeps: true
    solved: >-
      You slide in the {tool} and work the {tool2} until the trough tilts. Underneath you find
      {found}.
    after: The trough is propped up on the {tool}.
  sealed demijohn:
    guards: [container]
    fits: [kitchen, damp, working]
    stands: floor
    holds: small
    inside: beside the sealed demijohn
    before: >-
      An armoured jar, with its bung driven in too deep to draw. A little one-way valve in the
      shoulder lets things in and nothing out.
    nudge: >-
      The bung would have to be pushed from within. Two harmless things can give a great deal of
      gas.
    needs:
    - to: fizz when it meets an acid
      with: [baking soda, liver salts]
      rivals: [soda, air, screw]
    - to: set off a fizz
      with: [vinegar, lemon]
      rivals: [acid]
    solved: >-
      The {tool} meets the {tool2}, and the bung hits the ceiling. In the froth you find {found}.
    after: An open jar in a pool of froth.
  plug gauge box:
    guards: [container]
    fits: [working]
    stands: surface
    holds: small
    before: >-
      It is stoppered by a steel plug in a brass collar, fitted so exactly that they might be one
      piece.
    nudge: If only the plug were a shade smaller, and the collar a shade larger.
    needs:
    - to: shrink metal
      with: [ice pack, frozen peas]
      rivals: [cold, slippery]
      keeps: true
    - to: expand metal
      with: [hair dryer, cigarette lighter, travel kettle]
      rivals: [heat, flame]
      keeps: true
    solved: >-
      With the {tool} on the plug and the {tool2} at the collar, it drops out by itself. You find
      {found}.
    after: The box is open, and its plug will never go back.
  meter cupboard:
    guards: [container]
    fits: [indoors]
    stands: wall
    holds: medium
    before: >-
      It opens by a three-cornered peg at the bottom of a round hole. Nothing that you have ever
      owned is that shape.
    nudge: A key could be cast on the spot, from something that goes gooey and sets again.
    needs:
    - to: melt and take a shape
      with: [toothbrush, ballpoint pen]
      rivals: [plastic, mould, wax, socket, grip, fine-grip]
      keeps: true
    - to: soften plastic
      with: [cigarette lighter, box of matches]
      rivals: [flame, heat]
      keeps: true
    solved: >-
      You soften the {tool} with the {tool2}, press it on the peg, wait and turn. Inside you find
      {found}.
    after: The cupboard is open, and smells of burnt plastic.
  tuck box:
    guards: [container]
    fits: [homely, loft]
    stands: floor
    holds: large
    before: >-
      It has a cheap padlock, the kind that opens if a foil-thin shim is slid down beside the
      shackle.
    nudge: You need the right sort of scrap, and the means to trim it to a tongue.
    needs:
    - to: give a sliver of thin metal
      with: [drink can, soup tin]
      rivals: [shim, card, pin, wire]
    - to: trim thin metal
      with: [scissors, tin snips, nail scissors]
      rivals: [sharp, snips, saw, heavy, lever]
      keeps: true
    solved: >-
      You cut a tongue from the {tool} with the {tool2}, and the padlock falls open. You find
      {found}.
    after: The tuck box is open, and has no tuck in it.
  pneumatic till:
    guards: [container]
    fits: [public, kitchen]
    stands: surface
    holds: small
    before: >-
      Its drawer is driven by air, which is escaping from a pinhole somewhere in a yard of pipe. You
      can hear it everywhere and see it nowhere.
    nudge: First the leak must be made to show itself, and then it must be stopped.
    needs:
    - to: show where air is leaking
      with: [bubble mixture, washing-up liquid]
      rivals: [suds, flutter, smoke, listen]
      keeps: true
    - to: cover a pinhole
      with: [sticking plaster, sticky tape]
      rivals: [sticky, patch, mould]
    solved: >-
      The {tool} froths at one spot, and you bind that with the {tool2}. The drawer shoots out, and
      you find {found}.
    after: The drawer is out, and the hissing has stopped.
  china egg:
    guards: [container]
    fits: [lofty]
    position: hanging from a beam
    holds: small
    before: >-
      It hangs high over a stone floor, in a claw that opens when a target beside it is struck.
      Whatever is in it sounds fragile.
    nudge: Getting it down is one thing, and getting it down whole is another.
    needs:
    - to: strike a target from below
      with: [golf ball, tennis ball, water pistol]
      rivals: [missile, ball, squirt, long, climb]
      keeps: true
    - to: break a fall
      with: [eiderdown, bath towel]
      rivals: [soft, mat, cover, mesh]
      keeps: true
    solved: >-
      You spread the {tool2} and let fly with the {tool}. The egg lands safely, and in it you find
      {found}.
    after: The two halves of a china egg.
  barred opening:
    guards: [door, gate, exit]
    before: >-
      It is made of soft iron bars, welded shut. You could get through if two of them were bent a
      few inches out of true.
    nudge: >-
      In films, the prisoner ties something round a pair of bars and winds it up like a tourniquet.
    needs:
    - to: go round two bars and be twisted
      with: [bath towel, woollen scarf, leather belt]
      rivals: [strap, belt, cord, cloth, saw]
      keeps: true
    - to: twist a tourniquet
      with: [wooden spoon, cricket stump, chair leg]
      rivals: [stick, shaft, lever, sleeve]
      keeps: true
    solved: You knot the {tool} round two bars, and wind it with the {tool2} until they bow.
    after: Two of its bars are drawn together, leaving a gap beside them that lets you through.
  chewed screw:
    guards: [door, gate, exit]
    before: One screw holds its bolt, and the slot has been chewed into a shallow crater.
    nudge: A blade alone skids out. It needs something tacky and yielding between it and the metal.
    needs:
    - to: fill a chewed screw head
      with: [rubber band, party balloon]
      rivals: [rubber, abrasive, grip]
    - to: turn a screw
      with: [screwdriver, butter knife]
      rivals: [flat-tip]
      keeps: true
    solved: >-
      You press the {tool2} into the crater through the {tool}, and the screw comes out as good as
      gold.
    after: It stands open, and its bolt lies on the ground.
  pilot light:
    guards: [door, exit]
    fits: [indoors]
    before: >-
      It is driven by a little gas engine, whose pilot has gone out at the far end of a narrow tube
      as long as your forearm.
    nudge: You need fire, and something slender that will carry it all the way in.
    needs:
    - to: carry a flame down a tube
      with: [spaghetti, drinking straw]
      rivals: [taper, straw, smoke]
      keeps: true
    - to: give a light
      with: [box of matches, cigarette lighter]
      rivals: [flame]
      keeps: true
    solved: >-
      You light the {tool} from the {tool2} and feed it in. The engine coughs and gets to work.
    after: It stands open, and the engine putters.
  drain under the sill:
    guards: [door, gate, exit]
    before: >-
      Its latch is on the other side, just above the mouth of a small, dry drain that runs straight
      under it. A line looped through there would lift it.
    nudge: >-
      Nothing can be pushed that far. Something must make the journey by itself, towing something
      very light.
    needs:
    - to: run down a pipe by itself
      with: [toy car, clockwork mouse]
      rivals: [runner, snake, roller, sphere]
      keeps: true
    - to: be towed through a pipe
      with: [reel of cotton, dental floss]
      rivals: [thread, cord]
      keeps: true
    solved: >-
      Off goes the {tool}, towing the {tool2}. You hook the end back over the top, and lift the
      latch.
    after: It stands open.
  water balance:
    guards: [door, gate, exit]
    before: >-
      It lifts when a tank on a chain is filled. The tank has a round hole in the bottom, and its
      inlet is no wider than a pencil.
    nudge: There must be something to pour, a way to get it in, and a way to keep it there.
    needs:
    - to: stop a round hole
      with: [wine cork, candle, carrot]
      rivals: [plug, mould, patch, sticky]
    - to: guide water into a small hole
      with: [funnel, party hat]
      rivals: [cone, hose, straw, channel]
      keeps: true
    - to: fill a tank
      with: [watering can, bottle of water]
      rivals: [water]
    solved: >-
      Plugged with the {tool} and filled through the {tool2}, the tank sinks and hauls the way open.
    after: It is held up by a full tank.
  splitting wedge:
    guards: [door, gate, exit]
    before: >-
      Its bolt is set in a stone block, which has a deep crack with a screw cap over it. Quarrymen
      once split such blocks overnight, without a blow.
    nudge: Pack the crack with something that grows when it drinks, and then give it a drink.
    needs:
    - to: swell with great force
      with: [dried beans, porridge oats]
      rivals: [swell, grain, wedge, heavy, lever, absorbent]
    - to: soak something
      with: [travel kettle, vacuum flask, watering can]
      rivals: [water]
    solved: >-
      You pack in the {tool}, add the contents of the {tool2} and cap it. Presently the block cracks
      in two.
    after: It stands open beside a split block.
  water wheel:
    guards: [door, gate]
    before: >-
      It is winched by a model water wheel under a dripping tap. The wheel has lost a scoop, its
      belt has perished, and the gutter that fed it is gone.
    nudge: >-
      There are three gaps to fill: one to carry the drips, one to catch them, and one to pass the
      motion on.
    needs:
    - to: carry water like a gutter
      with: [shoehorn, celery]
      rivals: [channel, hose, straw, cone]
    - to: catch water on a wheel
      with: [egg cup, ladle]
      rivals: [cup, vessel]
    - to: pass on the turning of a wheel
      with: [necktie, skipping rope]
      rivals: [strap, belt, cord, rubber]
    solved: >-
      Drips run down the {tool} into the {tool2}, the {tool3} tightens, and the winch begins to
      turn.
    after: It stands open, and the little wheel ticks round.
  three alarms:
    guards: [door, exit]
    fits: [indoors]
    before: >-
      It is not locked, but it is watched by a glass eye, a microphone and a heat probe, any of
      which will bolt it.
    nudge: One must be blinded, one deafened, and one kept chilly.
    needs:
    - to: blind a camera
      with: [shoe polish, lipstick, bowler hat]
      rivals: [ink, hood, patch]
    - to: deafen a microphone
      with: [modelling clay, marshmallows]
      rivals: [wad, mould, soft]
    - to: keep a probe cold
      with: [frozen peas, ice pack]
      rivals: [cold, insulate]
    solved: >-
      With the {tool}, the {tool2} and the {tool3} in place, nothing notices you turn the handle.
    after: It stands open under three baffled alarms.
  broken bulb:
    guards: [door, exit]
    fits: [indoors]
    before: >-
      Its lock draws power through a lamp, which has smashed and left a jagged stump in the holder.
    nudge: The stump must be twisted out by something that will not bleed, and then replaced.
    needs:
    - to: grip a stump of broken glass
      with: [potato, bar of soap, wine cork]
      rivals: [mould, plug, grip, glove, greens]
      keeps: true
    - to: go in a lamp holder
      with: [light bulb, fridge bulb]
      rivals: [bulb, conductor]
    solved: >-
      You push the {tool} on to the stump and twist it out. In goes the {tool2}, and the lock hums.
    after: It stands open under a lit lamp.
