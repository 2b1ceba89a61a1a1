# Code lock: a code that is worked out from two clues, one of them under a closer look.
#
# A text that spells a code is its clue. When the code has to be worked out, list under `clues` all
# that the player must have seen. The solution and the hints then go to look first.

version: 2
scenes:
- name: study
  desc: A room for someone who liked sums.
  items:
  - name: portrait
    desc: The founder, over a small brass plate.
    examine: The plate says that he was born in 1850.
  - name: diary
    desc: It lies open at "I built this house at 31."
  - name: door
    desc: Its four dials are labelled "The year this house was built".
    neg_reward: The dials spin back.
    replies:
      input, 1850: He was a little young for it then.
    transitions:
    - wait_for: input, 1881
      clues:
      - item, portrait
      - item, diary
      hints:
      - Two things here speak of the founder.
      - Add his age to the year of his birth.
      ending: out
      reward: The last dial clicks.
expect:
- play: input(1850, door)
  outcome: nothing
