# Locks that take a code. A riddle supplies the code, its length and the prompt.
version: 1
split: test

patterns:
  old telephone:
    guards: [container]
    code: digits
    fits: [furnished]
    stands: surface
    holds: small
    inside: in the base of the old telephone
    before: >-
      Its base is a strongbox, which opens when {length} digits are dialled. The card in the middle
      of the dial says "{prompt}".
    nudge: A recorded voice says that the number has not been recognised.
    solved: It rings once, and its base slides out. In it you find {found}.
    after: Its base is open, and the line is dead.
  adding machine:
    guards: [container]
    code: digits
    fits: [indoors]
    stands: surface
    holds: small
    inside: in the drawer of the adding machine
    before: >-
      Its drawer opens for one entry of {length} digits. The last thing printed on its roll is
      "{prompt}".
    nudge: It prints ERROR, in red.
    solved: You pull the handle and the drawer rings open. In it you find {found}.
    after: Its drawer is out.
  chained hamper:
    guards: [container]
    code: digits
    stands: floor
    holds: large
    before: >-
      A bicycle lock with {length} numbered rings holds it shut. A luggage label says "{prompt}".
    nudge: The rings grind, and the chain holds.
    solved: The lock pulls apart. Under a tablecloth you find {found}.
    after: The hamper is open, and its chain lies in a heap.
  typewriter case:
    guards: [container]
    code: letters
    fits: [indoors]
    stands: surface
    holds: medium
    before: >-
      Its keys stick out through the lid, and it opens to {length} capital letters. The sheet in the
      roller says "{prompt}".
    nudge: The bell does not ring.
    solved: The bell rings and the lid lifts. Beside the ribbon you find {found}.
    after: The case is open.
  alphabet chest:
    guards: [container]
    code: letters
    stands: floor
    holds: medium
    before: >-
      It has {length} wooden blocks on a spindle, with a capital on every face. Burnt into the lid
      is "{prompt}".
    nudge: The blocks clack round, and nothing else moves.
    solved: The last block drops into a notch. Under the lid you find {found}.
    after: The chest is open.
  entry phone:
    guards: [door, exit]
    code: digits
    before: >-
      An entry phone beside it takes {length} digits. Behind its little window, a slip says
      "{prompt}".
    nudge: It rings in some empty room, and stops.
    solved: It crackles, and the lock buzzes.
    after: It stands open, and the phone hums.
  counter lock:
    guards: [door, gate, stairs, hatch]
    code: digits
    item: "{place} barrier"
    before: >-
      It is barred by a rod that runs through an old mileage counter of {length} digits. Painted
      along the rod is "{prompt}".
    nudge: The rod knocks against the counter and stops.
    solved: The last digit rolls up, and the rod slides out.
    after: It stands open, with its rod drawn.
  password grille:
    guards: [door, gate, exit]
    code: letters
    before: >-
      A little machine behind a grille wants a password of {length} capital letters, spelt out on
      its keys. Its screen says "{prompt}".
    nudge: The screen says NEVER HEARD OF YOU.
    solved: The screen says PASS, FRIEND, and the bolts go back.
    after: It stands open.
