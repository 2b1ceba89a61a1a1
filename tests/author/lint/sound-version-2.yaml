# A hidden scene that only move_player enters and leaves.
version: 2
scenes:
- {name: hall, desc: Bare., items: {name: ring, desc: Gold., transitions: {wait_for: click, trigger: "move_player, dream", reward: You doze.}}}
- name: dream
  desc: Misty.
  visible: false
  items: {name: moon, desc: Pale., transitions: {wait_for: click, ending: awake, reward: You wake.}}
---
# A pit with no exit but a rope.
version: 2
scenes:
- name: hall
  desc: Bare.
  scene_relations: {Jump: pit}
  items: {name: door, desc: Ajar., transitions: {wait_for: click, ending: out}}
- name: pit
  desc: Deep.
  items: {name: rope, desc: Long., transitions: {wait_for: click, trigger: "move_player, hall"}}
---
# A timer that wins, and one that shows a thing.
version: 2
timers:
- {name: dawn, steps: 3, requires: "has, flag", ending: rescued, reward: A ship!}
- {name: ebb, steps: 2, trigger: "change_visible, tool, flag, true", reward: The sea ebbs.}
scenes:
- name: beach
  desc: Sand.
  scene_relations: {Wait: beach}
  tools: {name: flag, desc: Red., visible: false}
---
# One key for either of two conditions, and a loss that says GAME OVER.
version: 2
counters: {turns: {max: 1, wraps: true}}
scenes:
- name: hall
  desc: Bare.
  tools: {name: key, desc: Iron.}
  items:
  - {name: dial, desc: Round., transitions: {wait_for: click, trigger: "add, turns, 1"}}
  - name: door
    desc: Locked.
    transitions:
    - {wait_for: "apply, key", requires: "count, turns = 1", ending: out}
    - {wait_for: "apply, key", requires: "count, turns = 0", ending: caught, loses: true, reward: GAME OVER}
---
# A reusable tool that is awaited again and again.
version: 2
counters: {blows: {max: 3}}
scenes:
- name: mine
  desc: Dark.
  tools: {name: pick, desc: Sharp., reusable: true}
  items:
  - name: wall
    desc: It has had $blows blows.
    replies: {"apply, pick": It is through already.}
    transitions: {wait_for: "apply, pick", requires: "count, blows < 3", trigger: "add, blows, 1"}
  - {name: gap, desc: Narrow., requires: "count, blows = 3", transitions: {wait_for: click, ending: out}}
