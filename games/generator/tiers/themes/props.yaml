# What notes are written on.
papers:
  seaside postcard: A view of a pier, with writing on the back.
  beer mat: Somebody has written all round the edge.
  used envelope: The back has been put to use.
  laundry ticket: It is covered in very small writing.
  paper napkin: The ink has spread, but it can be read.
  index card: It has strayed from its box.
  diary page: It has been torn out along the stitching.
  calendar leaf: A month of no importance, used as scrap.
  grocer's bill: It is unpaid, and written over.
  seed packet: It is empty, and has been slit open to write in.
  shirt cuff: A stiff, detachable one, used as a notebook.
  paper plate: It has been written on in a spiral.
  blotter: For once, the writing on it is the right way round.
  bookmark: A strip of card with a tassel.
  birthday card: The greeting has been crossed out to make room.
  wallpaper sample: Roses on one side, and writing on the other.
  cigar box lid: A thin slip of cedar, closely written.
  paper boat: It unfolds into a written sheet.
  hymn sheet: The margins have been filled during a long sermon.
  raffle ticket: It won nothing, and has been written on.
  dance card: It has no partners on it, only notes.
  chocolate wrapper: It has been smoothed flat to write on.
  visiting card: The name has been scratched out, and the rest filled up.
  exercise page: It is ruled in faint blue, with a margin.
  tea packet: One side has been flattened and written on.
  jam pot cover: A circle of parchment, written edge to edge.
  betting slip: The horse is forgotten, but not what is on the back.
  pools coupon: None of it has been filled in as intended.

# A false note, and the reason to set it aside. Each note gets one of the `marks`. If they are
# `in order`, that of the false note comes before that of the note that it stands for.
false notes:
  superseded:
    marks: January, February, March, April, May, June, July, August, September, October
    in order: yes
    mark: ", is dated {marked}"
    caution: " I got one wrong and wrote it again later that year, so go by the later of the two."
    reply: That comes of the note dated {marked}. There is a later one with the same number.
  forged:
    marks: red, green, violet, brown, blue, black, orange, grey
    mark: ", is in {marked} ink"
    caution: " There is a forgery about as well, and one of the true notes says how to know it."
    warning: " A postscript says that the {topic} note in {marked} ink is the forgery."
    reply: That comes of the note in {marked} ink. One of the others has a postscript about it.

# What a machine lacks. Those that nearly fit differ from one in `size` or in `shape`.
parts:
  cog:
    traits: cog, metal
    names: bronze cog, steel cog, blackened cog, painted cog
    sizes: 18, 20, 24, 28, 32
    shapes: square, round, six-sided
    desc: It has {size} teeth and a {shape} hole.
    wanted: a cog of {size} teeth with a {shape} hole
    wrong size: With {size} teeth, it does not mesh.
    wrong shape: Its {shape} hole will not go on the spindle.
  fuse:
    traits: conductor
    names: china fuse, glass fuse, slate fuse, mica fuse
    sizes: 3, 5, 10, 13, 15
    shapes: flat, forked, pointed
    desc: It is marked {size} amps, and has {shape} ends.
    wanted: a fuse of {size} amps with {shape} ends
    wrong size: The holder is made for another rating than {size} amps, and rejects it.
    wrong shape: Its {shape} ends will not go into the clips.
  belt:
    traits: belt, strap
    names: canvas drive belt, hide drive belt, rubber drive belt, webbing drive belt
    sizes: 14, 16, 19, 22, 26
    shapes: flat, ribbed, toothed
    desc: A {shape} loop, stamped {size} inches.
    wanted: a {shape} drive belt of {size} inches
    wrong size: At {size} inches, it is the wrong length for the pulleys.
    wrong shape: A {shape} belt rides straight off these pulleys.
  spring:
    traits: springy
    names: blued mainspring, bright mainspring, oily mainspring, tarnished mainspring
    sizes: 6, 7, 9, 12, 14
    shapes: hooked, slotted, looped
    desc: It has {size} coils and a {shape} end.
    wanted: a mainspring of {size} coils with a {shape} end
    wrong size: With {size} coils, it does not sit in the barrel.
    wrong shape: Its {shape} end finds nothing to catch on.
  piston:
    traits: cylinder, metal
    names: gunmetal piston, nickel piston, pewter piston, sooty piston
    sizes: 30, 35, 40, 45, 50
    shapes: domed, flat, dished
    desc: It is {size} millimetres across, with a {shape} head.
    wanted: a piston of {size} millimetres with a {shape} head
    wrong size: At {size} millimetres, it is not made for this cylinder.
    wrong shape: Its {shape} head does not seat.
  cam:
    traits: metal
    names: boxwood cam, horn cam, alloy cam, bakelite cam
    sizes: 2, 3, 4, 5, 6
    shapes: square, triangular, keyed
    desc: It has {size} lobes and a {shape} hole.
    wanted: a cam of {size} lobes with a {shape} hole
    wrong size: With {size} lobes, it jams against the follower.
    wrong shape: Its {shape} hole will not go on the shaft.
  flywheel:
    traits: metal, spin
    names: red flywheel, green flywheel, rusty flywheel, polished flywheel
    sizes: 3, 4, 5, 6, 8
    shapes: grooved, smooth, notched
    desc: A little one, with {size} spokes and a {shape} rim.
    wanted: a flywheel of {size} spokes with a {shape} rim
    wrong size: With {size} spokes, it is out of step with the works.
    wrong shape: Its {shape} rim does not engage.
  coil:
    traits: wire, conductor
    names: waxed coil, taped coil, varnished coil, silk-bound coil
    sizes: 50, 80, 120, 200, 250
    shapes: hollow, solid, split
    desc: It is marked {size} turns, and has a {shape} core.
    wanted: a coil of {size} turns with a {shape} core
    wrong size: At {size} turns, it only hums and grows warm.
    wrong shape: Its {shape} core does not fit the mounting.

flawed tool: The {tool} would be just the thing, if it were in a fit state to use.
