# Made by `escape-author generate`.
# Seed 1, size 3, depth 2, branching 2, difficulty normal, setting country station, split test.

- name: booking hall
  desc: >-
    You were photographing a disused country station when the demolition men secured it for the
    weekend. The booking hall has a high iron roof, and was built for crowds that never came.
  scene_relations:
    Go down to the coal cellar: coal cellar
  items:
  - position: between you and the outside world
    item:
      name: forecourt door
      states:
      - desc: >-
          It is not locked, but it is watched by a glass eye, a microphone and a heat probe, any of
          which will bolt it.
        neg_reward: One must be blinded, one deafened, and one kept chilly.
        transitions:
        - wait_for:
          - apply, bowler hat
          - apply, modelling clay
          - apply, frozen peas
          reward: >-
            With the bowler hat, the modelling clay and the frozen peas in place, nothing notices
            you turn the handle. You cross the forecourt and set off down the lane, towards the
            lights of the village. GAME END!
  - position: beside the barrier
    item:
      name: vending cabinet
      states:
      - desc: >-
          It is out of order, and vends for nothing. But its touch screen has sunk nine inches back
          down a slot, and answers only to living skin.
        neg_reward: >-
          Wood and plastic do not register. It wants something with as much juice in it as a finger.
        transitions:
        - wait_for:
          - apply, banana
          trigger:
          - change_state, 1
          - change_interact, false
          - change_visible, tool, bowler hat, true
          reward: >-
            You prod the screen with the banana, and it thanks you for your custom. In the tray you
            find a bowler hat.
      - desc: The screen says PLEASE CALL AGAIN.
  - position: under the clock
    item:
      name: tea chest
      states:
      - desc: It is full of wood shavings, which have been stirred lately.
        transitions:
        - wait_for:
          - click
          trigger:
          - change_state, 1
          - change_interact, false
          - change_visible, tool, banana, true
          reward: You grope among the shavings and find a banana.
      - desc: A tea chest in a litter of shavings.
  - position: leading down to the coal cellar
    item:
      name: coal cellar stairs
      states:
      - desc: A sack of lime has burst on them, and every step raises a choking cloud.
        neg_reward: You retreat, coughing. You could manage if the air were strained first.
        transitions:
        - wait_for:
          - apply, tea towel
          trigger:
          - change_state, 1
          - change_interact, false
          - change_visible, scene, coal cellar, true
          reward: >-
            With the tea towel over your nose and mouth, you get down and open a vent. The air
            clears. The way to the coal cellar is clear.
      - desc: White steps, with your footprints on them.
  - position: on the wall
    item:
      name: holiday poster
      states:
      - desc: A family in knitted swimsuits runs towards an improbably blue sea.
  tools:
  - position: on a long bench
    tool:
      name: tea towel
      states:
      - desc: Clean linen, printed with the birds of the seashore.
        apply_to:
        - coal cellar stairs
  - position: in the tea chest
    tool:
      name: banana
      visible: false
      states:
      - desc: Long, moist and only slightly brown.
        apply_to:
        - vending cabinet
  - position: in the vending cabinet
    tool:
      name: bowler hat
      visible: false
      states:
      - desc: Hard, black felt that lets in no daylight.
        apply_to:
        - forecourt door

- name: coal cellar
  desc: The coal has all gone, but it has left its colour on everything.
  visible: false
  scene_relations:
    Go back up to the booking hall: booking hall
  items:
  - position: on the vault
    item:
      name: stalactites
      states:
      - desc: Thin and white, they grow an inch every ten years.
  tools:
  - position: on the bottom step
    tool:
      name: modelling clay
      states:
      - desc: A grey lump, so chilled that it is as hard as a cobble.
        wait_for:
        - hand warmer
      - desc: A soft grey lump that keeps every mark.
        apply_to:
        - forecourt door
  - position: on a sooty ledge
    tool:
      name: hand warmer
      states:
      - desc: A sachet that gets very hot when you squeeze it.
        apply_to:
        - modelling clay
  - position: on the bottom step
    tool:
      name: frozen peas
      states:
      - desc: Straight from somebody's freezer, and furred with frost.
        apply_to:
        - forecourt door
