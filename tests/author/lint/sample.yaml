- name: hall
  desc: A note says to try the cellar.
  scene_relations:
    Go down: cellar
  items:
  - position: at the front
    item:
      name: door
      states:
      - desc: It has a keypad.
        transitions:
        - wait_for:
          - input, 1931
          reward: You are out. GAME END!
  - position: on the floor
    item:
      name: rug
      states:
      - desc: It has a lump in it.
        transitions:
        - wait_for:
          - click
          trigger:
          - change_visible, tool, scrap, True
          - change_interact, False
          reward: There is a scrap of paper under it.
  tools:
  - position: on a hook
    tool:
      name: brass key
      states:
      - desc: A small key.
        apply_to:
        - chest
  - position: under the rug
    tool:
      name: scrap
      visible: False
      states:
      - desc: A corner of a map.
        apply_to:
        - old map
- name: cellar
  desc: It is damp.
  scene_relations:
    Go up: hall
  items:
  - position: by the wall
    item:
      name: chest
      states:
      - desc: A chest with a brass lock.
        neg_reward: It is locked.
        transitions:
        - wait_for:
          - apply, brass key
          trigger:
          - change_state, 1
          - change_visible, tool, old map, True
          reward: The lid lifts.
      - desc: It stands open.
  tools:
  - position: in the chest
    tool:
      name: old map
      visible: False
      states:
      - desc: Half a map.
        wait_for:
        - scrap
      - desc: A whole map, dated 1931.
