# Each case starts from a situation, and types its lines.
# The last one must take the actions under `does`, or else cost no step and say `says`.
room:
- name: hall
  desc: A draughty hall with a tiled floor.
  scene_relations:
    Go north: yard
    Climb the cellar stairs: cellar
  items:
  - position: on the table
    item:
      name: doll’s house
      states:
      - desc: A toy mansion with a tiny chimney.
        neg_reward: The dolls stare back.
  - position: by the wall
    item:
      name: oak door
      states:
      - desc: It has a keyhole.
        transitions:
        - {wait_for: ["apply, brass key"], reward: It opens. GAME END!}
  - position: in the corner
    item:
      name: safe
      states:
      - desc: It has a dial.
        transitions:
        - {wait_for: ["input, 4711"], reward: The safe swings open.}
  - position: high up
    item: {name: portrait, interactable: false, states: [{desc: A stern admiral.}]}
  - {position: on the panel, item: {name: red button, states: [{desc: It is red.}]}}
  - {position: on the panel, item: {name: blue button, states: [{desc: It is blue.}]}}
  - {position: by the door, item: {name: key rack, states: [{desc: It is empty.}]}}
  tools:
  - position: on the mat
    tool: {name: brass key, states: [{desc: A small key with door on its label., apply_to: [oak door]}]}
  - position: on the mat
    tool: {name: spanner, states: [{desc: A wrench for nuts., apply_to: [length of pipe]}]}
  - position: on the mat
    tool:
      name: length of pipe
      states: [{desc: It has a nut., wait_for: [spanner]}, {desc: It is full of water.}]
- name: yard
  desc: An open yard.
  scene_relations: {Indoors: hall, Through the gate: lane}
  items:
  - position: at the gate
    item:
      name: guard
      states:
      - desc: He wants the password.
        transitions:
        - {wait_for: ["input, open to all"], reward: He nods.}
- name: lane
  desc: A lane.
  scene_relations: {Return: yard, Go down to the vault: vault, Climb to the loft: loft, Go to the dining room: den}
  items:
  - position: in the road
    item:
      name: manhole cover
      states:
      - desc: Iron bars over a ladder, and a brake handle. A sign says "Beware of Rex".
        transitions:
        - wait_for: ["apply, jemmy", "apply, box of matches"]
          trigger: ["change_state, 1", "change_visible, scene, vault, true"]
          reward: It swings up.
      - desc: It is open.
  - {position: on a post, item: {name: lever, states: [{desc: It stands at STOP.}]}}
  - {position: on the kerb, item: {name: kit bag, states: [{desc: Canvas.}]}}
  tools:
  - {position: here, tool: {name: jemmy, states: [{desc: Long., apply_to: [manhole cover]}]}}
  - {position: here, tool: {name: box of matches, states: [{desc: Dry., apply_to: [manhole cover]}]}}
  - {position: here, tool: {name: bar of soap, states: [{desc: Wet.}]}}
  - {position: here, tool: {name: wellingtons, states: [{desc: "Tall rubber boots, your size."}]}}
- name: vault
  desc: A vault.
  visible: false
  scene_relations: {Climb to the lane: lane}
  items:
  - position: here
    item:
      name: dog
      states:
      - desc: He listens.
        transitions:
        - {wait_for: ["input, SIT"], reward: "He lets you by, GAME END!"}
- {name: loft, desc: A loft.}
- {name: den, desc: A den., scene_relations: {Onward: stage}}
- name: stage
  desc: A stage.
  scene_relations: {Go down under the stage: cellar, Enter the loft: loft}
  items:
  - {position: here, item: {name: board, states: [{desc: It has a padlock and needs a wipe.}]}}
  - position: here
    item:
      name: queen
      states:
      - desc: She has dried.
        transitions: [{wait_for: ["input, AGAIN"], trigger: ["change_state, 1"], reward: She bows.}]
      - desc: She is done.
  tools:
  - {position: here, tool: {name: red tally, states: [{desc: Brass.}]}}
  - {position: here, tool: {name: blue tally, states: [{desc: Brass.}]}}
  - {position: here, tool: {name: musical saw, states: [{desc: Sharp.}]}}
  - {position: here, tool: {name: script, states: [{desc: Forty pages of white paper.}]}}
- name: cellar
  desc: No way out.
  items:
  - {position: here, item: {name: Café sign, states: [{desc: ""}]}}
  - {position: here, item: {name: spacesuit, states: [{desc: Yours.}]}}
  - position: here
    item: {name: switch2, states: [{desc: It has a fuse., transitions: [{wait_for: [click]}]}]}

situations:
  start: []
  laden: [take all]
  yard: [take all, go north]
  lane: [take all, go north, gate, take all]
  stage: [go north, gate, dining room, stage]
  opened: [take all, go north, gate, take all, use jemmy on cover, use matches on cover]

cases:
  start:
  - {type: "click(oak door)", does: ["click(oak door)"]}
  - {type: "click(unicorn)", does: ["click(unicorn)"]}
  - {type: "click(oak door", does: ["click(oak door)"]}
  - {type: "2", does: ["click(oak door)"]}
  - {type: "10", does: ["move(Go north)"]}
  - {type: "42", says: Nothing here has the number 42}
  - {type: door, does: ["click(oak door)"]}
  - {type: open the door, does: ["click(oak door)"]}
  - {type: press red button, does: ["click(red button)"]}
  - {type: PUSH THE BLUE BUTTON, does: ["click(blue button)"]}
  - {type: pull rack, does: ["click(key rack)"]}
  - {type: turn safe, does: ["click(safe)"]}
  - {type: turn the red button off, does: ["click(red button)"]}
  - {type: search dolls house, does: ["click(doll’s house)"]}
  - {type: "open the doll's house.", does: ["click(doll’s house)"]}
  - {type: open dollshouse, does: ["click(doll’s house)"]}
  - {type: look inside the mansion, does: ["click(doll’s house)"]}
  - {type: press button, says: "Which do you mean: 'red button' or 'blue button'?"}
  - {type: get key, does: ["click(brass key)"]}
  - {type: pick up the small key, does: ["click(brass key)"]}
  - {type: pick the pipe up, does: ["click(length of pipe)"]}
  - {type: take a wrench, does: ["click(spanner)"]}
  - {type: take all, does: ["click(brass key)", "click(spanner)", "click(length of pipe)"]}
  - {type: examine safe, says: It has a dial.}
  - {type: look at the portrait, says: A stern admiral.}
  - {type: read 2, says: It has a keyhole.}
  - {type: look 2, says: It has a keyhole.}
  - {type: x spanner, says: A wrench for nuts.}
  - {type: portrait, says: A stern admiral.}
  - {type: [examine door, open it], does: ["click(oak door)"]}
  - {type: push portrait, says: "You can see 'portrait'"}
  - {type: examine chimney, says: A toy mansion}
  - {type: spin the dial, does: ["click(safe)"]}
  - {type: take chimney, says: "only as part of 'doll’s house'"}
  - {type: take the key and the pipe, does: ["click(brass key)", "click(length of pipe)"]}
  - {type: knock at the door, does: ["click(oak door)"]}
  - {type: search the floor, says: "'floor' is only part of the background"}
  - {type: take unicorn, says: "You see nothing called 'unicorn'"}
  - {type: use key on door, says: "You need to pick up 'brass key' first"}
  - {type: use safe on door, says: "'safe' is not something that you can carry"}
  - {type: eat the safe, says: "'eat' is not a verb"}
  - {type: "press red, blue and red", does: ["click(red button)", "click(blue button)", "click(red button)"]}
  - {type: ring up 4711 on the safe, does: ["input(4711, safe)"]}
  - {type: twiddle the safe to 123, does: ["input(123, safe)"]}
  - {type: take everything but the pipe, does: ["click(brass key)", "click(spanner)"]}
  - {type: "take all except key and spanner", does: ["click(length of pipe)"]}
  - {type: take all but the unicorn, says: You see nothing called}
  - {type: "get pipe, key and spanner", does: ["click(length of pipe)", "click(brass key)", "click(spanner)"]}
  - {type: pick them all up, does: ["click(brass key)", "click(spanner)", "click(length of pipe)"]}
  - {type: look under the rack, does: ["click(key rack)"]}
  - {type: look behind the portrait, says: A stern admiral.}
  - {type: move the rack aside, does: ["click(key rack)"]}
  - {type: try 859, does: ["input(859, safe)"]}
  - {type: the seat is J9, does: ["input(J9, safe)"]}
  - {type: set the dial to 4 7 1 1, does: ["input(4711, safe)"]}
  - {type: "input(47-11, safe)", does: ["input(47-11, safe)"], says: Spaces and dashes count}
  - {type: open the saef, says: "Did you mean 'safe'?"}
  - {type: [press red button, g], does: ["click(red button)"]}
  - {type: [press red button, read safe, again, again], says: It has a dial.}
  - {type: again, says: not taken a step}
  - {type: save, says: not being saved}
  - {type: [take key, score], says: in 1 step.}
  - {type: [take key, restart], says: restart now}
  - {type: [take key, restart, take key], says: You already have}
  - {type: [take key, restart now, take key], does: ["click(brass key)"]}
  - {type: z, says: Nothing comes of that}
  - {type: ". open", says: Try}
  - {type: "please , open", says: Try}
  - {type: juggle, says: Try}
  - {type: take, says: "Take what?"}
  - {type: enter 4711 on safe, does: ["input(4711, safe)"]}
  - {type: type 12 into the safe, does: ["input(12, safe)"]}
  - {type: type in 1234 on safe, does: ["input(1234, safe)"]}
  - {type: enter 1234, does: ["input(1234, safe)"]}
  - {type: "4711", does: ["input(4711, safe)"]}
  - {type: "1234", does: ["input(1234, safe)"]}
  - {type: input red 3, does: ["input(red, safe)"]}
  - {type: unlock safe with 1234, does: ["input(1234, safe)"]}
  - {type: set the safe to 99, does: ["input(99, safe)"]}
  - {type: Enter “red” on safe, does: ["input(red, safe)"]}
  - {type: enter 1234 on sfae, says: "You see nothing called 'sfae'"}
  - {type: go north, does: ["move(Go north)"]}
  - {type: "n", does: ["move(Go north)"]}
  - {type: climb stairs, does: ["move(Climb the cellar stairs)"]}
  - {type: enter the cellar, does: ["move(Climb the cellar stairs)"]}
  - {type: back, says: no way back}
  - {type: [cellar, back], says: no way back}
  - {type: [cellar, enter 185], says: Nothing here is waiting for a word}
  - {type: [cellar, open suit], does: ["click(spacesuit)"]}
  - {type: [cellar, say hello], says: Nothing here is waiting for a word}
  - {type: [cellar, "read cafe\u0301 sign"], says: nothing special}
  - {type: go to attic, says: "you can take 'Go north' or 'Climb the cellar stairs'"}
  - {type: walk, says: "you can take 'Go north'"}
  - {type: west, says: "you can take 'Go north'"}
  - {type: [press button, the blue one], does: ["click(blue button)"]}
  - {type: [take, spanner], does: ["click(spanner)"]}
  - {type: rummage through the dolls house, does: ["click(doll’s house)"]}
  - {type: I want to open the big door please, does: ["click(oak door)"]}
  - {type: take the key off the mat, does: ["click(brass key)"]}
  - {type: take the red key, says: "You see nothing called 'red key'"}
  - {type: open the safe with the unicorn, says: "You see nothing called 'unicorn'"}
  - {type: try 558 on the combination dial, does: ["input(558, safe)"]}
  - {type: "What am I carrying?", says: Your bag is empty}
  - {type: take the key and unlock the door with it, does: ["click(brass key)", "apply(brass key, oak door)"]}
  - {type: "read the portrait, then go north", does: ["move(Go north)"], says: A stern admiral}
  - {type: take the unicorn and go north, says: "You see nothing called 'unicorn'"}
  - {type: enter the code 1234 on the safe, does: ["input(1234, safe)"]}
  - {type: [cellar, press the second switch], does: ["click(switch2)"]}
  - {type: [cellar, remove the fuse], does: ["click(switch2)"]}
  - {type: exmaine safe, says: "'exmaine' is not a verb"}
  laden:
  - {type: use spanner on pipe, does: ["craft(spanner, length of pipe)"], says: "No longer in your bag: 'spanner'"}
  - {type: [use spanner on pipe, hit safe with spanner], says: "You no longer have 'spanner'"}
  - {type: push the nail into the pipe, says: "You see nothing called 'nail'"}
  - {type: [use key, the safe], does: ["apply(brass key, safe)"]}
  - {type: [use key on button, red], does: ["apply(brass key, red button)"]}
  - {type: [use key, go north], does: ["move(Go north)"]}
  - {type: [clean the pipe, with the spanner], does: ["craft(spanner, length of pipe)"]}
  - {type: wedge the spanner between the doors, does: ["apply(spanner, oak door)"]}
  - {type: wave the key next to the safe, does: ["apply(brass key, safe)"]}
  - {type: tap the spanner on the dial, does: ["apply(spanner, safe)"]}
  - {type: look at the dial through the pipe, does: ["apply(length of pipe, safe)"]}
  - {type: knock the chimney off with the spanner, does: ["apply(spanner, doll’s house)"]}
  - {type: make a hole in the pipe with the key, does: ["craft(length of pipe, brass key)"]}
  - {type: spanner the safe, does: ["apply(spanner, safe)"]}
  - {type: soak up the gravy with the key, says: "You see nothing called 'gravy'"}
  - {type: rub the key on my hands, says: Leave yourself out}
  - {type: [open door, read key, unlock it with the key], does: ["apply(brass key, oak door)"], says: It opens.}
  - {type: use the pipe with the spanner, does: ["craft(length of pipe, spanner)"]}
  - {type: combine spanner and key, does: ["craft(spanner, brass key)"]}
  - {type: use key on door, does: ["apply(brass key, oak door)"]}
  - {type: use key door, does: ["apply(brass key, oak door)"]}
  - {type: key on door, does: ["apply(brass key, oak door)"]}
  - {type: put the key in the door, does: ["apply(brass key, oak door)"]}
  - {type: unlock the door with the key, does: ["apply(brass key, oak door)"]}
  - {type: wallop safe with spanner, does: ["apply(spanner, safe)"]}
  - {type: apply 2 3, does: ["apply(spanner, safe)"]}
  - {type: [use spanner on pipe, pour water on door], does: ["apply(length of pipe, oak door)"]}
  - {type: put key in keyhole, does: ["apply(brass key, oak door)"]}
  - {type: wallop unicorn with spanner, says: "You see nothing called 'unicorn'"}
  - {type: wave spanner, says: "What do you want to use 'spanner' on?"}
  - {type: use spaner on safe, says: "You see nothing called 'spaner'"}
  - {type: use key on portrait, says: "You can see 'portrait'"}
  - {type: use key, says: "What do you want to use 'brass key' on?"}
  - {type: take key, says: "You already have 'brass key'"}
  - {type: read key, says: A small key}
  - {type: drop key, says: hold on to}
  - {type: take all, says: nothing here to pick up}
  - {type: "put spanner, pipe and key on the safe", does: ["apply(spanner, safe)", "apply(length of pipe, safe)", "apply(brass key, safe)"]}
  - {type: use key and spanner on door, does: ["apply(brass key, oak door)"]}
  - {type: use everything on the door, says: Name the things}
  - {type: hit safe w/ spanner, does: ["apply(spanner, safe)"]}
  - {type: [use spanner on pipe, put the nut on the safe], does: ["apply(length of pipe, safe)"]}
  - {type: spanner the pipe, does: ["craft(spanner, length of pipe)"]}
  yard:
  - {type: talk to the guard, does: ["click(guard)"]}
  - {type: give spanner to guard, does: ["apply(spanner, guard)"]}
  - {type: ask the guard about the weather, does: ["click(guard)"]}
  - {type: tell the guard open to all, does: ["input(open to all, guard)"]}
  - {type: say hello, does: ["input(hello, guard)"]}
  - {type: say open to all, does: ["input(open to all, guard)"]}
  - {type: say "open to all" to the guard, does: ["input(open to all, guard)"]}
  - {type: back, does: ["move(Indoors)"]}
  - {type: [gate, back, go back], does: ["move(Indoors)"]}
  - {type: [gate, go to the hall], does: ["move(Return)", "move(Indoors)"]}
  - {type: go to yard, says: there already}
  - {type: feed the guard, says: "What do you want to use on 'guard'?"}
  - {type: [read key, offer him the spanner], does: ["apply(spanner, guard)"]}
  - {type: go inside, does: ["move(Indoors)"]}
  - {type: [back, go to the lane], does: ["move(Go north)", "move(Through the gate)"]}
  lane:
  - {type: use jemmy on bars, does: ["apply(jemmy, manhole cover)"], says: "No longer in your bag: 'jemmy'"}
  - {type: use jemmy on the bar of soap, does: ["craft(jemmy, bar of soap)"]}
  - {type: warm the handle with a match, does: ["apply(box of matches, manhole cover)"]}
  - {type: [undo, take boots], does: ["click(wellingtons)"]}
  - {type: set the lever to go, does: ["click(lever)"]}
  - {type: open the cover with the matches and the jemmy, does: ["apply(box of matches, manhole cover)", "apply(jemmy, manhole cover)"]}
  - {type: open bag, does: ["click(kit bag)"]}
  - {type: go downstairs, says: "no way out of here called 'downstairs'"}
  - {type: go upstairs, does: ["move(Climb to the loft)"]}
  - {type: go to the engine room, says: no way out}
  - {type: crawl along the gutter to the loft, does: ["move(Climb to the loft)"]}
  stage:
  - {type: take the tallies, does: ["click(red tally)", "click(blue tally)"]}
  - {type: take tally, says: Which do you mean}
  - {type: take the paper, does: ["click(script)"]}
  - {type: [take all, hang the tallies on the board], does: ["apply(red tally, board)", "apply(blue tally, board)"]}
  - {type: [take all, put all the tallies but the red one on the board], does: ["apply(blue tally, board)"]}
  - {type: [take all, glue the saw and the script to the board], does: ["apply(musical saw, board)", "apply(script, board)"]}
  - {type: [take all, saw board], does: ["apply(musical saw, board)"]}
  - {type: [take all, saw the script in half], does: ["craft(musical saw, script)"]}
  - {type: [take all, pick the lock with the saw], does: ["apply(musical saw, board)"]}
  - {type: go under the stage, does: ["move(Go down under the stage)"]}
  - {type: go to the stage, says: there already}
  - {type: go in, does: ["move(Enter the loft)"]}
  - {type: sit down, says: Nothing comes of that}
  - {type: push down, says: go there}
  - {type: again, does: ["input(again, queen)"], says: Capital and small letters}
  - {type: AGAIN, does: ["input(AGAIN, queen)"], says: She bows.}
  - {type: [AGAIN, g], says: not taken a step}
  - {type: wipe, says: "Wipe what?"}
  opened:
  - {type: go through the manhole, does: ["move(Go down to the vault)"]}
  - {type: climb the ladder, does: ["move(Go down to the vault)"]}
  - {type: go down the stairs, does: ["move(Go down to the vault)"]}
  - {type: go downstairs, does: ["move(Go down to the vault)"]}
  - {type: enter it, does: ["move(Go down to the vault)"]}
  - {type: pull the brake handle, does: ["click(manhole cover)"]}
  - {type: [d, go through the manhole], does: ["move(Climb to the lane)"]}
  - {type: [d, give the soap to Rex], does: ["apply(bar of soap, dog)"]}
  - {type: [d, the password is sit], does: ["input(sit, dog)"], says: Capital and small letters}
  - {type: [d, say SIT], does: ["input(SIT, dog)"], says: "He lets you by!"}
  inkling:
  - {type: go back, says: no way back}
  - {type: [touch pool, Go back.], does: ["move(Go back to the gallery)"]}
  - {type: [touch pool, please go back], does: ["move(Go back to the gallery)"]}
  - {type: [touch pool, "Go back, please!"], does: ["move(Go back to the gallery)"]}
  - {type: [touch pool, back, go back], does: ["move(Go through to the touch pool)"]}
  - {type: [touch pool, undo it], says: Took back}
  - {type: [push trolley, undo that], says: Took back “Try trolley”}
  - {type: [push trolley, undo last move], says: Took back “Try trolley”}
  - {type: [push trolley, "Please undo my last step."], says: Took back “Try trolley”}
  - {type: [push trolley, touch pool, undo the last 2 moves], says: Took back 2 actions}
  - {type: undo the trolley, does: ["click(trolley)"]}
  - {type: have a look at the trolley, says: just so}
  - {type: "Take a closer look at 'trolley'.", says: just so}
  - {type: take a good look around, says: The aquarium}
  - {type: have a look in the trolley, does: ["click(trolley)"]}
  tutorial:
  - {type: [watch room, turn off the lamp], does: ["click(desk lamp)"], says: goes out}
  - {type: [watch room, lamp, turn off the lamp], says: that way already}
  - {type: [watch room, switch the lamp on], says: that way already}
  - {type: [watch room, lamp, turn the lamp on], does: ["click(desk lamp)"], says: comes on}
  - {type: [watch room, lamp, try it], does: ["click(desk lamp)"], says: comes on}
  - {type: [watch room, say EMBER then take penny], does: ["input(EMBER, locker)", "click(penny)"]}
  - {type: [watch room, say FLAME. take broom], does: ["input(FLAME, locker)", "click(broom handle)"]}
  - {type: [watch room, say salt and water], does: ["input(salt and water, locker)"]}
  answer-number:
  - {type: [open locker, "1"], does: ["click(locker 1)"]}
  - {type: [open locker, "2"], does: ["click(locker 2)"]}
  - {type: [open locker, "3"], does: ["click(locker 2)"]}
  - {type: [open locker, the second one], does: ["click(locker 2)"]}
  - {type: [open locker, look, "1"], does: ["click(locker 1)"]}
  - {type: [open locker, press alarm], does: ["click(fire alarm)"]}
  - {type: [open locker, "1", again], does: ["click(locker 1)"]}
  - {type: [open locker, "1", "1"], does: ["click(fire alarm)"]}
  answer-is-command:
  - {type: [press button, exit], does: ["click(exit button)"]}
  - {type: [press button, Help.], does: ["click(help button)"]}
  - {type: [press, exit], does: ["click(exit button)"]}
  - {type: [press button, open gate], does: ["click(gate)"]}
  - {type: [press button, quit], says: To stop playing}
  - {type: [press button, "help()"]}
  - {type: exit, says: To stop playing}
  chain-to-short-order:
  - {type: take apple. north, does: ["click(apple)", "move(North)"]}
  - {type: take apple then n, does: ["click(apple)", "move(North)"]}
  - {type: take apple and look, does: ["click(apple)"], says: A quiet place}
  - {type: take apple; crate; hint, does: ["click(apple)", "click(crate)"], says: (hint)}
  - {type: "look, then north and back", does: ["move(North)", "move(Return)"]}
  - {type: north and exit, does: ["move(North)", "move(Return)"]}
  - {type: "push crate, go north", does: ["click(crate)", "move(North)"]}
  - {type: crate and again, does: ["click(crate)", "click(crate)"]}
  - {type: take apple and unicorn, says: "nothing called"}
  them-after-two:
  - {type: [take apple and pear, use them on gate], does: ["apply(apple, gate)", "apply(pear, gate)"]}
  - {type: [take all, read gate, use both on it], does: ["apply(apple, gate)", "apply(pear, gate)"]}
  - {type: [take apple and pear, use it on gate], does: ["apply(pear, gate)"]}
  - {type: [take apple and pear, examine them], says: "'apple' or 'pear'"}
  accents-left-off:
  - {type: take cle, does: ["click(clé)"]}
  - {type: [take EPEE, use epee on gate], does: ["apply(épée, gate)"]}
  leave-named-scene:
  - {type: [kitchen, exit kitchen], does: ["move(Return)"]}
  - {type: [kitchen, get out of the kitchen], does: ["move(Return)"]}
  - {type: [kitchen, Leave the kitchen.], does: ["move(Return)"]}
  - {type: leave kitchen, says: You are not in 'kitchen'}
  ask-about:
  - {type: ask guard about password, does: ["input(password, guard)"], says: It is OWL}
  - {type: "Ask the guard for the Password?", does: ["input(password, guard)"], says: It is OWL}
  - {type: ask about the password, does: ["input(password, guard)"], says: It is OWL}
  - {type: ask guard about the weather, does: ["click(guard)"]}
  wick:
  - {type: [pull lever, examine wick], says: It burns.}
