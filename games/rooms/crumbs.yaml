# Crumbs (normal)
#
# A witch's apprentice, three inches tall, has to cross the kitchen and get out of the window.
#
# In this version, descriptions and replies give the traits of things but not their uses. Only
# the prose differs from crumbs-easy.yaml and crumbs-hard.yaml: make any change of logic in all
# three.

- name: table top
  desc: >-
    "Touch nothing," said Mother Tansy, and flew off to market. You only licked the spoon. Now you
    are three inches tall on a plain of checked cloth, and the kitchen window is a very long way
    off.
  scene_relations:
    Climb down the wool: kitchen floor
  items:
  - position: towering over you
    item:
      name: jam jar
      states:
      - desc: The label reads "Smallberry jam. Wears off under the open sky and nowhere else."
        neg_reward: You have had quite enough of that.
  - position: propped against the jar
    item:
      name: recipe card
      states:
      - desc: >-
          "Seed cake, for 4 people. Take 3 cups of flour, 4 spoons of caraway and 2 eggs."
        neg_reward: It is the only recipe of hers that does nothing to anybody.
  - position: at the edge of the table
    item:
      name: knitting
      states:
      - desc: Half a scarf. The ball of wool has stopped just short of the drop.
        neg_reward: The ball rocks when you lean on it.
        transitions:
        - wait_for:
          - click
          trigger:
          - change_state, 1
          - change_interact, false
          - change_visible, scene, kitchen floor, true
          reward: >-
            You put your shoulder to the ball. It bounces away below, leaving a fine red rope behind
            it.
      - desc: Half a scarf, with a strand of wool that hangs all the way to the floor.
  - position: on a saucer
    item:
      name: tea bag
      states:
      - desc: Cold and damp. Its long string is held on by one staple.
        neg_reward: There is a gap under the staple, too tight for your fingers.
        transitions:
        - wait_for:
          - apply, cocktail stick
          trigger:
          - change_state, 1
          - change_interact, false
          - change_visible, tool, tea string, true
          reward: You work the point under the staple and heave. The string comes free.
      - desc: Cold, damp and stringless.
  - position: in the middle of the table
    item:
      name: fairy cake
      states:
      - desc: As big as a haystack. Its pleated paper case is stuck on with baked sugar.
        neg_reward: Pulling would tear the paper. The crust needs chipping away.
        transitions:
        - wait_for:
          - apply, cocktail stick
          trigger:
          - change_state, 1
          - change_interact, false
          - change_visible, tool, paper case, true
          reward: You chip your way round, eating the evidence, and the case peels off whole.
      - desc: A bare cake, nibbled all the way round.
  - position: in a warm corner
    item:
      name: butter dish
      states:
      - desc: A yellow cliff of butter, soft and very slippery.
        neg_reward: It oozes off your hands. It would cling to something fluffy.
        transitions:
        - wait_for:
          - apply, cotton bud
          trigger:
          - change_state, 1
          - change_interact, false
          - change_state, tool, cotton bud, 1
          reward: You twirl the bud until one end is thick with butter.
      - desc: A cliff of butter with a small cave in it.
  tools:
  - position: beside an olive stone
    tool:
      name: cocktail stick
      states:
      - desc: A wooden spear as tall as you are, stiff and sharp.
        apply_to:
        - tea bag
        - fairy cake
  - position: among the crumbs
    tool:
      name: foil wrapper
      states:
      - desc: Silver foil off a chocolate, too creased to reflect anything.
        wait_for:
        - marble
      - desc: A sheet of foil, as flat and bright as a mirror.
        apply_to:
        - sunbeam
  - position: on the saucer
    tool:
      name: tea string
      visible: false
      states:
      - desc: A length of string that would easily bear your weight.
        apply_to:
        - paper clip
  - position: beside the cake
    tool:
      name: paper case
      visible: false
      states:
      - desc: A wide paper dome that weighs nothing and catches every draught.
        wait_for:
        - cotton thread
      - desc: A paper dome with four cords, knotted into a harness.
        apply_to:
        - garden drop

- name: kitchen floor
  desc: >-
    Red tiles stretch away to the dresser on one side and the fridge on the other. The back door is
    bolted at a height that you would rather not think about.
  visible: false
  scene_relations:
    Climb up the wool: table top
    Go through the little door: mouse hole
    Climb the string: junk drawer
    Climb the fridge: fridge top
  items:
  - position: high on the fridge door
    item:
      name: plastic alphabet
      states:
      - desc: >-
          Magnetic letters in a row with gaps in it: A B D E F G J K L M N O Q R S T U V W X Y Z.
        neg_reward: They are far out of reach, but you can read them.
  - position: beside the wall
    item:
      name: fridge side
      states:
      - desc: >-
          A sheer cliff of painted steel. The only way to the sink and the window is over the top.
        neg_reward: There is not a handhold on it. You would have to bring your own.
        transitions:
        - wait_for:
          - apply, magnets
          trigger:
          - change_state, 1
          - change_interact, false
          - change_visible, scene, fridge top, true
          reward: >-
            Clack, clack, clack. You set the letters one above another and have a ladder that you
            can move as you climb.
      - desc: A steel cliff with four movable handholds.
  - position: in the skirting board
    item:
      name: little door
      states:
      - desc: >-
          A sign says "Friends may say my name, in CAPITALS. I took it off the fridge, from left to
          right."
        neg_reward: >-
          "Never heard of him," squeaks a voice.
        transitions:
        - wait_for:
          - input, CHIP
          clues:
          - item, little door, 0
          - item, plastic alphabet
          trigger:
          - change_state, 1
          - change_interact, false
          - change_visible, scene, mouse hole, true
          reward: >-
            "That's me!" A bolt made from a carpet tack slides back.
      - desc: It stands ajar, and smells of toast.
  - position: under the dresser
    item:
      name: mousetrap
      states:
      - desc: Set and baited with cheddar. The bar would cut you in half.
        neg_reward: >-
          The lightest touch would spring it. You want to be several times your own height away.
        transitions:
        - wait_for:
          - apply, spaghetti
          trigger:
          - change_state, 1
          - change_interact, false
          - change_visible, tool, cheddar, true
          reward: >-
            You reach out from three tiles away. CRACK! It rains pasta, and the cheese rolls clear.
      - desc: Sprung and harmless.
  - position: overhead on the dresser
    item:
      name: drawer knob
      states:
      - desc: A brass knob on the bottom drawer, which is open by an inch.
        neg_reward: It is too high to jump for, but you could throw that far.
        transitions:
        - wait_for:
          - apply, paper clip
          trigger:
          - change_state, 1
          - change_interact, false
          - change_visible, scene, junk drawer, true
          reward: On the third throw the hook catches and holds.
      - desc: A string hangs from it to the floor.
  - position: by the back door
    item:
      name: cat bowl
      states:
      - desc: It says BISHOP on the side, and has been licked clean.
        neg_reward: So he is hungry, and you are the size of a snack.
  tools:
  - position: along the foot of the cooker
    tool:
      name: spaghetti
      states:
      - desc: One dry strand, more than three times your height and very brittle.
        apply_to:
        - mousetrap
  - position: in a crack between tiles
    tool:
      name: paper clip
      states:
      - desc: Strong wire, bent open into a hook. If you threw it you would never get it back.
        wait_for:
        - tea string
      - desc: A wire hook on a long line.
        apply_to:
        - drawer knob
  - position: beside the mousetrap
    tool:
      name: cheddar
      visible: false
      states:
      - desc: A crumb of strong cheese, the size of a loaf.
        apply_to:
        - mouse

- name: mouse hole
  desc: >-
    A snug parlour between two joists, papered with postage stamps. For once the furniture is the
    right size.
  visible: false
  scene_relations:
    Go out to the kitchen: kitchen floor
  items:
  - position: in an armchair made from a cork
    item:
      name: mouse
      states:
      - desc: >-
          A thin mouse, sitting on a heap of magnetic letters. "Four days I have been smelling that
          trap," he says.
        neg_reward: >-
          "I can't think of lending anything on an empty stomach."
        transitions:
        - wait_for:
          - apply, cheddar
          trigger:
          - change_state, 1
          - change_visible, tool, magnets, true
          reward: >-
            He eats with his eyes shut. "Take the letters. You are the third apprentice this year,
            you know."
      - desc: >-
          A well-fed mouse, polishing two very sharp front teeth. "Anything else I can get these
          into?"
        neg_reward: >-
          "No, no. Something that wants cutting to length."
        transitions:
        - wait_for:
          - apply, cotton thread
          trigger:
          - change_state, 2
          - change_interact, false
          - change_state, tool, cotton thread, 1
          reward: >-
            Snip, snip, snip. He hands you four cords, exactly alike. "The other two tried the
            door," he says.
      - desc: A contented mouse, picking cotton out of his teeth.
  - position: behind a screen
    item:
      name: bathtub
      states:
      - desc: >-
          A silver thimble. A notice above it says "Too deep and too narrow. Will swap for anything
          wide and shallow."
        neg_reward: >-
          "A swap," calls the mouse. "And it must hold water."
        transitions:
        - wait_for:
          - apply, bottle cap
          trigger:
          - change_state, 1
          - change_interact, false
          - change_visible, tool, thimble, true
          reward: >-
            "Room for my tail!" cries the mouse, and rolls the old tub over to you.
      - desc: A fine new bath with a crinkled rim.
  - position: over the mantelpiece
    item:
      name: portrait
      states:
      - desc: A second-class stamp. Someone has given the king whiskers and round ears.
        neg_reward: >-
          "My grandfather," says the mouse.
  tools:
  - position: on the hearthrug
    tool:
      name: magnets
      visible: false
      states:
      - desc: Four plastic letters, each with a strong magnet in the back.
        apply_to:
        - fridge side
  - position: beside the screen
    tool:
      name: thimble
      visible: false
      states:
      - desc: A watertight silver cup, the size of a bucket to you.
        apply_to:
        - tap
      - desc: A thimble full of water.
        apply_to:
        - sash

- name: junk drawer
  desc: A dim valley of dead batteries, odd keys and things that are bound to come in useful.
  visible: false
  scene_relations:
    Climb down the string: kitchen floor
  items:
  - position: wedged at the back
    item:
      name: sweet tin
      states:
      - desc: >-
          It has a lock with three digit wheels. A label says "Eggs, flour, caraway: as for Sunday's
          cake."
        neg_reward: The lid stays down. How many are coming on Sunday?
        transitions:
        - wait_for:
          - input, 468
          clues:
          - item, sweet tin, 0
          - item, recipe card
          - item, calendar
          trigger:
          - change_state, 1
          - change_interact, false
          - change_visible, tool, sherbet, true
          - change_visible, tool, balloon, true
          reward: The lid lifts on what is left from her last birthday.
      - desc: Open, and sticky inside.
  - position: under some rubber bands
    item:
      name: spare wand
      states:
      - desc: Snapped in the middle and mended with tape.
        neg_reward: It coughs up one green spark and a smell of cabbage.
  tools:
  - position: in a corner
    tool:
      name: marble
      states:
      - desc: A heavy glass ball, perfectly smooth.
        apply_to:
        - foil wrapper
  - position: across your path
    tool:
      name: cotton bud
      states:
      - desc: A staff with a fluffy, absorbent head, like a mop.
        apply_to:
        - butter dish
      - desc: A mop loaded with soft butter.
        apply_to:
        - window catch
  - position: round a scrap of card
    tool:
      name: cotton thread
      states:
      - desc: One very long thread, too tough for you to break.
        apply_to:
        - mouse
      - desc: Four strong cords of equal length.
        apply_to:
        - paper case
  - position: among the keys
    tool:
      name: brass weight
      states:
      - desc: >-
          A weight from the kitchen scales, with a ring on top. It is heavier than you are, but it
          rolls.
        apply_to:
        - roller blind
  - position: in the sweet tin
    tool:
      name: sherbet
      visible: false
      states:
      - desc: A twist of powder that froths up with gas at the least touch of wet.
        apply_to:
        - balloon
  - position: in the sweet tin
    tool:
      name: balloon
      visible: false
      states:
      - desc: A flat rubber bag, tough and stretchy. Your lungs make no impression on it.
        wait_for:
        - sherbet
      - desc: A flat balloon with dry sherbet inside.
        apply_to:
        - sash

- name: fridge top
  desc: >-
    A humming plateau, ankle-deep in dust. Far below lies the draining board, and beyond it the
    window.
  visible: false
  scene_relations:
    Climb down the fridge: kitchen floor
    Climb down the plant: draining board
  items:
  - position: on the wall
    item:
      name: calendar
      states:
      - desc: >-
          "Friday: market. Saturday: worm the cat. Sunday: seed cake for the coven, 8 of us in all."
        neg_reward: Nothing is written about coming home early. That is something.
  - position: in a pot near the edge
    item:
      name: spider plant
      states:
      - desc: One long runner has caught on the rim of the pot and lies there in a coil.
        neg_reward: The runner is springy and barely held.
        transitions:
        - wait_for:
          - click
          trigger:
          - change_state, 1
          - change_interact, false
          - change_visible, scene, draining board, true
          reward: >-
            You kick the coil loose. It swings down to the draining board, with a baby plant for a
            landing.
      - desc: A runner trails from it to the draining board.
  tools:
  - position: in the dust
    tool:
      name: bottle cap
      states:
      - desc: A wide, shallow metal dish with a crinkled rim.
        apply_to:
        - bathtub
  - position: behind the pot
    tool:
      name: drinking straw
      states:
      - desc: A long hollow pipe with a bend in it.
        apply_to:
        - tap

- name: draining board
  desc: >-
    Steel ridges slope towards the chasm of the sink. A dish rack rises like a staircase to the
    window.
  visible: false
  scene_relations:
    Climb up the plant: fridge top
    Climb the dish rack: windowsill
  items:
  - position: across the top of the dish rack
    item:
      name: cat
      states:
      - desc: >-
          Bishop, the size of a barn and wide awake. His eyes snap after every glint and flicker.
        neg_reward: >-
          A paw comes down where you were just standing. Something else must catch his eye.
  - position: over the window
    item:
      name: roller blind
      states:
      - desc: >-
          Pulled down against the sun. One good tug would send it up, and its cord ends in a hook
          beside you.
        neg_reward: You swing from the hook with both feet off the ground. You are too light.
        transitions:
        - wait_for:
          - apply, brass weight
          trigger:
          - change_state, 1
          - change_interact, false
          - change_visible, item, sunbeam, true
          reward: >-
            The weight dips, slips off and clangs into the sink. The blind flies up and the sun
            pours in.
      - desc: Rolled up tight.
  - position: slanting across the board
    item:
      name: sunbeam
      visible: false
      states:
      - desc: A shaft of hot, bright light, falling where it is of no interest to anybody.
        neg_reward: The light could be sent elsewhere, by something flat and shiny enough.
        transitions:
        - wait_for:
          - apply, foil wrapper
          trigger:
          - change_state, 1
          - change_interact, false
          - change_visible, item, cat, false
          - change_visible, scene, windowsill, true
          reward: >-
            You flick a spot of light across Bishop's nose, down the wall and under the hall door.
            He goes after it like a dropped sofa.
      - desc: It falls on an empty dish rack and a few black hairs.
  - position: out over the sink
    item:
      name: tap
      states:
      - desc: It drips steadily, well beyond your reach.
        neg_reward: Every drop goes straight down the drain. They need leading this way.
        transitions:
        - wait_for:
          - apply, drinking straw
          trigger:
          - change_state, 1
          reward: You wedge the straw under the spout. Drops begin to arrive at your feet.
      - desc: A straw leads its drips to the draining board, where they run away.
        neg_reward: You cannot carry much in your hands.
        transitions:
        - wait_for:
          - apply, thimble
          trigger:
          - change_state, 2
          - change_interact, false
          - change_state, tool, thimble, 1
          reward: Five drops fill the thimble.
      - desc: It drips on through the straw.

- name: windowsill
  desc: >-
    Warm white paint and a dead geranium. Beyond the glass there is more open sky than you could
    ever need.
  visible: false
  scene_relations:
    Climb down the dish rack: draining board
  items:
  - position: at the foot of the frame
    item:
      name: window catch
      states:
      - desc: A brass lever, dry and stiff from years without oil.
        neg_reward: It squeals and moves by a hair.
        transitions:
        - wait_for:
          - apply, cotton bud
          trigger:
          - change_state, 1
          - change_interact, false
          - change_state, item, sash, 1
          - change_interact, item, sash, true
          reward: You mop butter into the hinge, lean on the lever and fall flat as it swings.
      - desc: Undone, and rather greasy.
  - position: along the sill
    item:
      name: sash
      interactable: false
      states:
      - desc: The sliding half of the window, locked down by its catch.
      - desc: Unlocked, but as heavy as a house. There is a thin crack beneath it.
        neg_reward: >-
          Any lever of yours would snap. You need something that goes in flat and then grows.
        transitions:
        - wait_for:
          - apply, balloon
          trigger:
          - change_state, 2
          reward: You stuff the balloon into the crack, with its neck towards you.
      - desc: A balloon full of dry sherbet lies under it, neck open.
        neg_reward: The powder is as dry as dust, and does nothing.
        transitions:
        - wait_for:
          - apply, thimble
          trigger:
          - change_state, 3
          - change_interact, false
          - change_visible, item, garden drop, true
          reward: >-
            You pour, knot the neck and run. The balloon hisses, swells, and jacks the window up by
            a whole inch.
      - desc: Propped open on a fat pink balloon.
  - position: beyond the sash
    item:
      name: garden drop
      visible: false
      states:
      - desc: >-
          The parsley bed lies twenty times your height below the window, and the spell will not
          lift until you are clear of the eaves.
        neg_reward: You look down and step back. You need to fall a good deal more slowly.
        transitions:
        - wait_for:
          - apply, paper case
          reward: >-
            You jump, the paper fills, and you drift out under the sky. You land in the parsley at
            full size, wearing a very small hat. "Quicker than the last one," says Mother Tansy from
            her deckchair. GAME END!
