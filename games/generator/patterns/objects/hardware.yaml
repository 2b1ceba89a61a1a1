# Things that cut, lever, grip and reach.
version: 1

objects:
  # Edges and points
  bread knife:
    desc: A long knife with a wavy, serrated edge.
    traits: [sharp]
  penknife:
    desc: A pocket knife with one short blade, kept very keen.
    size: small
    traits: [sharp, flat-tip]
  razor blade:
    desc: A sliver of steel in a paper wrapper, best held by the middle.
    size: small
    traits: [sharp]
  scissors:
    desc: Dressmaker's scissors, with blades that meet all the way to the tip.
    called: a pair of scissors
    traits: [sharp]
  nail scissors:
    desc: Tiny curved blades that end in fine points.
    called: a pair of nail scissors
    size: small
    traits: [sharp]
  seam ripper:
    desc: A little forked blade from a sewing kit.
    size: small
    traits: [sharp, pin]
  secateurs:
    desc: Short, curved jaws on a strong spring, stained green with sap.
    called: a pair of secateurs
    traits: [sharp, snips]
  garden shears:
    desc: Two long blades on wooden handles.
    called: a pair of garden shears
    size: large
    traits: [sharp, snips]
  sickle:
    desc: A crescent of steel, bright along its inner edge.
    traits: [sharp]
  wire cutters:
    desc: Stubby, hardened jaws with red handles.
    called: a pair of wire cutters
    traits: [snips]
  tin snips:
    desc: Heavy shears made for sheet metal.
    called: a pair of tin snips
    traits: [snips, sharp]
  hacksaw:
    desc: A steel frame holding a blade with very fine, hard teeth.
    traits: [saw, sharp, snips]
  metal file:
    desc: A bar of hardened steel, cross-cut with sharp ridges.
    traits: [saw, abrasive]
  bolt cutters:
    desc: Small jaws at the end of very long handles.
    called: a pair of bolt cutters
    size: large
    traits: [saw, snips]
  pruning saw:
    desc: A curved blade with big, hungry teeth.
    traits: [wood-saw, sharp]
  hatchet:
    desc: A small axe with chips of bark stuck to its edge.
    traits: [wood-saw, sharp, heavy]
  tin opener:
    desc: A cutting wheel and a butterfly handle.
    traits: [opener]
  camping knife:
    desc: A fat red knife with a fold-out gadget for every kind of tin and bottle.
    size: small
    traits: [opener, sharp, flat-tip, screw]
  corkscrew:
    desc: A steel spiral on a wooden grip.
    size: small
    traits: [screw]
  screw hook:
    desc: A big brass hook with a long, coarse thread.
    size: small
    traits: [screw, hook]

  # Levers, blades and weights
  crowbar:
    desc: A yard of solid steel, flattened and split at one end.
    size: large
    traits: [lever, heavy]
  claw hammer:
    desc: A hammer with a forked claw behind its head.
    traits: [lever, heavy]
  tyre iron:
    desc: A short steel bar with a flattened, upturned end.
    traits: [lever, heavy]
  chisel:
    desc: A broad, bevelled blade on a battered handle.
    traits: [lever, flat-tip, scraper, sharp]
  mallet:
    desc: A block of beech on a short handle, dented from use.
    traits: [heavy]
  brick:
    desc: An ordinary red brick, about five pounds of it.
    traits: [heavy, weight]
  rolling pin:
    desc: Solid marble, and a good deal heavier than it looks.
    traits: [heavy, cylinder, roller, stick]
  flat iron:
    desc: A wedge of cast iron, from the days before irons had plugs.
    traits: [heavy, weight]
  bag of sugar:
    desc: Unopened, and as solid as a sandbag.
    traits: [weight, sweet, filler]
  dumbbell:
    desc: Two iron balls on a short bar.
    traits: [heavy, weight]
  screwdriver:
    desc: A steel shaft with a flat tip and a yellow handle.
    traits: [flat-tip]
  butter knife:
    desc: Too blunt to cut anything, but the tip is thin, flat and stiff.
    traits: [flat-tip, scraper]
  teaspoon:
    desc: Brightly polished, with a flat end to its handle.
    size: small
    traits: [flat-tip, shiny]
  paint scraper:
    desc: A wide, springy blade, crusted with old colours.
    traits: [scraper, flat-tip]
  palette knife:
    desc: A long, thin, flexible blade with no edge to speak of.
    traits: [scraper, card]
  old penny:
    desc: A big, thin copper coin, worn almost smooth.
    size: small
    traits: [coin, flat-tip]
  steel washer:
    desc: A flat metal disc, just the size and weight of a coin.
    size: small
    traits: [coin, flat-tip, zinc]
  arcade token:
    desc: A bright brass disc, good for one go.
    size: small
    traits: [coin, flat-tip, shiny]

  # Gripping and turning
  pliers:
    desc: Ridged steel jaws that bite hard on whatever they hold.
    called: a pair of pliers
    traits: [grip, spanner, snips]
  adjustable spanner:
    desc: A thumbwheel sets its jaws to any width.
    traits: [spanner]
  pipe wrench:
    desc: Toothed jaws that grip tighter the harder you pull.
    traits: [spanner, heavy]
  coal tongs:
    desc: Long iron pincers, black at the tips.
    called: a pair of coal tongs
    traits: [grip, heatproof]
  barbecue tongs:
    desc: Springy steel arms with wooden grips, scorched at the ends.
    called: a pair of barbecue tongs
    traits: [grip, heatproof]
  tweezers:
    desc: Slim steel tips that meet exactly.
    called: a pair of tweezers
    size: small
    traits: [fine-grip]
  forceps:
    desc: Long, thin, locking jaws from a first-aid kit.
    called: a pair of forceps
    traits: [fine-grip]
  oven glove:
    desc: Thickly quilted, and singed at the thumb.
    traits: [heatproof, glove, cloth]
  rubber glove:
    desc: Yellow rubber with a rough, clinging palm.
    traits: [rubber, glove]
  rubber band:
    desc: A wide, thick band that clings to whatever it is stretched around.
    size: small
    traits: [rubber]
  inner tube:
    desc: A floppy loop of black rubber from a bicycle tyre.
    traits: [rubber, cord, bladder, hose]
  gardening gloves:
    desc: Thick leather that no thorn has ever got through.
    called: a pair of gardening gloves
    traits: [glove, heatproof]
  welding gauntlets:
    desc: Stiff hide gloves that reach to the elbow.
    called: a pair of welding gauntlets
    traits: [glove, heatproof]
  doorknob:
    desc: A china knob with its square spindle still attached.
    traits: [square]
  radiator key:
    desc: A brass butterfly with a small square socket.
    size: small
    traits: [socket]
  clock key:
    desc: A tiny crank with a square hole in the end.
    size: small
    traits: [socket]
  starting handle:
    desc: An iron crank from an old car, with a square end.
    traits: [crank, square]
  mangle handle:
    desc: A cast-iron crank with a wooden grip and a square end.
    traits: [crank, square]

  # Thin things
  hairpin:
    desc: A bent strip of thin, springy steel.
    size: small
    traits: [pin, wire]
  paper clip:
    desc: A few inches of stiff wire that will take any shape.
    size: small
    traits: [pin, wire]
  safety pin:
    desc: A large pin with a sharp point and a springy bend.
    size: small
    traits: [pin, wire]
  darning needle:
    desc: A long, strong needle with a blunt point.
    size: small
    traits: [pin]
  knitting needle:
    desc: Over a foot of thin, stiff aluminium.
    traits: [rod]
  bicycle spoke:
    desc: A long, thin rod of steel with a bend at one end.
    traits: [rod, wire]
  coat hanger:
    desc: Made of wire, and easily pulled into one long hook.
    traits: [rod, wire, hook]
  steel ruler:
    desc: Eighteen inches long and hardly thicker than a postcard.
    traits: [rod, card, flat-tip]
  library card:
    desc: A rectangle of thin, springy plastic, long expired.
    size: small
    traits: [card]
  playing card:
    desc: The nine of clubs, in stiff, slippery plastic.
    size: small
    traits: [card]
  newspaper:
    desc: Last week's broadsheet, which opens out wide and flat.
    traits: [sheet]
  place mat:
    desc: A broad, thin sheet of cork with a view of a harbour on it.
    traits: [sheet, paddle, breeze]
  road map:
    desc: It unfolds into a very large, stiff sheet.
    traits: [sheet]

  # Reach and height
  broom:
    desc: Stiff bristles on a five-foot handle.
    size: bulky
    traits: [long, brush]
  umbrella:
    desc: A big black umbrella with a crook handle.
    size: large
    traits: [long, hook, cover]
  walking stick:
    desc: A length of ash, curved into a hook at the top.
    size: large
    traits: [long, hook]
  boathook:
    desc: A long pole with a brass hook at the end.
    size: bulky
    traits: [long, hook]
  billiard cue:
    desc: Nearly five feet of straight, tapering maple.
    size: bulky
    traits: [long]
  garden rake:
    desc: A row of iron teeth on a long handle.
    size: bulky
    traits: [long, hook, prongs]
  bamboo cane:
    desc: Six feet of bamboo, with a cup hook screwed into the end.
    size: bulky
    traits: [long, hook]
  stepladder:
    desc: Five paint-spattered steps that fold flat.
    size: bulky
    traits: [climb]
  kitchen stool:
    desc: Tall and sturdy, with a rung halfway up.
    size: bulky
    traits: [climb]
  rope ladder:
    desc: Wooden rungs between two ropes, with a pair of hooks at the top.
    size: large
    traits: [ladder]
  tow rope:
    desc: Several yards of thick rope, knotted every foot or so.
    size: large
    traits: [cord, ladder]
  washing line:
    desc: A long hank of strong, thin cord.
    traits: [cord]
  ball of string:
    desc: Yards and yards of tough white twine.
    traits: [cord]
  dog lead:
    desc: A long strap of webbing with a clip at the end.
    traits: [cord, strap, noose]
  fishing line:
    desc: A reel of nylon line with a hook on the end.
    size: small
    traits: [cord, dangle, thread]
  horseshoe magnet:
    desc: Painted red, and strong enough to hang from your belt buckle.
    traits: [magnet]
  fridge magnet:
    desc: A plastic strawberry with a surprisingly strong pull.
    size: small
    traits: [magnet]
  picture cord:
    desc: A long, thin cord with a magnet knotted to one end.
    size: small
    traits: [cord, magnet, dangle]
  plank:
    desc: A sound scaffolding board, taller than you are.
    size: bulky
    traits: [bridge, long]
  ironing board:
    desc: Long, flat and rigid, with its legs folded away.
    size: bulky
    traits: [bridge]
