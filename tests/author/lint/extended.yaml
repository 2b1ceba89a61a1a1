version: 1
title: The pump house
scenes:
- name: pump room
  desc: Water is coming in under the door.
  scene_relations:
    Go to the store: store
  items:
  - position: on the wall
    item:
      name: valve
      states:
      - name: shut
        desc: It is shut.
        transitions:
        - wait_for:
          - click
          trigger:
          - change_state, open
          reward: It squeals open.
      - name: open
        desc: It is open.
  - {position: on the panel, item: {name: red button, states: [{desc: A red button.}]}}
  - {position: on the panel, item: {name: blue button, states: [{desc: A blue button.}]}}
  - {position: by the panel, item: {name: label, states: [{desc: "To prime: red, red, blue."}]}}
  - position: in the corner
    item:
      name: pump
      states:
      - name: dry
        desc: It has not been primed.
        transitions:
        - wait_for:
          - sequence, red button, red button, blue button
          clues:
          - item, label
          trigger:
          - change_state, running
          reward: The pump shudders into life.
      - name: running
        desc: It thumps away.
  - position: overhead
    item:
      name: hatch
      states:
      - desc: A hatch with a square socket.
        neg_reward:
          normal: Something is holding it shut.
          easy: It takes a spanner, once the valve is open and the pump runs.
        replies:
          apply, spanner: The water presses it shut.
        transitions:
        - wait_for:
          - apply, spanner
          requires:
          - item, valve, open
          - item, pump, running
          ending: over the roof
          reward: You climb out into the rain.
  tools:
  - {position: on a hook, tool: {name: spanner, states: [{desc: A square-ended spanner.}]}}
  - {position: in a bucket, tool: {name: mop, states: [{desc: A wet mop.}]}}
- name: store
  desc: The shelves were put up in 1931.
  scene_relations:
    Go back: pump room
  items:
  - position: in the floor
    item:
      name: drain
      states:
      - desc: A grating with a number lock.
        replies:
          apply, mop: The handle is too round.
        transitions:
        - wait_for:
          - input, 1931
          ending: down the drain
          reward: You slide out into the river.
expect:
- action: apply(spanner, hatch)
  needs:
  - click(valve)
- play: [click(red button), click(blue button), move(Go to the store), "input(1913, drain)"]
  outcome: nothing
- shortest_at_least: 2
