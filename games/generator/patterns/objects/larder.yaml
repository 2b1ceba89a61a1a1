# Food, drink and what they are served with.
version: 1

objects:
  # Food and drink
  butter:
    desc: Half a pound, gone soft and shiny in its wrapper.
    called: a pack of butter
    traits: [slippery, grease]
  bottle of cherryade:
    desc: As clear as glass, and the colour of a pillar box.
    traits: [red, water, sweet]
  toffee wrapper:
    desc: A square of ruby cellophane, smoothed flat.
    size: small
    traits: [red]
  potato:
    desc: Raw, firm, and oozing when you nick the skin.
    traits: [mould, greens, juicy, plug, flesh]
  beetroot:
    desc: Freshly boiled. It has already stained your cuff.
    traits: [ink, dye, greens, flesh]
  banana:
    desc: Long, moist and only slightly brown.
    traits: [flesh, greens, slippery]
  frankfurter:
    desc: Cold, pink, moist and remarkably long.
    traits: [flesh, meat]
  celery:
    desc: One crisp stalk, hollowed from end to end.
    called: a stick of celery
    traits: [stick, greens, channel, flesh]
  baguette:
    desc: Two feet of bread, stale enough to be no loss.
    size: large
    traits: [stick, grain]
  bread roll:
    desc: Fresh and doughy inside. It picks up every speck it touches.
    traits: [eraser, grain, mould, wad]
  wedge of cheese:
    desc: Mild and waxy. It keeps the print of your thumb.
    traits: [mould, meat, nibble]
  peanuts:
    desc: Unsalted, and very good of their kind.
    called: a packet of peanuts
    size: small
    traits: [nibble, grain]
  marshmallows:
    desc: Small, squashy, and quick to swell back into shape.
    called: a bag of marshmallows
    traits: [wad, sweet, soft]
  jar of honey:
    desc: Runny and golden, with a scent that carries.
    traits: [sweet, sticky]
  lollipop:
    desc: Already licked, and tacky with sugar.
    size: small
    traits: [sweet]
  frozen peas:
    desc: Straight from somebody's freezer, and furred with frost.
    called: a bag of frozen peas
    traits: [cold]
  dried beans:
    desc: Hundreds of them, as hard and heavy as pebbles. They double in size when soaked.
    called: a bag of dried beans
    traits: [filler, grain, weight, swell]
  spaghetti:
    desc: Eighteen inches of dry, thin pasta, which burns surprisingly well.
    called: a packet of spaghetti
    traits: [taper, rod]
  baking soda:
    desc: The white powder that raises a cake.
    called: a tub of baking soda
    traits: [soda, powder, polish]
  liver salts:
    desc: Granules for an upset stomach, which froth at the least excuse.
    called: a tin of liver salts
    traits: [soda]
  ketchup:
    desc: Thick, and so full of vinegar that it brightens a penny.
    called: a bottle of ketchup
    traits: [polish, acid]
  hip flask:
    desc: The gin in it is strong enough to strip varnish.
    traits: [spirit, solvent, fuel]
  soup tin:
    desc: It has lost its label, and gleams on every side.
    traits: [shiny, cylinder, weight, mirror]
  drink can:
    desc: Empty, and made of aluminium no thicker than paper.
    traits: [shim, cylinder]

  # Kitchenware
  travel kettle:
    desc: Cordless. It boils in a minute, and goes on puffing.
    traits: [steam, heat, water]
  cocktail shaker:
    desc: A tall chrome drum in which your face is very thin.
    traits: [mirror, shiny, vessel, cylinder]
  ladle:
    desc: A heavy, brightly polished bowl on a long stem, with a hole at the top.
    traits: [mirror, shiny, vessel, cup, plumb]
  wooden spoon:
    desc: A stout beech handle, already much chewed.
    traits: [stick, rod]
  table fork:
    desc: Its stiff points are evenly spaced.
    traits: [prongs, flat-tip]
  potato masher:
    desc: A flat steel disc, pierced with a pattern of holes.
    traits: [holes]
  paper doily:
    desc: A round of white lace, with more gaps than paper.
    size: small
    traits: [holes]
  funnel:
    desc: Tin, and shaped like a trumpet.
    traits: [cone]
  egg cup:
    desc: A little tin beaker on a stem.
    size: small
    traits: [cup]
  egg timer:
    desc: Two bulbs of glass, and sand that runs for three minutes.
    size: small
    traits: [timer]
  egg whisk:
    desc: One turn of its handle sets the beaters whirling.
    traits: [spin]
  frying pan:
    desc: A foot across, and solid iron.
    size: large
    traits: [metal, heavy, vessel]
  tea tray:
    desc: A broad, stiff slab of tinplate with a rim.
    size: large
    traits: [tray, sheet, metal, breeze]
  tea cosy:
    desc: Thickly knitted, and quite opaque.
    traits: [cloth, hood, soft]
  cocktail stick:
    desc: A splinter of hard wood, pointed at both ends.
    size: small
    traits: [pin]
  drinking straw:
    desc: Striped, waxed paper, with a clear bore.
    traits: [straw]
  wine cork:
    desc: Tapered, springy and stained at one end.
    size: small
    traits: [plug]
  decanter stopper:
    desc: Cut crystal. It scatters little rainbows over your sleeve.
    size: small
    traits: [prism, shiny]
  kitchen roll:
    desc: Extra thirsty, according to the wrapper.
    traits: [absorbent, cloth, wad]
  washing-up liquid:
    desc: One drop makes a mountain of foam.
    called: a bottle of washing-up liquid
    traits: [suds, slippery]
  candle:
    desc: A smooth stub of white wax that has lost its wick.
    size: small
    traits: [wax, plug]
