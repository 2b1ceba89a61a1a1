# Play starts in the first place, which has the way out.
version: 1

settings:
  theatre:
    exit: street door
    openings:
    - You dozed off in the second act, and have woken in a dark theatre with everyone gone home.
    - >-
      Your audition was the last of the day, and the theatre was locked while you were still looking
      for your coat.
    ending: You step out under the unlit canopy and take a small bow to the empty street.
    places:
      foyer:
        tags: [furnished, lofty, public]
        desc: The foyer is all red plush and gilt, under a dome of peeling cherubs.
        surfaces: [on the ticket counter, on a plush bench, on the programme stand]
        floor: [beside a pillar, at the foot of the grand stairs, in an alcove]
        scenery:
          playbill:
            position: in a gilt frame
            desc: It announces a farewell tour, the star's fourth.
      auditorium:
        from: [foyer]
        entrance: door
        tags: [furnished, lofty]
        desc: Six hundred seats, all tipped up, face the stage in the gloom.
        surfaces: [on an aisle seat, on the rail of the orchestra pit]
        floor: [in the centre aisle, behind the back row]
        scenery:
          royal box:
            position: above the stalls
            desc: It has been kept ready for ninety years, just in case.
      bar:
        from: [foyer]
        entrance: door
        tags: [kitchen, public]
        desc: >-
          The interval bar is the size of a railway carriage, and the carpet clings to your shoes.
        surfaces: [on the counter, on a corner table]
        floor: [behind the counter, at the end of the bar]
        scenery:
          signed photographs:
            position: all over one wall
            desc: Everybody in them sends everybody else their fondest love.
      manager's office:
        from: [foyer, bar]
        entrance: door
        tags: [furnished, homely]
        desc: A cramped office, papered with good reviews. The bad ones are propping up the desk.
        surfaces: [on the desk, on the filing cabinet]
        floor: [behind the desk, in the corner]
        scenery:
          seating plan:
            position: over the desk
            desc: Tomorrow's house is marked in pencil. It did not take much pencil.
      backstage area:
        from: [auditorium, foyer]
        entrance: door
        tags: [working, lofty]
        desc: >-
          Behind the scenes everything is painted black, and the roof is lost in the dark overhead.
        surfaces: [on the prompt desk, on the props table]
        floor: [in the wings, behind the backcloth]
        scenery:
          painted forest:
            position: against the back wall
            desc: From this side it is canvas, and stamped ACT TWO.
      dressing room:
        from: [backstage area, auditorium]
        entrance: door
        tags: [furnished, homely]
        desc: The air is thick with old greasepaint. A dead bouquet hangs over the dressing table.
        surfaces: [on the dressing table, on the day bed]
        floor: [behind the screen, beside the day bed]
        scenery:
          wig block:
            position: on a shelf
            desc: Somebody has drawn a worried face on it.
      costume store:
        from: [dressing room, backstage area]
        entrance: door
        tags: [furnished, homely]
        desc: Rails of kings, nuns and pirates hang shoulder to shoulder, smelling of mothballs.
        surfaces: [on the cutting table, on a hat shelf]
        floor: [between the rails, at the back]
        scenery:
          pantomime horse:
            position: slumped in a corner
            desc: Only the back half. The front is away on tour.
      trap room:
        from: [backstage area, auditorium]
        entrance: stairs
        tags: [damp, working]
        desc: This is the low room beneath the stage, where ghosts and demons wait for their cue.
        surfaces: [on a crossbeam, on a bench]
        floor: [between the posts, against the brickwork]
        scenery:
          wall of signatures:
            position: at the far end
            desc: Every demon king for a century has signed it.
      fly loft:
        from: [backstage area]
        entrance: hatch
        tags: [loft, working]
        desc: A railed gallery high above the stage, with whole skies and palaces hanging beside it.
        surfaces: [on the rail, on the flyman's seat]
        floor: [along the gallery, at the far end]
        scenery:
          plywood moon:
            position: hanging just out of reach
            desc: It is winking, and has a seat bolted to the back.
      scenery yard:
        from: [backstage area, bar]
        entrance: door
        tags: [outdoors]
        desc: A brick well of a yard, open to the sky, where old sets are left to the weather.
        surfaces: [on a broken throne, on the loading step]
        floor: [against the wall, under the gutter]
        scenery:
          plaster lion:
            position: in a puddle
            desc: The rain has worn its snarl down to a simper.
