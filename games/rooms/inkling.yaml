# Inkling
#
# The night cleaner of a pier aquarium has lost her keys to the octopus.
#
# One file holds all three difficulties. Normal text gives the traits of things, easy text their
# uses too, and hard has no nudges or replies.

version: 1
title: Inkling
scenes:
- name: main gallery
  desc: >-
    The aquarium on the pier closed for good at five, and you stayed to leave it tidy. At eleven the
    power was cut off and the shutter came down. That would be no trouble, except that earlier,
    while you were wiping the top of the great tank, something took the keys out of your pocket.
  scene_relations:
    Go through to the touch pool: touch pool room
    Go into the gift shop: gift shop
    Climb to the catwalk: catwalk
    Go down to the pump room: pump room
  items:
  - position: across the entrance
    item:
      name: shutter
      states:
      - name: locked
        desc: Half a ton of steel slats. Its switch is under a little locked flap.
        neg_reward:
          normal: You have opened that flap every night for nineteen years, but never empty-handed.
          easy: The flap opens with your own keys, which are in the great tank.
        replies:
          apply, mop: >-
            You get the mop under the edge and lean. The mop creaks, and the shutter does not.
          apply, office key: Wrong key. The one you want is on your own ring.
          apply, penny: The flap has a proper lock, and no screws.
        transitions:
        - wait_for:
          - apply, your keys
          trigger:
          - change_state, unlocked
          - change_visible, item, green button, true
          reward: The flap drops open on a green button.
      - name: unlocked
        desc: Half a ton of steel slats, with an electric motor to lift them.
        neg_reward:
          normal: Not by hand. The pier made its own electricity once, somewhere down below.
          easy: Start the turbine in the pump room, and then press the green button.
  - position: under the flap
    item:
      name: green button
      visible: false
      interactable: false
      states:
      - desc: >-
          It raises the shutter, when there is power. The shutter drops again behind you, so finish
          anything that you mean to do here first.
        transitions:
        - wait_for:
          - click
          requires:
          - item, tank lid, lifted
          ending: home alone
          reward: >-
            The shutter grinds up and you walk down the pier with your keys in your fist. On the
            promenade a fishmonger's van is parked, waiting for the morning. You do not sleep well.
        - wait_for:
          - click
          requires:
          - item, tank lid, needless
          ending: a lodger
          reward: >-
            The shutter grinds up, and you take the night bus home with a teapot on your knee. She
            has the bath. By Easter she can work the taps, and you have stopped looking for the
            soap.
  - position: where you left it
    item:
      name: trolley
      states:
      - name: loaded
        desc: Your own, with everything on it just so.
        neg_reward: You would have to unload it.
        transitions:
        - wait_for:
          - click
          trigger:
          - change_state, bare
          - change_interact, false
          - change_visible, tool, mop, true
          - change_visible, tool, squeegee, true
          - change_visible, tool, wet floor sign, true
          reward: You lay out the tools of your trade.
      - name: bare
        desc: Nothing is left on it but a smell of pine.
  - position: filling the far wall
    item:
      name: great tank
      states:
      - name: green
        desc: >-
          Your last job. The glass is green with weed on the outside, of all places, and so is the
          notice stuck to it.
        neg_reward:
          normal: A finger only draws a line in it. This wants doing in long, straight strokes.
          easy: Clean it with the squeegee from your trolley.
        replies:
          apply, mop: That is for floors. It would only move the weed about, and you have standards.
        transitions:
        - wait_for:
          - apply, squeegee
          trigger:
          - change_state, clear
          - change_visible, item, octopus notice, true
          reward: >-
            Six strokes, and no smears. From the other side of the glass an octopus looks at you,
            and slowly jingles something.
      - name: clear
        desc: A fine, clear tank, with an octopus in it. It can only be opened from above.
        neg_reward:
          normal: You tap. She taps back, with your front door key.
          easy: You can only get at her from the catwalk.
      - name: empty
        desc: A fine, clear tank, with a jar at the bottom and nobody in it.
  - position: on the glass
    item:
      name: octopus notice
      visible: false
      states:
      - desc: >-
          "Meet MORWENNA! She has eight arms, three hearts and no bones, and can pour herself into
          anything that her beak will enter. She is easily bored. Please mind your belongings."
        neg_reward: You should have read it years ago.
  - position: on the left
    item:
      name: shop grille
      states:
      - name: down
        desc: >-
          A lattice across the gift shop. Its release is a big red knob, on the counter inside, five
          feet beyond your fingers.
        neg_reward:
          normal: Your arm goes through as far as the shoulder, and is not nearly enough.
          easy: Push the knob with the handle of your mop.
        replies:
          apply, squeegee: It gains you a foot. You need four more.
          apply, wet floor sign: It will not go through the lattice, even folded.
        transitions:
        - wait_for:
          - apply, mop
          trigger:
          - change_state, up
          - change_interact, false
          - change_visible, scene, gift shop, true
          reward: You line up like a snooker player and pot the red. The grille springs aside.
      - name: up
        desc: It is folded back.
  - position: on the right
    item:
      name: tropical tank
      states:
      - name: undisturbed
        desc: >-
          Open at the top, and still as warm as a bath. A few guppies go round and round a china
          castle.
        neg_reward:
          normal: It is the only warm thing left in the building.
          easy: It would thaw something frozen.
        replies:
          apply, teapot: >-
            Fresh water, and warm at that. It would be the death of anything from the sea.
          apply, prawn: It is thawed already, and the guppies are not up to it.
        transitions:
        - wait_for:
          - apply, sprats
          trigger:
          - change_state, disturbed
          - change_interact, false
          - change_state, tool, sprats, thawed
          reward: >-
            You dangle the block in the water until it comes apart. The guppies hide in the castle.
      - name: disturbed
        desc: The guppies have seen what becomes of small fish, and are staying indoors.
  - position: in a long, low tank
    item:
      name: electric eel
      states:
      - name: dozing
        desc: >-
          Six feet of grey drainpipe, doing nothing. It only troubles to make a spark when it hunts.
        neg_reward:
          normal: It has not been fed today, and sees no sign that it will be.
          easy: Feed it sprats, once they are thawed.
        replies:
          apply, sprats: >-
            It noses the block of ice and turns away. That does not smell like food yet.
          apply, prawn: It is a fish eater, and lets you know it.
          apply, mop: You think about wet wood and six hundred volts, and take the mop out again.
          apply, torch: Not in the water. There are terminals for that.
        transitions:
        - wait_for:
          - apply, sprats
          trigger:
          - change_state, hunting
          - change_interact, false
          reward: >-
            You scatter them along the tank. The eel comes awake all at once, and the water ticks.
      - name: hunting
        desc: It is working its way through the sprats, one shock at a time.
  - position: on the eel's tank
    item:
      name: brass terminals
      states:
      - name: bare
        desc: >-
          Two posts, wired into the water. A card says "See the eel light a lamp!" but the lamp has
          been sold.
        neg_reward:
          normal: They are only as lively as the eel is.
          easy: Clip the torch to them while the eel is hunting.
        replies:
          apply, torch: The clips fit beautifully, but nothing comes through. The eel is off duty.
        transitions:
        - wait_for:
          - apply, torch
          requires:
          - item, electric eel, hunting
          trigger:
          - change_state, used
          - change_interact, false
          - change_state, tool, torch, bright
          reward: You clip on the torch. Eleven sprats later it is too bright to look at.
      - name: used
        desc: Two posts, a little scorched.
  - position: beside the great tank
    item:
      name: catwalk gate
      states:
      - name: shut
        desc: >-
          It closes off an iron ladder, and slammed behind you when you came down. The lock has
          eight wheels of capital letters, and the keeper has scratched on it "Who do I love?"
        neg_reward:
          normal: He never married. He was always here.
          easy: It is the octopus's name, which is on the notice on her tank.
        replies:
          input, OCTOPUS: Seven letters, and he would never have been so formal.
          input, ADMIRAL: He was fond of the sea lion, but it was not love.
          input, Morwenna: The wheels have only capitals.
          input, morwenna: The wheels have only capitals.
        transitions:
        - wait_for:
          - input, MORWENNA
          trigger:
          - change_state, open
          - change_interact, false
          - change_visible, scene, catwalk, true
          reward: The wheels are so worn that they fall into her name by themselves.
      - name: open
        desc: It is hooked back from the ladder.
  - position: behind a door marked STAFF
    item:
      name: dark stairs
      states:
      - name: dark
        desc: >-
          They go down inside the pier, wet, steep and perfectly black. The emergency lamps stop at
          the top.
        neg_reward:
          normal: You know for a fact that one step is missing, but not which.
          easy: You need the torch from the office, and it must be charged.
        replies:
          apply, torch: It gives a faint brown glow, like weak tea, and then not even that.
          apply, mop: You prod ahead, and find only that it is a long way down.
        transitions:
        - wait_for:
          - apply, torch
          trigger:
          - change_state, lit
          - change_interact, false
          - change_visible, scene, pump room, true
          reward: >-
            You hang the torch on a bracket, where it lights the whole way, and the gap where the
            ninth step should be.
      - name: lit
        desc: Wet, steep and well lit.
  tools:
  - position: by the trolley
    tool:
      name: mop
      visible: false
      states:
      - desc:
          normal: Five feet of ash, worn to the shape of your hands.
          easy: Five feet of ash. It could press something that is out of reach.
  - position: by the trolley
    tool:
      name: squeegee
      visible: false
      states:
      - desc:
          normal: A rubber blade across a short, square steel handle, in the shape of a T.
          easy: >-
            A T of rubber and square steel. It cleans glass, and could serve as the key of a valve.
  - position: by the trolley
    tool:
      name: wet floor sign
      visible: false
      states:
      - desc:
          normal: Two broad, stiff blades of yellow plastic, with a handle at the top.
          easy: Broad, stiff and yellow, with a handle at the top. It would make a paddle.
        replies:
          craft, mop: >-
            It would make a longer paddle, but you have nothing to tie it with, and it will do.

- name: gift shop
  desc: Everything must go, say the posters. Most of it has declined to.
  visible: false
  scene_relations:
    Go back to the gallery: main gallery
  items:
  - position: by the door
    item:
      name: souvenir press
      states:
      - name: waiting
        desc: >-
          Steel rollers in a glass case, worked by a handle. It turns small change into a keepsake
          as thin as a fingernail.
        neg_reward:
          normal: The rollers go round on nothing. Your purse is in your other coat.
          easy: Put a penny through it. There is one in the touch pool.
        replies:
          apply, doorknob: It is brass, but it will not go in the slot.
          apply, office key: You may want that the shape it is.
        transitions:
        - wait_for:
          - apply, penny
          trigger:
          - change_state, done
          - change_interact, false
          - change_state, tool, penny, pressed
          reward: >-
            You lean on the handle. The penny comes out long, thin and warm, with a crab on it.
      - name: done
        desc: It has made its last keepsake.
  - position: in a wire rack
    item:
      name: postcard
      states:
      - desc: >-
          A sea lion with something in his mouth. "ADMIRAL FETCHES! He will bring up anything from
          the bottom, but only for his own tune: deep, deep, shrill, and one in between."
        neg_reward: There are four hundred more of it.
  - position: on the top shelf
    item:
      name: plush octopus
      states:
      - desc: It has seven arms, and has been reduced twice.
        neg_reward: It has nothing to tell you.
  - position: under the counter
    item:
      name: bargain bin
      states:
      - name: full
        desc: A tub of things that did not sell at any price.
        neg_reward: You would have to rummage.
        transitions:
        - wait_for:
          - click
          trigger:
          - change_state, searched
          - change_interact, false
          - change_visible, tool, whelk shell, true
          - change_visible, tool, rubber ring, true
          reward: Under a layer of pencil sharpeners, there are two things worth having.
      - name: searched
        desc: Pencil sharpeners, all the way down.
  tools:
  - position: on the counter
    tool:
      name: stick of rock
      states:
      - desc:
          normal: Pink, as thick as a finger, and much harder.
          easy: >-
            Pink, as thick as a finger, and much harder. Let something pinch this instead of you.
        replies:
          craft, sweet jar: It goes in, but it would only tempt somebody with a sweet tooth.
  - position: on the counter
    tool:
      name: sweet jar
      states:
      - name: empty
        desc:
          normal: Clear glass, with a stiff screw lid. There is nothing in it worth the trouble.
          easy: Clear glass, with a stiff screw lid. With a prawn inside, it would be a puzzle.
        wait_for:
        - prawn
        replies:
          craft, sprats: >-
            Those are the eel's. Somebody with a beak would want something with a shell.
          craft, whelk shell: Nobody would go to any trouble for an empty shell.
      - name: baited
        desc:
          normal: A prawn in plain view, under a lid that takes every hand you have.
          easy: A prawn under a stiff lid. An octopus would need all eight arms to get at it.
  - position: in the bargain bin
    tool:
      name: whelk shell
      visible: false
      states:
      - desc:
          normal: Roomy, dry and in excellent repair, with A PRESENT FROM THE PIER on the back.
          easy: Roomy and in excellent repair. A hermit crab would move house for it.
  - position: in the bargain bin
    tool:
      name: rubber ring
      visible: false
      states:
      - desc:
          normal: It has a puncture, and is now just a tough, stretchy loop with a duck's head.
          easy: A tough, stretchy loop with a duck's head. It would do for a drive belt.

- name: touch pool room
  desc: >-
    A waist-high rock pool made of concrete, where three generations of children have been told to
    be gentle.
  scene_relations:
    Go back to the gallery: main gallery
    Go out to the sea lion's arena: arena
    Go into the feed kitchen: feed kitchen
  items:
  - position: in the middle
    item:
      name: rock pool
      states:
      - name: still
        desc: >-
          Cold, clean sea water, a foot deep. A starfish is spread on the side, with all five arms.
        neg_reward:
          normal: You are gentle. It is the best sea water in the building.
          easy: You could fill the teapot here.
        replies:
          apply, sprats: It is nearly as cold as they are.
          apply, sweet jar: Water would only make the lid easier.
          apply, occupied teapot: >-
            She puts out one arm, feels how shallow it is, and takes it in again.
        transitions:
        - wait_for:
          - apply, teapot
          trigger:
          - change_state, dipped
          - change_state, tool, teapot, salt
          reward: You rinse out forty years of tannin, and fill it with the sea.
      - name: dipped
        desc: Cold sea water, faintly tinged with tea. The starfish still has all five arms.
        replies:
          apply, occupied teapot: >-
            She puts out one arm, feels how shallow it is, and takes it in again.
  - position: in the deep end
    item:
      name: brown crab
      states:
      - name: guarding
        desc: >-
          It is sitting on a penny that somebody wished on, with its one good claw raised and open.
        neg_reward:
          normal: You get your finger back, just. Whatever it takes hold of, it keeps.
          easy: Give it the stick of rock to hold.
        replies:
          apply, mop: >-
            It takes hold, and for a moment you think that you have lost the mop. Something smaller.
          apply, squeegee: It would have the rubber off in a moment, and you need that.
          apply, prawn: It could eat that and still have the claw free.
          apply, sprats: It could eat those and still have the claw free.
          apply, whelk shell: This is the kind of crab that grows its own.
        transitions:
        - wait_for:
          - apply, stick of rock
          trigger:
          - change_state, busy
          - change_interact, false
          - change_visible, tool, penny, true
          reward: The claw shuts on the rock, and the crab carries it off like a flag.
      - name: busy
        desc: It has a stick of rock, and no idea what to do next.
  - position: in the shallows
    item:
      name: hermit crab
      states:
      - name: cramped
        desc: It is living in a brass doorknob, which it has plainly outgrown.
        neg_reward:
          normal: It braces itself in the spindle hole. It will leave when it has somewhere to go.
          easy: Offer it the whelk shell from the gift shop.
        replies:
          apply, teapot: >-
            It walks all round the teapot, but knows that it could never keep the place up.
          apply, sweet jar: Too many windows.
          apply, prawn: It will come out as far as its elbows for a prawn, and no further.
          apply, stick of rock: It goes indoors until you have finished.
        transitions:
        - wait_for:
          - apply, whelk shell
          trigger:
          - change_state, rehoused
          - change_interact, false
          - change_visible, tool, doorknob, true
          reward: It measures the shell inside and out, looks both ways, and moves house in one hop.
      - name: rehoused
        desc: It is now a present from the pier.
  - position: on the wall
    item:
      name: crab poster
      states:
      - desc: >-
          "DID YOU KNOW? A crab walks on eight legs, but its claws are legs too, so really it has
          ten!"
        neg_reward: You did know.
  - position: at the back
    item:
      name: kitchen door
      states:
      - name: shut
        desc: >-
          It has not had a knob since the school visit in May. A short, round spindle sticks out.
        neg_reward:
          normal: >-
            The spindle slips in your fingers. The knob was last seen being dropped in the pool.
          easy: The hermit crab is wearing the knob.
        replies:
          apply, squeegee: Its handle would go into a hole, but this is a peg.
          apply, rubber ring: It grips for a moment, and then only stretches.
          apply, office key: There is no keyhole.
        transitions:
        - wait_for:
          - apply, doorknob
          trigger:
          - change_state, open
          - change_interact, false
          - change_visible, scene, feed kitchen, true
          reward: You shake out the sand, and it fits as if it had never been lived in.
      - name: open
        desc: It stands open.
  tools:
  - position: in the deep end
    tool:
      name: penny
      visible: false
      states:
      - name: round
        desc:
          normal: Soft old copper, as thick as a biscuit.
          easy: Soft old copper. The press in the gift shop would roll it thin.
        apply_to:
        - souvenir press
      - name: pressed
        desc:
          normal: A long copper oval, with an edge as thin as a fingernail.
          easy: A long copper oval, thin enough to turn a screw.
        apply_to:
        - tank lid
  - position: in the shallows
    tool:
      name: doorknob
      visible: false
      states:
      - desc:
          normal: Brass, with vacant possession.
          easy: Brass, with vacant possession. It came off the kitchen door.

- name: feed kitchen
  desc: Steel sinks, a cold floor, and a smell that you have never been able to do anything about.
  visible: false
  scene_relations:
    Go back to the touch pool: touch pool room
  items:
  - position: against the wall
    item:
      name: fish locker
      states:
      - name: locked
        desc: >-
          It has a padlock of four digits, because of the sea lion. On the door is written "Her
          hearts, the star's arms, the crab's legs".
        neg_reward:
          normal: The keeper believed that people should read the notices.
          easy: >-
            Put three numbers in a row, from the notice on the great tank, the starfish in the rock
            pool and the crab poster.
        replies:
          input, 358: That is only three digits. The poster has more to say about those legs.
          input, 8510: Those are her arms. It says hearts.
          input, 1510: One heart would do for most of us, but not for her.
          input, 18: They go side by side. It is not a sum.
        transitions:
        - wait_for:
          - input, 3510
          clues:
          - item, octopus notice
          - item, rock pool
          - item, crab poster
          trigger:
          - change_state, open
          - change_interact, false
          - change_visible, tool, sprats, true
          - change_visible, tool, prawn, true
          reward: The padlock opens. There is one last supper left inside.
      - name: open
        desc: Empty, and beginning to drip.
  - position: over the sinks
    item:
      name: feeding chart
      states:
      - desc: >-
          "Eel: sprats, NOT frozen. Admiral: has been fed, whatever he says. Herself: one prawn, but
          make her work for it."
        neg_reward: Every day is ticked but today.
  tools:
  - position: in the fish locker
    tool:
      name: sprats
      visible: false
      states:
      - name: frozen
        desc:
          normal: Two dozen of them, frozen into one brick.
          easy: Frozen into one brick. Warm water would thaw them.
        apply_to:
        - tropical tank
      - name: thawed
        desc:
          normal: Limp, silver and noticeable from some distance.
          easy: Limp and silver, just as the eel likes them.
        apply_to:
        - electric eel
  - position: in the fish locker
    tool:
      name: prawn
      visible: false
      states:
      - desc:
          normal: One large one, in its shell. It would be gone in a second.
          easy: It would be gone in a second, unless it were shut in a jar.
        replies:
          craft, teapot: A teapot's lid would not hold anyone up for long.

- name: arena
  desc: >-
    Six rows of wet benches under the stars, round a pool of black water. The walls are twenty feet
    high, to stop people watching for nothing.
  scene_relations:
    Go back to the touch pool: touch pool room
    Go into the keeper's office: keeper's office
  items:
  - position: on his rock
    item:
      name: sea lion
      states:
      - name: resting
        desc: >-
          Admiral goes to a zoo on Monday, and considers himself retired. Twelve feet under his
          nose, the keeper's key lies where the keeper threw it.
        neg_reward:
          normal: He opens one eye. He is a professional, and does not go on without his music.
          easy: >-
            Play his tune on the horns. It is on the postcard, and a longer horn has a deeper note.
        replies:
          apply, sprats: >-
            He looks at you as an actor looks at a tip. It is the music that he works for.
          apply, prawn: >-
            He looks at you as an actor looks at a tip. It is the music that he works for.
          apply, rubber ring: He has done the ring. He did it for eleven seasons.
          apply, mop: The pool is more than twice as deep as the mop is long.
        transitions:
        - wait_for:
          - sequence, red horn, red horn, blue horn, yellow horn
          among:
          - green horn
          clues:
          - item, postcard
          - scene, arena
          trigger:
          - change_state, bowing
          - change_interact, false
          - change_visible, tool, office key, true
          reward: >-
            He is in the water before the last note ends. He lays the key at your feet, and waits
            until you clap.
      - name: bowing
        desc: He is taking a fourth bow.
  - position: first on the rack
    item:
      name: blue horn
      states:
      - desc: A rubber bulb on a trumpet as long as your finger.
        neg_reward: It lets out a shrill peep.
  - position: second on the rack
    item:
      name: red horn
      states:
      - desc: A rubber bulb on a trumpet as long as your arm.
        neg_reward: It gives a deep, mournful honk.
  - position: third on the rack
    item:
      name: green horn
      states:
      - desc: It has been sat on. The noise that it makes would spoil any tune.
        neg_reward: It makes a noise like a boot leaving mud.
  - position: last on the rack
    item:
      name: yellow horn
      states:
      - desc: A rubber bulb on a trumpet as long as your hand.
        neg_reward: It toots, neither high nor low.
  - position: behind the benches
    item:
      name: office door
      states:
      - name: locked
        desc: >-
          The keeper locked it at five o'clock, said a short word, and threw something in the pool.
        neg_reward:
          normal: It is the one door that you were never given a key to.
          easy: The sea lion can fetch the key.
        replies:
          apply, your keys: It is the one door that you were never given a key to.
          apply, doorknob: This one has a knob. What it has not got is a key.
        transitions:
        - wait_for:
          - apply, office key
          trigger:
          - change_state, open
          - change_interact, false
          - change_visible, scene, keeper's office, true
          reward: So this is what it looks like. It needs a good going over.
      - name: open
        desc: It stands open.
  tools:
  - position: at your feet
    tool:
      name: office key
      visible: false
      states:
      - desc:
          normal: Wet, and smelling of herring.
          easy: Wet, and smelling of herring. It opens the keeper's office.

- name: keeper's office
  desc: Forty years of one man's papers, and on the wall a single photograph, mostly of arms.
  visible: false
  scene_relations:
    Go back to the arena: arena
  items:
  - position: crumpled on the desk
    item:
      name: letter
      states:
      - desc: >-
          From the receivers. Homes have been found for all the stock but one octopus, which has
          been sold by weight to a restaurant. The van will call at six.
        neg_reward: It says the same the second time.
  - position: on the wall
    item:
      name: plan of the pipes
      states:
      - desc: >-
          "The tide comes in at the INTAKE, and the LEVER sends it to the tanks, the turbine or the
          sea. One run of the turbine stores enough for the night. Send it to the sea to drain the
          sump."
        neg_reward: It is dated 1926, and nothing has been changed.
  - position: behind the door
    item:
      name: oilskin
      states:
      - name: hanging
        desc: It hangs lower on one side.
        neg_reward: You do not like to go through a man's pockets, but it is that sort of night.
        transitions:
        - wait_for:
          - click
          trigger:
          - change_state, searched
          - change_interact, false
          - change_visible, tool, torch, true
          reward: In the pocket are a torch and a very old whitebait. You leave the whitebait.
      - name: searched
        desc: It hangs straight.
  tools:
  - position: in the oilskin
    tool:
      name: torch
      visible: false
      states:
      - name: flat
        desc:
          normal: >-
            Quite flat. It is the kind that you charge, through two leads with crocodile clips.
          easy: Quite flat. Its two clips would fit the terminals on the eel's tank.
        apply_to:
        - brass terminals
        replies:
          craft, penny: Copper is only half of a battery.
      - name: bright
        desc:
          normal: Fully charged, and smelling slightly of eel.
          easy: Fully charged. It would light the stairs to the pump room.
        apply_to:
        - dark stairs
  - position: on the filing cabinet
    tool:
      name: teapot
      states:
      - name: stewed
        desc:
          normal: Big, brown and snug inside, with an inch of cold tea in it.
          easy: Big, brown and snug. Filled at the rock pool, it could carry a sea creature.
        apply_to:
        - rock pool
      - name: salt
        desc:
          normal: A dark, snug hollow, full of clean sea water.
          easy: A dark, snug hollow, full of sea water. An octopus could not resist it.
        apply_to:
        - octopus

- name: catwalk
  desc: An iron walk above the tanks, where the light comes up from below and wobbles on the roof.
  visible: false
  scene_relations:
    Climb down to the gallery: main gallery
  items:
  - position: over the great tank
    item:
      name: tank lid
      states:
      - name: screwed down
        desc: >-
          It is held by four screws with very fine slots, ever since she learnt bolts. There is one
          small air hole, just where your pocket was.
        neg_reward:
          normal: A fingernail fits the slots, but it bends.
          easy: A penny would turn them, once it has been through the souvenir press.
        replies:
          apply, penny: The right idea, but it is much too thick for the slots.
          apply, squeegee: The blade is thin enough, but it is rubber.
          apply, office key: Too thick.
          apply, sweet jar: >-
            It will not go through the air hole. An arm comes out and feels it wistfully.
        transitions:
        - wait_for:
          - apply, penny
          trigger:
          - change_state, lifted
          - change_interact, false
          - change_visible, item, octopus, true
          reward: You undo three screws. The fourth is undone for you from underneath.
      - name: lifted
        desc: It leans against the rail.
      - name: needless
        desc: It leans against the rail, with nobody left to keep in.
  - position: just under the surface
    item:
      name: octopus
      visible: false
      states:
      - name: holding on
        desc: She is passing your keys from arm to arm, and has never had a nicer evening.
        neg_reward:
          normal: >-
            You have two hands, and she has eight. She would have to want them all for something
            else.
          easy: Give her a prawn shut in the sweet jar.
        replies:
          apply, prawn: That would take her one arm and one second. You snatch it back in time.
          apply, sweet jar: >-
            She looks through it, sees that there is nothing in it, and hands it back.
          apply, sprats: She turns a colour that means no.
          apply, mop: After a short struggle, you are allowed to keep the mop.
          apply, stick of rock: She reads it, and gives it back.
          apply, teapot: She is too busy with your keys to think of moving.
        transitions:
        - wait_for:
          - apply, sweet jar
          trigger:
          - change_state, fed
          - change_visible, tool, your keys, true
          reward: >-
            She tries the lid with two arms, then five, then seven. With a look of real pain, she
            hangs your keys on the rail and uses the eighth.
      - name: fed
        desc: >-
          She has finished the prawn and screwed the lid back on. Now she is watching you, with one
          arm laid over the edge of the tank.
        neg_reward:
          normal: >-
            The arm goes gently round your wrist. She would come, if there were anything to come in.
          easy: You can leave her, or take her with you in the teapot, filled at the rock pool.
        replies:
          apply, teapot: >-
            She dips one arm in the cold tea, and goes white. It would have to be sea water.
          apply, rubber ring: She can swim.
        transitions:
        - wait_for:
          - apply, teapot
          trigger:
          - change_state, item, great tank, empty
          - change_state, item, tank lid, needless
          - become_tool, occupied teapot
          reward: She feels all round the inside, pours herself in, and reaches out for the lid.
  tools:
  - position: on the rail
    tool:
      name: your keys
      visible: false
      states:
      - desc:
          normal: >-
            All there, and cleaner than they were. There is one that you have never found a use for.
          easy: One opens the flap on the shutter, and one the hatch in the pump room.
  - position: in your arms
    tool:
      name: occupied teapot
      visible: false
      states:
      - desc:
          normal: It is heavy, and an eye is looking out of the spout.
          easy: An eye is looking out of the spout. She could go home with you, or to sea in a boat.

- name: pump room
  desc: >-
    A riveted iron box, slung under the pier. The tide is making, and you can hear it all round you.
  visible: false
  scene_relations:
    Climb the stairs to the gallery: main gallery
    Go down to the landing stage: landing stage
  items:
  - position: on the biggest pipe
    item:
      name: intake valve
      states:
      - name: shut
        desc: Shut. It takes a T-shaped key in a square hole, and the key went to the auction.
        neg_reward:
          normal: You have been carrying something of that shape about for nineteen years.
          easy: The handle of the squeegee is square, and makes a T.
        replies:
          apply, mop: Round, and too fat.
          apply, your keys: It is not that sort of key.
          apply, penny: It rattles about in the hole.
        transitions:
        - wait_for:
          - apply, squeegee
          trigger:
          - change_state, open
          - change_interact, false
          reward: You drop the handle in and walk the blade round. The sea comes in with a thump.
      - name: open
        desc: Open, with the sea roaring through it.
  - position: where three pipes meet
    item:
      name: lever
      states:
      - name: tanks
        desc: It has three notches, and stands at TANKS.
        transitions:
        - wait_for:
          - click
          trigger:
          - change_state, turbine
          reward: You heave it over to TURBINE.
      - name: turbine
        desc: It has three notches, and stands at TURBINE.
        transitions:
        - wait_for:
          - click
          trigger:
          - change_state, sea
          reward: You heave it over to SEA, and the sump empties with a long gargle.
      - name: sea
        desc: It has three notches, and stands at SEA. The sump is dry.
        transitions:
        - wait_for:
          - click
          trigger:
          - change_state, tanks
          reward: You heave it back to TANKS, and the sump fills up again.
  - position: bolted to the floor
    item:
      name: turbine
      states:
      - name: beltless
        desc: >-
          A green iron snail, a foot away from a dynamo. Each has a pulley, with nothing between.
        neg_reward:
          normal: One pulley spins, and the other takes no notice.
          easy: Stretch the rubber ring over the pulleys.
        replies:
          apply, mop: The strands are too short to knot, and too rotten.
        transitions:
        - wait_for:
          - apply, rubber ring
          trigger:
          - change_state, ready
          reward: You stretch it over both pulleys. The duck looks apprehensive.
      - name: ready
        desc: It is belted to the dynamo, and has a brake handle marked PULL TO START.
        neg_reward:
          normal: >-
            You let off the brake, and nothing turns. The water has to get in, and then get here.
          easy: Open the intake valve and set the lever to TURBINE first.
        transitions:
        - wait_for:
          - click
          requires:
          - item, intake valve, open
          - item, lever, turbine
          trigger:
          - change_state, charged
          - change_interact, false
          - change_interact, item, green button, true
          - change_state, item, boat hoist, live
          reward: >-
            The turbine howls and the duck becomes a blur. Overhead, one by one, the lights of the
            pier come on.
      - name: charged
        desc: Its needle stands at FULL. There is power enough for the night.
  - position: at the bottom of the sump
    item:
      name: sea hatch
      states:
      - name: shut
        desc: >-
          A round lid with a small padlock, in a pit that floods unless the water is sent to the
          sea.
        neg_reward:
          normal: The padlock is the same make as the one on the shutter.
          easy: Set the lever to SEA, and then use your keys.
        replies:
          apply, your keys: Not under five feet of water. The sump will have to be drained.
          apply, office key: It is too big for that padlock.
          apply, teapot: You would be bailing until Christmas.
        transitions:
        - wait_for:
          - apply, your keys
          requires:
          - item, lever, sea
          trigger:
          - change_state, open
          - change_interact, false
          - change_visible, scene, landing stage, true
          reward: So that is what that one is for. The lid comes up, and there are steps under it.
      - name: open
        desc: It is open, and whatever runs into the sump now runs out again.

- name: landing stage
  desc: >-
    A slimy grating among the legs of the pier. The beach is a quarter of a mile off, and beyond the
    last lamp there is a reef that nobody fishes.
  visible: false
  scene_relations:
    Climb up to the pump room: pump room
  items:
  - position: overhead
    item:
      name: boat hoist
      states:
      - name: dead
        desc: An electric one, with a dinghy hanging from it and a switch marked DOWN.
        neg_reward:
          normal: The switch clicks, and that is all.
          easy: It has no power until the turbine has run.
      - name: live
        desc: It is humming, with a dinghy hanging from it and a switch marked DOWN.
        transitions:
        - wait_for:
          - click
          trigger:
          - change_state, lowered
          - change_interact, false
          - change_visible, item, dinghy, true
          reward: The dinghy comes down in jerks and sits on the water.
      - name: lowered
        desc: Its chains hang slack.
  - position: alongside
    item:
      name: dinghy
      visible: false
      states:
      - name: oarless
        desc: A sound little boat, but the oars went to the auction.
        neg_reward:
          normal: You need something broad to pull on the water with.
          easy: Paddle with the wet floor sign.
        replies:
          apply, mop: You would be mopping the Channel, and getting nowhere.
          apply, squeegee: Too narrow a blade.
          apply, occupied teapot: Not until you have some way of steering her.
        transitions:
        - wait_for:
          - apply, wet floor sign
          trigger:
          - change_state, ready
          reward: You try a stroke. The warning has never been more accurate.
      - name: ready
        desc: A boat, ready to go, with room in the bow for something the size of a teapot.
        neg_reward:
          normal: It is a long, wet way home. You would only do it for a passenger.
          easy: Put the octopus in the bow, or else go home by the shutter.
        replies:
          apply, teapot: You are not rowing all that way for an empty teapot.
        transitions:
        - wait_for:
          - apply, occupied teapot
          ending: out with the tide
          reward: >-
            Over the reef you take off the lid and pour. She hangs in the water a moment, touches
            your wrist, and is gone. You are halfway to the beach before you feel in your pocket for
            your keys.

expect:
# The horns want the whole tune, in order, with no wrong note.
- play:
  - move(Go through to the touch pool)
  - move(Go out to the sea lion's arena)
  - click(red horn)
  - click(blue horn)
  - click(yellow horn)
  - click(office key)
  outcome: invalid
- play:
  - move(Go through to the touch pool)
  - move(Go out to the sea lion's arena)
  - click(red horn)
  - click(red horn)
  - click(green horn)
  - click(blue horn)
  - click(yellow horn)
  - click(office key)
  outcome: invalid
- play:
  - move(Go through to the touch pool)
  - move(Go out to the sea lion's arena)
  - click(red horn)
  - click(red horn)
  - click(blue horn)
  - click(yellow horn)
  - click(office key)
  outcome: success
# Nothing electric works before its source does.
- action: apply(torch, brass terminals)
  needs:
  - apply(sprats, electric eel)
- action: click(green button)
  needs:
  - click(turbine)
  - apply(sweet jar, octopus)
- action: click(turbine)
  needs:
  - apply(squeegee, intake valve)
  - click(lever)
- shortest_at_least: 55
