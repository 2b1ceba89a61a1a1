version: 2
title: The sluice
author: A model
intro: The tide is coming in.
language: en
theme: {font: serif}
counters:
  cranks: {max: 3}
  dial: {min: 1, max: 4, wraps: true}
timers:
- name: wick
  steps: 4
  requires: tool, taper, lit
  trigger: change_state, tool, taper, cold
  reward: The taper gutters out.
- name: tide
  steps: 40
  ending: too late
  loses: true
  reward: The water closes over the roof.
scenes:
- name: wheel house
  desc: The tide is $tide steps away.
  scene_relations:
    Go down: {to: culvert, requires: "count, cranks = 3", neg_reward: The gate is shut.}
  items:
  - name: crank
    position: on the wall
    desc: It has been turned $cranks times.
    transitions:
      wait_for: click
      requires: count, cranks < 3
      trigger: add, cranks, 1
      reward: It creaks.
  - name: knob
    desc: It points at $dial.
    transitions: {wait_for: click, trigger: "add, dial, 1", reward: It clicks.}
  - name: stove
    aliases: [fire]
    desc: It is still warm.
    examine: The word ember is cast in its door.
    transitions:
    - wait_for: apply, taper
      trigger: change_state, tool, taper, lit
      reward: It catches.
  - name: oil drum
    desc: It is marked *no flames*.
    transitions:
      wait_for: apply, taper
      requires: tool, taper, lit
      ending: a bright flash
      loses: true
      reward: That was unwise.
  tools:
  - name: taper
    reusable: true
    states: [{name: cold, desc: A wax taper.}, {name: lit, desc: It burns fast.}]
- name: culvert
  desc:
  - requires: tool, taper, lit
    text: Wet brick gleams all round you.
  - text: It is pitch dark.
  scene_relations: {Go up: wheel house}
  items:
    name: grating
    requires: has, taper
    desc: It has a letter lock.
    transitions:
      wait_for: ["input, ember", "input, embers"]
      requires: ["count, dial = 3", "not, tool, taper, cold"]
      hints: [Look closely at the stove.]
      ending: the open sea
      reward: You wade out.
