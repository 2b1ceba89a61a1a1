# What a machine opens. These are patterns, whose {prompt} is the machine's own description.
version: 1

patterns:
  iron cabinet:
    guards: [container]
    code: machine
    holds: large
    before: A cast-iron cabinet, bolted from within by its own machinery. {prompt}
    solved: The bolts draw back one after another. In the cabinet you find {found}.
    after: It stands open, and its machinery is still.
  inventor's chest:
    guards: [container]
    code: machine
    fits: [indoors]
    holds: large
    before: Somebody with long evenings to fill has made this chest into a machine. {prompt}
    solved: The lid rises by itself, a little smugly. Under it you find {found}.
    after: Its lid is up, and its works have run down.
  pier machine:
    guards: [container]
    code: machine
    holds: large
    before: An old amusement from the end of some pier, with a locked cupboard for prizes. {prompt}
    solved: It plays three bars of a march, and the cupboard opens on {found}.
    after: Its cupboard is open, and it has nothing more to give.
  patent strongbox:
    guards: [container]
    code: machine
    holds: large
    before: It once won a medal at an exhibition, for being so hard to open. {prompt}
    solved: The front folds down like a drawbridge. Behind it you find {found}.
    after: Its front is down.
  geared door:
    guards: [door, exit]
    code: machine
    before: Its bolts are driven by a machine that covers it from top to bottom. {prompt}
    solved: The machine thinks it over, and draws the bolts.
    after: It stands open, and its machine is still.
  patent lock:
    guards: [door, exit]
    code: machine
    before: It has a patent lock as big as a wardrobe, and no keyhole. {prompt}
    solved: Something heavy rolls over inside the lock, and it lets go.
    after: It stands open, lock and all.
  portcullis:
    guards: [door, gate, stairs]
    code: machine
    item: "{place} portcullis"
    before: A steel lattice bars the way, and only the engine on it can raise it. {prompt}
    solved: The lattice shudders and climbs out of sight.
    after: It has been raised.
  powered shutter:
    guards: [door, hatch, stairs]
    code: machine
    item: "{place} shutter"
    before: A riveted shutter, with an apparatus for winding it back. {prompt}
    solved: The shutter rumbles aside.
    after: It has been wound back.
