# Toys, games and what is left after a party.
version: 1

objects:
  # Toys and games
  yo-yo:
    desc: A heavy wooden one. Unwound, it hangs dead still on its string.
    size: small
    traits: [plumb, toy, cord]
  conker:
    desc: A prize specimen, dangling from a bootlace.
    size: small
    traits: [plumb]
  toy car:
    desc: Pull it back and let go, and it trundles off for yards.
    size: small
    traits: [runner, toy]
  water pistol:
    desc: Loaded, and accurate at ten feet.
    traits: [water, squirt]
  peashooter:
    desc: A foot of narrow tin tube. There are no peas.
    traits: [straw]
  skipping rope:
    desc: Supple cord with a sliding loop at one end.
    traits: [cord, strap, noose]
  kite:
    desc: Shaped like a falcon, and horribly lifelike from below.
    size: large
    traits: [hawk, sheet]
  stuffed owl:
    desc: Its wings are spread, and it has a murderous stare.
    size: large
    traits: [hawk]
  modelling clay:
    desc: A soft grey lump that keeps every mark.
    called: a lump of modelling clay
    traits: [mould, plug, wad]
  bubble mixture:
    desc: A pot of soapy liquid that blisters at the faintest breath.
    called: a pot of bubble mixture
    size: small
    traits: [suds]
  pocket compass:
    desc: Its needle swings at the least provocation.
    size: small
    traits: [compass]
  golf ball:
    desc: Heavy for its size. It will not stay still for a moment.
    size: small
    traits: [sphere, ball, missile]
  roller skate:
    desc: Four good wheels under a steel plate that would bear an elephant.
    traits: [roller]
  skateboard:
    desc: Low, flat and strong, and it runs at a touch.
    size: large
    traits: [roller]
  tennis racket:
    desc: A wide oval, tightly strung.
    size: large
    traits: [tray, mesh, paddle]
  table tennis bat:
    desc: A light plywood blade on a short stem.
    traits: [paddle, breeze]
  cricket stump:
    desc: A stout ash peg, over two feet long.
    size: large
    traits: [stick, shaft, long]
  violin rosin:
    desc: An amber cake. One rub, and your fingers squeak and cling.
    called: a cake of violin rosin
    size: small
    traits: [chalk]
  guitar string:
    desc: A yard of steel, as fine as a hair.
    size: small
    traits: [thread, wire, cord, conductor]
  fishing reel:
    desc: Geared so that the spool whirls at a touch of the handle.
    traits: [spin]

  # After a party
  party balloon:
    desc: Not yet blown up. It crackles, and clings to your jumper.
    size: small
    traits: [static, rubber, bladder, bang]
  helium balloon:
    desc: It tugs at its long ribbon, wanting to be off.
    size: large
    traits: [lift]
  sky lantern:
    desc: A tissue dome with its own little burner and a long tail. It is lighter than air.
    size: large
    traits: [lift, flame]
  party popper:
    desc: Pull the string, and stand well back.
    size: small
    traits: [bang]
  paper bag:
    desc: Crisp, whole and just right for blowing up.
    size: small
    traits: [bang]
  party hat:
    desc: A stiff cardboard cone with the tip nipped off.
    traits: [cone]
  party mask:
    desc: A rubber likeness of some grinning politician.
    traits: [face]
  party blower:
    desc: Puff, and a paper tongue shoots out two feet and waggles.
    size: small
    traits: [waggle]
  paper fan:
    desc: Spread out, it raises a surprising gale.
    traits: [breeze, paddle, waggle]
  peacock feather:
    desc: Its fronds tremble even when you hold your breath.
    size: large
    traits: [flutter, waggle]
