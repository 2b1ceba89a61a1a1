version: 2
scenes:
- name: hall
  desc: The hall of a weaver's house.
  scene_relations: {Go out: yard, Go up: loft}
  items:
  - {name: rug, desc: Its weaver worked in the year nineteen thirty-one.}
  - name: safe
    states:
    - name: shut
      desc: It has a keypad for four digits.
      neg_reward: It beeps, but the cat is lying on the hinge.
      transitions:
      - wait_for: input, 1931
        clues: item, rug
        requires: item, cat, fed
        trigger: ["change_state, open", "change_visible, tool, iron key, true"]
        reward: The bolts draw back.
    - {name: open, desc: It is open.}
  - name: cat
    states:
    - name: waiting
      desc: A cat that has not been fed.
      transitions: {wait_for: "apply, tripe", trigger: "change_state, fed", reward: It eats.}
    - {name: fed, desc: It is washing.}
  - name: bottle
    desc: A green bottle with a skull on it.
    transitions: {wait_for: click, ending: poisoned, loses: true, reward: You drink.}
  tools:
  - {name: iron key, visible: false, desc: The last thing in the safe.}
  - {name: tent peg, desc: It is bent.}
- name: loft
  desc: Rafters.
  scene_relations: {Go down: hall}
  items:
  - name: lever
    states:
    - desc: It is up.
      transitions:
      - wait_for: click
        trigger: ["change_state, 1", "change_visible, tool, tripe, true"]
        reward: The lever moves, and something drops in the yard.
    - desc: It is down.
- name: yard
  desc: Cobbles.
  scene_relations: {Go in: hall}
  items:
  - name: gate
    desc: It is locked.
    transitions: {wait_for: "apply, iron key", ending: the lane, reward: You are out.}
  tools:
  - {name: tripe, visible: false, desc: Half a pound.}
