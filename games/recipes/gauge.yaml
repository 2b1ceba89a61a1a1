# A gauge: a value to bring within a band, with a text that follows it.
#
# The first branch of a text whose `requires` holds is shown. Each control stops short of the
# counter's edge, so its steps are always the same size.

version: 2
counters:
  pressure: {max: 12}
scenes:
- name: boiler room
  desc: The steam lift is the only way up.
  items:
  - name: gauge
    desc:
    - {requires: "count, pressure < 7", text: "It reads $pressure, below the green band."}
    - {requires: "count, pressure > 8", text: "It reads $pressure, above the green band."}
    - text: It reads $pressure, in the green band.
  - name: pump
    desc: Each stroke adds five pounds.
    neg_reward: The handle is too stiff at this pressure.
    transitions:
    - wait_for: click
      requires: count, pressure <= 7
      trigger: add, pressure, 5
      reward: The needle climbs to $pressure.
  - name: valve
    desc: Each turn lets off three pounds.
    neg_reward: There is too little steam to lift it.
    transitions:
    - wait_for: click
      requires: count, pressure >= 3
      trigger: add, pressure, -3
      reward: The needle falls to $pressure.
  - name: lift
    desc: Its plate says "Keep the needle in the green".
    neg_reward: It shudders, and stays where it is.
    transitions:
    - wait_for: click
      requires: ["count, pressure >= 7", "count, pressure <= 8"]
      ending: up
      reward: You rise with a long sigh of steam.
expect:
- shortest_at_least: 4
