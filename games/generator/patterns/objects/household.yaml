# Things that burn, pour, wipe and scoop.
version: 1

objects:
  # Heat and light
  box of matches:
    desc: It rattles. There are a dozen or so left.
    size: small
    traits: [flame]
  cigarette lighter:
    desc: It gives a small, hot flame at the second try.
    size: small
    traits: [flame]
  blowlamp:
    desc: A gas canister and a nozzle, with a button that lights it.
    traits: [flame, heat]
  vacuum flask:
    desc: Full of tea, and still scalding.
    traits: [heat, water, steam]
  hand warmer:
    desc: A sachet that gets very hot when you squeeze it.
    size: small
    traits: [heat]
  bag of salt:
    desc: Coarse pink grit, of the kind spread on roads in winter.
    traits: [salt, weight, grit, filler]
  torch:
    desc: A rubber torch with a strong, steady beam.
    traits: [light]
  bicycle lamp:
    desc: A small clip-on lamp, and a very bright one.
    traits: [light, flash]
  storm lantern:
    desc: A paraffin lantern that gives a steady glow from inside its glass.
    traits: [light]
  glow stick:
    desc: Bend it, and it shines green for hours.
    traits: [light]
  incense stick:
    desc: The self-lighting kind. It gives off a great deal of sweet smoke.
    traits: [smoke]
  bee smoker:
    desc: A tin can with a spout. One squeeze sends out a cloud of cool smoke.
    traits: [smoke]
  batteries:
    desc: Four of them, still sealed in their plastic.
    called: a pack of batteries
    size: small
    traits: [battery]
  spare cell:
    desc: A single fat battery, with plenty of charge left.
    size: small
    traits: [battery]
  can of paraffin:
    desc: Half full, with a narrow spout and a strong smell.
    traits: [fuel, slippery]
  bottle of lamp oil:
    desc: Clear, thin oil, with a flame on the label.
    traits: [fuel, slippery]
  fuse wire:
    desc: A few turns of fine, bare wire.
    called: a card of fuse wire
    size: small
    traits: [conductor]
  kitchen foil:
    desc: Bright, thin metal that can be twisted into any shape.
    called: a roll of kitchen foil
    traits: [conductor, shiny]
  copper wire:
    desc: Soft, bare and as bright as a new coin.
    called: a coil of copper wire
    size: small
    traits: [conductor, wire]

  # Liquids, pastes and powders
  oil can:
    desc: A long spout, and a little machine oil sloshing in the bottom.
    traits: [slippery]
  bar of soap:
    desc: Damp, and very hard to keep hold of.
    traits: [slippery, mould, suds]
  petroleum jelly:
    desc: Thick, clear grease.
    called: a jar of petroleum jelly
    traits: [slippery, grease]
  olive oil:
    desc: Cloudy with age, but as slick as ever.
    called: a bottle of olive oil
    traits: [slippery, grease]
  watering can:
    desc: Two gallons, and full to the brim.
    size: large
    traits: [water, vessel]
  soda siphon:
    desc: A big glass siphon, full and under pressure.
    traits: [water, squirt]
  bottle of water:
    desc: Two litres, with the seal unbroken.
    traits: [water]
  vinegar:
    desc: Sharp enough to make your eyes water.
    called: a bottle of vinegar
    traits: [acid]
  lemon:
    desc: Heavy with sour juice.
    traits: [acid, juicy]
  kettle descaler:
    desc: A ready-mixed liquid that fizzes on anything chalky.
    called: a sachet of kettle descaler
    size: small
    traits: [acid]
  nail varnish remover:
    desc: It smells of pear drops, and has melted its own label.
    called: a bottle of nail varnish remover
    traits: [solvent, spirit]
  white spirit:
    desc: A strong-smelling thinner for paint and glue.
    called: a jar of white spirit
    traits: [solvent, fuel]
  talcum powder:
    desc: A fine white dust that clings to the least trace of grease.
    called: a tin of talcum powder
    traits: [powder]
  cocoa:
    desc: Fine, dark powder that sticks to your fingertips.
    called: a tin of cocoa
    traits: [powder]
  sandpaper:
    desc: Coarse enough to take the skin off a knuckle.
    called: a sheet of sandpaper
    size: small
    traits: [abrasive]
  wire brush:
    desc: Rows of stiff steel bristles.
    traits: [abrasive, brush]
  steel wool:
    desc: A scratchy grey wad for scouring pans.
    called: a pad of steel wool
    size: small
    traits: [abrasive]
  sticky tape:
    desc: Wide, strong and very tacky.
    called: a roll of sticky tape
    traits: [sticky]
  tube of glue:
    desc: It promises to bond anything in ten seconds.
    size: small
    traits: [sticky]

  # Scoops, cloths and air
  trowel:
    desc: A pointed steel scoop with dried earth on it.
    traits: [dig, scraper]
  spade:
    desc: A square steel blade with a worn tread.
    size: large
    traits: [dig, lever, heavy]
  coal shovel:
    desc: A short, wide iron scoop.
    traits: [dig]
  sieve:
    desc: A bowl of fine wire mesh on a long handle.
    traits: [mesh]
  colander:
    desc: An enamel bowl, punched all over with holes.
    traits: [mesh, holes, metal]
  shrimping net:
    desc: A small mesh bag on a long cane.
    size: large
    traits: [mesh, long]
  bucket:
    desc: Galvanised, empty and watertight.
    size: large
    traits: [vessel, metal, hood]
  saucepan:
    desc: A deep pan with a good handle.
    traits: [vessel, metal]
  sponge:
    desc: Big, soft and slightly damp.
    traits: [cloth, absorbent, springy, soft, wad]
  tea towel:
    desc: Clean linen, printed with the birds of the seashore.
    traits: [cloth, absorbent]
  duster:
    desc: A square of soft yellow cloth.
    traits: [cloth, absorbent]
  bellows:
    desc: Leather lungs that send a hard puff through a narrow nozzle.
    called: a pair of bellows
    size: large
    traits: [air, breeze]
  bicycle pump:
    desc: Each stroke sends a sharp jet of air down its hose.
    traits: [air]
  sink plunger:
    desc: A rubber cup on a stick. It clings to anything smooth.
    traits: [suction]
  suction hook:
    desc: A bathroom hook on a big clear sucker.
    traits: [suction]
  raincoat:
    desc: Long, hooded and thoroughly waterproof.
    size: large
    traits: [cover, cloth]
  tarpaulin:
    desc: A square of waterproof canvas, big enough to hide under.
    size: large
    traits: [cover, sheet]
  wellingtons:
    desc: Knee-high rubber boots, about your size.
    called: a pair of wellingtons
    size: large
    traits: [boots]
  waders:
    desc: An angler's rubber boots, which come up to the thigh.
    called: a pair of waders
    size: large
    traits: [boots]
  wooden wedge:
    desc: A tapered block of oak, scuffed by years under a door.
    traits: [wedge]
  rubber doorstop:
    desc: A solid, tapering lump of rubber that will not slide.
    traits: [wedge]
