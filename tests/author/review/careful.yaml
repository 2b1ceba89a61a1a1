version: 2
title: The lock keeper
intro: The river has been climbing all night.
counters:
  level: {max: 4}
timers:
- name: flood
  steps: 15
  requires: item, sluice, raised
  ending: swept away
  loses: true
  reward: The water takes you.
scenes:
- name: cottage
  desc: A low room that smells of wet dog.
  scene_relations:
    Go out: {to: towpath, requires: "has, boots", neg_reward: Not in your socks.}
  items:
  - {name: spider, desc: A spider.}
  - {name: stool, desc: A milking stool.}
  - {name: calendar, desc: A calendar., examine: "Ann's birthday is ringed in May, Bob's in March, Cy's in June."}
  - {name: sampler, desc: A sampler., neg_reward: "Stitched in red: the robin comes before the wren, and the owl after both."}
  - name: tin
    states:
    - desc: 'It has three wheels, and a label: "legs of the spider, the stool and yourself".'
      transitions: {wait_for: "input, 832", clues: ["item, spider", "item, stool"], trigger: ["change_state, 1", "change_visible, tool, biscuit, true"], reward: One biscuit is left.}
    - desc: Crumbs.
  - name: chest
    states:
    - desc: A chest whose dials want the children's months, eldest to youngest by name.
      transitions: {wait_for: "input, 536", clues: "item, calendar", trigger: ["change_state, 1", "change_visible, tool, boots, true"], reward: Your boots!}
    - desc: Open.
  - name: bird box
    states:
    - desc: Its lock takes the initials of three birds.
      transitions: {wait_for: "input, RWO", clues: "item, sampler", trigger: ["change_state, 1", "change_visible, tool, windlass, true"], reward: The windlass was in it.}
    - desc: Open.
  tools:
  - {name: biscuit, visible: false, desc: A dog biscuit.}
  - {name: boots, visible: false, desc: Green and tall.}
  - {name: windlass, visible: false, desc: A crank with a square eye.}
- name: towpath
  desc: Mud, and the roar of the weir.
  scene_relations: {Go in: cottage, Go to the boat: mooring}
  items:
  - name: terrier
    states:
    - {name: guarding, desc: A terrier sits on the gear and dares you., transitions: {wait_for: "apply, biscuit", trigger: "change_state, busy", reward: He carries it off.}}
    - {name: busy, desc: He is crunching.}
  - name: sluice
    states:
    - name: shut
      desc: Its spindle is square.
      neg_reward: The dog will not let you near.
      transitions: {wait_for: "apply, windlass", requires: "item, terrier, busy", trigger: "change_state, raised", reward: "Water thunders in, and will soon be over the bank."}
    - {name: raised, desc: It is up.}
  - name: plank
    desc: A plank lies over the weir, green with slime. It would be madness to try it.
    transitions: {wait_for: click, ending: the weir, loses: true, reward: You slip.}
- name: mooring
  desc: Your boat lies here.
  scene_relations: {Back: towpath}
  items:
  - name: boat
    desc:
    - {requires: "item, sluice, raised", text: It floats.}
    - text: It sits on the mud.
    transitions: {wait_for: click, requires: "item, sluice, raised", ending: away, reward: You cast off.}
