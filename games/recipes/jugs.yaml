# Jugs: measuring four pints with sums of counters.
#
# Pouring has two cases, so it is two transitions. Triggers run from top to bottom, and each reads
# what the one before left. The aliases let players type what they mean to do.

version: 2
counters:
  can: {max: 5}
  jug: {max: 3}
scenes:
- name: pump room
  desc: The five-pint can holds $can, and the three-pint jug holds $jug.
  items:
  - name: tap
    aliases: [fill the can]
    desc: It hangs over the can.
    transitions: {wait_for: click, trigger: "set, can, 5", reward: The can fills.}
  - name: funnel
    aliases: [pour the can into the jug, fill the jug]
    desc: It leads from the can to the jug.
    transitions:
    - wait_for: click
      requires: count, can + jug <= 3
      trigger: ["add, jug, can", "set, can, 0"]
      reward: The can runs dry, and the jug holds $jug.
    - wait_for: click
      requires: count, can + jug > 3
      trigger: ["set, can, can + jug - 3", "set, jug, 3"]
      reward: The jug brims, and the can holds $can.
  - name: drain
    aliases: [empty the jug]
    desc: It is under the jug.
    transitions: {wait_for: click, trigger: "set, jug, 0", reward: The jug empties.}
  - name: scales
    desc: They work the door, and are marked "Four pints in the can".
    neg_reward: With $can in the can, they do not balance.
    transitions:
    - wait_for: click
      requires: count, can = 4
      ending: out
      reward: The pans come level, and the door lifts.
expect:
- shortest_at_least: 7
