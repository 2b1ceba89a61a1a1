# Play starts in the first place, which has the way out.
version: 1

settings:
  village school:
    exit: main door
    openings:
    - You stayed late to finish the marking, and the caretaker has shut the school for the summer.
    - >-
      You slipped away from the reunion to see your old school, and the party has gone on to the pub
      without you.
    ending: >-
      You run down the front steps, feeling exactly as you did at four o'clock when you were nine.
    places:
      assembly hall:
        tags: [furnished, lofty]
        desc: The assembly hall smells of floor polish and plimsolls, right up to its high rafters.
        surfaces: [on the edge of the platform, on a long bench, on top of the piano]
        floor: [beside the platform, under the wall bars, in the corner]
        scenery:
          honours board:
            position: above the platform
            desc: The gold lettering stops abruptly, as if nobody had been clever since.
      classroom:
        from: [assembly hall]
        entrance: door
        tags: [furnished]
        desc: Small desks stand in rows, with small chairs upside down on top of them.
        surfaces: [on the teacher's desk, on the nature table, on the windowsill]
        floor: [at the back of the class, under the blackboard]
        scenery:
          blackboard:
            position: at the front
            desc: Somebody has written HOLIDAYS and underlined it until the chalk broke.
      staff room:
        from: [assembly hall, classroom]
        entrance: door
        tags: [furnished, homely]
        desc: >-
          So this is what it looks like. There are six sagging armchairs and a smell of instant
          coffee.
        surfaces: [on the coffee table, on the arm of a chair]
        floor: [behind the armchairs, under the pigeonholes]
        scenery:
          notice board:
            position: by the door
            desc: Three separate notices ask who has taken the good mug.
      head's study:
        from: [assembly hall, staff room]
        entrance: door
        tags: [furnished, homely]
        desc: Even now, you find yourself standing up straight on the little square of carpet.
        surfaces: [on the big desk, on the bookcase]
        floor: [behind the desk, by the window]
        scenery:
          school photograph:
            position: on the wall
            desc: One boy appears at both ends, having run round the back.
      canteen:
        from: [assembly hall]
        entrance: door
        tags: [kitchen]
        desc: Steel counters gleam in the half-light. The ghost of boiled cabbage walks here.
        surfaces: [on the serving counter, on a stack of trays]
        floor: [behind the counter, by the serving hatch]
        scenery:
          menu board:
            position: on the wall
            desc: Friday is down as "Surprise", and so is Monday.
      science room:
        from: [classroom, assembly hall]
        entrance: door
        tags: [working]
        desc: The long benches are scarred with burns, each one a lesson to somebody.
        surfaces: [on the front bench, on the specimen shelf]
        floor: [between the benches, at the back]
        scenery:
          skeleton:
            position: on a stand
            desc: It is wired together, and wearing a school tie.
      art room:
        from: [classroom, science room]
        entrance: door
        tags: [working]
        desc: Every surface is thick with old poster paint, including parts of the ceiling.
        surfaces: [on the big table, on the drying rack]
        floor: [behind the easels, under the window]
        scenery:
          paper dragon:
            position: hanging overhead
            desc: It took a whole term, and looks like a long, ill dog.
      boiler room:
        from: [canteen, assembly hall]
        entrance: stairs
        tags: [damp, working]
        desc: >-
          The caretaker's kingdom is low and black, with lagged pipes running off in all directions.
        surfaces: [on the caretaker's chair, on a ledge]
        floor: [behind the boiler, under the pipes]
        scenery:
          boiler:
            position: in the middle
            desc: It has a girl's name painted on it, and a number of dents.
      bell loft:
        from: [art room, classroom, staff room]
        entrance: hatch
        tags: [loft, working]
        desc: A dusty space under the roof, striped with light from the louvres.
        surfaces: [on a beam, on the sill of the louvres]
        floor: [under the slope of the roof, behind the bell frame]
        scenery:
          school bell:
            position: in its frame
            desc: The clapper was removed after a petition from the village.
      playground:
        from: [canteen, classroom]
        entrance: door
        tags: [outdoors]
        desc: A square of asphalt inside walls built high enough to keep in any ball, or any child.
        surfaces: [on a bench, on the step]
        floor: [by the wall, behind the bicycle shed]
        scenery:
          hopscotch grid:
            position: painted on the ground
            desc: You do it once, since nobody is looking.
      school garden:
        from: [playground]
        entrance: gate
        tags: [outdoors]
        desc: A walled plot of small, crooked beds, each with a child's name on a stick.
        surfaces: [on the potting table, on a tree stump]
        floor: [between the beds, by the compost heap]
        scenery:
          sunflower:
            position: against the wall
            desc: It has won, by a clear two feet.
