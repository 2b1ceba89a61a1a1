# A room is a list of scenes, and play starts in the first. Change anything, then check it with
# `escape-author lint`. No two scenes, items or tools may share a name.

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
      # States count from 0, and everything starts in state 0.
      states:
      - desc: It stands upside down, and not quite flat.
        transitions:
        # A transition waits for `click`, `apply, TOOL` or `input, TEXT`, then runs its triggers.
        - wait_for:
          - click
          trigger:
          - change_state, 1
          - change_visible, tool, spare key, true
          reward: You turn the pot over. A key was lying under it.
      - desc: It is empty.
  - position: in front of you
    item:
      name: shed door
      states:
      - desc: A plank door with a keyhole.
        # The reply to an action that does nothing: a good place for a nudge.
        neg_reward: It is locked. Gardeners keep a spare key under something.
        transitions:
        - wait_for:
          - apply, spare key
          trigger:
          - change_state, 1
          - change_visible, scene, walled garden, true
          reward: The key turns and the door swings open.
      - desc: It stands open.
  # Tools go into the player's bag when clicked.
  tools:
  - position: on the bench
    tool:
      name: spare key
      # Hidden until a trigger shows it.
      visible: false
      states:
      - desc: A small key with soil in its teeth.
        # An apply needs both sides: the item waits for the tool, and the tool lists the item.
        apply_to:
        - shed door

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
  - position: in the far wall
    item:
      name: gate
      states:
      - desc: An iron gate with a four-digit padlock.
        neg_reward: The padlock holds. Four digits could be a year.
        transitions:
        - wait_for:
          - input, 1874
          # The last two words of this reward win the room.
          reward: The padlock drops off and you are out in the lane. GAME END!
