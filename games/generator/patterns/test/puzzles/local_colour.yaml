# Obstacles that belong to one building or two.
version: 1
split: test

patterns:
  followspot case:
    guards: [container]
    settings: [theatre, lighthouse]
    fits: [lofty, loft, working]
    stands: floor
    holds: medium
    before: >-
      A sealed, see-through case, right in the beam of a great lamp. Its lid is tied down from
      within by a single black hair.
    nudge: The beam is warm on your hand. Gathered to a point, it would be a good deal more.
    needs:
    - to: focus a beam until it burns
      with: [reading glasses, magnifying glass]
      rivals: [lens, far-lens, mirror, diamond, heavy, prism]
      keeps: true
    solved: You focus the beam through the {tool}. The hair smokes and parts, and you find {found}.
    after: The case is open, and smells singed.
  spectrum box:
    guards: [container]
    settings: [lighthouse, village school, theatre]
    fits: [indoors]
    stands: surface
    holds: small
    before: >-
      A thin white ray falls on its lid, beside seven little windows that are tinted from red to
      violet. Each must be lit in its own hue.
    nudge: All seven are there in the ray already, if it could be fanned out.
    needs:
    - to: split white light
      with: [decanter stopper, compact disc]
      rivals: [prism, red, diamond, lens, mirror]
      keeps: true
    solved: >-
      You tilt the {tool} in the ray until a band of colour lies across the windows. The lid lifts,
      and you find {found}.
    after: The box is open.
  spinning sign:
    guards: [door, exit]
    settings: [theatre, seaside hotel, country station]
    fits: [indoors]
    before: >-
      The order of its bolts is painted on a ventilator wheel, which whirls behind a guard, too fast
      to read.
    nudge: >-
      The wheel cannot be halted. But one blink of it would be enough, if that blink could be kept.
    needs:
    - to: freeze a moving thing to the eye
      with: [instant camera, bicycle lamp]
      rivals: [flash, light, stick, rod]
      keeps: true
    solved: >-
      One flash from the {tool}, and the wheel seems to stand still. You draw the bolts in order.
    after: It stands open, and the wheel whirls on.
  maze of flats:
    guards: [door]
    settings: [theatre]
    fits: [indoors]
    item: maze of scenery
    before: >-
      The way through is stacked with forests, palaces and prisons, and every turning brings you
      back here.
    nudge: You keep trying the same alleys. Theseus had a way of knowing where he had been.
    needs:
    - to: mark a path through a maze
      with: [ball of wool, stick of chalk, reel of cotton]
      rivals: [cord, crayon, ink, compass, filler, grain]
      keeps: true
    solved: Marking your trail with the {tool}, you come out on the far side at the third attempt.
    after: A marked path leads through it.
  thunder trough:
    guards: [container]
    settings: [theatre]
    fits: [working, loft, lofty]
    stands: wall
    holds: medium
    inside: at the end of the thunder trough
    before: >-
      A wooden trough that zigzags down behind the wall, for making storms. A flap at the bottom
      opens a locker when something arrives, but the cannonballs are gone.
    nudge: The mouth of the trough is too small for your fist, and the slope is very gentle.
    needs:
    - to: roll down a long trough
      with: [golf ball, ball bearing, toy car]
      rivals: [sphere, ball, runner, cylinder, water]
    solved: >-
      You send down the {tool}, to a very small peal of thunder. In the locker you find {found}.
    after: The locker at its foot is open.
  lobster tank:
    guards: [container]
    settings: [seaside hotel, lighthouse]
    fits: [kitchen, damp]
    stands: floor
    holds: small
    before: A jar lies at the bottom, in the care of a lobster with one enormous claw.
    nudge: It grabs whatever comes first, and does not let go.
    needs:
    - to: give a lobster something to hold
      with: [wooden spoon, carrot, celery]
      rivals: [stick, rod, grip, glove, mesh, meat, flesh]
    solved: >-
      The lobster takes the {tool} in a grip of iron, and has no claw left for you. In the jar you
      find {found}.
    after: The lobster is still holding the {tool}.
  herring gull:
    guards: [gate, door]
    settings: [seaside hotel, lighthouse]
    fits: [outdoors]
    item: herring gull
    before: >-
      It is nesting right by the way through, and dives at the highest part of anyone who comes
      near.
    nudge: You duck, and bleed a little. Its aim would be the same if the highest part were not you.
    needs:
    - to: take a blow meant for your head
      with: [bowler hat, colander, frying pan]
      rivals: [hood, vessel, tray, metal, cover, long, hawk, paddle]
      keeps: true
    solved: >-
      You go through with the {tool} over your head. After one ringing blow, it loses interest.
    after: It sits on its nest with a headache.
  speaking tubes:
    guards: [container]
    settings: [country house, seaside hotel, lighthouse]
    fits: [indoors]
    stands: wall
    holds: small
    inside: behind the speaking tubes
    before: >-
      Twelve tubes go into the wall, each with a tap. One comes out again at a spout, over a locked
      hatch. Water runs through them all, and the hatch opens if only that one is shut.
    nudge: One lot of water looks much like another. You need to tell them apart when they come out.
    needs:
    - to: trace water with a dye
      with: [bottle of ink, beetroot]
      rivals: [dye, ink, red, suds]
      keeps: true
    solved: >-
      You colour each in turn with the {tool}, until the spout runs purple. Behind the hatch you
      find {found}.
    after: The hatch is open under a purple stain.
  suit of armour:
    guards: [container]
    settings: [country house]
    fits: [furnished]
    stands: floor
    holds: medium
    before: >-
      Something rattles in its chest. The breastplate is held by a clasp in the armpit, behind a gap
      that bites shut on any finger.
    nudge: >-
      The clasp needs only a tickle, from something long and limp enough not to set off the joint.
    needs:
    - to: tickle a catch
      with: [peacock feather, party blower]
      rivals: [waggle, flutter, rod, thread, snake]
      keeps: true
    solved: You tickle the knight with the {tool}, and he falls open. Inside you find {found}.
    after: The knight stands with his chest open.
  ram:
    guards: [gate, door]
    settings: [country house, village school]
    fits: [outdoors]
    item: ram
    before: It holds the way through, and charges anything that is no bigger than itself.
    nudge: It looks you up and down, and is not impressed. You would have to grow, very suddenly.
    needs:
    - to: look suddenly enormous
      with: [umbrella, foil blanket]
      rivals: [cover, hawk, bang, greens, grain]
      keeps: true
    solved: You fling the {tool} open in its face. The ram remembers an appointment.
    after: It is grazing a long way off, with its back to you.
  ticket barrier:
    guards: [door]
    settings: [country station, theatre]
    fits: [indoors]
    item: "{place} turnstile"
    before: >-
      It lets through anyone who feeds it a ticket. It is too old to read, and only feels for
      something of the right thickness, about as big as your palm.
    nudge: Paper crumples in the rollers.
    needs:
    - to: pass for a ticket
      with: [playing card, library card]
      rivals: [card, coin, shade, patch]
    solved: It swallows the {tool}, thinks, and lets the arm spin free.
    after: Its arm spins freely.
  signal lamp locker:
    guards: [container]
    settings: [country station]
    fits: [working, outdoors]
    stands: floor
    holds: medium
    before: >-
      It is interlocked with a signal, and opens only while its sensor sees danger. The lamp has
      lost its tinted spectacle, and shines plain white.
    nudge: On a railway, danger has only ever had one hue.
    needs:
    - to: turn a white light red
      with: [toffee wrapper, bottle of cherryade]
      rivals: [red, ink, dye]
      keeps: true
    solved: >-
      You hold the {tool} in front of the lamp. Somewhere a rod clanks, and in the locker you find
      {found}.
    after: The locker is open, and the line is clear.
  mail bag hook:
    guards: [container]
    settings: [country station]
    fits: [outdoors, working]
    stands: wall
    holds: large
    inside: in the mail bag
    before: >-
      A bag hangs from an arm, ten feet up, made to let go when an express snatches at it. A ring
      dangles below the bag.
    nudge: >-
      A poke only sets it swinging. It takes a sharp sideways tug, from something that has caught
      hold.
    needs:
    - to: lasso a ring
      with: [skipping rope, washing line]
      rivals: [noose, cord, hook, long, climb, dangle]
      keeps: true
    solved: >-
      You swing the {tool}, snare the ring and run. The bag thumps down, and in it you find {found}.
    after: The arm is bare, and the bag lies open.
  confiscation drawer:
    guards: [container]
    settings: [village school]
    fits: [furnished]
    stands: floor
    holds: medium
    before: >-
      It opens to any living thumb on its pad, except those that it has been told to refuse. It has
      been told about yours.
    nudge: >-
      It is a stupid machine, and only remembers prints. A thumb with no print at all would puzzle
      it.
    needs:
    - to: stand in for a thumb
      with: [frankfurter, potato]
      rivals: [flesh, meat, greens, mould, glove]
      keeps: true
    solved: You breathe on the {tool} and press it to the pad. Among the catapults you find {found}.
    after: The drawer is open, and full of other people's treasures.
  climbing rope:
    guards: [hatch]
    settings: [village school]
    before: >-
      A gymnasium rope hangs from it. You never could climb one, and there is nowhere to put a foot.
    nudge: Mountaineers wind on a loop that slides up, but grips when it is stood in.
    needs:
    - to: make a sliding foothold on a rope
      with: [necktie, dog lead, woollen scarf]
      rivals: [strap, cord, belt, chalk, climb, ladder]
      keeps: true
    solved: >-
      You hitch the {tool} to the rope, inch up like a caterpillar, and let down the folding steps.
    after: Folding steps hang beside the rope.
