version: 2
title: The manor
counters:
  tries: {max: 3}
  weight: {max: 9}
timers:
- name: gas
  steps: 12
  requires: item, stove, lit
  ending: overcome
  loses: true
  reward: You fall asleep for good.
scenes:
- name: foyer
  desc: A grand foyer with a marble floor and a chandelier.
  scene_relations:
    Go to the library: library
    Go to the kitchen: kitchen
    Go upstairs: {to: landing, requires: "item, bust, turned"}
  items:
  - name: front door
    desc: A heavy oak door with a brass keyhole.
    neg_reward: It will not open.
    transitions: {wait_for: "apply, silver key", requires: ["item, lever, down", "item, stove, lit"], ending: out, reward: You leave.}
  - name: bust
    states:
    - {name: front, desc: A marble bust of a Roman emperor., transitions: {wait_for: "apply, feather", trigger: "change_state, turned", reward: The bust turns.}}
    - {name: turned, desc: It faces the wall.}
  - name: umbrella stand
    desc: A brass umbrella stand.
    transitions: {wait_for: click, ending: impaled, loses: true, reward: A spike shoots out.}
  tools:
  - {name: front door key, desc: A big iron key.}
- name: library
  desc: Shelves of books rise to the ceiling.
  scene_relations: {Back: foyer}
  items:
  - {name: portrait, desc: A gloomy portrait of a stern lady in black.}
  - name: safe
    states:
    - desc: A safe with a four-digit keypad.
      transitions: {wait_for: "input, 7305", clues: "item, portrait", trigger: ["change_state, 1", "change_visible, tool, silver key, true"], reward: The safe opens.}
    - desc: It is open and empty.
  - name: desk
    states:
    - desc: A desk with a letter lock.
      transitions: {wait_for: "input, raven", trigger: ["change_state, 1", "change_visible, tool, matches, true"], reward: The drawer slides out.}
    - desc: It is open.
  tools:
  - {name: feather, desc: A white feather.}
  - {name: matches, visible: false, desc: A box of matches.}
- name: kitchen
  desc: A kitchen with copper pans.
  scene_relations: {Back: foyer}
  items:
  - name: stove
    states:
    - {name: cold, desc: An iron stove., transitions: {wait_for: "apply, matches", trigger: "change_state, lit", reward: It lights.}}
    - {name: lit, desc: A cosy glow.}
  - name: bottle
    desc: A tall green bottle with a cork.
    transitions: {wait_for: click, ending: poisoned, loses: true, reward: You drink and keel over.}
  tools:
  - {name: silver key, visible: false, desc: A small silver key.}
- name: landing
  desc: A landing.
  scene_relations: {Down: foyer}
  items:
  - name: lever
    states:
    - {name: up, desc: A lever., transitions: {wait_for: click, trigger: "change_state, down", reward: You pull the lever.}}
    - {name: down, desc: It is down.}
