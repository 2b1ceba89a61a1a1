# Dials: counters that wrap, shown in the text.
#
# Each click adds one, and after `max` a dial goes round. `$hour` in a text is that counter's value.

version: 2
counters:
  hour: {min: 1, max: 12, wraps: true}
  quarter: {max: 3, wraps: true}
scenes:
- name: vault
  desc: Over the door is carved "I open at half past four".
  items:
  - name: hour dial
    desc: It points to $hour.
    transitions: {wait_for: click, trigger: "add, hour, 1", reward: It clicks on to $hour.}
  - name: quarter dial
    desc: It counts quarters of an hour, and points to $quarter.
    transitions: {wait_for: click, trigger: "add, quarter, 1", reward: It clicks on to $quarter.}
  - name: handle
    desc: A bronze handle, between the dials.
    neg_reward: It does not turn. The dials must show the wrong time.
    transitions:
    - wait_for: click
      requires:
      - count, hour = 4
      - count, quarter = 2
      ending: out
      reward: The door rolls aside.
expect:
- shortest_at_least: 6
