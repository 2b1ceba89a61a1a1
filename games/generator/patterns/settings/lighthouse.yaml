# Play starts in the first place, which has the way out.
version: 1

settings:
  lighthouse:
    exit: landing door
    openings:
    - The tour boat has left without you, and the guide has shut up the lighthouse for the week.
    - You rowed out to sketch the old lighthouse, went in out of the wind, and heard the door slam.
    ending: You come out on to the landing and wave both arms until a crab boat turns your way.
    places:
      tower room:
        tags: [furnished, lofty]
        desc: >-
          The round room at the foot of the tower is whitewashed, and hums with the sea. The
          stairwell spirals up out of sight.
        surfaces: [on the visitors' table, in the deep window, on the bottom step]
        floor: [under the stairs, against the curved wall, beside the mat]
        scenery:
          barometer:
            position: on the wall
            desc: The needle has pointed to Change for as long as anyone remembers.
      galley:
        from: [tower room]
        entrance: door
        tags: [kitchen]
        desc: A tidy galley in which everything, even the table, is curved to fit the wall.
        surfaces: [on the table, on the draining board]
        floor: [under the table, beside the dresser]
        scenery:
          duty roster:
            position: on the wall
            desc: The same man seems to have done all the washing-up.
      bunk room:
        from: [tower room, galley]
        entrance: door
        tags: [furnished, homely]
        desc: Three narrow bunks are stacked against the wall. The keepers must have slept bent.
        surfaces: [on the bottom bunk, on the bedside shelf]
        floor: [at the foot of the bunks, under the porthole]
        scenery:
          embroidered text:
            position: over the bunks
            desc: It says "Let your light so shine", in wobbly cross-stitch.
      watch room:
        from: [tower room, bunk room]
        entrance: door
        tags: [furnished, homely]
        desc: >-
          Windows look out on grey water in three directions. A chair has worn four dents in the
          floor.
        surfaces: [on the chart table, on the windowsill]
        floor: [beside the chart table, under the window]
        scenery:
          logbook:
            position: chained to the table
            desc: Page after page says "Wind. Rain. Nothing to report."
      lantern gallery:
        from: [watch room, bunk room]
        entrance: hatch
        tags: [loft, working]
        desc: You are inside a cage of thick glass at the very top, with gulls sliding past below.
        surfaces: [on the iron ledge, on the lens platform]
        floor: [against the glazing, behind the lens]
        scenery:
          great lens:
            position: in the centre
            desc: Four tons of prisms, in which you appear upside down.
      engine room:
        from: [tower room, galley]
        entrance: door
        tags: [working]
        desc: The generator fills most of the room, cold and silent under many coats of green paint.
        surfaces: [on the workbench, on the generator casing]
        floor: [behind the generator, beside the workbench]
        scenery:
          foghorn:
            position: through the seaward wall
            desc: A notice advises against standing here in fog.
      oil store:
        from: [engine room, tower room]
        entrance: stairs
        tags: [damp, working]
        desc: A vault cut into the rock. The tanks are dry, and the walls are not.
        surfaces: [on a rock ledge, on top of a tank]
        floor: [between the tanks, in the far corner]
        scenery:
          tide mark:
            position: along the wall
            desc: A painted line, well above your head, marked "The great storm".
      provision store:
        from: [galley]
        entrance: door
        tags: [kitchen]
        desc: Deep shelves, built to hold three months of food for three men.
        surfaces: [on a deep shelf, on a flour barrel]
        floor: [under the shelves, behind the door]
        scenery:
          ration chart:
            position: on the wall
            desc: It allows each man one onion a week, and two at Christmas.
      keepers' yard:
        from: [galley, engine room]
        entrance: door
        tags: [outdoors]
        desc: A paved yard behind a sea wall far too high to climb. Spray comes over now and then.
        surfaces: [on a stone bench, on a bollard]
        floor: [under the sea wall, in the lee of the tower]
        scenery:
          ship's figurehead:
            position: bolted to the wall
            desc: She came ashore one night without her ship.
      cabbage patch:
        from: [keepers' yard]
        entrance: gate
        tags: [outdoors]
        desc: A walled scrap of garden, made of soil that was rowed out a sack at a time.
        surfaces: [on a flat stone, on an upturned dinghy]
        floor: [between the rows, against the wall]
        scenery:
          scarecrow:
            position: among the stalks
            desc: The gulls use it as a perch.
