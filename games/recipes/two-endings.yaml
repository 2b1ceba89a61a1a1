# Two endings: one action that wins in two ways, by what was done before.
#
# Each ending is proved to be within reach.

version: 2
scenes:
- name: attic
  desc: The skylight is just within reach.
  items:
  - name: birdcage
    states:
    - name: shut
      desc: A linnet watches you through the bars.
      transitions: {wait_for: click, trigger: "change_state, open", reward: It hops to your wrist.}
    - name: open
      desc: It is empty.
  - name: skylight
    desc: It is only on the latch.
    transitions:
    - wait_for: click
      requires: item, birdcage, shut
      ending: alone
      reward: You climb out. The singing follows you a long way.
    - wait_for: click
      requires: item, birdcage, open
      ending: two got out
      reward: You climb out, and the linnet goes up like a spark.
expect:
- play: click(skylight)
  outcome: won
