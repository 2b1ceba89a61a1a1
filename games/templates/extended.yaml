# A room in the extended format. Play starts in the first scene. Change anything, then check it with
# `escape-author lint`. No two scenes, items or tools may share a name.

version: 2
title: The potting shed
scenes:
- name: potting shed
  desc: The wind has slammed the door behind you, and the gardener has gone home.
  # Exits: the label that the player reads, and the scene that it leads to.
  scene_relations:
    Step outside: walled garden
  # Items stay where they are.
  items:
  - name: flowerpot
    position: on the bench
    # Everything starts in its first state.
    states:
    - name: upside down
      desc: It stands upside down, and not quite flat.
      transitions:
      # A transition waits for `click`, `apply, TOOL` or `input, TEXT`, then runs its triggers.
      - wait_for: click
        trigger:
        - change_state, empty
        - change_visible, tool, spare key, true
        reward: You turn the pot over. A key was lying under it.
    - name: empty
      desc: It is empty.
  - name: shed door
    states:
    - name: locked
      desc: A plank door with a keyhole.
      # The reply to an action that does nothing. Any text may differ by difficulty.
      neg_reward:
        normal: It is locked. Gardeners keep a spare key under something.
        easy: It is locked. Look under the flowerpot.
      transitions:
      - wait_for: apply, spare key
        trigger:
        - change_state, open
        - change_visible, scene, walled garden, true
        reward: The key turns and the door swings open.
    - name: open
      desc: It stands open.
  # Tools go into the player's bag when clicked. Each can be used on whatever waits for it.
  tools:
  - name: spare key
    # Hidden until a trigger shows it.
    visible: false
    # A thing with one state needs no `states`.
    desc: A small key with soil in its teeth.

- name: walled garden
  desc: Brick walls rise on every side, too high to climb.
  # An exit is offered only while the scene that it leads to is visible.
  visible: false
  scene_relations:
    Go into the shed: potting shed
  items:
  - name: sundial
    desc: Something is cut into its rim.
    # What a closer look shows. A text that spells out a code is that code's clue.
    examine: Under the moss is the year 1874.
  - name: bolt
    position: across the gate
    states:
    - name: rusty
      desc: It has rusted into its staple.
      neg_reward: It would move with a little oil.
      transitions:
      - wait_for: apply, oil can
        trigger: change_state, drawn
        reward: A few drops, and it slides back.
    - name: drawn
      desc: It is drawn back.
  - name: gate
    desc: An iron gate with a bolt and a four-digit padlock.
    neg_reward: Four digits could be a year.
    # Replies to fair ideas, or to the right one too early.
    replies:
      input, 1874: That seems right, but the rusty bolt is jamming the padlock.
    transitions:
    - wait_for: input, 1874
      # The transition works only while this holds.
      requires: item, bolt, drawn
      # A transition with an ending wins the room.
      ending: out in the lane
      reward: The padlock drops off and you are free.
  tools:
  - name: oil can
    position: by the mower
    desc: There is a little left in it.

# What you mean to be true. `lint` proves each of these, or shows a play that breaks it.
expect:
- action: input(1874, gate)
  needs: apply(oil can, bolt)
- shortest_at_least: 7
