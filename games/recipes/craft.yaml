# A craft: two tools that make one.
#
# A tool's state waits for other tools, and `craft(magnet, string)` brings it to its next state. It
# can be used only in its last state.

version: 2
scenes:
- name: yard
  desc: The gate is locked, and you heard its key go down the drain.
  items:
  - name: drain
    states:
    - name: glinting
      desc: An iron key lies a yard below the grating.
      neg_reward: Your fingers are much too short.
      replies:
        apply, magnet: It would have to be lowered on something.
        apply, string: It reaches the key, and has nothing to hold it with.
      transitions:
      - wait_for: apply, magnet
        trigger:
        - change_state, empty
        - change_visible, tool, gate key, true
        reward: You fish up the key, and drop it on the cobbles.
    - name: empty
      desc: There is only mud in it now.
  - name: gate
    desc: It is too high to climb.
    neg_reward: It is locked.
    transitions:
    - wait_for: apply, gate key
      ending: out
      reward: The gate swings open.
  tools:
  - name: magnet
    states:
    - desc: A horseshoe magnet, with a hole at the top.
      wait_for: string
    - desc: A magnet on a long string.
  - name: string
    desc: About two yards of it.
  - name: gate key
    visible: false
    desc: It is rather slimy.
expect:
- action: apply(magnet, drain)
  needs: craft(magnet, string)
