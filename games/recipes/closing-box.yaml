# A box that closes again: what is inside shows only while it is open.
#
# `requires` on a tool hides it where it lies, and no longer matters once it is in the bag. Here
# the lid has to be shut again, too.

version: 2
scenes:
- name: box room
  desc: There is a trapdoor in the ceiling, just out of reach.
  items:
  - name: trunk
    states:
    - name: shut
      desc: Its lid is shut, and looks strong enough to stand on.
      transitions: {wait_for: click, trigger: "change_state, open", reward: You raise the lid.}
    - name: open
      desc: Its lid is up.
      transitions: {wait_for: click, trigger: "change_state, shut", reward: You lower the lid.}
  - name: trapdoor
    desc: It is screwed shut, right above the trunk.
    neg_reward: The screws are tight.
    replies:
      apply, screwdriver: You cannot stand on an open trunk.
    transitions:
    - wait_for: apply, screwdriver
      requires: item, trunk, shut
      ending: into the loft
      reward: From the lid of the trunk, you draw the screws.
  tools:
  - name: screwdriver
    requires: item, trunk, open
    position: in the trunk
    desc: It has a worn wooden handle.
expect:
- play: [click(trunk), click(trunk), click(screwdriver)]
  outcome: invalid
