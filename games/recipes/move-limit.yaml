# A move limit: a timer that loses the game.
#
# With no `requires` it counts from the start. Only successful actions count, and a closer look is
# free. Running out of time is no softlock. The solution says how many steps are to spare.

version: 2
timers:
- name: air
  steps: 8
  ending: out of air
  loses: true
  reward: The lamp swims, and goes dark.
scenes:
- name: diving bell
  desc: "The air line has parted. Breaths left: $air."
  scene_relations: {Climb down to the ballast: ballast well}
  tools:
  - name: spanner
    desc: It is stamped "ballast release".
- name: ballast well
  desc: "Black water laps at your knees. Breaths left: $air."
  scene_relations: {Climb up: diving bell}
  items:
  - name: release bolt
    desc: It holds two tons of lead.
    neg_reward: It is too tight for fingers.
    transitions:
    - wait_for: apply, spanner
      ending: to the surface
      reward: The lead falls away, and the bell leaps upwards.
expect:
- play: [move(Climb down to the ballast), move(Climb up), move(Climb down to the ballast),
    move(Climb up), move(Climb down to the ballast), move(Climb up),
    move(Climb down to the ballast), move(Climb up)]
  outcome: lost
