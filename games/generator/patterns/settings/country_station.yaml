# Play starts in the first place, which has the way out.
version: 1

settings:
  country station:
    exit: forecourt door
    openings:
    - >-
      You got off the last train at the wrong stop, and the porter has shut the station and cycled
      home.
    - >-
      You were photographing a disused country station when the demolition men secured it for the
      weekend.
    ending: You cross the forecourt and set off down the lane, towards the lights of the village.
    places:
      booking hall:
        tags: [furnished, lofty, public]
        desc: The booking hall has a high iron roof, and was built for crowds that never came.
        surfaces: [on the ticket ledge, on a long bench, on the windowsill]
        floor: [beside the barrier, under the clock, in the corner]
        scenery:
          holiday poster:
            position: on the wall
            desc: A family in knitted swimsuits runs towards an improbably blue sea.
      waiting room:
        from: [booking hall]
        entrance: door
        tags: [furnished, public]
        desc: >-
          Horsehair seats line the walls of a room in which a great deal of waiting has been done.
        surfaces: [on a horsehair seat, on the round table]
        floor: [by the fender, under the window]
        scenery:
          aspidistra:
            position: on a stand
            desc: Nobody has watered it for years, and it is thriving.
      ticket office:
        from: [booking hall]
        entrance: door
        tags: [furnished]
        desc: From this side, the little window makes the whole world look like a customer.
        surfaces: [on the counter, on the clerk's desk]
        floor: [under the counter, behind the desk]
        scenery:
          fare table:
            position: on the wall
            desc: It gives the price of sending a bicycle, a calf or a harp.
      refreshment room:
        from: [booking hall, waiting room]
        entrance: door
        tags: [kitchen, public]
        desc: A marble counter curves across the room, beneath shelves of nothing at all.
        surfaces: [on the marble counter, on a tea trolley]
        floor: [behind the counter, by the window]
        scenery:
          rock cake:
            position: under a fixed glass dome
            desc: It may be the original.
      parcels office:
        from: [booking hall, ticket office]
        entrance: door
        tags: [working]
        desc: Slatted racks reach the ceiling, and the floor is grooved by trolley wheels.
        surfaces: [on a slatted rack, on the sorting table]
        floor: [between the racks, by the loading hatch]
        scenery:
          pigeon basket:
            position: on the top rack
            desc: It is labelled "Release on arrival". Somebody did.
      stationmaster's parlour:
        from: [ticket office, waiting room]
        entrance: door
        tags: [furnished, homely]
        desc: >-
          A snug, brown room, where every ornament has been shaken to the edge of its shelf by the
          expresses.
        surfaces: [on the mantelpiece, on the armchair]
        floor: [beside the hearth, behind the armchair]
        scenery:
          long-service certificate:
            position: over the mantelpiece
            desc: It thanks him for forty years, and gets his name wrong.
      porters' room:
        from: [parcels office, refreshment room]
        entrance: door
        tags: [working]
        desc: A bare room with a bench, polished by generations of trousers.
        surfaces: [on the bench, on the window ledge]
        floor: [at the end of the bench, behind the door]
        scenery:
          rule book:
            position: nailed to the wall
            desc: Rule one forbids sitting on the bench.
      coal cellar:
        from: [refreshment room, porters' room, booking hall]
        entrance: stairs
        tags: [damp]
        desc: The coal has all gone, but it has left its colour on everything.
        surfaces: [on a sooty ledge, on the bottom step]
        floor: [under the bricked-up chute, in the far corner]
        scenery:
          stalactites:
            position: on the vault
            desc: Thin and white, they grow an inch every ten years.
      clock loft:
        from: [stationmaster's parlour, parcels office]
        entrance: hatch
        tags: [loft, working]
        desc: You are behind the station clock, whose face lets in a milky light.
        surfaces: [on a beam, on the winder's shelf]
        floor: [behind the clock face, under the rafters]
        scenery:
          clock face:
            position: in the gable
            desc: From here the time runs backwards, which would explain the trains.
      goods yard:
        from: [parcels office, refreshment room]
        entrance: door
        tags: [outdoors]
        desc: >-
          A cinder yard with high, blank walls. The siding that served it has been bricked across.
        surfaces: [on the loading bank, on a stack of sleepers]
        floor: [against the wall, beside the buffers]
        scenery:
          coal wagon:
            position: on a stub of track
            desc: A small birch tree is growing in it.
      station garden:
        from: [goods yard]
        entrance: gate
        tags: [outdoors]
        desc: The stationmaster's walled garden won prizes once. The roses have since taken over.
        surfaces: [on a rustic seat, on the edge of the rockery]
        floor: [beside the path, under the rose arch]
        scenery:
          white pebbles:
            position: set into a bank
            desc: They spell WELCOME, less two letters.
