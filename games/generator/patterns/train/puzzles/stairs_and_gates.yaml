# Stairs, hatches and outdoor ways that one object gets past.
version: 1
split: train

patterns:
  goose:
    guards: [door, gate]
    settings: [country house, country station, lighthouse, village school]
    fits: [outdoors]
    item: goose
    position: near the way to the {place}
    before: A large white goose has taken charge of the way through. Its feed trough is empty.
    nudge: The goose lowers its neck and hisses. You retreat.
    needs:
    - to: feed a bird
      with: [porridge oats, birdseed, crackers]
      rivals: [grain, greens, long]
    solved: You empty the {tool} into the trough, and the goose deserts its post.
    after: It has its head in the trough and its back to you.
  goat:
    guards: [door, gate]
    settings: [country house, country station, lighthouse]
    fits: [outdoors]
    item: goat
    position: near the way to the {place}
    before: >-
      It stands squarely in the way with its horns lowered. It has eaten every green thing in reach.
    nudge: You push the goat. The goat pushes harder.
    needs:
    - to: tempt a goat
      with: [apple, carrot]
      rivals: [greens, grain]
    solved: You lob the {tool} into a corner, and the goat trots after it.
    after: It is chewing thoughtfully in a corner.
  brambles:
    guards: [door, gate]
    fits: [outdoors]
    before: Brambles as thick as your thumb have grown right across it.
    nudge: The stems are too tough to break and too thorny to hold.
    needs:
    - to: cut back brambles
      with: [secateurs, garden shears, sickle, pruning saw]
      rivals: [sharp, snips, glove, flame]
      keeps: true
    solved: You cut the brambles away with the {tool}, at the cost of a few scratches.
    after: It stands open between two heaps of cut bramble.
  fallen branch:
    guards: [door, gate]
    settings: [country house, country station, seaside hotel, village school]
    fits: [outdoors]
    before: A branch has come down in the wind and wedged itself across the way.
    nudge: It is far too heavy to shift in one piece.
    needs:
    - to: cut through a branch
      with: [pruning saw, hatchet]
      rivals: [wood-saw, saw, lever]
      keeps: true
    solved: You get through the branch with the {tool} and roll the halves aside.
    after: It stands open, with half a branch on either side.
  banked earth:
    guards: [door, gate]
    fits: [outdoors]
    before: It opens towards you, or would, if the rain had not washed a bank of gravel against it.
    nudge: The gravel is packed too hard to kick away.
    needs:
    - to: shift packed gravel
      with: [spade, coal shovel, garden rake]
      rivals: [dig, lever]
      keeps: true
    solved: Ten minutes with the {tool} clears enough ground for it to swing.
    after: It stands open beside a heap of gravel.
  distant diagram:
    guards: [door, exit]
    fits: [lofty, outdoors]
    before: >-
      It is barred by a row of levers that must be set just so. The settings are on a card, pinned
      absurdly high above it.
    nudge: From down here the card is only a grey smudge.
    needs:
    - to: read something far away
      with: [binoculars, opera glasses]
      rivals: [far-lens, climb, long]
      keeps: true
    solved: You study the card through the {tool} and set the levers to match. The bar lifts.
    after: It stands open, with its levers set.
  ceiling ring:
    guards: [hatch]
    before: >-
      A hatch with a folding ladder on its back. The ring that pulls it down is well out of reach.
    nudge: You jump for the ring and miss by a yard.
    needs:
    - to: hook a ring overhead
      with: [boathook, walking stick, umbrella, bamboo cane]
      rivals: [long, climb, dangle]
      keeps: true
    solved: You catch the ring with the {tool} and pull. A ladder unfolds to your feet.
    after: The hatch hangs open, with its ladder down.
  no ladder:
    guards: [hatch]
    before: An open hatch in the ceiling. Whatever people used to climb up on has been taken away.
    nudge: Your fingertips brush the edge. With something to stand on, you could pull yourself up.
    needs:
    - to: add two feet to your height
      with: [stepladder, kitchen stool]
      rivals: [climb, ladder, vessel]
    solved: You set the {tool} under the hatch, where it stands quite steady.
    after: An open hatch, with the {tool} standing beneath it.
  bolted hatch:
    guards: [hatch]
    before: Iron rungs lead up to a steel hatch, which is clamped down by a big hexagonal nut.
    nudge: The nut takes no notice of your fingers.
    needs:
    - to: undo a nut
      with: [adjustable spanner, pipe wrench]
      rivals: [spanner]
      keeps: true
    solved: Hanging from a rung, you undo the nut with the {tool} and shoulder the hatch up.
    after: Iron rungs lead up through an open hatch.
  dark stairs:
    guards: [stairs]
    before: >-
      Steep, uneven steps go down into complete darkness. A draught comes up that would blow out any
      match.
    nudge: You feel for the second step, fail to find it, and think again.
    needs:
    - to: light the way
      with: [torch, storm lantern, bicycle lamp, glow stick]
      rivals: [light, flame]
    solved: You hang the {tool} on a nail, and see every step down to a light switch at the bottom.
    after: Steep, uneven steps, lit by the {tool}.
  missing steps:
    guards: [stairs]
    before: Four steps in the middle of the flight have rotted away, leaving a gap too wide to jump.
    nudge: The steps on both sides of the gap are sound. Something long and flat would span it.
    needs:
    - to: bridge a gap
      with: [plank, ironing board]
      rivals: [bridge, ladder, climb]
    solved: You lay the {tool} across the gap and test it with one foot. It holds.
    after: A flight of steps, with the {tool} bridging the gap in the middle.
  collapsed stairs:
    guards: [stairs]
    before: The whole flight has collapsed, leaving a sheer drop and one solid iron post at the top.
    nudge: You could jump down, but you would never get up again.
    needs:
    - to: climb down a drop and up again
      with: [rope ladder, tow rope]
      rivals: [ladder, cord, climb, bridge]
    solved: You make the {tool} fast to the post and let the end fall. It just reaches.
    after: Where the stairs used to be, the {tool} hangs from an iron post.
  flooded stairs:
    guards: [stairs]
    traits: [water]
    before: >-
      At the foot of the steps lies a knee-deep pool of something that has leaked from the drains.
    nudge: Not in these shoes.
    needs:
    - to: keep your feet dry
      with: [wellingtons, waders]
      rivals: [boots, bridge, vessel]
      keeps: true
    solved: You pull on the {tool}, wade in and kick the outlet clear. The pool gurgles away.
    after: The steps are slimy, but the pool has drained.
