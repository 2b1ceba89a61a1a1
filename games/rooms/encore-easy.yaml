# Encore (easy)
#
# The ghosts of a condemned theatre will let the surveyor go once their last scene has been
# played.
#
# In this version, descriptions and replies hint at what things are for. Only the prose differs
# from encore.yaml and encore-hard.yaml: make any change of logic in all three.

- name: foyer
  desc: >-
    You came to pin a demolition order on the Halcyon Theatre, shut since the flood of 1928 stopped
    a new play one scene from its close. The doors have slammed behind you. "Nobody leaves," says a
    voice, "before the final curtain."
  scene_relations:
    Go into the bar: crush bar
    Go into the box office: box office
    Go into the stalls: stalls
  items:
  - position: behind you
    item:
      name: street doors
      interactable: false
      states:
      - desc: Not locked. They are being held shut, by a good many hands that you cannot see.
      - desc: Ajar, with the morning showing between them.
        neg_reward: Click the doors to leave.
        transitions:
        - wait_for:
          - click
          reward: >-
            You step out into the sun with paper snow in your hair. The order, you will tell the
            council, was used up in the course of the inspection, and the building is occupied. GAME
            END!
  - position: in a gilt frame
    item:
      name: playbill
      states:
      - desc: >-
          "THE WINTER QUEEN. The players, in order of billing: ASHBY, OGDEN, CRANE, QUAIL, BYRON."
        neg_reward: >-
          Keep these names in mind. The author's card in the dressing room tells you how to use
          them.
  - position: before the doors to the stalls
    item:
      name: usher
      states:
      - desc: A boy in a pillbox hat. You can read the fire notice through him. "Ticket, please."
        neg_reward: >-
          "Get your ticket from the machine in the box office and hand it here."
        transitions:
        - wait_for:
          - apply, ticket
          trigger:
          - change_state, 1
          - change_interact, false
          - change_visible, scene, stalls, true
          - change_visible, tool, ticket punch, true
          reward: >-
            He clips it and sighs with relief. "Full house. Have the punch, I shan't need it. Mr
            Voss wants you in the wings."
      - desc: He stands aside, at ease for the first time in a century.
  - position: in the side wall
    item:
      name: ticket window
      states:
      - desc: >-
          Through the bars you can see the box office door, fastened inside by a bolt with a ring.
          It is a yard beyond your fingers.
        neg_reward: Hook the bolt with the umbrella.
        transitions:
        - wait_for:
          - apply, umbrella
          trigger:
          - change_state, 1
          - change_interact, false
          - change_visible, scene, box office, true
          reward: You thread the umbrella through the bars and draw the bolt.
      - desc: Behind the bars, the box office door stands open.
  - position: overhead
    item:
      name: chandelier
      states:
      - desc: It sags almost within reach. One string of crystals hangs by a thread.
        neg_reward: Hook the string down with the umbrella.
        transitions:
        - wait_for:
          - apply, umbrella
          trigger:
          - change_state, 1
          - change_interact, false
          - change_visible, tool, crystals, true
          reward: The string comes down in a glittering heap.
      - desc: One string short, and tinkling to itself.
  tools:
  - position: where it fell from your hand
    tool:
      name: demolition order
      states:
      - desc: Forty pages of crisp white paper. Punched into tiny pieces, it would pass for snow.
        wait_for:
        - ticket punch
      - desc: >-
          A heap of tiny white discs, which used to be a demolition order. They flutter beautifully.
          This is stage snow.
        apply_to:
        - snow cradle
  - position: in the stand
    tool:
      name: umbrella
      states:
      - desc: >-
          Long and tightly furled, with a crook handle. It can hook things that are out of reach.
        apply_to:
        - ticket window
        - chandelier
  - position: on the usher's stool
    tool:
      name: ticket punch
      visible: false
      states:
      - desc: >-
          It bites a small round dot out of paper, as often as you care to squeeze. With enough
          white paper it could make snow.
        apply_to:
        - demolition order
  - position: on the carpet
    tool:
      name: crystals
      visible: false
      states:
      - desc: >-
          A handful of cut glass. From ten feet away they are diamonds. Glue them to something to
          make a crown.
        apply_to:
        - lampshade frame

- name: crush bar
  desc: The interval drinks are still lined up on the counter, each dried to a brown ring.
  scene_relations:
    Return to the foyer: foyer
  items:
  - position: behind the counter
    item:
      name: framed review
      states:
      - desc: >-
          "From my usual seat, G4, I have watched The Winter Queen in rehearsal, and I cannot wait
          to see how it ends."
        neg_reward: Note the critic's seat. The reservation in the box office starts from it.
  - position: on the wall
    item:
      name: match machine
      states:
      - desc: A cast-iron dispenser with a coin slot. One box is left.
        neg_reward: Put in a shilling. People lose them down theatre seats.
        transitions:
        - wait_for:
          - apply, shilling
          trigger:
          - change_state, 1
          - change_interact, false
          - change_visible, tool, matches, true
          reward: The coin rattles down, and the box drops out, perfectly dry.
      - desc: Sold out.
  - position: over the door
    item:
      name: stuffed pike
      states:
      - desc: It wears a small paper hat.
        neg_reward: It is only decoration.
  tools:
  - position: on the counter
    tool:
      name: tumbler
      states:
      - desc: >-
          A thin, straight glass. Held to your ear, it makes every creak louder. Press it to
          something to hear faint sounds.
        apply_to:
        - water pipe
  - position: at the end of the counter
    tool:
      name: tin tray
      states:
      - desc: A big, thin sheet of metal that booms when it flexes. Shaken, it sounds like thunder.
        apply_to:
        - drummer
  - position: on a shelf
    tool:
      name: carafe
      states:
      - desc: An empty globe of clear glass, perfectly round. Filled with water, it would be a lens.
        apply_to:
        - spring
      - desc: >-
          A glass globe full of water. It gathers any light into one round, bright patch. It can
          replace a lens.
        apply_to:
        - limelight
  - position: under the machine
    tool:
      name: matches
      visible: false
      states:
      - desc: A full box of dry matches. They will light gas lamps.
        apply_to:
        - limelight
        - footlights

- name: box office
  desc: A booth lined with pigeonholes, all empty. The first night was sold out but for one seat.
  visible: false
  scene_relations:
    Return to the foyer: foyer
  items:
  - position: on a spike
    item:
      name: reservation
      states:
      - desc: >-
          "Keep one for the surveyor. Three rows behind the critic, and as far from the high end of
          the row as he is from the low end."
        neg_reward: >-
          The critic's seat is in the framed review in the bar. Count from it on the seating plan.
  - position: under glass
    item:
      name: seating plan
      states:
      - desc: The rows, from front to back, are A B C D E F G H J K L M. Each has seats 1 to 12.
        neg_reward: There is no row I. Seat 1 mirrors seat 12, seat 2 mirrors seat 11, and so on.
  - position: on the counter
    item:
      name: ticket machine
      states:
      - desc: >-
          A brass machine. Enter a seat as its capital letter and its number with no space, as in
          B2.
        neg_reward: >-
          Start at the critic's seat, go back three rows on the seating plan, and count the same
          number of seats from the other end.
        transitions:
        - wait_for:
          - input, K9
          clues:
          - item, ticket machine, 0
          - item, reservation
          - item, seating plan
          - item, framed review
          trigger:
          - change_state, 1
          - change_interact, false
          - change_visible, tool, ticket, true
          reward: The machine thumps, and puts out a ticket like a tongue.
      - desc: Its flag says HOUSE FULL.
  - position: under the counter
    item:
      name: lost property
      states:
      - desc: A carton of odd gloves, with something crackling underneath.
        neg_reward: Click the carton to search it.
        transitions:
        - wait_for:
          - click
          trigger:
          - change_state, 1
          - change_interact, false
          - change_visible, tool, blue cellophane, true
          reward: Under the gloves is the wrapping from a very large box of chocolates.
      - desc: A carton of odd gloves.
  tools:
  - position: in the machine
    tool:
      name: ticket
      visible: false
      states:
      - desc: >-
          "Stalls. Admit one, living." Give it to the usher.
        apply_to:
        - usher
  - position: beside the carton
    tool:
      name: blue cellophane
      visible: false
      states:
      - desc: >-
          A clear, deep blue sheet. Everything seen through it looks like midnight. Over a lamp it
          would make moonlight.
        apply_to:
        - limelight

- name: stalls
  desc: >-
    Rows of red plush face the stage. The seats look empty, but nearly all are tipped down, and
    someone is rustling a programme.
  visible: false
  scene_relations:
    Return to the foyer: foyer
    Step down into the pit: orchestra pit
    Go through the pass door: wings
    Climb to the gallery: gallery
  items:
  - position: near the back
    item:
      name: your seat
      states:
      - desc: The only one tipped up. Something glints in the hinge.
        neg_reward: Click the seat.
        transitions:
        - wait_for:
          - click
          trigger:
          - change_state, 1
          - change_interact, false
          - change_visible, tool, shilling, true
          reward: You fold it down and a coin rolls out. "Sssh," says the seat behind.
      - desc: Folded down, and waiting for you.
  - position: beside the stage
    item:
      name: pass door
      states:
      - desc: >-
          The way backstage. Its latch is on the far side, just above a knothole no wider than a
          pencil.
        neg_reward: Poke the conductor's baton through and lift the latch.
        transitions:
        - wait_for:
          - apply, baton
          trigger:
          - change_state, 1
          - change_interact, false
          - change_visible, scene, wings, true
          reward: One upbeat, and the latch lifts.
      - desc: Open, with a smell of size and canvas coming through.
  - position: at the back
    item:
      name: gallery door
      states:
      - desc: Swollen into its frame by the flood. There is a thin gap down one edge.
        neg_reward: Prise it open with the sword from the prop store.
        transitions:
        - wait_for:
          - apply, sword
          trigger:
          - change_state, 1
          - change_interact, false
          - change_visible, scene, gallery, true
          reward: The blade bends, the door groans, and the door gives in first.
      - desc: Forced open on a steep stair.
  tools:
  - position: under your seat
    tool:
      name: shilling
      visible: false
      states:
      - desc: A silver coin of 1921. It fits the machine in the bar.
        apply_to:
        - match machine

- name: orchestra pit
  desc: A trench full of music stands, with a tidemark halfway up the wall.
  scene_relations:
    Climb up to the stalls: stalls
  items:
  - position: in the corner
    item:
      name: drummer
      states:
      - desc: >-
          A grey man behind a ruined drum. "Last scene: thunder, rain, and a horse going away. The
          flood took all my effects."
        neg_reward: >-
          "Bring me a tin tray, a tambourine with beads rolling in it, and a coconut in two halves."
        transitions:
        - wait_for:
          - apply, tin tray
          - apply, tambourine
          - apply, coconut
          trigger:
          - change_state, 1
          - change_interact, false
          - change_visible, tool, sound tally, true
          reward: >-
            A storm breaks over the pit, and a horse trots off through it. You nearly turn up your
            collar. "Sound is ready," he says.
      - desc: He is practising the horse, very softly.
  - position: under a chair
    item:
      name: long case
      states:
      - desc: A flat instrument case with two rusty clasps.
        neg_reward: Click the case to open it.
        transitions:
        - wait_for:
          - click
          trigger:
          - change_state, 1
          - change_interact, false
          - change_visible, tool, musical saw, true
          reward: You were expecting a violin.
      - desc: Open, and lined with green velvet.
  - position: on its side
    item:
      name: tuba
      states:
      - desc: Still full of the river.
        neg_reward: It is only scenery.
  tools:
  - position: on the conductor's stand
    tool:
      name: baton
      states:
      - desc: >-
          A stiff white stick, long and thinner than a pencil. It could lift a latch through a small
          hole.
        apply_to:
        - pass door
  - position: on a stand
    tool:
      name: tambourine
      states:
      - desc: >-
          A shallow drum that has lost its jingles. A crumb rolling across the skin makes a tiny
          patter. With a lot of beads in it, it would sound like rain.
        wait_for:
        - pearls
      - desc: >-
          Tilt it, and the pearls roll over the skin in a steady downpour. The drummer needs this
          for rain.
        apply_to:
        - drummer
  - position: in the long case
    tool:
      name: musical saw
      visible: false
      states:
      - desc: >-
          It has only ever been used for ballads, but the teeth are real. It would cut something
          hard in half.
        apply_to:
        - coconut
  - position: on the drummer's stool
    tool:
      name: sound tally
      visible: false
      states:
      - desc: A brass disc stamped SOUND. Hang it on the call board in the wings.
        apply_to:
        - call board

- name: wings
  desc: >-
    Ropes go up into the dark. A tall shade in a waistcoat looks at his watch. "Voss, stage manager.
    We have been holding for some time. You are the only one here who can lift anything."
  visible: false
  scene_relations:
    Go through to the stalls: stalls
    Walk onto the stage: stage
    Go to the dressing room: dressing room
    Go to the wardrobe: wardrobe
    Go down under the stage: understage
    Climb to the fly floor: fly floor
  items:
  - position: over the prompt desk
    item:
      name: call board
      states:
      - desc: >-
          Four hooks, marked SOUND, LIGHTS, FLIES and QUEEN. Each department hands over a brass
          tally when it is ready.
        neg_reward: >-
          "Help the drummer in the pit, the lamp in the gallery, the snow on the fly floor and Miss
          Ashby. Then hang their four tallies here."
        transitions:
        - wait_for:
          - apply, sound tally
          - apply, lights tally
          - apply, flies tally
          - apply, queen tally
          trigger:
          - change_state, 1
          - change_interact, false
          - change_state, item, footlights, 1
          - change_interact, item, footlights, true
          reward: Voss shuts his watch. "Beginners, please. Surveyor, light the footlights."
      - desc: Four brass tallies hang in a row.
  - position: on the prompt desk
    item:
      name: prompt book
      states:
      - desc: >-
          The last page: "Storm. Hooves. Moonlight and snow. THE QUEEN: When shall we meet? Oh,
          never say never. Say..." Water has washed away the final word.
        neg_reward: The author's card in the dressing room tells you how to recover the word.
  - position: pinned to the wall
    item:
      name: knock chart
      states:
      - desc: >-
          "For signals on the pipes, knock the row and then the place in it. Row 1: A B C D E. Row
          2: F G H I J. Row 3: K L M N O. Row 4: P Q R S T. Row 5: U V W X Y."
        neg_reward: Use it to read the knocks in the pipe under the stage. For example, 2-3 is H.
  - position: chained to the wall
    item:
      name: fire bucket
      states:
      - desc: Full of dry, heavy sand.
        neg_reward: Fill the tights from the wardrobe with it.
        transitions:
        - wait_for:
          - apply, tights
          trigger:
          - change_state, 1
          - change_interact, false
          - change_state, tool, tights, 1
          reward: You fill both legs and knot the waist. It is like carrying half a fat man.
      - desc: Empty but for a cigar end.
  - position: at the foot of the fly ladder
    item:
      name: ladder gate
      states:
      - desc: Fastened with a cheap little padlock, whose key went down the river.
        neg_reward: Pick the padlock with a hairpin.
        transitions:
        - wait_for:
          - apply, hairpin
          trigger:
          - change_state, 1
          - change_interact, false
          - change_visible, scene, fly floor, true
          reward: A wiggle and a twist, and the padlock drops off.
      - desc: Open. The ladder goes up a long way.

- name: dressing room
  desc: >-
    A star on the door, a mirror ringed with dead bulbs, and a strong sense of being kept waiting.
  scene_relations:
    Return to the wings: wings
  items:
  - position: in the chair at the mirror
    item:
      name: leading lady
      states:
      - desc: >-
          A dent in the cushion, and a rope of pearls hanging in the air above it. "I cannot go on,"
          says Miss Ashby. "I have quite faded."
        neg_reward: >-
          "Powder, darling. There is some in the drawer."
        transitions:
        - wait_for:
          - apply, face powder
          trigger:
          - change_state, 1
          - change_visible, tool, pearls, true
          reward: >-
            A splendid profile appears in the cloud, and sneezes. The necklace bursts all over the
            floor.
      - desc: >-
          Miss Ashby, visible and in her dressing gown. "I do not play a queen without my gown and a
          crown."
        neg_reward: >-
          "My gown is in the wardrobe trunk. For the crown, try crystals and spirit gum on a
          lampshade frame."
        transitions:
        - wait_for:
          - apply, silver gown
          - apply, lampshade frame
          trigger:
          - change_visible, false
          - change_visible, tool, queen tally, true
          - change_visible, item, Winter Queen, true
          reward: >-
            She rises, six inches taller. "Tell Voss that I am ready," she says, and leaves for the
            stage through the wall.
  - position: under the mirror
    item:
      name: makeup drawer
      states:
      - desc: A shallow drawer with a china knob.
        neg_reward: Click the drawer to open it.
        transitions:
        - wait_for:
          - click
          trigger:
          - change_state, 1
          - change_interact, false
          - change_visible, tool, face powder, true
          - change_visible, tool, cold cream, true
          - change_visible, tool, hairpin, true
          reward: >-
            "Do make yourself at home," says the chair.
      - desc: Pulled out, and stained with rouge.
  - position: in a dead bouquet
    item:
      name: author's card
      states:
      - desc: >-
          "You will not forget your last word, for the whole company is in it. Go down the playbill:
          the first letter of the first name, the second letter of the second, and so on."
        neg_reward: >-
          Apply this rule to the five surnames on the playbill in the foyer. You will need the word
          on stage.
  - position: behind the radiator
    item:
      name: understudy's diary
      states:
      - desc: >-
          "Tried HER trunk. The lock clicks, so I can tell. 123: no digit right. 456: one right, in
          its place. 921: one right, in the wrong place."
        neg_reward: >-
          Combine these three tries with the two that are chalked on the trunk in the wardrobe.
  tools:
  - position: in the drawer
    tool:
      name: face powder
      visible: false
      states:
      - desc: >-
          A box of fine white dust that settles on everything. It would make an invisible person
          visible.
        apply_to:
        - leading lady
  - position: in the drawer
    tool:
      name: cold cream
      visible: false
      states:
      - desc: A pot of thick white grease. It would free a seized wheel.
        apply_to:
        - snow line
  - position: in the drawer
    tool:
      name: hairpin
      visible: false
      states:
      - desc: A bit of thin, springy wire. It would pick a simple lock.
        apply_to:
        - ladder gate
  - position: all over the floor
    tool:
      name: pearls
      visible: false
      states:
      - desc: >-
          Dozens of hard little beads that roll and rattle. On a drumskin they would sound like
          rain.
        apply_to:
        - tambourine
  - position: on the empty chair
    tool:
      name: queen tally
      visible: false
      states:
      - desc: A brass disc stamped QUEEN. Hang it on the call board in the wings.
        apply_to:
        - call board

- name: wardrobe
  desc: >-
    Three hundred costumes hang in the gloom. Their sleeves stir as you pass, feeling the cloth of
    your coat.
  scene_relations:
    Return to the wings: wings
  items:
  - position: under the window
    item:
      name: costume trunk
      states:
      - desc: >-
          Miss Ashby's, with a lock of three digit wheels. Someone has chalked on the lid "382: one
          right, in the wrong place. 641: no digit right."
        neg_reward: >-
          With the understudy's diary you have five tries. Strike out every digit of 123 and 641,
          and see what is left of the other three.
        transitions:
        - wait_for:
          - input, 859
          clues:
          - item, costume trunk, 0
          - item, understudy's diary
          trigger:
          - change_state, 1
          - change_interact, false
          - change_visible, tool, silver gown, true
          reward: The lid rises on camphor and silver. Somewhere an understudy grinds her teeth.
      - desc: Open, and full of tissue paper.
  - position: over a rail
    item:
      name: pantomime horse
      states:
      - desc: The back half only.
        neg_reward: It is no use to the drummer, or to you.
  tools:
  - position: on a peg
    tool:
      name: tights
      states:
      - desc: >-
          Thick woollen tights for a stout king, without a hole in them. Filled with sand, they
          would make a counterweight.
        apply_to:
        - fire bucket
      - desc: >-
          Two legs full of sand, knotted into a loop. They weigh as much as a child. Hang them on a
          rope as a counterweight.
        apply_to:
        - snow line
  - position: on the cutting table
    tool:
      name: tailor's chalk
      states:
      - desc: A hard white stick, stamped "pure lime". It would glow in a limelight.
        apply_to:
        - limelight
  - position: on the cold stove
    tool:
      name: flat iron
      states:
      - desc: Seven pounds of solid iron with a handle. It would smash plaster.
        apply_to:
        - plaster rock
  - position: among the false beards
    tool:
      name: spirit gum
      states:
      - desc: A bottle of strong, clear glue. It would stick jewels to a crown.
        apply_to:
        - lampshade frame
  - position: in the trunk
    tool:
      name: silver gown
      visible: false
      states:
      - desc: Yards of silver tissue, sewn with frost. Miss Ashby needs it.
        apply_to:
        - leading lady

- name: understage
  desc: A low forest of posts and trap machinery. The river has never entirely left.
  scene_relations:
    Go up to the wings: wings
    Enter the prop store: prop store
  items:
  - position: running out of the prop store
    item:
      name: water pipe
      states:
      - desc: Someone is knocking on it, far too faintly to count.
        neg_reward: Listen through the tumbler.
        transitions:
        - wait_for:
          - apply, tumbler
          trigger:
          - change_state, 1
          - change_interact, false
          reward: >-
            Through the glass the knocks come clear, in pairs: 5-5, 3-5, 4-3, 2-4, 1-3, 3-1.
      - desc: >-
          The same six pairs of knocks go round and round: 5-5, 3-5, 4-3, 2-4, 1-3, 3-1.
  - position: at the far end
    item:
      name: prop store door
      states:
      - desc: >-
          Its lock takes six capital letters. The old property master is said to give the word to
          anyone who will listen.
        neg_reward: >-
          Listen to the pipe, and turn each pair of knocks into a letter with the knock chart in the
          wings.
        transitions:
        - wait_for:
          - input, YORICK
          clues:
          - item, prop store door, 0
          - item, water pipe, 1
          - item, knock chart
          trigger:
          - change_state, 1
          - change_interact, false
          - change_visible, scene, prop store, true
          reward: The door swings in. Alas, there he is, on the top shelf.
      - desc: Open.
  - position: between the flagstones
    item:
      name: spring
      states:
      - desc: >-
          The source of all the trouble: a trickle of perfectly clear water.
        neg_reward: Fill the carafe here.
        transitions:
        - wait_for:
          - apply, carafe
          trigger:
          - change_state, 1
          - change_interact, false
          - change_state, tool, carafe, 1
          reward: You fill the carafe to the neck.
      - desc: It trickles on, unrepentant.

- name: prop store
  desc: Shelves of wooden hams, cardboard gold and poison bottles with nothing in them.
  visible: false
  scene_relations:
    Return under the stage: understage
  items:
  - position: on the top shelf
    item:
      name: skull
      states:
      - desc: >-
          The property master left it to the theatre in his will. It rests against the pipe, with
          its jaw going.
        neg_reward: He has told you all that he knows.
  - position: in the middle of the floor
    item:
      name: plaster rock
      states:
      - desc: A real steel sword has been cast into it, up to the hilt.
        neg_reward: Smash the plaster with the flat iron.
        transitions:
        - wait_for:
          - apply, flat iron
          trigger:
          - change_state, 1
          - change_interact, false
          - change_visible, tool, sword, true
          reward: It is not how Arthur did it, but it works.
      - desc: A heap of white rubble.
  - position: on a brass table
    item:
      name: hookah
      states:
      - desc: >-
          Left over from Aladdin. Its long rubber hose is in perfect condition, and only pushed on.
        neg_reward: Click the hookah to pull the hose off.
        transitions:
        - wait_for:
          - click
          trigger:
          - change_state, 1
          - change_interact, false
          - change_visible, tool, rubber hose, true
          reward: The hose comes off with a pop.
      - desc: A hookah with no hose.
  tools:
  - position: in a bowl of wax fruit
    tool:
      name: coconut
      states:
      - desc: Real, whole, hollow and as hard as wood. Sawn in half, it would sound like hooves.
        wait_for:
        - musical saw
      - desc: Two hollow half shells. Clip, clop. The drummer needs these for the horse.
        apply_to:
        - drummer
  - position: on a hook
    tool:
      name: lampshade frame
      states:
      - desc: >-
          A ring of gilt wire with eight points, about the size of a head. It lacks sparkle, and
          nothing would stay on it unaided. Craft it with crystals and with glue.
        wait_for:
        - crystals
        - spirit gum
      - desc: A blazing crown of ice, from ten feet away. Miss Ashby needs it.
        apply_to:
        - leading lady
  - position: in the rubble
    tool:
      name: sword
      visible: false
      states:
      - desc: Blunt, but long, flat and made of good steel. It would prise open a stuck door.
        apply_to:
        - gallery door
  - position: beside the hookah
    tool:
      name: rubber hose
      visible: false
      states:
      - desc: Two yards of airtight tube. It could carry gas to a lamp.
        apply_to:
        - limelight

- name: fly floor
  desc: A plank gallery forty feet above the stage, strung with ropes like the inside of a piano.
  visible: false
  scene_relations:
    Climb down to the wings: wings
  items:
  - position: on the rail
    item:
      name: snow line
      states:
      - desc: >-
          The rope that brings the snow cradle in. It runs over a pulley that seized long ago, and
          ends in a hook meant for a counterweight.
        neg_reward: Apply the cold cream and the tights full of sand, in either order.
        transitions:
        - wait_for:
          - apply, cold cream
          - apply, tights
          trigger:
          - change_state, 1
          - change_interact, false
          - change_visible, item, snow cradle, true
          reward: >-
            The king's legs sink gravely out of sight, and a long canvas sling glides up to the
            rail.
      - desc: Running sweetly, and smelling of roses.
  - position: level with the rail
    item:
      name: snow cradle
      visible: false
      states:
      - desc: >-
          A canvas sling full of small holes, made to be rocked over the stage. Mice have had all
          the snow.
        neg_reward: Craft the demolition order with the ticket punch, and pour it in.
        transitions:
        - wait_for:
          - apply, demolition order
          trigger:
          - change_state, 1
          - change_interact, false
          - change_visible, tool, flies tally, true
          reward: >-
            You pour in all forty pages. Unseen hands take the rope, and something clinks on the
            rail.
      - desc: Loaded, and letting fall one flake now and then.
  - position: hanging from a wire
    item:
      name: cupid
      states:
      - desc: A plaster cupid, flown out in 1911 and forgotten.
        neg_reward: He is not in this play.
  tools:
  - position: on the rail
    tool:
      name: flies tally
      visible: false
      states:
      - desc: A brass disc stamped FLIES. Hang it on the call board in the wings.
        apply_to:
        - call board

- name: gallery
  desc: >-
    The cheapest benches, right under the painted ceiling. From here the stage is the size of a tea
    tray.
  visible: false
  scene_relations:
    Go down to the stalls: stalls
  items:
  - position: at the front rail
    item:
      name: limelight
      states:
      - desc: >-
          The lamp that plays the moon. It works by gas, piped from a tap two yards away, heating a
          white stick until it glows. Time has eaten both pipe and stick.
        neg_reward: Apply the rubber hose and the tailor's chalk, in either order.
        transitions:
        - wait_for:
          - apply, rubber hose
          - apply, tailor's chalk
          trigger:
          - change_state, 1
          reward: You open the tap. No one has paid the bill for a century, but the gas comes.
      - desc: Hissing gently, and not yet alight.
        neg_reward: Light it with the matches from the bar.
        transitions:
        - wait_for:
          - apply, matches
          trigger:
          - change_state, 2
          reward: The chalk glows red, then a white that hurts.
      - desc: >-
          Alight, but its lens is gone and the glare goes everywhere. A moon should be round and
          blue.
        neg_reward: Apply the carafe full of water and the blue cellophane, in either order.
        transitions:
        - wait_for:
          - apply, carafe
          - apply, blue cellophane
          trigger:
          - change_state, 3
          - change_interact, false
          - change_visible, tool, lights tally, true
          reward: >-
            A full blue moon rises on the curtain. "Ooh," say the benches, and something clinks
            beside you.
      - desc: Throwing a perfect moon.
  - position: on the front bench
    item:
      name: carved initials
      states:
      - desc: >-
          Hearts and dates, from sixty years of people who could not see the play and did not mind.
        neg_reward: There is no code here.
  tools:
  - position: on the bench
    tool:
      name: lights tally
      visible: false
      states:
      - desc: A brass disc stamped LIGHTS. Hang it on the call board in the wings.
        apply_to:
        - call board

- name: stage
  desc: >-
    A painted forest, a painted road, and boards worn pale in the one spot where everyone wants to
    stand.
  scene_relations:
    Go off into the wings: wings
  items:
  - position: along the front
    item:
      name: footlights
      interactable: false
      states:
      - desc: >-
          A row of gas jets in tin shells. Voss will not turn them on until the call board is full.
      - desc: A row of gas jets in tin shells, turned on and hissing.
        neg_reward: Light them with the matches.
        transitions:
        - wait_for:
          - apply, matches
          trigger:
          - change_state, 2
          - change_interact, false
          - change_state, item, curtain, 1
          - change_interact, item, curtain, true
          reward: Flame runs along the row. On the other side of the curtain, the coughing stops.
      - desc: Burning gold.
  - position: behind the footlights
    item:
      name: curtain
      interactable: false
      states:
      - desc: Half a ton of red velvet. It does not rise on a dark stage.
      - desc: The velvet glows at the hem. Its rope hangs ready by your hand.
        neg_reward: Click the curtain to raise it.
        transitions:
        - wait_for:
          - click
          trigger:
          - change_state, 2
          - change_interact, false
          - change_state, item, Winter Queen, 1
          - change_interact, item, Winter Queen, true
          reward: >-
            Thunder, rain, hooves dying away. The moon comes out, and your demolition order begins
            to fall softly on the forest.
      - desc: Up, at last.
  - position: on the pale spot
    item:
      name: Winter Queen
      visible: false
      interactable: false
      states:
      - desc: Miss Ashby, gowned and crowned, waiting with her eyes shut for the curtain.
      - desc: >-
          "Oh, never say never," she cries. "Say..." Her eyes slide towards you in terror. Prompt
          her with one word, in capital letters.
        neg_reward: >-
          Follow the author's card: from the five names on the playbill, take the first letter of
          the first, the second of the second, and so on.
        transitions:
        - wait_for:
          - input, AGAIN
          clues:
          - item, Winter Queen, 1
          - item, author's card
          - item, playbill
          trigger:
          - change_state, 2
          reward: >-
            "Again," she says, and it carries to the back of the gallery. There is a long hush. Then
            the empty house gets to its feet.
      - desc: She stands in the snow and the applause, holding out her hand to you.
        neg_reward: Click her to take her hand, and bow.
        transitions:
        - wait_for:
          - click
          trigger:
          - change_state, 3
          - change_interact, false
          - change_state, item, street doors, 1
          - change_interact, item, street doors, true
          reward: >-
            You bow with the whole company. When you straighten up you are alone on the stage, and
            from the foyer comes the creak of a door.
      - desc: Only a gown and a lampshade are left, lying in the paper snow.
