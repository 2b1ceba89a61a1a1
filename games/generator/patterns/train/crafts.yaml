# Objects that may be found incomplete. Each key names an object, and `need` is the missing part.
version: 1
split: train

crafts:
  torch:
    before: A rubber torch. It feels very light, and the switch does nothing.
    need:
      to: power a torch
      with: [batteries, spare cell]
      rivals: [battery]
    after: A rubber torch with a strong, steady beam.
  bicycle lamp:
    before: A small clip-on lamp with an empty battery compartment.
    need:
      to: power a lamp
      with: [batteries, spare cell]
      rivals: [battery]
    after: A small clip-on lamp, now very bright.
  storm lantern:
    before: A lantern with a built-in flint and a good wick, but a dry tank.
    need:
      to: fill a lantern
      with: [can of paraffin, bottle of lamp oil]
      rivals: [fuel, slippery]
    after: The lantern is filled and lit, and glows steadily inside its glass.
  incense stick:
    before: A thick stick of sandalwood incense, unlit.
    need:
      to: set something smouldering
      with: [box of matches, cigarette lighter]
      rivals: [flame]
    after: Its tip glows, and it gives off a great deal of sweet smoke.
  bee smoker:
    before: A tin can with a spout, packed with dry sacking that nobody has lit.
    need:
      to: set something smouldering
      with: [box of matches, cigarette lighter]
      rivals: [flame]
    after: The sacking smoulders, and each squeeze sends out a cloud of smoke.
  fishing line:
    before: A reel of nylon line with nothing on the end.
    need:
      to: bend into a small hook
      with: [paper clip, safety pin, hairpin]
      rivals: [wire, hook]
    after: A reel of nylon line, with the {tool} bent into a hook on the end.
  picture cord:
    before: A long, thin cord with an empty loop at one end.
    need:
      to: pick up steel from the end of a cord
      with: [horseshoe magnet, fridge magnet]
      rivals: [magnet]
    after: A long, thin cord, with the {tool} swinging from the end.
  claw hammer:
    before: Only the head, with its forked claw. There is a hole where the handle should be.
    need:
      to: give a tool a new handle
      with: [axe handle, chair leg]
      rivals: [shaft]
    after: A claw hammer, with the {tool} jammed in as a handle.
  hatchet:
    before: The head of a small axe, sharp enough, but with no handle to swing it by.
    need:
      to: give a tool a new handle
      with: [axe handle, chair leg]
      rivals: [shaft]
    after: A small axe, with the {tool} jammed in as a handle.
  pliers:
    before: They are in two pieces, with an empty hole where the pivot was.
    need:
      to: join two halves at a pivot
      with: [wing nut, split pin]
      rivals: [fastener]
    after: With the {tool} for a pivot, the jaws bite hard again.
  coal tongs:
    before: Two long iron arms, which have lost the rivet that joined them.
    need:
      to: join two halves at a pivot
      with: [wing nut, split pin]
      rivals: [fastener]
    after: Long iron pincers, hinged on the {tool}.
  secateurs:
    before: The blades are sharp, but the joint is too dry and stiff to move.
    need:
      to: ease a stiff joint
      with: [oil can, olive oil, petroleum jelly]
      rivals: [slippery]
    after: The curved jaws now snap open and shut with ease.
  adjustable spanner:
    before: The thumbwheel that sets its jaws has seized.
    need:
      to: ease a stiff joint
      with: [oil can, olive oil, petroleum jelly]
      rivals: [slippery]
    after: The thumbwheel spins freely, and the jaws open to any width.
  penknife:
    before: Its one blade is too dull to mark your thumbnail.
    need:
      to: put an edge on a blade
      with: [sandpaper, metal file]
      rivals: [abrasive]
    after: A pocket knife with a bright new edge.
  sickle:
    before: A crescent of steel, rusted quite blunt.
    need:
      to: put an edge on a blade
      with: [sandpaper, metal file]
      rivals: [abrasive]
    after: A crescent of steel, freshly sharpened.
  bamboo cane:
    before: Six feet of bamboo. The tip is smooth and hollow, and would catch on nothing.
    need:
      to: put a hook on a pole
      with: [screw hook, coat hanger]
      rivals: [hook, wire]
    after: Six feet of bamboo, with the {tool} fixed in the end as a hook.
  catapult:
    before: A forked stick and a dried pea. The elastic has perished and dropped off.
    need:
      to: restring a catapult
      with: [rubber band, inner tube]
      rivals: [rubber]
    after: A forked stick, strung with the {tool} and loaded with a dried pea.
  bellows:
    before: The leather has split, and all the air comes out at the side.
    need:
      to: seal a split
      with: [sticky tape, tube of glue]
      rivals: [sticky]
    after: Patched, they send a hard puff through the nozzle.
  bucket:
    before: A galvanised bucket, with daylight showing through a crack in the bottom.
    need:
      to: seal a split
      with: [sticky tape, tube of glue]
      rivals: [sticky]
    after: A galvanised bucket, patched and watertight.
  hand mirror:
    before: The glass is so thick with dust that it reflects nothing.
    need:
      to: wipe glass clean
      with: [duster, tea towel, sponge]
      rivals: [cloth]
    after: An oval of bright, clean glass on a handle.
  magnifying glass:
    before: A thick round lens, too smeared with grease to see through.
    need:
      to: wipe glass clean
      with: [duster, tea towel, sponge]
      rivals: [cloth]
    after: A thick round lens, polished clear.
  stepladder:
    before: The cord that kept its legs from sliding apart has snapped, and it will not stand.
    need:
      to: tie two legs together
      with: [washing line, ball of string, dog lead]
      rivals: [cord]
    after: With its legs tied by the {tool}, it stands firm.
  shrimping net:
    before: A wire hoop on a long cane. The net itself has rotted away.
    need:
      to: stretch over a hoop as a net
      with: [nylon stocking, tea towel]
      rivals: [mesh, cloth]
    after: A hoop on a long cane, with the {tool} for a net.
  clockwork mouse:
    before: A tin mouse that has run down. A small square peg sticks out of its side.
    need:
      to: wind a small square peg
      with: [clock key, radiator key]
      rivals: [socket, spanner]
    after: Fully wound, it is straining to scuttle off.
  iron key:
    before: A big, old-fashioned key, its teeth so clogged with rust that it would fit nothing.
    need:
      to: scour off rust
      with: [wire brush, steel wool, sandpaper]
      rivals: [abrasive, acid]
    after: A big, old-fashioned key, scoured down to bright metal.
  binoculars:
    before: Somebody has let paint dry all over the lenses.
    need:
      to: dissolve dried paint
      with: [white spirit, nail varnish remover]
      rivals: [solvent, scraper]
    after: The lenses are clear again, and bring far things very close.
  hacksaw:
    before: The blade flops about in its frame. Whatever held one end of it has dropped out.
    need:
      to: hold a saw blade in its frame
      with: [wing nut, split pin]
      rivals: [fastener]
    after: Held by the {tool}, the fine-toothed blade is taut again.
  cigarette lighter:
    before: An old wick lighter. It sparks, but it is quite dry.
    need:
      to: fill a lighter
      with: [can of paraffin, bottle of lamp oil, white spirit]
      rivals: [fuel, solvent]
    after: Refilled, it gives a small, hot flame.
  bolt cutters:
    before: Small jaws on very long handles, seized solid at the joint.
    need:
      to: ease a stiff joint
      with: [oil can, olive oil, petroleum jelly]
      rivals: [slippery]
    after: The long handles swing freely, and the jaws close like a trap.
  tin opener:
    before: A cutting wheel and a butterfly handle, too stiff to turn.
    need:
      to: ease a stiff joint
      with: [oil can, olive oil, petroleum jelly]
      rivals: [slippery]
    after: The butterfly handle now spins the cutting wheel with ease.
  stethoscope:
    before: The tube has split, and no sound gets as far as the earpieces.
    need:
      to: seal a split
      with: [sticky tape, tube of glue]
      rivals: [sticky]
    after: Through the mended tube, your own sleeve sounds like a gale.
  bicycle pump:
    before: The hose has split, and the air escapes before it reaches the end.
    need:
      to: seal a split
      with: [sticky tape, tube of glue]
      rivals: [sticky]
    after: Each stroke now sends a sharp jet of air down the mended hose.
