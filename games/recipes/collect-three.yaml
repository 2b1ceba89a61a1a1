# Collect three: any three of four things, counted.
#
# Each coin works once and leaves the bag, so none counts twice. To need every one of some tools,
# no counter is wanted: list all their waits in one transition.

version: 2
counters:
  paid: {max: 3}
scenes:
- name: pier
  desc: The last ferry is waiting beyond the turnstile.
  items:
  - name: slot
    requires: count, paid < 3
    desc: It takes any three coins, and has had $paid.
    transitions:
    - {wait_for: "apply, penny", trigger: "add, paid, 1", reward: The penny drops.}
    - {wait_for: "apply, franc", trigger: "add, paid, 1", reward: The franc drops.}
    - {wait_for: "apply, peso", trigger: "add, paid, 1", reward: The peso drops.}
    - {wait_for: "apply, dime", trigger: "add, paid, 1", reward: The dime drops.}
  - name: turnstile
    desc: It is worked by the slot.
    neg_reward: It holds. You have paid $paid of three coins.
    transitions:
    - wait_for: click
      requires: count, paid = 3
      ending: aboard
      reward: You push through, and jump for the deck.
  tools:
  - {name: penny, position: under the bench, desc: It is green with age.}
  - {name: franc, position: between two planks, desc: It is a long way from home.}
  - {name: peso, position: in the telescope, desc: It is bent.}
  - {name: dime, position: on the rail, desc: A gull has been at it.}
expect:
- shortest_at_least: 7
