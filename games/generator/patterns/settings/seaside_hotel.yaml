# Play starts in the first place, which has the way out.
version: 1

settings:
  seaside hotel:
    exit: promenade door
    openings:
    - >-
      You overslept on the last day of the season, and the hotel has closed for the winter around
      you.
    - >-
      You came to read the meters at a shuttered seaside hotel, and the wind has blown the door shut
      behind you.
    ending: >-
      You step out on to the promenade, where the wind smells of salt and the chip shop is still
      open.
    places:
      lobby:
        tags: [furnished, lofty, public]
        desc: >-
          The lobby was grand once, and still has the ceiling for it. Sand has crept in across the
          tiles.
        surfaces: [on the reception desk, on a wicker chair, on the luggage stand]
        floor: [beside the desk, behind a dead palm, by the lift shaft]
        scenery:
          visitors' book:
            position: chained to the desk
            desc: The last entry says only "Bracing".
      residents' lounge:
        from: [lobby]
        entrance: door
        tags: [furnished, homely]
        desc: Every armchair faces the sea, which is hidden behind steel storm shutters.
        surfaces: [on a tea table, on the mantelpiece]
        floor: [in the bay, behind the armchairs]
        scenery:
          jigsaw:
            position: on a side table
            desc: It is all done but the sky.
      ballroom:
        from: [lobby, residents' lounge]
        entrance: door
        tags: [furnished, lofty, public]
        desc: >-
          An acre of sprung floor lies under a high glass roof. It creaks in waltz time as you
          cross.
        surfaces: [on the bandstand, on a gilt chair]
        floor: [beside the bandstand, at the edge of the floor]
        scenery:
          glitter ball:
            position: far overhead
            desc: It is still turning, very slowly.
      breakfast room:
        from: [lobby, residents' lounge]
        entrance: door
        tags: [furnished]
        desc: >-
          Thirty little tables stand stripped to their felt, at a distance that discourages talk.
        surfaces: [on a corner table, on the buffet]
        floor: [beside the buffet, between the tables]
        scenery:
          framed notice:
            position: by the door
            desc: Breakfast is from eight until ten past.
      hotel kitchen:
        from: [breakfast room, lobby]
        entrance: door
        tags: [kitchen]
        desc: White tiles, steel tables and a long row of empty hooks.
        surfaces: [on a steel table, on the plate rack]
        floor: [under the hooks, beside the cold range]
        scenery:
          order spike:
            position: by the hatch
            desc: It is screwed to the counter. The top order just says "Not the fish".
      laundry:
        from: [hotel kitchen]
        entrance: door
        tags: [working, damp]
        desc: The walls still sweat from a summer of boiled sheets.
        surfaces: [on the folding table, on a slatted shelf]
        floor: [behind the coppers, in the corner]
        scenery:
          linen list:
            position: on the wall
            desc: It began the season with four hundred towels, and ended with ninety.
      bridal suite:
        from: [lobby, ballroom]
        entrance: door
        tags: [furnished, homely]
        desc: Everything that can be pink is pink, and the rest has a frill on it.
        surfaces: [on the quilt, on the dressing table]
        floor: [at the foot of the bed, by the window]
        scenery:
          plaster cupid:
            position: over the bed
            desc: He has lost his bow, and seems to be hailing a taxi.
      beer cellar:
        from: [hotel kitchen, lobby]
        entrance: stairs
        tags: [damp]
        desc: A low, sour-smelling cellar in which you can hear the tide through the wall.
        surfaces: [on an empty keg, on a brick shelf]
        floor: [behind the kegs, against the seaward wall]
        scenery:
          chalk tally:
            position: on a beam
            desc: It counts either barrels or rats.
      box room:
        from: [bridal suite, laundry]
        entrance: hatch
        tags: [loft, working]
        desc: Under the slates is everything that guests have left behind and never written about.
        surfaces: [on a pile of suitcases, on a joist]
        floor: [under the skylight, behind the water tank]
        scenery:
          stuffed pike:
            position: in a glass case
            desc: It is hard to see how anybody forgot it.
      sun terrace:
        from: [ballroom, breakfast room, residents' lounge]
        entrance: door
        tags: [outdoors]
        desc: >-
          A terrace so well screened from the wind, by such high walls, that it gets no sun either.
        surfaces: [on an iron table, on the balustrade]
        floor: [against the wall, under the awning]
        scenery:
          stone dolphin:
            position: in a dry fountain
            desc: It gapes upwards, waiting for the season to begin.
      back court:
        from: [sun terrace]
        entrance: gate
        tags: [outdoors]
        desc: The walled court that guests were not meant to see, all drainpipes and weeds.
        surfaces: [on a dustbin lid, on the back step]
        floor: [behind the dustbins, under the drainpipes]
        scenery:
          old signboard:
            position: against the wall
            desc: It promises sea views, and in smaller letters, "from the roof".
