# Two switches: a transition that `requires` the states of other items.
#
# Each switch knows only its own state, and the hatch asks after both. For "or", write two
# transitions.

version: 2
scenes:
- name: airlock
  desc: A notice says that the hatch needs both pumps.
  items:
  - name: port switch
    states:
    - name: down
      desc: It is down.
      transitions: {wait_for: click, trigger: "change_state, up", reward: A pump starts.}
    - name: up
      desc: It is up.
      transitions: {wait_for: click, trigger: "change_state, down", reward: A pump stops.}
  - name: starboard switch
    states:
    - name: down
      desc: It is down.
      transitions: {wait_for: click, trigger: "change_state, up", reward: A pump starts.}
    - name: up
      desc: It is up.
      transitions: {wait_for: click, trigger: "change_state, down", reward: A pump stops.}
  - name: hatch
    desc: A round hatch with a wheel.
    neg_reward: The pressure holds it shut.
    transitions:
    - wait_for: click
      requires:
      - item, port switch, up
      - item, starboard switch, up
      ending: out
      reward: The wheel spins.
expect:
- action: click(hatch)
  needs: [click(port switch), click(starboard switch)]
