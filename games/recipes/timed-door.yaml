# A timed door: a timer that undoes something, and an exit with a condition.
#
# The timer counts each successful action while its `requires` holds. With `steps: 3`, the player
# has three actions after the one that starts it. The winch can be wound again, and the way back
# is always open, so nobody is trapped.

version: 2
timers:
- name: chain
  steps: 3
  requires: item, winch, wound
  trigger: change_state, item, winch, slack
  reward: The chain runs out, and the portcullis crashes down.
scenes:
- name: winch room
  desc: A chain runs through the floor to the portcullis.
  scene_relations: {Go down the stairs: gatehouse}
  items:
  - name: winch
    states:
    - name: slack
      desc: Its ratchet is broken.
      transitions:
      - wait_for: click
        trigger: change_state, wound
        reward: The portcullis rises, and starts to slip. You have $chain steps.
    - name: wound
      desc: It is unwinding.
- name: gatehouse
  desc:
  - {requires: "item, winch, wound", text: "The portcullis is sinking. Steps left: $chain."}
  - text: The portcullis is down.
  scene_relations:
    Go up the stairs: winch room
    Duck under the portcullis:
      to: drawbridge
      requires: item, winch, wound
      neg_reward: It is far too heavy to lift by hand.
- name: drawbridge
  desc: A horse is tied at the far end.
  scene_relations: {Go in by the postern: gatehouse}
  items:
  - name: horse
    desc: It is saddled.
    transitions: {wait_for: click, ending: away, reward: You ride for the hills.}
expect:
- action: move(Duck under the portcullis)
  needs: click(winch)
