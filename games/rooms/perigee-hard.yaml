# Perigee (hard)
#
# The beekeeper of an orbiting orchard has missed the evacuation, and will not leave without the
# bees.
#
# In this version, an action that does nothing gets no nudge. Only the prose differs from
# perigee-easy.yaml and perigee.yaml: make any change of logic in all three.

- name: sleep pod
  desc: >-
    You are the beekeeper of Orchard Station and you wear earplugs, so you slept through the
    evacuation. Now the orbit is decaying, everything you own is afloat, and your pillow has burst.
  scene_relations:
    Float out to the hub: hub
  items:
  - position: above your bunk
    item:
      name: message screen
      states:
      - desc: >-
          "Miscounted. So sorry. Cargo capsule still docked, seats one. Leave the bees. Cdr Okafor."
          They are the only bees that have ever bred in orbit.
  - position: strapped to the wall
    item:
      name: sleeping bag
      states:
      - desc: Still warm, with a lump in the foot.
        transitions:
        - wait_for:
          - click
          trigger:
          - change_state, 1
          - change_interact, false
          - change_visible, tool, wool sock, true
          reward: So that is where it went.
      - desc: Inside out.
  - position: at your feet
    item:
      name: pod hatch
      states:
      - desc: >-
          It will not move while its safety sensor is blocked, and the sensor's slot is full of tiny
          foam beads from the pillow.
        transitions:
        - wait_for:
          - apply, comb
          trigger:
          - change_state, 1
          - change_interact, false
          - change_visible, scene, hub, true
          reward: The beads jump to the comb in a white fur. The hatch sighs open.
      - desc: Open.
  tools:
  - position: drifting past your ear
    tool:
      name: comb
      states:
      - desc: A plastic comb. It crackles in dry hair.
        wait_for:
        - wool sock
      - desc: A comb so charged with static that your arm hair follows it.
        apply_to:
        - pod hatch
  - position: beside the sleeping bag
    tool:
      name: wool sock
      visible: false
      states:
      - desc: Pure wool, dry and fuzzy, knitted by your aunt.
        apply_to:
        - comb
  - position: tethered to your diary
    tool:
      name: pencil
      states:
      - desc: Very soft. It leaves a thick, shiny line of graphite.
        apply_to:
        - circuit board
  - position: turning in the air
    tool:
      name: earring
      states:
      - desc: A plain wire hoop, the size of a lentil.
        apply_to:
        - water nozzle
      - desc: >-
          A tiny hoop holding a ball of water. Your fingerprint looks like a ploughed field through
          it.
        apply_to:
        - data plate

- name: hub
  desc: >-
    A padded drum with a hatch in every direction. "Good morning," says the station. "We shall be
    entering the atmosphere today. I am not designed for it."
  visible: false
  scene_relations:
    Go to your sleep pod: sleep pod
    Go to the galley: galley
    Go to the orchard: orchard
    Go to the sick bay: sick bay
    Go to the workshop: workshop
    Go to the flight deck: flight deck
    Go to the airlock: airlock
    Go to the capsule: capsule
  items:
  - position: beside the workshop hatch
    item:
      name: quilted wall
      states:
      - desc: >-
          It hisses. Air is escaping somewhere, and the workshop hatch stays sealed until it stops.
        transitions:
        - wait_for:
          - apply, petals
          trigger:
          - change_state, 1
          reward: The petals wander, gather, and settle in a neat pink ring round one spot.
      - desc: >-
          A ring of petals marks a ragged hole as wide as a pea. The rule for leaks is "something
          hard, bedded on something soft".
        transitions:
        - wait_for:
          - apply, jar lid
          - apply, beeswax
          trigger:
          - change_state, 2
          - change_interact, false
          - change_visible, scene, workshop, true
          reward: >-
            The lid sucks down into its bed of wax and the hiss stops. "That is nicer," says the
            station, and unseals the workshop.
      - desc: Silent, and patched with the lid of a honey jar.
  - position: on the flight deck hatch
    item:
      name: keypad
      states:
      - desc: >-
          Ten digit keys. They all look alike, though the commander never ate toast without getting
          butter on her fingers.
        transitions:
        - wait_for:
          - apply, cocoa
          trigger:
          - change_state, 1
          reward: You puff cocoa over the keys and blow. It clings to four of them.
      - desc: It takes four digits. Brown fingerprints show on 2, 3, 8 and 9.
        transitions:
        - wait_for:
          - input, 8239
          clues:
          - item, keypad, 1
          - item, memory test
          trigger:
          - change_state, 2
          - change_interact, false
          - change_visible, scene, flight deck, true
          reward: >-
            "Welcome, Commander," says the station. "You look different."
      - desc: Green, and smelling of chocolate. The flight deck is open.
  - position: on the airlock hatch
    item:
      name: airlock panel
      states:
      - desc: Dark. Small letters say "Powered from the flight deck".
      - desc: Lit. The airlock is open.

- name: galley
  desc: Five breakfasts hang in the air where they were let go.
  scene_relations:
    Return to the hub: hub
  items:
  - position: on every fitting
    item:
      name: labels
      states:
      - desc: >-
          The engineer's label printer has not been right since the solar flare. The oven is marked
          PWFO, the tea UFB and the bin CJO.
  - position: across the ceiling
    item:
      name: larder net
      states:
      - desc: A bulging net, closed by a drawstring.
        transitions:
        - wait_for:
          - click
          trigger:
          - change_state, 1
          - change_interact, false
          - change_visible, tool, cocoa, true
          - change_visible, tool, sugar, true
          - change_visible, tool, fruitcake, true
          reward: The groceries sail out in all directions.
      - desc: Slack and empty.
  - position: clamped to the table
    item:
      name: honey jar
      states:
      - desc: The first harvest. Its flat steel lid is stuck fast, and too smooth to grip.
        transitions:
        - wait_for:
          - apply, exercise band
          trigger:
          - change_state, 1
          - change_interact, false
          - change_visible, tool, jar lid, true
          reward: With rubber round it, the lid gives. The honey stays put, in a golden dome.
      - desc: Open, and slowly growing a bulge.
  - position: by the oven
    item:
      name: water nozzle
      states:
      - desc: The tank is dry but for one perfectly round, clear drop on the tip.
        transitions:
        - wait_for:
          - apply, earring
          trigger:
          - change_state, 1
          - change_interact, false
          - change_state, tool, earring, 1
          reward: The drop steps across into the hoop and sits there, a perfect lens.
      - desc: Quite dry.
  tools:
  - position: in a wall clip
    tool:
      name: soda siphon
      states:
      - desc: Fully charged. One squirt sends you backwards across the room.
        apply_to:
        - guide line
  - position: near the net
    tool:
      name: cocoa
      visible: false
      states:
      - desc: A sachet of fine, dark powder that sticks to anything greasy.
        apply_to:
        - keypad
  - position: near the net
    tool:
      name: sugar
      visible: false
      states:
      - desc: A tube of sugar that dissolves at once.
        apply_to:
        - plant mister
  - position: tumbling slowly
    tool:
      name: fruitcake
      visible: false
      states:
      - desc: Sent up three Christmases ago. It has the size, weight and hardness of a brick.
        apply_to:
        - docking clamp
  - position: above the table
    tool:
      name: jar lid
      visible: false
      states:
      - desc: A stiff, flat disc of steel.
        apply_to:
        - quilted wall

- name: orchard
  desc: >-
    Four aisles of trees grow inwards from the wall of a great glass barrel. The Earth rolls past
    behind the leaves, looking larger than it should.
  scene_relations:
    Return to the hub: hub
    Follow the line to the bee house: bee house
  items:
  - position: by the entrance
    item:
      name: cherry tree
      states:
      - desc: In full bloom. With no weight to make them fall, the spent flowers just stay on.
        transitions:
        - wait_for:
          - click
          trigger:
          - change_state, 1
          - change_interact, false
          - change_visible, tool, petals, true
          reward: You shake the trunk and vanish in a pink cloud.
      - desc: Green and tidy.
  - position: along the middle of the barrel
    item:
      name: guide line
      states:
      - desc: >-
          It has come loose from the bee house, forty metres off. The fans blow this way, and there
          is nothing to pull on.
        transitions:
        - wait_for:
          - apply, soda siphon
          trigger:
          - change_state, 1
          - change_interact, false
          - change_visible, scene, bee house, true
          reward: >-
            You cross backwards on a jet of soda water, with the line in your teeth, and tie it off.
      - desc: Taut from here to the bee house.
  - position: on a rail
    item:
      name: picking arm
      states:
      - desc: >-
          It fetches a branch from any tree. Enter the aisle's capital letter and the tree's number
          with no space, as in A30.
        transitions:
        - wait_for:
          - input, D14
          clues:
          - item, picking arm, 0
          - item, glass hive
          - item, bee notebook
          trigger:
          - change_state, 1
          - change_interact, false
          - change_visible, item, swarm, true
          reward: The arm glides off, and creeps back with a pear branch that roars.
      - desc: Parked, with a pear branch in its grip.
  - position: on the pear branch
    item:
      name: swarm
      visible: false
      states:
      - desc: The whole colony in one ball, hungry and furious. Smoke is forbidden on board.
        transitions:
        - wait_for:
          - apply, plant mister
          trigger:
          - change_state, 1
          reward: A sweet fog settles on them. The roar sinks to a purr.
      - desc: A calm, sticky ball of bees, with the queen in the middle.
        transitions:
        - wait_for:
          - apply, seed crate
          trigger:
          - change_visible, false
          - change_state, tool, seed crate, 2
          reward: >-
            One sharp tap and the ball floats into the crate. The last scouts hurry in after it.
  tools:
  - position: in a cloud by the cherry tree
    tool:
      name: petals
      visible: false
      states:
      - desc: So light that they follow the faintest draught.
        apply_to:
        - quilted wall
  - position: on a low branch
    tool:
      name: lemon
      states:
      - desc: Full of acid, with a skin that is easily pierced. It makes your fillings tingle.
        wait_for:
        - copper tag
        - zinc nail
      - desc: A lemon with two metal terminals, good for about one volt.
        apply_to:
        - tool cabinet
  - position: on the lemon tree
    tool:
      name: copper tag
      states:
      - desc: A pointed strip of pure copper.
        apply_to:
        - lemon
  - position: hooked on a twig
    tool:
      name: plant mister
      states:
      - desc: A spray bottle of plain water, with a wide filler cap.
        wait_for:
        - sugar
      - desc: A spray bottle of thin syrup.
        apply_to:
        - swarm

- name: bee house
  desc: >-
    Your own small kingdom, and much too quiet. The alarms have made the colony swarm off into the
    trees.
  visible: false
  scene_relations:
    Follow the line to the orchard: orchard
  items:
  - position: in the middle
    item:
      name: glass hive
      states:
      - desc: >-
          Empty but for a few scouts. One dances the same figure over and over: a run to the left,
          with 7 waggles.
  - position: on a string
    item:
      name: bee notebook
      states:
      - desc: >-
          Your own findings. "The run gives the aisle: up is A, right is B, down is C, left is D.
          Each waggle counts for 2 trees. Colony with travelling crate: 20 kg."
  - position: in a frame
    item:
      name: old honeycomb
      states:
      - desc: A slab of soft wax, fixed to the wood all round.
        transitions:
        - wait_for:
          - apply, dental floss
          trigger:
          - change_state, 1
          - change_interact, false
          - change_visible, tool, beeswax, true
          reward: The floss glides round the frame, and the slab floats out.
      - desc: Only a rim of wax is left.
  tools:
  - position: under the bench
    tool:
      name: seed crate
      states:
      - desc: A stout box with a lid. One side has a hole as big as your hand.
        wait_for:
        - gauze
      - desc: A stout box with a window of fine mesh.
        apply_to:
        - swarm
      - desc: A humming crate, with the whole colony inside.
        apply_to:
        - cargo rack
  - position: beside the frame
    tool:
      name: beeswax
      visible: false
      states:
      - desc: A lump that kneads like putty and lets no air through.
        apply_to:
        - quilted wall

- name: sick bay
  desc: White, tidy and abandoned in the middle of the monthly check-ups.
  scene_relations:
    Return to the hub: hub
  items:
  - position: on the doctor's clipboard
    item:
      name: memory test
      states:
      - desc: >-
          "Okafor, asked how she recalls her door code: even digits first, counting down, then odd
          digits, counting up. Pass."
  - position: by the couch
    item:
      name: mass chart
      states:
      - desc: >-
          "Commander 71 kg. Doctor 58 kg. Engineer 90 kg. Pilot 77 kg. Botanist 62 kg. Beekeeper 65
          kg."
  - position: on the wall
    item:
      name: first aid kit
      states:
      - desc: A green case with a quick-release catch.
        transitions:
        - wait_for:
          - click
          trigger:
          - change_state, 1
          - change_interact, false
          - change_visible, tool, gauze, true
          - change_visible, tool, foil blanket, true
          reward: The others have taken the painkillers and left the rest.
      - desc: A green case, hanging open.
  - position: on the treadmill
    item:
      name: treadmill strap
      states:
      - desc: A rubber band that holds runners down, hooked on at both ends.
        transitions:
        - wait_for:
          - click
          trigger:
          - become_tool, exercise band
          reward: You unhook the exercise band. You will not miss the treadmill.
  tools:
  - position: on the treadmill
    tool:
      name: exercise band
      visible: false
      states:
      - desc: A broad strip of grippy rubber, with a hook at each end.
        apply_to:
        - honey jar
        - cargo rack
  - position: by the mirror
    tool:
      name: dental floss
      states:
      - desc: A fine, very strong thread.
        apply_to:
        - old honeycomb
  - position: in the first aid kit
    tool:
      name: gauze
      visible: false
      states:
      - desc: A square of fine open mesh with sticky edges.
        apply_to:
        - seed crate
  - position: in the first aid kit
    tool:
      name: foil blanket
      visible: false
      states:
      - desc: A big gold sheet that throws back heat and light.
        apply_to:
        - docking clamp

- name: workshop
  desc: >-
    Every tool has an outline painted on the wall, and every outline is empty. The engineer locks
    things up.
  visible: false
  scene_relations:
    Return to the hub: hub
  items:
  - position: on the end wall
    item:
      name: tool cabinet
      states:
      - desc: Its letter lock is dead. Two wires stick out where a one-volt battery should be.
        transitions:
        - wait_for:
          - apply, lemon
          trigger:
          - change_state, 1
          reward: The display flickers up, faint and citrus-scented.
      - desc: The lock takes five capital letters. A printed label on it says QBTTXPSE DJEFS.
        transitions:
        - wait_for:
          - input, CIDER
          clues:
          - item, tool cabinet, 1
          - item, labels
          trigger:
          - change_state, 2
          - change_interact, false
          - change_visible, tool, tape measure, true
          - change_visible, tool, air bottle, true
          reward: >-
            The door opens. The engineer has saved all his spanners, and left two things behind.
      - desc: Open, with a lemon attached.
  - position: behind a panel marked DO NOT OPEN
    item:
      name: copper still
      states:
      - desc: A coil, a flask and a strong smell of apples.
  tools:
  - position: stuck in a cork
    tool:
      name: zinc nail
      states:
      - desc: A long nail, thickly coated in zinc.
        apply_to:
        - lemon
  - position: in the cabinet
    tool:
      name: tape measure
      visible: false
      states:
      - desc: >-
          Five metres of steel tape that stays straight here at any length. Its tip is blunt and
          catches on nothing.
        wait_for:
        - chess queen
      - desc: Five metres of stiff tape, tipped with a magnet.
        apply_to:
        - air duct
  - position: in the cabinet
    tool:
      name: air bottle
      visible: false
      states:
      - desc: Full, with a spacesuit coupling.
        apply_to:
        - spacesuit

- name: flight deck
  desc: Every screen shows the same curve, and the same place where it meets the ground.
  visible: false
  scene_relations:
    Return to the hub: hub
  items:
  - position: pulled out of the console
    item:
      name: circuit board
      states:
      - desc: Marked AIRLOCK. A scratch has cut one of its tracks, leaving a gap of a millimetre.
        transitions:
        - wait_for:
          - apply, pencil
          trigger:
          - change_state, 1
          - change_interact, false
          - change_state, item, airlock panel, 1
          - change_interact, item, airlock panel, false
          - change_visible, scene, airlock, true
          reward: You shade in the gap until it shines. A relay clicks, back in the hub.
      - desc: Working, with one track in pencil.
  - position: taped to the pilot's seat
    item:
      name: burn table
      states:
      - desc: >-
          "Cargo capsule: add up the empty capsule, the passenger and any livestock. Nothing else
          counts. Burn for 1 second per 5 kg."
  - position: on the commander's armrest
    item:
      name: chess set
      states:
      - desc: The pieces cling to their steel board. White was about to lose her queen.
        transitions:
        - wait_for:
          - click
          trigger:
          - become_tool, chess queen
          reward: You take the queen, and fold the rest away to spare the commander's feelings.
  tools:
  - position: on the commander's armrest
    tool:
      name: chess queen
      visible: false
      states:
      - desc: A small white queen with a very strong magnet in her base.
        apply_to:
        - tape measure

- name: airlock
  desc: A cold white cylinder with a small, thick window. Five of its six suit racks are bare.
  visible: false
  scene_relations:
    Return to the hub: hub
    Go outside: docking truss
  items:
  - position: on the last rack
    item:
      name: spacesuit
      states:
      - desc: Yours. The outer door stays shut until it has both its helmet and its air.
        transitions:
        - wait_for:
          - apply, helmet
          - apply, air bottle
          trigger:
          - change_state, 1
          - change_interact, false
          - change_visible, scene, docking truss, true
          reward: The suit stiffens and shows a green light. The outer door is yours to use.
      - desc: Complete, and ready whenever you want to go outside.
  - position: in the ceiling
    item:
      name: air duct
      states:
      - desc: >-
          Too narrow for your shoulders. Your helmet has drifted four metres up it, steel neck ring
          towards you.
        transitions:
        - wait_for:
          - apply, tape measure
          trigger:
          - change_state, 1
          - change_interact, false
          - change_visible, tool, helmet, true
          reward: The queen takes the helmet with a click, and you reel them both in.
      - desc: Clear, and blowing much better.
  tools:
  - position: below the duct
    tool:
      name: helmet
      visible: false
      states:
      - desc: Your helmet, with a bee painted on the side.
        apply_to:
        - spacesuit

- name: docking truss
  desc: >-
    You hang from a girder over the Pacific. The capsule is moored beside you, and the tips of the
    solar wings have begun to glow.
  visible: false
  scene_relations:
    Go back inside: airlock
  items:
  - position: round the capsule's nose
    item:
      name: docking clamp
      states:
      - desc: Locked by one steel pin, which has swollen tight in the full glare of the sun.
        transitions:
        - wait_for:
          - apply, foil blanket
          trigger:
          - change_state, 1
          reward: You rig the blanket as an awning. The metal ticks as it cools.
      - desc: In the shade the pin has loosened, but it still needs a good hard knock.
        transitions:
        - wait_for:
          - apply, fruitcake
          trigger:
          - change_state, 2
          - change_interact, false
          - change_visible, tool, clamp pin, true
          reward: >-
            Three blows drive the pin out. The fruitcake sails away unmarked, to become a shooting
            star.
      - desc: Open. Only the hatch seal holds the capsule now.
  - position: at the end of the girder
    item:
      name: radio dish
      states:
      - desc: Folded in half by whatever holed the hub.
  tools:
  - position: floating by the clamp
    tool:
      name: clamp pin
      visible: false
      states:
      - desc: >-
          A steel pin with a red ribbon: "Stow in capsule console before flight".
        apply_to:
        - console

- name: capsule
  desc: A windowless cone built for sending apples home, with one folding seat. It smells wonderful.
  scene_relations:
    Return to the hub: hub
  items:
  - position: beside the seat
    item:
      name: cargo rack
      states:
      - desc: >-
          A crate-sized shelf, with two eyelets for a strap. The console stays folded behind it
          until the load is secure.
        transitions:
        - wait_for:
          - apply, seed crate
          - apply, exercise band
          trigger:
          - change_state, 1
          - change_interact, false
          - change_state, item, console, 1
          - change_interact, item, console, true
          reward: The crate hums under its strap. The rack slides home, and the console unfolds.
      - desc: Loaded with thirty thousand passengers.
  - position: riveted by the hatch
    item:
      name: data plate
      states:
      - desc: The capsule's particulars, etched in letters smaller than pollen.
        transitions:
        - wait_for:
          - apply, earring
          trigger:
          - change_state, 1
          - change_interact, false
          reward: >-
            The letters swim up through the drop: "Empty mass 840 kg."
      - desc: >-
          You have made out the one line that matters: "Empty mass 840 kg."
  - position: in front of the seat
    item:
      name: console
      interactable: false
      states:
      - desc: Folded away behind the cargo rack.
      - desc: It says "Docking clamp locked", above an empty socket with a red outline.
        transitions:
        - wait_for:
          - apply, clamp pin
          trigger:
          - change_state, 2
          reward: The pin clicks into the socket, and the screen clears.
      - desc: It says "Enter length of burn in seconds, digits only."
        transitions:
        - wait_for:
          - input, 185
          clues:
          - item, console, 2
          - item, burn table
          - item, data plate, 1
          - item, mass chart
          - item, bee notebook
          trigger:
          - change_state, 3
          reward: >-
            "I make it the same," says the station. A guard flips up from a large button.
      - desc: One large button, marked HOME.
        transitions:
        - wait_for:
          - click
          reward: >-
            "Mind how you go," says the station. An hour later you push open the hatch in a field of
            clover, and thirty thousand bees find out about down. GAME END!
