# Made by `escape-author generate`.
# Seed 0, size 3, depth 2, branching 2, difficulty normal, setting theatre, split test.

- name: foyer
  desc: >-
    Your audition was the last of the day, and the theatre was locked while you were still looking
    for your coat. The foyer is all red plush and gilt, under a dome of peeling cherubs.
  scene_relations:
    Go to the bar: bar
  items:
  - position: between you and the outside world
    item:
      name: street door
      states:
      - desc: >-
          A cheap camera lets through anyone at all, except those that it has marked as intruders.
          It has marked you.
        neg_reward: >-
          You scowl and you simper, but it knows you. It would be glad to see somebody else.
        transitions:
        - wait_for:
          - apply, party mask
          reward: >-
            You approach from behind the party mask. It says "Welcome back", and unlocks. You step
            out under the unlit canopy and take a small bow to the empty street. GAME END!
  - position: at the foot of the grand stairs
    item:
      name: followspot case
      states:
      - desc: >-
          A sealed, see-through case, right in the beam of a great lamp. Its lid is tied down from
          within by a single black hair.
        neg_reward: >-
          The beam is warm on your hand. Gathered to a point, it would be a good deal more.
        transitions:
        - wait_for:
          - apply, reading glasses
          trigger:
          - change_state, 1
          - change_interact, false
          - change_visible, tool, wax crayon, true
          reward: >-
            You focus the beam through the reading glasses. The hair smokes and parts, and you find
            a wax crayon.
      - desc: The case is open, and smells singed.
  - position: on the way to the bar
    item:
      name: bar door
      states:
      - desc: >-
          A little machine behind a grille wants a password of seven capital letters, spelt out on
          its keys. Its screen says "Where I was born".
        neg_reward: The screen says NEVER HEARD OF YOU.
        transitions:
        - wait_for:
          - input, BELVOIR
          trigger:
          - change_state, 1
          - change_interact, false
          - change_visible, scene, bar, true
          reward: The screen says PASS, FRIEND, and the bolts go back. The way to the bar is clear.
      - desc: It stands open.
  - position: beside a pillar
    item:
      name: umbrella stand
      states:
      - desc: A tall china pot with no umbrellas in it, and something at the bottom.
        transitions:
        - wait_for:
          - click
          trigger:
          - change_state, 1
          - change_interact, false
          - change_visible, item, house sign, true
          reward: You reach in up to the shoulder and find a house sign.
      - desc: A tall, empty china pot.
  - position: in the umbrella stand
    item:
      name: house sign
      visible: false
      states:
      - desc: A slice of log with BELVOIR burnt into it. On the back is "From the old place".
  - position: in a gilt frame
    item:
      name: playbill
      states:
      - desc: It announces a farewell tour, the star's fourth.
  tools:
  - position: on the ticket counter
    tool:
      name: reading glasses
      states:
      - desc: Very strong. They make your thumb look enormous.
        apply_to:
        - followspot case
  - position: in the followspot case
    tool:
      name: wax crayon
      visible: false
      states:
      - desc: Fat and black, in a loose paper sleeve.
        apply_to:
        - party mask

- name: bar
  desc: The interval bar is the size of a railway carriage, and the carpet clings to your shoes.
  visible: false
  scene_relations:
    Go back to the foyer: foyer
  items:
  - position: all over one wall
    item:
      name: signed photographs
      states:
      - desc: Everybody in them sends everybody else their fondest love.
  tools:
  - position: on a corner table
    tool:
      name: party mask
      states:
      - desc: A blank white oval, meant for you to add your own features.
        wait_for:
        - wax crayon
      - desc: You have given it a grin and eyebrows, and it looks like somebody.
        apply_to:
        - street door
