# The Sleeper (normal)
#
# A piano tuner wakes in the uncoupled tail of a night train, with the mail coming up behind.
#
# In this version, descriptions and replies give the traits of things but not their uses. Only
# the prose differs from sleeper-easy.yaml and sleeper-hard.yaml: make any change of logic in
# all three.

- name: your compartment
  desc: >-
    February 1934. You tune pianos for a living, so it is the silence that wakes you: no wheels, no
    engine. The tail of the Alpine night express is standing alone in the snow, and the mail train
    uses the same line.
  scene_relations:
    Step into the corridor: corridor
  items:
  - position: at the foot of the bed
    item:
      name: compartment door
      states:
      - desc: Someone has taken the handle off, leaving a bare square peg.
        neg_reward: The peg is too smooth for fingers. It looks much like the pins inside a piano.
        transitions:
        - wait_for:
          - apply, tuning lever
          trigger:
          - change_state, 1
          - change_interact, false
          - change_visible, scene, corridor, true
          reward: A quarter turn, as if it were a flat F sharp, and the door slides back.
      - desc: It stands open.
  - position: on the luggage rack
    item:
      name: work bag
      states:
      - desc: Your own leather bag, buckled shut.
        neg_reward: It is not locked.
        transitions:
        - wait_for:
          - click
          trigger:
          - change_state, 1
          - change_interact, false
          - change_visible, tool, tuning lever, true
          - change_visible, tool, tuning fork, true
          reward: Your wallet has gone, but the thief had no use for the tools.
      - desc: Your own leather bag, hanging open.
  - position: along the wall
    item:
      name: berth
      states:
      - desc: A heap of blankets with a lump at the bottom.
        neg_reward: You would have to rummage.
        transitions:
        - wait_for:
          - click
          trigger:
          - change_state, 1
          - change_interact, false
          - change_visible, tool, hot water bottle, true
          - change_visible, tool, pyjama cord, true
          reward: You turn out the bedclothes.
      - desc: Stripped to the mattress.
  - position: above the table
    item:
      name: window
      states:
      - desc: >-
          Blind with frost, which has formed between the two panes. Something white and upright
          stands just outside.
        neg_reward: You cannot get at the frost to scrape it. Steady warmth would reach it.
        transitions:
        - wait_for:
          - apply, hot water bottle
          trigger:
          - change_state, 1
          - change_interact, false
          reward: A clear patch spreads. Outside is a kilometre post, marked 58.
      - desc: Through a clear patch you can see a kilometre post, marked 58.
  tools:
  - position: in the work bag
    tool:
      name: tuning lever
      visible: false
      states:
      - desc: A steel handle with a square socket at the end.
        apply_to:
        - compartment door
        - piano
  - position: in the work bag
    tool:
      name: tuning fork
      visible: false
      states:
      - desc: Two stiff steel prongs with a narrow slot between them.
        apply_to:
        - sardine tin
  - position: on the mattress
    tool:
      name: hot water bottle
      visible: false
      states:
      - desc: A rubber bottle, empty and cold.
        apply_to:
        - kettle
      - desc: A rubber bottle, almost too hot to hold.
        apply_to:
        - window
        - van door
  - position: on the mattress
    tool:
      name: pyjama cord
      visible: false
      states:
      - desc: A flat braid of soft cotton that soaks up anything.
        apply_to:
        - lantern

- name: corridor
  desc: >-
    Every other berth is empty and made up. Snow has drifted over the outer doors, and past the
    dining car there is only a dangling coupling.
  visible: false
  scene_relations:
    Enter your compartment: your compartment
    Enter compartment seven: compartment seven
    Enter the washroom: washroom
    Go forward to the dining car: dining car
    Go back to the luggage van: luggage van
  items:
  - position: in a frame
    item:
      name: route card
      states:
      - desc: >-
          "Signal boxes, in the order that we pass them: ALDEN at km 31, BRISA at km 47, CORVO at km
          62, DORN at km 80."
        neg_reward: It would mean more if you knew where you were.
  - position: above the windows
    item:
      name: alarm chain
      states:
      - desc: >-
          "To stop the train, pull down. Penalty for improper use, 50 francs."
        neg_reward: You pull. The train remains stopped.
  - position: next to yours
    item:
      name: door seven
      states:
      - desc: >-
          The Countess's door. It is held only by a sloping spring latch, which you can see through
          the crack.
        neg_reward: >-
          The crack is no wider than a fingernail. Something flat and springy might get in.
        transitions:
        - wait_for:
          - apply, playing card
          trigger:
          - change_state, 1
          - change_interact, false
          - change_visible, scene, compartment seven, true
          reward: The queen of spades slides in, bends, and pushes back the latch.
      - desc: Unlatched and swinging.
  - position: at the rear end
    item:
      name: van door
      states:
      - desc: >-
          Someone is thumping on the other side. The lock is one of those that freeze deep inside
          their iron case, where only heat can reach.
        neg_reward: It needs both a thaw and a key.
        transitions:
        - wait_for:
          - apply, hot water bottle
          - apply, van key
          trigger:
          - change_state, 1
          - change_interact, false
          - change_visible, scene, luggage van, true
          reward: Water trickles from the lock, and the key turns.
      - desc: Open, above a small puddle.

- name: washroom
  desc: A cupboard of mahogany and nickel. The taps have frozen solid.
  scene_relations:
    Return to the corridor: corridor
  items:
  - position: over the basin
    item:
      name: mirror
      states:
      - desc: It shows a piano tuner in an overcoat, with everything the wrong way round.
        neg_reward: You have looked better. It would reverse anything that you held up to it.
        transitions:
        - wait_for:
          - apply, blotter
          trigger:
          - change_state, 1
          - change_interact, false
          reward: >-
            You tuck the blotter into the frame, and the Countess's writing turns the right way
            round.
      - desc: >-
          The blotter, reflected, reads "Rudi: guard dealt with, van key back in the piano. To open
          it, play what we ate. One note a course, by its initial, in the order served."
  - position: screwed to the wall
    item:
      name: blade box
      states:
      - desc: A tin box for used razor blades. One blade has stuck, edge up, just inside the slot.
        neg_reward: That would cost you a fingertip, and you need them all.
        transitions:
        - wait_for:
          - apply, sugar tongs
          trigger:
          - change_state, 1
          - change_interact, false
          - change_visible, tool, razor blade, true
          reward: You nip the blade and lift it out like a lump of sugar.
      - desc: A tin box with an empty slot.
  tools:
  - position: in the dish
    tool:
      name: soap
      states:
      - desc: A hard, waxy cake of railway soap.
        apply_to:
        - roof hatch
  - position: on the edge of the basin
    tool:
      name: razor blade
      visible: false
      states:
      - desc: Too dull for a chin, but still a blade.
        apply_to:
        - guard

- name: compartment seven
  desc: >-
    It smells of violets. The Countess who was so interested in the bullion car has left in a hurry,
    and so has her accent, to judge by the phrase book on the floor.
  visible: false
  scene_relations:
    Return to the corridor: corridor
  items:
  - position: on the seat
    item:
      name: hatbox
      states:
      - desc: A striped box, with its ribbon already undone.
        neg_reward: The lid is loose.
        transitions:
        - wait_for:
          - click
          trigger:
          - change_state, 1
          - change_interact, false
          - change_visible, tool, red veil, true
          - change_visible, tool, ostrich fan, true
          reward: >-
            Inside is all that there ever was of the Countess: a wig, a veil and a fan.
      - desc: Open, with a silver wig curled up inside like a cat.
  - position: on the pillow
    item:
      name: jewel case
      states:
      - desc: Open, and full of diamonds.
        neg_reward: Glass, every one. She has gone after something better.
  tools:
  - position: on the writing flap
    tool:
      name: blotter
      states:
      - desc: It has blotted one note, which has come off backwards and cannot be read.
        apply_to:
        - mirror
  - position: in the hatbox
    tool:
      name: red veil
      visible: false
      states:
      - desc: A yard of scarlet silk, so fine that light shines through it.
        apply_to:
        - lamp bracket
  - position: in the hatbox
    tool:
      name: ostrich fan
      visible: false
      states:
      - desc: A huge spread of feathers. One wave stirs the curtains.
        apply_to:
        - stove

- name: dining car
  desc: >-
    The tables have not been cleared since dinner. At the far end stands the little piano that you
    were hired to tune.
  scene_relations:
    Return to the corridor: corridor
    Go into the galley: galley
  items:
  - position: on a brass stand
    item:
      name: menu
      states:
      - desc: >-
          "First course: Bisque or Consomme. Second: Asparagus or Frogs' legs. Third: Duck or Goose.
          Last: Baba or Eclairs."
        neg_reward: It is odd that no dish starts with a letter later than G.
  - position: on the Countess's table
    item:
      name: bill
      states:
      - desc: >-
          "For two, dearest first: Goose 18 francs, Asparagus 9, Eclairs 6, Consomme 4." It has not
          been paid.
        neg_reward: She did not leave a tip either.
  - position: at the far end
    item:
      name: piano
      states:
      - desc: >-
          A conjuror's piano, whose case unlocks to a tune. Enter four notes, as capital letters
          from A to G with no spaces.
        neg_reward: >-
          The case stays shut. Someone on this train knew the tune, and may have written it down.
        transitions:
        - wait_for:
          - input, CAGE
          clues:
          - item, piano, 0
          - item, mirror, 1
          - item, menu
          - item, bill
          trigger:
          - change_state, 1
          - change_visible, tool, van key, true
          reward: >-
            On the fourth note the front of the case swings down, and a key drops onto the keyboard.
      - desc: The case is open on rows of bright wire, each wound tight round a square pin.
        neg_reward: The strings are far too taut to unhook by hand.
        transitions:
        - wait_for:
          - apply, tuning lever
          trigger:
          - change_state, 2
          - change_interact, false
          - change_visible, tool, piano wire, true
          reward: >-
            It goes against all your training, but you wind the top C down until it comes away.
      - desc: Open, and one note short.
  - position: on the sideboard
    item:
      name: ice bucket
      states:
      - desc: >-
          A pair of sugar tongs is frozen into it, in a block of ice far too big to warm through.
        neg_reward: Warmth would take all night. They have a quicker way with icy station steps.
        transitions:
        - wait_for:
          - apply, salt
          trigger:
          - change_state, 1
          - change_interact, false
          - change_visible, tool, sugar tongs, true
          reward: The ice crackles and rots under the salt until the tongs stand clear.
      - desc: Full of salty slush.
  tools:
  - position: on the card table
    tool:
      name: playing card
      states:
      - desc: >-
          The queen of spades, in thin, springy celluloid. There are two more of her in the pack.
        apply_to:
        - door seven
  - position: on a corner table
    tool:
      name: chessmen
      states:
      - desc: Two handfuls of dry boxwood, well varnished.
        apply_to:
        - stove
  - position: on the keyboard
    tool:
      name: van key
      visible: false
      states:
      - desc: An iron key, stamped VAN.
        apply_to:
        - van door
  - position: inside the piano
    tool:
      name: piano wire
      visible: false
      states:
      - desc: A yard of bare, bright metal wire.
        apply_to:
        - telephone
  - position: in the slush
    tool:
      name: sugar tongs
      visible: false
      states:
      - desc: Slim silver pincers.
        apply_to:
        - blade box

- name: galley
  desc: >-
    A steel slot of a kitchen. The cooks went forward with everyone else, and the knives went with
    the cooks.
  scene_relations:
    Return to the dining car: dining car
  items:
  - position: against the wall
    item:
      name: stove
      states:
      - desc: A few embers are dying for want of fuel and air. The coal bin is empty.
        neg_reward: The embers need something to burn and a good draught.
        transitions:
        - wait_for:
          - apply, chessmen
          - apply, ostrich fan
          trigger:
          - change_state, 1
          - change_state, item, kettle, 1
          - change_interact, item, kettle, true
          reward: >-
            The white king catches first. Soon both armies are roaring, and the kettle starts to
            sing.
      - desc: Burning well. It is the only flame on the train.
        neg_reward: The flame would light anything that had oil and a wick.
        transitions:
        - wait_for:
          - apply, lantern
          trigger:
          - change_state, 2
          - change_interact, false
          - change_state, tool, lantern, 2
          reward: The wick takes, with a steady flame and a powerful smell of fish.
      - desc: Burning well, on a bed of pawns.
  - position: bolted to the stove
    item:
      name: kettle
      interactable: false
      states:
      - desc: A copper kettle with a tap. The water inside is stone cold.
      - desc: A copper kettle with a tap, on the boil.
        neg_reward: It cannot be moved. Its heat would have to travel in something else.
        transitions:
        - wait_for:
          - apply, hot water bottle
          trigger:
          - change_state, 2
          - change_interact, false
          - change_state, tool, hot water bottle, 1
          reward: You fill the bottle and screw the stopper home.
      - desc: A copper kettle, nearly empty.
  tools:
  - position: on the shelf
    tool:
      name: salt
      states:
      - desc: A pound of coarse salt.
        apply_to:
        - ice bucket
  - position: in the larder
    tool:
      name: sardine tin
      states:
      - desc: >-
          "Packed in pure olive oil." The lid rolls back by a tab, but its slotted key is missing.
        wait_for:
        - tuning fork
      - desc: An open tin, with very little sardine and a great deal of oil.
        apply_to:
        - lantern
  - position: in the scrap pail
    tool:
      name: goose bone
      states:
      - desc: A big drumstick with plenty left on it.
        apply_to:
        - mountain dog

- name: luggage van
  desc: Trunks and mailbags lie slit open under a blue night light.
  visible: false
  scene_relations:
    Return to the corridor: corridor
    Enter the guard's cabin: guard's cabin
  items:
  - position: against the cabin door
    item:
      name: guard
      states:
      - desc: Gagged, and roped to the door handle in a great many hard knots.
        neg_reward: >-
          "Mmf!" The knots will never come undone.
        transitions:
        - wait_for:
          - apply, razor blade
          trigger:
          - change_state, 1
          - change_interact, false
          - change_visible, scene, guard's cabin, true
          reward: >-
            "They drugged your cocoa and forgot you," he gasps. "My ankle's broken, so it's you or
            no one. Telephone the box behind us!"
      - desc: >-
          He nurses his ankle. "Telephone first. Then out by the roof, show a red light, and put a
          fog signal on the rail."
  - position: among the trunks
    item:
      name: mountain dog
      states:
      - desc: >-
          Twelve stone of dog, labelled for Geneva and fast asleep on a sledge. His nose twitches.
        neg_reward: He cannot be pushed, but he might be tempted.
        transitions:
        - wait_for:
          - apply, goose bone
          trigger:
          - change_state, 1
          - change_interact, false
          - change_visible, tool, sledge, true
          reward: One eye opens. He flows off the sledge like an avalanche and settles on the bone.
      - desc: Busy with his bone.
  - position: in a broken crate
    item:
      name: cuckoo clock
      states:
      - desc: Someone's wedding present. It has stopped at ten past two.
        neg_reward: The bird stays in, and you cannot blame it.
  tools:
  - position: where the dog lay
    tool:
      name: sledge
      visible: false
      states:
      - desc: Taller than you when stood on end, with stout slats a foot apart.
        apply_to:
        - roof hatch
  - position: on the handlebars of a bicycle
    tool:
      name: bicycle clip
      states:
      - desc: A horseshoe of spring steel that grips anything as thick as an ankle.
        apply_to:
        - rail

- name: guard's cabin
  desc: >-
    A cubbyhole with a stool, a brake wheel screwed hard on, and a rule book open at "Protection of
    a Divided Train".
  visible: false
  scene_relations:
    Return to the luggage van: luggage van
    Climb to the roof: carriage roof
  items:
  - position: on the wall
    item:
      name: telephone
      states:
      - desc: An emergency set, clipped to the lineside wires. A yard has been cut out of its lead.
        neg_reward: Dead. The current needs metal all the way.
        transitions:
        - wait_for:
          - apply, piano wire
          trigger:
          - change_state, 1
          reward: You twist in the top C, and the earpiece begins to hum.
      - desc: >-
          The operator says "Name the last signal box that you passed." Enter it in capital letters.
        neg_reward: >-
          "That is not the box behind you. Where are you, exactly?"
        transitions:
        - wait_for:
          - input, BRISA
          clues:
          - item, telephone, 1
          - item, route card
          - item, window, 1
          trigger:
          - change_state, 2
          - change_interact, false
          reward: >-
            "Too late to hold her!" shouts the signalman. "The mail passed my box at 5:41, and she
            takes 3 minutes to the kilometre."
      - desc: >-
          You have noted the signalman's words on the pad: "Mail passed my box at 5:41. Takes 3
          minutes to the kilometre."
  - position: under the stool
    item:
      name: signal locker
      states:
      - desc: >-
          A lock with three digit wheels, linked to the signalling. "Set to the time when the next
          train will reach you: hour, then minutes."
        neg_reward: >-
          It stays shut. You need to know where that train was, and when, and how fast it goes.
        transitions:
        - wait_for:
          - input, 614
          clues:
          - item, signal locker, 0
          - item, telephone, 2
          - item, route card
          - item, window, 1
          trigger:
          - change_state, 1
          - change_interact, false
          - change_visible, tool, fog signal, true
          reward: The locker opens. You try not to look at your watch.
      - desc: Open. The rule book says that it holds twelve fog signals, but it held only one.
  - position: in the ceiling
    item:
      name: roof hatch
      states:
      - desc: A sliding hatch, well above your reach.
        neg_reward: The stool is bolted down. You need something with rungs, or nearly.
        transitions:
        - wait_for:
          - apply, sledge
          trigger:
          - change_state, 1
          reward: Stood on end, the sledge makes a fair ladder.
      - desc: You can reach it from the sledge, but its wooden runners are dry and bind fast.
        neg_reward: It judders and sticks. The runners want something waxy.
        transitions:
        - wait_for:
          - apply, soap
          trigger:
          - change_state, 2
          - change_interact, false
          - change_visible, scene, carriage roof, true
          reward: The hatch shoots back and drops a hatful of snow down your neck.
      - desc: Open to the stars.
  tools:
  - position: on a hook
    tool:
      name: lantern
      states:
      - desc: >-
          A storm lantern with clear glass. It was left without oil or wick, and will not burn until
          it has both.
        wait_for:
        - pyjama cord
        - sardine tin
      - desc: A storm lantern, filled and trimmed but not lit.
        apply_to:
        - stove
      - desc: A storm lantern, burning with a clear white light.
        apply_to:
        - lamp bracket
  - position: in the locker
    tool:
      name: fog signal
      visible: false
      states:
      - desc: >-
          A flat tin that goes off like a cannon under a wheel. Its fixing straps have rusted away.
        apply_to:
        - rail

- name: carriage roof
  desc: >-
    The cold takes your breath. Behind the train the line curves down into a black cutting, and far
    below it a spark is climbing.
  visible: false
  scene_relations:
    Drop into the cabin: guard's cabin
    Climb down to the track: cutting
  items:
  - position: at the very end of the roof
    item:
      name: lamp bracket
      states:
      - desc: The tail lamp has been thrown away. Without a light you cannot even find the way down.
        neg_reward: An empty iron hook. The driver will see nothing.
        transitions:
        - wait_for:
          - apply, lantern
          trigger:
          - change_state, 1
          reward: You hang the lantern. But a white light tells a driver that the line is clear.
      - desc: >-
          The lantern hangs here and shines white, which means "all clear". You dare not leave it
          so.
        neg_reward: It is bright enough. The colour is the trouble.
        transitions:
        - wait_for:
          - apply, red veil
          trigger:
          - change_state, 2
          - change_interact, false
          - change_visible, scene, cutting, true
          reward: The snow turns crimson for fifty yards, and shows you iron steps going down.
      - desc: A red light burns here, as the rule book requires.
  - position: on the slope above
    item:
      name: ski tracks
      states:
      - desc: Two pairs, deeply laden, heading for the frontier.
        neg_reward: They can wait. The mail will not.

- name: cutting
  desc: >-
    You run back along the sleepers to the bend. Snow is blowing so thickly here that a driver might
    never look up and see a lamp.
  visible: false
  scene_relations:
    Climb back to the roof: carriage roof
  items:
  - position: at your feet
    item:
      name: rail
      states:
      - desc: >-
          Polished steel, as thick as an ankle. It has begun to hum a low B flat, and shakes off
          anything laid on it.
        neg_reward: >-
          The driver needs something that he can hear, and something must hold it in place.
        transitions:
        - wait_for:
          - apply, fog signal
          - apply, bicycle clip
          reward: >-
            BANG! A head comes out of the cab and sees red, and the mail slides shrieking to a halt
            one yard from the van. The brakes, you notice, are a little sharp. You ride down to
            breakfast on the footplate. GAME END!
