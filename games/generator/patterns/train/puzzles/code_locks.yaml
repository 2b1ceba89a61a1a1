# Locks that take a code. A riddle supplies the code, its length and the prompt.
version: 1
split: train

patterns:
  wall safe:
    guards: [container]
    code: digits
    fits: [furnished]
    stands: wall
    holds: medium
    inside: in the wall safe
    before: >-
      A grey safe with a keypad and room for {length} digits. A strip of tape on it says "{prompt}".
    nudge: The keypad gives a low, disappointed beep.
    solved: The keypad chirps and the bolts draw back. In the safe you find {found}.
    after: A grey safe with its door ajar.
  briefcase:
    guards: [container]
    code: digits
    fits: [indoors]
    stands: surface
    holds: medium
    inside: in the briefcase
    before: An aluminium case with {length} numbered wheels. Its luggage tag says "{prompt}".
    nudge: The catches stay down.
    solved: Both catches snap up together. In the briefcase you find {found}.
    after: The briefcase lies open.
  steel cupboard:
    guards: [container]
    code: digits
    fits: [working, kitchen, damp, loft, outdoors]
    stands: floor
    holds: large
    inside: in the steel cupboard
    before: >-
      A tall cupboard with a built-in lock of {length} numbered dials. Chalked on the door is
      "{prompt}".
    nudge: The handle will not turn on those numbers.
    solved: The last dial clicks and the handle turns. In the cupboard you find {found}.
    after: The tall cupboard stands open.
  deed box:
    guards: [container]
    code: letters
    fits: [indoors]
    stands: surface
    holds: medium
    inside: in the deed box
    before: >-
      A black steel box, closed by {length} rings of capital letters. Its label says "{prompt}".
    nudge: The rings spin, and the lid stays shut.
    solved: The rings line up and the lid lifts. Under some old receipts you find {found}.
    after: The deed box is open.
  map cylinder:
    guards: [container]
    code: letters
    fits: [furnished, loft]
    stands: surface
    holds: small
    inside: in the map cylinder
    before: >-
      A brass tube with {length} bands of capital letters round it. The cap is engraved "{prompt}".
    nudge: The cap does not move.
    solved: The cap slides off with a sigh. In the tube you find {found}.
    after: A brass tube with its cap off.
  keypad:
    guards: [door, exit]
    code: digits
    before: >-
      A keypad beside it asks for {length} digits. Somebody forgetful has pencilled on the wall
      "{prompt}".
    nudge: The keypad blinks red.
    solved: The keypad blinks green and the lock clicks.
    after: It stands open, and the keypad glows green.
  combination padlock:
    guards: [door, gate, stairs]
    code: digits
    item: "{place} grille"
    before: >-
      A folding steel grille, closed by a hardened padlock with {length} numbered wheels. A tag on
      it says "{prompt}".
    nudge: You tug at the padlock, and it stays shut.
    solved: The padlock drops open and you push the grille aside.
    after: The grille has been folded back.
  push-button lock:
    guards: [door, exit]
    code: digits
    before: >-
      Its lock has a column of numbered steel buttons, and takes {length} presses. A sticker on it
      says "{prompt}".
    nudge: The buttons spring back and the knob spins loosely.
    solved: The last button stays in, and the knob turns.
    after: It stands open, with its lock on the latch.
  letter lock:
    guards: [door, gate, exit]
    code: letters
    before: >-
      Its bolt runs through {length} brass drums of capital letters. Scratched above them is
      "{prompt}".
    nudge: The bolt will not pass the drums.
    solved: The last drum clicks into line and the bolt slides through.
    after: It stands open, with its bolt drawn.
