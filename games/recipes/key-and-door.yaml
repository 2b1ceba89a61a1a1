# Key and door: a tool, a hidden scene, and a reply to a fair wrong idea.
#
# The door waits for the key, and reveals the scene behind it. An exit is offered only while its
# scene is visible. A tool leaves the bag when all that waits for it has had it.

version: 2
scenes:
- name: cell
  desc: Stone on five sides, and a door on the sixth.
  scene_relations: {Go through the door: yard}
  items:
  - name: door
    states:
    - name: locked
      desc: Oak, with a large keyhole.
      neg_reward: It is locked.
      replies:
        apply, spoon: It would take about eleven years.
      transitions:
      - wait_for: apply, iron key
        trigger:
        - change_state, open
        - change_visible, scene, yard, true
        reward: The lock groans and gives.
    - name: open
      desc: It stands open.
  tools:
  - name: iron key
    position: under the straw
    desc: It is as long as your hand.
  - name: spoon
    position: in the bowl
    desc: It is worn at the edge.
- name: yard
  desc: Daylight, and a low wall.
  visible: false
  scene_relations: {Go back in: cell}
  items:
  - name: wall
    desc: It is lower than you had been told.
    transitions:
    - wait_for: click
      ending: over the wall
      reward: You are over in a moment.
expect:
- action: click(wall)
  needs: apply(iron key, door)
