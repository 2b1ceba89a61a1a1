# Containers in furnished rooms that one object opens.
version: 1
split: train

patterns:
  steamer trunk:
    guards: [container]
    fits: [homely, loft, damp, working]
    stands: floor
    holds: large
    inside: in the steamer trunk
    before: A long trunk covered in shipping labels, and lashed shut with tarred rope.
    nudge: The knots have set as hard as wood. They will never be untied.
    needs:
    - to: cut through rope
      with: [bread knife, penknife, razor blade, sickle]
      rivals: [sharp, flame, snips]
      keeps: true
    solved: >-
      You work at the rope with the {tool} until the last strand parts. Under the lid you find
      {found}.
    after: The trunk stands open in a litter of cut rope.
  piggy bank:
    guards: [container]
    settings: [country house, country station, lighthouse, village school]
    fits: [homely]
    stands: surface
    holds: small
    inside: among the pieces of the piggy bank
    before: >-
      A thick earthenware pig. It has no stopper, and something other than money shows through the
      slot.
    nudge: This pig was made to be opened only once, and your fist is not hard enough.
    needs:
    - to: smash pottery
      with: [mallet, brick, rolling pin, dumbbell]
      rivals: [heavy]
      keeps: true
    solved: You apologise to the pig and bring down the {tool}. Among the pieces you find {found}.
    after: A snout, a curly tail and a good many fragments.
  hatbox:
    guards: [container]
    settings: [country house, country station, seaside hotel, theatre]
    fits: [homely]
    position: by a tall cupboard
    holds: medium
    inside: in the hatbox
    before: A striped hatbox, perched on the very top of the cupboard.
    nudge: Even when you jump, you are a couple of feet short.
    needs:
    - to: knock something off a high place
      with: [broom, billiard cue, umbrella, walking stick]
      rivals: [long, climb, missile]
      keeps: true
    solved: >-
      You poke at the hatbox with the {tool} until it topples into your arms. Instead of a hat you
      find {found}.
    after: The hatbox lies on the floor with its lid off.
  iron stove:
    guards: [container]
    fits: [homely, kitchen]
    stands: floor
    holds: small
    inside: in front of the iron stove
    traits: [flame, heat]
    before: >-
      The fire is out, but the ashes are still fiercely hot. Somebody has thrown a small metal box
      into them.
    nudge: You snatch your hand back. That box is not to be touched with bare skin.
    needs:
    - to: pick up something hot
      with: [coal tongs, barbecue tongs, oven glove, welding gauntlets]
      rivals: [heatproof, grip, water, dig, cloth]
      keeps: true
    solved: >-
      You lift the box out with the {tool} and let it cool. Inside, hardly scorched, you find
      {found}.
    after: The ashes have been disturbed, and a blackened box lies open on the floor.
  laundry basket:
    guards: [container]
    settings: [country house, country station, lighthouse, seaside hotel, theatre]
    fits: [homely]
    stands: floor
    holds: medium
    inside: in the laundry basket
    before: An enormous ginger cat is spread across the lid, watching you with one eye.
    nudge: The cat shows you its claws. It will move when it has a reason to.
    needs:
    - to: tempt a cat
      with: [sardines, clockwork mouse, ball of wool]
      rivals: [meat, toy, ball]
    solved: >-
      The cat considers the {tool}, then pours itself off the basket. Under the pillowcases you find
      {found}.
    after: The lid is off. The cat sits nearby, pretending that this was its own idea.
  prize machine:
    guards: [container]
    settings: [country station, seaside hotel, theatre]
    fits: [public]
    stands: floor
    holds: small
    inside: in the tray of the prize machine
    before: A cast-iron fairground machine with a slot and a handle. It promises A PRIZE EVERY TIME.
    nudge: The handle will not turn until something round has dropped into the slot.
    needs:
    - to: feed a coin slot
      with: [old penny, arcade token, steel washer]
      rivals: [coin]
    solved: >-
      You drop in the {tool} and turn the handle. A capsule rolls out, and in it you find {found}.
    after: A cast-iron fairground machine. A flag in its window says SOLD OUT.
  music box:
    guards: [container]
    fits: [homely]
    stands: surface
    holds: small
    inside: in the music box
    before: A silver box with no catch and no keyhole, only a pinhole in one side.
    nudge: Deep in the pinhole you can just see a tiny button.
    needs:
    - to: press a button down a pinhole
      with: [darning needle, safety pin, paper clip]
      rivals: [pin, wire, rod]
      keeps: true
    solved: >-
      You push the {tool} into the hole, and the lid rises to a waltz. At the dancer's feet you find
      {found}.
    after: The lid is up, and the little dancer has run down.
  brass urn:
    guards: [container]
    fits: [furnished]
    stands: surface
    holds: medium
    inside: in the brass urn
    before: The lid is held on by a thick seam of red sealing wax, run deep into the joint.
    nudge: The wax is as hard as glass while it is cold.
    needs:
    - to: soften wax
      with: [box of matches, cigarette lighter, blowlamp]
      rivals: [flame, heat, scraper, sharp, flat-tip]
      keeps: true
    solved: >-
      You warm the seam with the {tool} until the wax runs. To your relief, all you find inside is
      {found}.
    after: An open urn, streaked with red wax.
  cushion:
    guards: [container]
    fits: [homely]
    stands: floor
    holds: small
    inside: in the stuffing of the cushion
    before: There is a lump in it, and one seam has been sewn up again in the wrong colour.
    nudge: The new stitches are tiny, and the thread is too strong to snap.
    needs:
    - to: unpick stitches
      with: [seam ripper, nail scissors, razor blade]
      rivals: [sharp, snips, pin]
      keeps: true
    solved: You undo the seam with the {tool}. Among the feathers you find {found}.
    after: A limp cushion in a drift of feathers.
  radiator:
    guards: [container]
    fits: [furnished, kitchen]
    stands: wall
    holds: small
    inside: under the radiator
    before: A cold iron radiator. An envelope has slipped down behind it and lodged halfway.
    nudge: The gap is narrower than your finger, and the envelope is a foot down.
    needs:
    - to: poke down a narrow gap
      with: [steel ruler, knitting needle, coat hanger, bicycle spoke]
      rivals: [rod, dangle]
      keeps: true
    solved: You jab with the {tool} until the envelope drops out below. In it you find {found}.
    after: A cold iron radiator, with a torn envelope beneath it.
  conjuror's box:
    guards: [container]
    settings: [country house, seaside hotel, theatre]
    fits: [homely, loft]
    stands: surface
    holds: medium
    inside: in the conjuror's box
    before: >-
      A lacquered box with no visible fastening. When you tilt it, a steel pin ticks about inside
      the lid.
    nudge: The pin is sealed in the wood. It would have to be drawn aside without being touched.
    needs:
    - to: move steel without touching it
      with: [horseshoe magnet, fridge magnet]
      rivals: [magnet, lever]
      keeps: true
    solved: You slide the {tool} across the lid and hear the pin follow. Inside you find {found}.
    after: The lacquered box stands open, its trick exposed.
  writing bureau:
    guards: [container]
    fits: [homely]
    stands: floor
    holds: medium
    inside: in the writing bureau
    before: >-
      The flap is locked, but the lock is a tiny, simple one, meant only to keep out the polite.
    nudge: You can see the single lever through the keyhole. It hardly deserves a key.
    needs:
    - to: pick a simple lock
      with: [hairpin, paper clip, safety pin]
      rivals: [wire, pin, lever, key]
      keeps: true
    solved: >-
      You bend the {tool} and feel about until the lever lifts. In a pigeonhole you find {found}.
    after: The flap is down, showing a row of pigeonholes.
  antique safe:
    guards: [container]
    fits: [homely]
    stands: floor
    holds: medium
    inside: in the antique safe
    before: >-
      The numbers have worn right off its dial. As you turn it, something clicks very faintly
      inside.
    nudge: Some clicks sound different from the rest, but they are too faint for the naked ear.
    needs:
    - to: hear a very faint sound
      with: [stethoscope, ear trumpet]
      rivals: [listen]
      keeps: true
    solved: >-
      You listen through the {tool} and turn the dial until the last tumbler drops. Inside you find
      {found}.
    after: The safe's thick door stands open.
  stray balloon:
    guards: [container]
    settings: [country house, seaside hotel, theatre, village school]
    fits: [lofty]
    position: near the middle of the room
    holds: small
    inside: in the party bag
    before: >-
      It is bumping against the ceiling, far beyond any pole or ladder, with a party bag tied
      underneath.
    nudge: It shows no sign of coming down by itself.
    needs:
    - to: burst something from a distance
      with: [dart, catapult]
      rivals: [missile]
    solved: >-
      You take aim with the {tool}. There is a bang, and the bag drops at your feet. In it you find
      {found}.
    after: A rag of rubber on the floor, tied to an open party bag.
  message tube:
    guards: [container]
    settings: [country station, seaside hotel, theatre]
    fits: [public, working]
    stands: wall
    holds: small
    inside: in the basket under the message tube
    before: >-
      A loop of brass pipe that once carried messages by air. A canister is stuck in the glass
      section at the top.
    nudge: You blow into the valve, and the canister trembles. It needs a harder puff than yours.
    needs:
    - to: send a hard puff of air down a pipe
      with: [bellows, bicycle pump]
      rivals: [air, suction]
      keeps: true
    solved: >-
      You put the {tool} to the valve, and the canister shoots out into its basket. In it you find
      {found}.
    after: A loop of empty brass pipe, above a basket with an open canister in it.
  parrot's cage:
    guards: [container]
    settings: [country house, country station, lighthouse, seaside hotel]
    fits: [homely]
    stands: floor
    holds: small
    inside: on the floor of the parrot's cage
    before: A grey parrot is standing on a small packet, next to an empty food dish.
    nudge: The parrot says "Dinner!" and goes for your thumb.
    needs:
    - to: feed a bird
      with: [birdseed, crackers, apple]
      rivals: [grain, greens, glove]
    solved: The parrot climbs off to deal with the {tool}. In the packet you find {found}.
    after: The parrot is busy at its dish and has no time for you.
  grandfather clock:
    guards: [container]
    fits: [furnished]
    stands: floor
    holds: large
    inside: in the case of the grandfather clock
    before: >-
      It has stopped a minute short of the hour. A plate says that the case opens when it strikes.
    nudge: The clock has run down. There is a small square peg in its face, for winding.
    needs:
    - to: wind a small square peg
      with: [clock key, radiator key]
      rivals: [socket, spanner]
      keeps: true
    solved: >-
      You wind it with the {tool} and wait. On the last stroke the case swings open, and you find
      {found}.
    after: The clock ticks on with its case open.
  cigar box:
    guards: [container]
    fits: [furnished, working]
    stands: surface
    holds: small
    inside: in the cigar box
    before: >-
      An aluminium box. Some joker has glued the lid down, leaving a shiny bead all round the edge.
    nudge: The glue is stronger than the box. It would have to be dissolved.
    needs:
    - to: dissolve glue
      with: [nail varnish remover, white spirit]
      rivals: [solvent, lever, sharp]
      keeps: true
    solved: You dab the edge with the {tool} until the glue turns to jelly. Inside you find {found}.
    after: The box is open, and rather sticky.
  puzzle cabinet:
    guards: [container]
    fits: [homely]
    stands: surface
    holds: medium
    inside: in the puzzle cabinet
    before: >-
      It is made of dozens of sliding panels. The maker has engraved the solution on a plate the
      size of a stamp.
    nudge: The engraving is perfectly sharp, and much too small to read.
    needs:
    - to: read tiny writing
      with: [magnifying glass, reading glasses]
      rivals: [lens, far-lens]
      keeps: true
    solved: >-
      You read the plate through the {tool} and slide the panels in turn. In the last one you find
      {found}.
    after: The cabinet bristles with open panels.
  carved chest:
    guards: [container]
    fits: [homely, loft]
    stands: floor
    holds: large
    inside: in the carved chest
    before: >-
      A long oak chest, carved with a hundred roses. A brass plate once showed which to press, but
      it is worn nearly smooth.
    nudge: You can feel lines in the brass that you cannot see. People take rubbings of such things.
    needs:
    - to: take a rubbing
      with: [soft pencil, wax crayon]
      rivals: [crayon, powder, lever]
      keeps: true
    solved: >-
      You take a rubbing with the {tool}, and press the rose that it shows. Under the lid you find
      {found}.
    after: The long oak chest stands open.
  singing casket:
    guards: [container]
    fits: [homely]
    stands: surface
    holds: small
    inside: in the singing casket
    before: >-
      A steel reed is stretched across the catch, under a guard. The lid is inscribed "Give me an
      A".
    nudge: You hum, and the reed shivers, but you cannot hold the pitch.
    needs:
    - to: sound a true note
      with: [tuning fork, harmonica, tin whistle]
      rivals: [note]
      keeps: true
    solved: >-
      You sound the note on the {tool}, and the reed shakes the catch loose. Inside you find
      {found}.
    after: The casket is open, and its reed is still.
  bagatelle table:
    guards: [container]
    settings: [country house, country station, seaside hotel]
    fits: [public, homely]
    stands: floor
    holds: medium
    inside: in the drawer of the bagatelle table
    before: >-
      A game of pins and holes. The prize drawer opens for a ball in the top hole, but all the balls
      are lost.
    nudge: You pull the plunger, and it twangs on nothing.
    needs:
    - to: stand in for a small, hard ball
      with: [marble, ball bearing]
      rivals: [sphere]
    solved: >-
      On the ninth shot, the {tool} drops into the top hole. In the prize drawer you find {found}.
    after: The prize drawer is out, and a tin flag says WINNER.
