# Objects that may be found incomplete. Each key names an object, and `need` is the missing part.
version: 1
split: test

crafts:
  yo-yo:
    before: A heavy wooden one, with a bare axle and nothing to hang by.
    need:
      to: restring a toy
      with: [dental floss, reel of cotton]
      rivals: [thread, cord]
    after: Strung with the {tool}, it unwinds and hangs dead still.
  conker:
    before: A prize specimen, wrapped in its bootlace. It has no hole yet to hang by.
    need:
      to: bore through a nut
      with: [galvanised nail, corkscrew]
      rivals: [pin, screw, rod, prongs]
    after: A prize specimen, dangling from a bootlace.
  kite:
    before: A falcon in nylon, but it has lost its cross-piece, and its wings hang like washing.
    need:
      to: stiffen a pair of wings
      with: [knitting needle, bicycle spoke]
      rivals: [rod, stick, taper, straw]
    after: Braced with the {tool}, it is a falcon, and horribly lifelike from below.
  stuffed owl:
    before: It has two empty sockets, and would not frighten anyone.
    need:
      to: give something a glassy stare
      with: [marble, glass earring]
      rivals: [sphere, prism, piece]
    after: Its wings are spread, and the {tool} gives it a murderous stare.
  egg timer:
    before: >-
      Two bulbs of glass, marked for three minutes. The stopper has been out, and they are empty.
    need:
      to: run like sand
      with: [bag of salt, bag of sugar]
      rivals: [salt, grit, soda, powder]
    after: Refilled to the mark, it runs for three minutes.
  pocket compass:
    before: Its needle has forgotten where north is, and lies wherever it is left.
    need:
      to: magnetise a needle
      with: [fridge magnet, horseshoe magnet]
      rivals: [magnet]
    after: Its needle swings at the least provocation.
  roller skate:
    before: It would bear an elephant, but it limps on three wheels and a bare axle.
    need:
      to: stand in for a small wheel
      with: [reel of cotton, draughts piece]
      rivals: [cog, piece, coin, plug]
    after: With the {tool} for a fourth wheel, it would bear an elephant.
  tennis racket:
    before: A wide oval frame, drilled all round, with nothing in the middle.
    need:
      to: lace a frame
      with: [washing line, ball of string]
      rivals: [cord, thread]
    after: A wide oval, tightly laced.
  party hat:
    before: A curved piece of cardboard that springs flat whenever you roll it up.
    need:
      to: hold a rolled shape
      with: [paper clip, safety pin]
      rivals: [clamp, sticky, patch, pin, wire]
    after: Held by the {tool}, it is a stiff cone with the tip nipped off.
  modelling clay:
    before: A grey lump, so chilled that it is as hard as a cobble.
    need:
      to: warm something through
      with: [hand warmer, hot-water bottle]
      rivals: [heat, flame]
    after: A soft grey lump that keeps every mark.
  bubble mixture:
    before: Somebody has used it up and refilled the pot from the tap.
    need:
      to: make water soapy
      with: [bar of soap, washing-up liquid]
      rivals: [suds]
    after: A pot of soapy liquid that blisters at the faintest breath.
  party mask:
    before: A blank white oval, meant for you to add your own features.
    need:
      to: draw a face
      with: [lipstick, wax crayon]
      rivals: [crayon, ink]
    after: You have given it a grin and eyebrows, and it looks like somebody.
  compact disc:
    before: Its playing side is so scuffed that it is a dull, even grey.
    need:
      to: buff out fine scratches
      with: [toothpaste, baking soda]
      rivals: [polish, cloth, abrasive]
    after: Its silver side flashes with every colour there is.
  toy car:
    before: Its motor is eager, but the tyres have gone, and the bare rims only skid.
    need:
      to: give a wheel some grip
      with: [rubber band, sticking plaster]
      rivals: [rubber, sticky]
    after: Shod with the {tool}, it trundles off for yards.
  shower hose:
    before: Two yards of bendy tubing, with something lodged halfway along.
    need:
      to: clear a long tube
      with: [curtain wire, tape measure]
      rivals: [snake, air, rod]
    after: Two yards of bendy tubing, clear from end to end.
  paper fan:
    before: Only the ribs are left, and the air goes straight between them.
    need:
      to: cover a set of ribs
      with: [newspaper, road map]
      rivals: [sheet, cloth]
    after: Covered with the {tool}, it spreads out and raises a surprising gale.
  clothes peg:
    before: Two wooden halves, with nothing to draw them together.
    need:
      to: bind two halves springily
      with: [rubber band, party balloon]
      rivals: [rubber, springy, wire]
    after: Bound with the {tool}, its jaws stay shut by themselves.
  shoe polish:
    before: It has dried into hard black crumbs that mark nothing.
    need:
      to: soften dried wax
      with: [hip flask, white spirit]
      rivals: [spirit, solvent, heat, flame, slippery]
    after: A black paste that gets on everything.
  bottle of ink:
    before: Only a violet crust is left in the bottom.
    need:
      to: wet a dried crust
      with: [plant mister, bottle of water]
      rivals: [water, spirit]
    after: Violet again. A single drop would colour a bath.
  paper doily:
    before: >-
      A plain round of paper, folded in eight, with a pattern pencilled on it and not yet snipped.
    need:
      to: cut out a pattern
      with: [nail scissors, razor blade]
      rivals: [sharp, snips]
    after: A round of white lace, with more gaps than paper.
  ice pack:
    before: >-
      The instant kind. It stays lukewarm until a capsule inside is burst, and your fist is not
      enough.
    need:
      to: burst a tough capsule
      with: [mallet, rolling pin]
      rivals: [heavy, grip, weight]
    after: It makes your fingers ache to hold it.
  electric razor:
    before: Its battery is a size too short, and stops just shy of the contact.
    need:
      to: pack out a battery
      with: [kitchen foil, steel washer]
      rivals: [conductor, coin, wire, battery, springy]
    after: It buzzes so hard that your whole arm goes numb.
  hairspray:
    before: The can is full, but the button is gone, leaving a stem sunk too deep to press.
    need:
      to: press a hollow stem
      with: [drinking straw, ballpoint pen]
      rivals: [straw, pin, rod]
    after: With the {tool} for a nozzle, it gives a fog that hangs for minutes.
  hair dryer:
    before: It whines and cuts out. The grille at the back is felted over with fluff.
    need:
      to: pick fluff from a grille
      with: [toothbrush, tweezers]
      rivals: [brush, fine-grip, pin]
    after: It roars like a desert wind.
  water pistol:
    before: It is full, but the filler has lost its bung, and everything comes out at the back.
    need:
      to: stop a small hole
      with: [wine cork, modelling clay]
      rivals: [plug, mould, wad, patch, sticky]
    after: Stopped with the {tool}, it is accurate at ten feet.
  table fork:
    before: Its four tines have been bent every which way.
    need:
      to: straighten thin steel
      with: [pliers, mallet]
      rivals: [grip, heavy, spanner]
    after: Its stiff points are evenly spaced.
  egg whisk:
    before: The knob has come off its handle, leaving a spike that you cannot bear to turn.
    need:
      to: put a knob on a spike
      with: [wine cork, india rubber]
      rivals: [plug, mould, glove, greens]
    after: With the {tool} for a knob, one turn sets the beaters whirling.
  wooden spoon:
    before: The stout beech handle has split along its length, and folds when you lean on it.
    need:
      to: whip a split handle
      with: [guitar string, fishing line]
      rivals: [thread, cord, sticky, wire]
    after: A stout beech handle, tightly bound and as good as new.
