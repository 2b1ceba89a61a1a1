# The words of the machines, by kind. `names` are the controls, and `$left` is the room's own counter.
common:
  release: When all is right, one press on it will open it.
  lacks: At present it is out of order, and a repairer's ticket on it says "Needs {parts}".
  too early: The {part} is right, but cannot go in before {first}.
  half fitted: The {part} goes in. That is half of the repair.
  fitted: The {part} goes in, and the works of the {machine} come to life.
  not yet: It stays shut. {wrong}
  wrong: It shows {now}, which is not what it asks for.
  still dead: Nothing stirs until it has all that the repairer's ticket asks for.
  dead: It does nothing. The {machine} is not working yet.
  beside: beside the {machine}
  afar: on the wall
  line: cable
  linked: A {line} runs from it to the {machine} in the {scene}.
  controls: It is worked by {names}.
  done: It has done its work.
  here: the {name}
  elsewhere: the {name} in the {scene}

dials:
  face: >-
    Its dials run from 0 to {last} and round again. They show {now}, and a plate under them asks for
    {target}. Each {noun} always turns the same dials by the same amounts, but the gears are hidden.
  control: It is unmarked, and springs back when it is let go.
  worked: Gears mutter in the {machine}. Its dials show {now}.
  themes:
  - {noun: lever, names: "red lever, green lever, white lever, black lever"}
  - {noun: treadle, names: "oak treadle, ash treadle, elm treadle, pine treadle"}

register:
  face: >-
    Its counter shows {now}, and a plate under it asks for {target}. The maker's label says that one
    {noun} always doubles the number or always trebles it, one adds a fixed amount, and one takes
    the number from {last}, but not which is which. The counter keeps only the remainder on
    dividing by {size}, from 0 to {last}.
  control: Whatever was written on it has worn away.
  worked: The {machine} chatters to itself. Its counter shows {now}.
  themes:
  - {noun: plunger, names: "round plunger, square plunger, oval plunger"}
  - {noun: button, names: "china button, ebony button, pearl button"}

tiles:
  face: >-
    A row of numbered tiles behind glass reads {now}, and a plate under it asks for {target}. Each
    {noun} always moves the tiles in the same places in the same way, but the rods are hidden.
  control: It is unmarked, and goes back by itself when it is let go.
  worked: Tiles clatter in the {machine}. They read {now}.
  themes:
  - {noun: handle, names: "lion handle, swan handle, dragon handle"}
  - {noun: knob, names: "fluted knob, plain knob, beaded knob"}

gauges:
  face: >-
    Its gauges run from 0 to {last}, and stop at either end. They show {now}, and a plate under them
    asks for {target}. Each {noun} always moves the same gauges by the same amounts, as far as they
    will go, but the pipes are hidden.
  control: It is unmarked, and shuts itself off after a moment.
  worked: Pipes knock in the {machine}. Its gauges show {now}.
  themes:
  - {noun: stopcock, names: "blue stopcock, yellow stopcock, grey stopcock, brown stopcock"}
  - {noun: valve, names: "squat valve, tall valve, crooked valve, dented valve"}

jugs:
  face: >-
    Glass tanks of {liquid} are built into it. Full, they would hold these pints: {sizes}. They hold
    {now}, and a plate under them asks for {target}. A pump, once started, runs until one tank is
    empty or the other is full.
  labels: A, B, C, D
  amount: "{label} {value}"
  names: first pump, second pump, third pump, fourth pump, fifth pump, sixth pump, seventh pump
  control: It pumps from tank {source} into tank {sink}.
  worked: The {liquid} gurgles across. The tanks of the {machine} hold {now}.
  refusal: Either tank {source} is empty, or tank {sink} is full. The tanks hold {now}.
  themes:
  - liquid: green water
  - liquid: lamp oil

trades:
  face: >-
    Tubes of {tokens} are built into it, and each holds {last} at most: a slide that would overfill one will not
    move. They hold {now}, and a plate
    under them asks for exactly {target}.
  amount: "{value} {label}"
  names: first slide, second slide, third slide, fourth slide, fifth slide, sixth slide
  control: It takes {takes}, and gives {gives}.
  reset: It puts the tubes back as they began, with {first}.
  worked: The {tokens} rattle down. The tubes of the {machine} hold {now}.
  refusal: There is too little to pay with, or no room for what it gives. The tubes hold {now}.
  themes:
  - {tokens: tokens, labels: "copper, silver, gold"}
  - {tokens: beads, labels: "amber, coral, jet"}

deadlines:
  face: >-
    It runs against the clock, and its pointer stands at $left. Once started, the pointer drops by 1 after
    each further move or other action that does something, setting a catch included. All {count} catches
    must be set, and the {machine} pressed, before it reaches 0.
  release: ""
  wrong: Every catch must be set, with the pointer still above 0. It stands at $left.
  names: clock winder, north catch, south catch, east catch, west catch, middle catch
  starter: >-
    It starts the pointer at {start}, or stops it if it is running. Either way the catches come
    undone.
  started: The clock of the {machine} starts to tick, with every catch undone and its pointer at $left.
  stopped: The clock of the {machine} falls silent, and every catch comes undone.
  catch: It must be set while the pointer still stands at {least} or more, or the clock stops.
  set catch: It is set.
  worked: The catch snaps home, and a bolt slides in the {machine}.
  not running: It will not hold until the clock winder has started the pointer.
  already set: It is set already.
  missed: That is below {least}, and the {name} was not set. The pointer falls to 0, and every catch comes undone.
  tick: The pointer drops to $left.
  run out: The pointer reaches 0, and every catch comes undone.

refills:
  face: >-
    It runs on compressed air, and the pressure stands at $left. Once it is pumped up, the pressure drops by 1 after
    each further move or other action that does something, opening a tap included. A tap first adds its air,
    then a safety valve blows off anything over {last}, and only then comes the drop.
    All {count} taps must be
    opened, and the {machine} pressed, without it ever reaching 0.
  release: ""
  wrong: Every tap must be open, with the pressure still above 0. It stands at $left.
  line: pipe
  names: air pump, north tap, south tap, east tap, west tap, middle tap
  starter: >-
    It leaves the pressure at exactly {start}, or lets it all out if there is any. Either way the
    taps close.
  started: The pipes of the {machine} start to hiss, with every tap closed and the pressure at $left.
  stopped: The air sighs out of the {machine}, and every tap closes.
  catch: It is on an air bottle, and adds {gain} to the pressure when it is opened.
  set catch: It is open, and its bottle is empty.
  worked: Air rushes down the pipe, and a bolt slides in the {machine}.
  not running: It will not turn until the air pump has put some pressure in the pipes.
  already set: It is open already.
  tick: The pressure drops to $left.
  run out: The pressure reaches 0. Every tap closes, and the bottles fill again.
