# An extended room: a mapping, with its scenes under `scenes`. Play starts in the first. Change
# anything, then check it with `escape-author lint`. No two scenes, items or tools may share a name.

version: 1
title: The potting shed
scenes:
- name: potting shed
  desc: The wind has slammed the door behind you, and the gardener has gone home.
  # Exits: the label that the player reads, and the scene that it leads to.
  scene_relations:
    Step outside: walled garden
  # Items stay where they are.
  items:
  - position: on the bench
    item:
      name: flowerpot
      # Everything starts in its first state. Triggers and conditions can use a state's name.
      states:
      - name: upside down
        desc: It stands upside down, and not quite flat.
        transitions:
        # A transition waits for `click`, `apply, TOOL`, `input, TEXT` or `sequence, ITEM, ITEM`.
        - wait_for:
          - click
          trigger:
          - change_state, empty
          - change_visible, tool, spare key, true
          reward: You turn the pot over. A key was lying under it.
      - name: empty
        desc: It is empty.
  - position: in front of you
    item:
      name: shed door
      states:
      - name: locked
        desc: A plank door with a keyhole.
        # The reply to an action that does nothing. Any text may differ by difficulty.
        neg_reward:
          normal: It is locked. Gardeners keep a spare key under something.
          easy: It is locked. Look under the flowerpot.
        # Replies to the wrong ideas that a player would fairly have.
        replies:
          apply, oil can: The hinges are fine. It is the lock that is the trouble.
        transitions:
        - wait_for:
          - apply, spare key
          trigger:
          - change_state, open
          - change_visible, scene, walled garden, true
          reward: The key turns and the door swings open.
      - name: open
        desc: It stands open.
  # Tools go into the player's bag when clicked. Each can be used on whatever waits for it.
  tools:
  - position: on the bench
    tool:
      name: spare key
      # Hidden until a trigger shows it.
      visible: false
      states:
      - desc: A small key with soil in its teeth.
  - position: on a shelf
    tool:
      name: oil can
      states:
      - desc: There is a little left in it.

- name: walled garden
  desc: Brick walls rise on every side, too high to climb.
  # An exit is offered only while the scene that it leads to is visible.
  visible: false
  scene_relations:
    Go into the shed: potting shed
  items:
  - position: on the lawn
    item:
      name: sundial
      # A text that spells out a code is that code's clue.
      states:
      - desc: The year 1874 is cut into its rim.
  - position: across the gate
    item:
      name: bolt
      states:
      - name: rusty
        desc: It has rusted into its staple.
        transitions:
        - wait_for:
          - apply, oil can
          trigger:
          - change_state, drawn
          reward: A few drops, and it slides back.
      - name: drawn
        desc: It is drawn back.
  - position: in the far wall
    item:
      name: gate
      states:
      - desc: An iron gate with a bolt and a four-digit padlock.
        neg_reward: Four digits could be a year.
        replies:
          input, 1874: That seems right, but the rusty bolt is jamming the padlock.
        transitions:
        - wait_for:
          - input, 1874
          # The transition works only while these hold.
          requires:
          - item, bolt, drawn
          # A transition with an ending wins the room.
          ending: out in the lane
          reward: The padlock drops off and you are free.

# What you mean to be true. `lint` proves each of these, or shows a play that breaks it.
expect:
- action: input(1874, gate)
  needs:
  - apply(oil can, bolt)
- shortest_at_least: 7
