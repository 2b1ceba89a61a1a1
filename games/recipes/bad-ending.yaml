# A bad ending: an action that loses, after a fair warning.
#
# With `loses: true` the game is over and not won, and a person may undo. A loss is no softlock,
# and no hint leads to one.

version: 2
scenes:
- name: pump house
  desc: The floor is awash, and a bare cable hangs across the door.
  items:
  - name: main switch
    states:
    - name: live
      desc: Its lamp glows red.
      transitions: {wait_for: click, trigger: "change_state, dead", reward: The humming stops.}
    - name: dead
      desc: Its lamp is out.
  - name: cable
    desc:
    - {requires: "item, main switch, live", text: It hums and spits. One touch would kill.}
    - text: It hangs quietly.
    transitions:
    - wait_for: click
      requires: item, main switch, live
      ending: a blue flash
      loses: true
      reward: You were warned.
    - wait_for: click
      requires: item, main switch, dead
      ending: out
      reward: You lift it aside, and walk out.
expect:
- play: click(cable)
  outcome: lost
