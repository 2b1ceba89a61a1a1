# What people keep in bathrooms, wardrobes, desks and sheds.
version: 1

objects:
  # Bathroom and dressing table
  hair dryer:
    desc: Rechargeable. It roars like a desert wind.
    traits: [heat, air, breeze]
  hairspray:
    desc: One press gives a fog that hangs for minutes.
    called: a can of hairspray
    traits: [mist, sticky]
  perfume:
    desc: A puffer of scent that is nine parts alcohol.
    called: a bottle of perfume
    size: small
    traits: [spirit, solvent, mist]
  lipstick:
    desc: Greasy, plum-coloured and keen to come off on things.
    size: small
    traits: [ink, crayon]
  plastic comb:
    desc: It crackles whenever you use it.
    size: small
    traits: [static, prongs, card]
  toothbrush:
    desc: Cheap, clear plastic. The handle has drooped where it lay on a stove.
    traits: [plastic, brush]
  toothpaste:
    desc: Minty, and very slightly gritty. It promises a dazzling shine.
    called: a tube of toothpaste
    traits: [polish]
  dental floss:
    desc: Yards of it, hair-thin and almost unbreakable.
    called: a reel of dental floss
    size: small
    traits: [thread, cord]
  electric razor:
    desc: It buzzes so hard that your whole arm goes numb.
    traits: [buzz]
  cotton wool:
    desc: Fluffy white tufts that squash down to nothing.
    called: a bag of cotton wool
    traits: [wad, soft, absorbent]
  sticking plaster:
    desc: A small, airtight square, gummed on one side.
    size: small
    traits: [sticky, patch]
  ice pack:
    desc: The kind for sprains. It makes your fingers ache to hold it.
    traits: [cold]
  hot-water bottle:
    desc: Limp, airtight rubber. Somebody has only just filled it.
    traits: [heat, rubber, water, bladder]
  shower hose:
    desc: Two yards of bendy tubing, open at both ends.
    traits: [hose, cord]
  bath towel:
    desc: Large, and astonishingly strong when twisted.
    size: large
    traits: [cloth, absorbent, strap]
  bath mat:
    desc: A thick slab of rubber, a yard long.
    size: large
    traits: [rubber, mat]

  # Wardrobe
  woollen scarf:
    desc: Six feet long, closely knitted and very tough.
    traits: [cloth, strap, cord]
  necktie:
    desc: Strong silk, still done up in a running noose.
    size: small
    traits: [strap, cord, noose]
  bowler hat:
    desc: Hard, black felt that lets in no daylight.
    traits: [hood, vessel]
  sunglasses:
    desc: So dark that indoors you can hardly find your feet.
    called: a pair of sunglasses
    size: small
    traits: [shade]
  diamond ring:
    desc: The stone is tiny but genuine, and has scored its own box.
    size: small
    traits: [diamond, shiny]
  shoehorn:
    desc: A smooth trough of tortoiseshell.
    traits: [channel, scraper]
  shoe polish:
    desc: A black paste that gets on everything.
    called: a tin of shoe polish
    size: small
    traits: [ink]
  eiderdown:
    desc: Plump and quilted. Nothing warm gets out of it.
    size: large
    traits: [soft, cloth, cover, insulate, mat]
  foil blanket:
    desc: The crackling silver sort that is wrapped round runners to keep them warm.
    traits: [cover, shiny, insulate, conductor]
  clothes peg:
    desc: Two wooden jaws that stay shut by themselves.
    size: small
    traits: [clamp]
  reel of cotton:
    desc: A hundred yards of thread that weighs next to nothing.
    size: small
    traits: [thread, cord]

  # Desk
  ballpoint pen:
    desc: A clear plastic barrel with six faces.
    traits: [hexagon, plastic, crayon]
  bottle of ink:
    desc: Violet. A single drop would colour a bath.
    traits: [ink, dye]
  india rubber:
    desc: A soft white block, grey at the corners from other people's mistakes.
    size: small
    traits: [eraser, rubber]
  postage stamp:
    desc: Unused, with all its gum.
    size: small
    traits: [sticky, patch]
  bulldog clip:
    desc: It shuts with a snap and does not let go.
    size: small
    traits: [clamp]
  stick of chalk:
    desc: It leaves your palms white and bone dry.
    size: small
    traits: [chalk, crayon, powder]
  dividers:
    desc: Two steel points on a stiff hinge, from a geometry set.
    called: a pair of dividers
    size: small
    traits: [prongs, pin]
  alarm clock:
    desc: It is never a second out, and rings hard enough to walk off a table.
    traits: [timer, buzz]
  old negative:
    desc: A strip of spoiled film, very nearly black.
    size: small
    traits: [shade]
  film magazine:
    desc: A star gazes out of the cover, as large as life.
    traits: [face, sheet]
  compact disc:
    desc: Its silver side flashes with every colour there is.
    size: small
    traits: [mirror, shiny, prism]
  headphones:
    desc: Big, old ones. Paper clips keep sticking to the earpieces.
    called: a pair of headphones
    traits: [magnet, wad]
  instant camera:
    desc: It has one picture left, and a flash that would stop a hummingbird.
    traits: [flash]

  # Shed and cupboard
  tape measure:
    desc: A ribbon of springy steel that stays stiff for yards, and still goes round corners.
    size: small
    traits: [snake, rod]
  curtain wire:
    desc: Three yards of tightly coiled steel, stiff but supple.
    called: a length of curtain wire
    traits: [snake, wire, rod]
  curtain pole:
    desc: Five feet of stout brass tubing, open at the ends.
    size: bulky
    traits: [sleeve, long]
  vacuum cleaner tube:
    desc: A yard of steel pipe, as wide as a broom handle.
    size: large
    traits: [sleeve, long]
  doormat:
    desc: Two inches of dense bristle. It says WELCOME.
    size: large
    traits: [mat]
  dustbin lid:
    desc: A wide iron dish with a handle in the middle.
    size: bulky
    traits: [tray, metal]
  cat litter:
    desc: Unused. Coarse, dry granules that crunch underfoot.
    called: a bag of cat litter
    traits: [grit, absorbent, filler, weight]
  galvanised nail:
    desc: Pointed, and coated with dull zinc.
    size: small
    traits: [zinc, pin]
  bedspring:
    desc: A coil of wire that bounces back however often you squash it.
    traits: [springy, wire, conductor]
  fly swatter:
    desc: A light, flat flap on a wire stem.
    traits: [paddle]
  plant mister:
    desc: A trigger bottle, full. Its nozzle can be set to a jet.
    traits: [water, squirt, mist]
  tile cutter:
    desc: A pen with a tiny, very hard wheel for a nib.
    size: small
    traits: [diamond]
