# One table for the terminal and the page. Each case starts from a situation, and types its lines.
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
  scene_relations: {Return: yard}
- name: cellar
  desc: No way out.
  items:
  - {position: here, item: {name: Café sign, states: [{desc: ""}]}}
  - {position: here, item: {name: spacesuit, states: [{desc: Yours.}]}}

situations:
  start: []
  laden: [take all]
  yard: [take all, go north]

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
  - {type: eat the safe, says: "'eat' is not a word"}
  - {type: dance, says: Try}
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
  - {type: go to attic, says: "no way out of here called 'attic'"}
  - {type: back, says: no way back}
  - {type: [cellar, back], says: no way back}
  - {type: [cellar, enter 185], says: Nothing here is waiting for a word}
  - {type: [cellar, open suit], does: ["click(spacesuit)"]}
  - {type: [cellar, say hello], says: Nothing here is waiting for a word}
  - {type: [cellar, "read cafe\u0301 sign"], says: nothing special}
  laden:
  - {type: use spanner on pipe, does: ["craft(spanner, length of pipe)"]}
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
  yard:
  - {type: talk to the guard, does: ["click(guard)"]}
  - {type: give spanner to guard, does: ["apply(spanner, guard)"]}
  - {type: say hello, does: ["input(hello, guard)"]}
  - {type: say open to all, does: ["input(open to all, guard)"]}
  - {type: say "open to all" to the guard, does: ["input(open to all, guard)"]}
  - {type: back, does: ["move(Indoors)"]}
  - {type: [gate, back, go back], does: ["move(Indoors)"]}
  - {type: [gate, go to the hall], does: ["move(Return)", "move(Indoors)"]}
  - {type: go to yard, says: there already}
