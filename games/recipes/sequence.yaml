# An order of presses: `sequence` and `among`.
#
# The gate listens for the latest clicks on the bells, so a false start needs no reset. `among`
# makes the cracked bell spoil the order; without it, that bell would be ignored.

version: 2
scenes:
- name: belfry
  desc: Three ropes hang in a row.
  items:
  - {name: low bell, desc: The big one.}
  - {name: cracked bell, desc: It has no note at all.}
  - {name: high bell, desc: The small one.}
  - name: slate
    desc: The ringers have chalked "High, low, low" on it.
  - name: gate
    states:
    - name: latched
      desc: Wires run from its latch to the bells.
      neg_reward: Only the wires can lift the latch.
      transitions:
      - wait_for: sequence, high bell, low bell, low bell
        among: cracked bell
        clues: item, slate
        trigger: change_state, ajar
        reward: The latch lifts.
    - name: ajar
      desc: It is off the latch.
      transitions: {wait_for: click, ending: down the stairs, reward: You slip through.}
expect:
- play: [click(low bell), click(high bell), click(low bell), click(low bell), click(gate)]
  outcome: won
- play: [click(high bell), click(cracked bell), click(low bell), click(low bell), click(gate)]
  outcome: nothing
