version: 1
title: The signal box
scenes:
- name: signal box
  desc:
    normal: The night mail is due, and the door has locked itself.
    easy: The night mail is due. The card says how to free the token.
    hard: The night mail is due.
  scene_relations: {Climb to the loft: loft}
  items:
  - position: in the frame
    item:
      name: lever
      states:
      - name: back
        desc: It stands at danger.
        transitions:
        - wait_for: [click]
          trigger: ["change_state, over", "change_visible, scene, loft, True"]
          reward: Wires twang, and a ladder drops.
      - {name: over, desc: It stands at clear.}
  - {position: on the shelf, item: {name: bell, states: [{desc: A brass bell.}]}}
  - {position: on the shelf, item: {name: gong, states: [{desc: A dull gong.}]}}
  - {position: on the desk, item: {name: buzzer, states: [{desc: A buzzer.}]}}
  - {position: on a nail, item: {name: card, states: [{desc: "Release: bell, bell, gong."}]}}
  - position: by the stove
    item:
      name: token case
      states:
      - desc: A glass case, wired to the shelf.
        transitions:
        - wait_for: ["sequence, bell, bell, gong"]
          among: [buzzer]
          clues: ["item, card"]
          trigger: ["change_state, empty", "change_visible, tool, token, True"]
          reward: A token drops out.
      - {name: empty, desc: It is empty.}
  - position: at the stairs
    item:
      name: door
      states:
      - desc: A door with a round slot.
        neg_reward: {normal: It is interlocked., easy: It takes a token once the lever is over.}
        replies:
          apply, token: The slot is shuttered while the line is at danger.
        transitions:
        - wait_for: ["apply, token"]
          requires: ["item, lever, over"]
          ending: the night mail
          reward: You reach the platform as the train slows.
  tools:
  - position: under the case
    tool: {name: token, visible: False, states: [{desc: A brass disc.}]}
- name: loft
  desc: Chalked on a rafter is 1896.
  visible: False
  scene_relations: {Climb down: signal box}
  items:
  - position: under the eaves
    item:
      name: locker
      states:
      - desc: It has four dials.
        transitions:
        - wait_for: ["input, 1896"]
          clues: ["scene, loft"]
          trigger: ["change_state, 1", "change_interact, item, pole, True"]
          reward: The locker lets go of a pole.
      - desc: It hangs open.
  - position: in the locker
    item:
      name: pole
      interactable: False
      states:
      - desc: A shunter's pole.
        transitions:
        - {wait_for: [click], trigger: ["become_tool, shunting pole"], reward: You take it.}
  - position: overhead
    item:
      name: skylight
      states:
      - desc: Its catch is out of reach.
        transitions:
        - {wait_for: ["apply, shunting pole"], ending: the roof, reward: You climb out.}
  tools:
  - {position: on the floor, tool: {name: hook, states: [{desc: An iron hook.}]}}
  - position: in the locker
    tool:
      name: shunting pole
      visible: False
      states:
      - {name: bare, desc: It lacks its hook., wait_for: [hook], replies: {"craft, token": It rolls off.}}
      - {desc: A pole with a hook.}
expect:
- {action: "apply(token, door)", needs: [click(lever)]}
- {play: [click(gong), click(bell), click(bell), click(token)], outcome: invalid}
- shortest_at_least: 6
