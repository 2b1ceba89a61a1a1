# Containers that one object opens, and that may stand out of doors.
version: 1
split: train

patterns:
  packing crate:
    guards: [container]
    fits: [working, damp, outdoors]
    stands: floor
    holds: large
    inside: in the packing crate
    before: A long wooden crate, stencilled THIS WAY UP. The lid is nailed down.
    nudge: There is a gap under the lid, but your fingers are no match for the nails.
    needs:
    - to: lever up a nailed lid
      with: [crowbar, claw hammer, tyre iron, chisel]
      rivals: [lever, wood-saw, heavy]
      keeps: true
    solved: >-
      You lean on the {tool} and the nails come out squealing. Bedded in the straw you find {found}.
    after: An open crate, spilling straw.
  floor drain:
    guards: [container]
    fits: [kitchen, damp, outdoors]
    position: underfoot
    holds: small
    inside: beside the floor drain
    before: >-
      A grating set in concrete. Far below, at the bottom of a crooked shaft, lies a steel tobacco
      tin with a wire loop on it.
    nudge: >-
      The grating is fixed, and nothing stiff would get round the bend. Something would have to be
      lowered.
    needs:
    - to: fish something out of a deep shaft
      with: [picture cord, fishing line]
      rivals: [dangle, cord]
      keeps: true
    solved: >-
      You pay out the {tool}, catch the tin at the third try and ease it through the bars. In it you
      find {found}.
    after: A grating over a crooked shaft, with an open tobacco tin beside it.
  upright pipe:
    guards: [container]
    fits: [damp, outdoors]
    stands: floor
    holds: small
    inside: beside the upright pipe
    before: A waist-high iron pipe, plugged at the foot. A corked plastic tube lies at the bottom.
    nudge: Your arm will not fit, and the tube is too smooth to catch hold of. It looks very light.
    needs:
    - to: float something up a pipe
      with: [watering can, bottle of water, soda siphon]
      rivals: [water, dangle]
    solved: >-
      You empty the {tool} into the pipe and the tube bobs to the top. Uncorking it, you find
      {found}.
    after: An iron pipe, full of water.
  stone planter:
    guards: [container]
    fits: [outdoors]
    stands: floor
    holds: medium
    inside: in the stone planter
    before: Nothing grows in it. Two lolly sticks have been laid in a cross on the hard-baked earth.
    nudge: You scratch at the earth and break a nail.
    needs:
    - to: dig in hard earth
      with: [trowel, spade, coal shovel]
      rivals: [dig, lever, scraper]
      keeps: true
    solved: A foot down, you strike a biscuit tin with the {tool}. In it you find {found}.
    after: There is a hole in the earth, and an open biscuit tin in the hole.
  toolbox:
    guards: [container]
    fits: [working, damp, outdoors]
    stands: floor
    holds: medium
    inside: in the toolbox
    before: A steel toolbox. It has no lock, but its sliding catch is bone dry and stuck fast.
    nudge: The catch moves a hair's breadth, with a dry squeak.
    needs:
    - to: make dry metal slide
      with: [oil can, olive oil, petroleum jelly, bar of soap]
      rivals: [slippery, heavy, lever]
      keeps: true
    solved: >-
      You treat the catch with the {tool} and work it until it slides. In the top tray you find
      {found}.
    after: The toolbox is open, with its trays fanned out.
  magpie's nest:
    guards: [container]
    settings: [country house, country station, seaside hotel, village school]
    fits: [outdoors]
    position: in the ivy on the wall
    holds: small
    inside: in the magpie's nest
    before: A heap of twigs at head height. Its owner stands guard over a hoard of stolen goods.
    nudge: The magpie stabs at your fingers, but its eye keeps straying to anything that glints.
    needs:
    - to: catch a magpie's eye
      with: [glass earring, tinsel, teaspoon]
      rivals: [shiny, grain, coin]
    solved: The magpie seizes the {tool} and flaps off to gloat. In its hoard you find {found}.
    after: An unguarded heap of twigs and bottle tops.
  paint tin:
    guards: [container]
    fits: [working, damp, outdoors]
    stands: surface
    holds: small
    inside: in the paint tin
    before: >-
      The label says Magnolia, but the tin clanks instead of sloshing. Its lid is pressed down hard.
    nudge: There is a narrow groove round the lid, too tight for a fingertip.
    needs:
    - to: prise up a tight lid
      with: [screwdriver, teaspoon, butter knife]
      rivals: [flat-tip, lever, opener, scraper]
      keeps: true
    solved: You work round the rim with the {tool} until the lid jumps off. Inside you find {found}.
    after: An open tin, with a skin of old paint in the bottom.
  water butt:
    guards: [container]
    fits: [outdoors]
    stands: floor
    holds: small
    inside: on the rim of the water butt
    traits: [water]
    before: >-
      A tall barrel of green water. A jam jar drifts about in it, just deeper than you can reach.
    nudge: >-
      Your fingertips only push the jar away. It needs scooping up with something that lets the
      water through.
    needs:
    - to: scoop something out of water
      with: [shrimping net, sieve, colander]
      rivals: [mesh, vessel, grip, long]
      keeps: true
    solved: >-
      You sweep the {tool} through the water and bring up the jar. In it, perfectly dry, you find
      {found}.
    after: A tall barrel of green water, with an open jam jar on its rim.
  satchel:
    guards: [container]
    fits: [outdoors, loft]
    stands: wall
    holds: medium
    inside: in the satchel
    before: It hangs from a nail, directly under a wasps' nest. The wasps are wide awake.
    nudge: The hum rises as you come near. Beekeepers have a way of dealing with this.
    needs:
    - to: make insects drowsy
      with: [bee smoker, incense stick]
      rivals: [smoke, long, glove, cover]
      keeps: true
    solved: >-
      You wave the {tool} under the nest until the hum dies down. In the satchel you find {found}.
    after: The satchel hangs open beneath a nest of sleeping wasps.
  wheelbarrow:
    guards: [container]
    fits: [outdoors]
    stands: floor
    holds: large
    inside: in the wheelbarrow
    before: It was left here with its load, and nettles have grown up shoulder-high all round it.
    nudge: You are stung on both wrists before you get anywhere near.
    needs:
    - to: get the better of nettles
      with: [gardening gloves, garden shears, sickle]
      rivals: [glove, sharp, long]
      keeps: true
    solved: With the {tool} you soon clear a way through. In the wheelbarrow you find {found}.
    after: A rusty wheelbarrow in a ring of fallen nettles.
  old well:
    guards: [container]
    settings: [country house, country station, lighthouse]
    fits: [outdoors]
    stands: floor
    holds: medium
    inside: in the pail from the old well
    before: >-
      A dry well. A covered pail sits far down at the bottom, and the windlass has a hook but
      nothing to hang it from.
    nudge: The windlass turns well enough, but it has nothing to wind.
    needs:
    - to: lower a hook a long way
      with: [washing line, ball of string, tow rope]
      rivals: [cord, ladder, dangle]
    solved: >-
      You tie the hook to the {tool}, let it down and wind up the pail. In it you find {found}.
    after: A dry well, with its pail standing on the rim.
