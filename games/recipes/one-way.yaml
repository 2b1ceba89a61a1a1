# A one-way passage that traps nobody.
#
# An exit is one-way unless the other scene lists a way back. A player who could drop down without
# the crowbar could never win, which is a softlock. So the exit requires it.

version: 2
scenes:
- name: laundry
  desc: The door is bricked up. There would be no climbing back up the chute.
  scene_relations:
    Slide down the chute:
      to: cellar
      requires: has, crowbar
      neg_reward: The cellar has been nailed up for years. Better take something to open it with.
  tools:
  - name: crowbar
    position: behind the mangle
    desc: A yard of steel.
- name: cellar
  desc: You land on forty years of sheets.
  items:
  - name: coal hatch
    desc: It is nailed shut.
    neg_reward: The nails hold.
    transitions: {wait_for: "apply, crowbar", ending: out, reward: You crawl on to the pavement.}
expect:
- action: move(Slide down the chute)
  needs: click(crowbar)
