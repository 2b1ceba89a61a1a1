# Instruments, bait, spare parts and junk.
version: 1

objects:
  # Eyes and ears
  magnifying glass:
    desc: A thick round lens on a horn handle.
    traits: [lens]
  reading glasses:
    desc: Very strong. They make your thumb look enormous.
    called: a pair of reading glasses
    size: small
    traits: [lens]
  binoculars:
    desc: Scuffed outside, but the lenses are perfect.
    called: a pair of binoculars
    traits: [far-lens]
  opera glasses:
    desc: Small and pearly. They bring far things surprisingly close.
    called: a pair of opera glasses
    traits: [far-lens]
  hand mirror:
    desc: An oval of bright glass on a handle.
    traits: [mirror, shiny]
  powder compact:
    desc: Long empty, but the mirror in its lid is spotless.
    size: small
    traits: [mirror, shiny]
  stethoscope:
    desc: Through it, your own sleeve sounds like a gale.
    traits: [listen, hose]
  ear trumpet:
    desc: A tin horn that makes the faintest tick loud.
    traits: [listen]
  soft pencil:
    desc: A stub with a thick, smudgy lead, and a scrap of paper wrapped round it.
    size: small
    traits: [crayon, hexagon]
  wax crayon:
    desc: Fat and black, in a loose paper sleeve.
    size: small
    traits: [crayon, wax]
  tuning fork:
    desc: Tapped on your knee, it hums a pure A.
    size: small
    traits: [note, prongs]
  harmonica:
    desc: A little rusty, but every note still sounds.
    size: small
    traits: [note]
  tin whistle:
    desc: Six holes, and a clear, piercing tone.
    traits: [note]

  # Bait and toys
  dog biscuits:
    desc: Bone-shaped, and smelling strongly of gravy.
    called: a box of dog biscuits
    traits: [meat]
  salami:
    desc: A whole cured sausage, pungent even through its wrapper.
    traits: [meat, flesh]
  tennis ball:
    desc: Bald, grey and covered in tooth marks.
    traits: [ball, missile]
  sardines:
    desc: The kind with a ring pull. You can almost smell them already.
    called: a tin of sardines
    traits: [meat]
  clockwork mouse:
    desc: Wound up, it scuttles about in a very lifelike way.
    size: small
    traits: [toy, runner]
  ball of wool:
    desc: Soft and red, with a loose end that twitches as you carry it.
    traits: [toy, cord]
  birdseed:
    desc: Millet and sunflower seeds.
    called: a packet of birdseed
    traits: [grain, filler, nibble]
  crackers:
    desc: Stale, and mostly crumbs.
    called: a packet of crackers
    traits: [grain, nibble]
  porridge oats:
    desc: A paper bag, leaking flakes at one corner.
    called: a bag of porridge oats
    traits: [grain, swell]
  apple:
    desc: Red, crisp and sweet-smelling.
    traits: [greens, juicy, flesh]
  carrot:
    desc: A big one, with its leafy top still on.
    traits: [greens, flesh, plug]
  glass earring:
    desc: Worthless, but it flashes like a diamond.
    size: small
    traits: [shiny, prism]
  tinsel:
    desc: It glitters at the slightest movement.
    called: a strand of tinsel
    size: small
    traits: [shiny, flutter]
  dart:
    desc: Brass-barrelled and well balanced, with a needle point.
    size: small
    traits: [missile, pin]
  catapult:
    desc: A forked stick and a strip of elastic, with a dried pea in the pouch.
    traits: [missile]

  # Parts made for one place
  iron key:
    desc: As long as your hand, with a plain ring for a bow.
    traits: [key]
  skeleton key:
    desc: Filed down to fit almost any big, old-fashioned lock.
    size: small
    traits: [key]
  brass cog:
    desc: A toothed wheel the size of a biscuit.
    size: small
    traits: [cog]
  bicycle sprocket:
    desc: A small steel wheel with even teeth.
    traits: [cog]
  chess king:
    desc: A boxwood king, with a peg in its base.
    size: small
    traits: [piece]
  draughts piece:
    desc: A round black counter, with a peg in its base.
    size: small
    traits: [piece]
  bone die:
    desc: A yellowed cube with a six on top and a peg underneath.
    size: small
    traits: [piece]
  domino:
    desc: The double five, with a peg glued to its back.
    size: small
    traits: [piece]
  toy bed:
    desc: A four-poster the size of a matchbox.
    size: small
    traits: [toy-bed]
  toy cradle:
    desc: Half a walnut shell on rockers, with a tiny pillow.
    size: small
    traits: [toy-bed]
  toy stove:
    desc: A cast-lead cooker an inch high.
    size: small
    traits: [toy-stove]
  toy dresser:
    desc: A tiny kitchen dresser with painted plates.
    size: small
    traits: [toy-stove]
  toy bath:
    desc: A claw-footed tub that would just hold your thumb.
    size: small
    traits: [toy-bath]
  toy washstand:
    desc: A tiny stand with a bead for a basin.
    size: small
    traits: [toy-bath]
  light bulb:
    desc: Sixty watts, with the filament unbroken.
    traits: [bulb]
  fridge bulb:
    desc: Small, but with an ordinary fitting and a sound filament.
    size: small
    traits: [bulb]
  marble:
    desc: A big glass one with a green twist inside.
    size: small
    traits: [sphere, missile]
  ball bearing:
    desc: A polished steel ball, as big as a cherry.
    size: small
    traits: [sphere, missile]
  leather belt:
    desc: Long and supple, with holes all the way along.
    traits: [belt, cord, strap]
  nylon stocking:
    desc: Stretchy, and far stronger than it looks.
    size: small
    traits: [belt, cord, strap, hood]
  axe handle:
    desc: A smooth length of hickory with nothing on the end.
    size: large
    traits: [shaft, heavy, stick]
  chair leg:
    desc: A stout piece of turned beech, tapered at one end.
    traits: [shaft, heavy, stick]
  wing nut:
    desc: A small nut with two ears, already threaded on its bolt.
    size: small
    traits: [fastener]
  split pin:
    desc: A short steel pin whose legs bend apart to hold it in a hole.
    size: small
    traits: [fastener]

  # Junk
  snow globe:
    desc: Shake it, and a blizzard falls on a tiny pier.
    traits: [lens]
  bus ticket:
    desc: A return, of which only the outward half was used.
    size: small
    traits: [card]
  rosette:
    desc: Third prize, for a marrow.
    size: small
  odd sock:
    desc: Striped, and darned at the heel.
    size: small
    traits: [hood, cloth]
  paper crown:
    desc: Purple tissue, out of a Christmas cracker.
    size: small
  pine cone:
    desc: Dry and wide open, which is said to mean fine weather.
  shuttlecock:
    desc: It has lost most of its feathers.
    traits: [flutter, missile]
  bow tie:
    desc: Spotted, and of the kind that clips on.
    size: small
