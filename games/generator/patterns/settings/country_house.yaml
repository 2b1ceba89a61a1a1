# Play starts in the first place, which has the way out.
version: 1

settings:
  country house:
    exit: front door
    openings:
    - >-
      You came to value the furniture at a shut-up country house, and the agent has driven off with
      the keys.
    - You took shelter from a storm in an empty country house, and now you cannot get out again.
    ending: You walk out on to the gravel drive, and do not look back until you reach the lodge.
    places:
      entrance hall:
        tags: [furnished, lofty]
        desc: >-
          The entrance hall rises two storeys, and every footstep comes back to you from the
          ceiling.
        surfaces: [on the hall table, on the window seat, on the bottom stair]
        floor: [beside the staircase, under the window, in the corner]
        scenery:
          stag's head:
            position: above the stairs
            desc: It has one glass eye and an air of having seen worse.
      library:
        from: [entrance hall]
        entrance: door
        tags: [furnished, lofty, homely]
        desc: >-
          Books climb to a high, painted ceiling. They were bought by the yard and have never been
          read.
        surfaces: [on the reading desk, in a gap in the shelves, on the mantelpiece]
        floor: [between two bookcases, by the hearth]
        scenery:
          globe:
            position: in the bay window
            desc: Half the countries on it have since changed their names.
      drawing room:
        from: [entrance hall]
        entrance: door
        tags: [furnished, homely]
        desc: >-
          The sofas face each other across a faded carpet, like guests who have run out of
          conversation.
        surfaces: [on the sofa, on the card table, on the mantelpiece]
        floor: [behind the sofa, by the fireplace]
        scenery:
          harpsichord:
            position: against the wall
            desc: Its lid is painted with shepherds. Mice have had the strings.
      dining room:
        from: [entrance hall, drawing room]
        entrance: door
        tags: [furnished, homely]
        desc: A table for twenty runs the length of the room, under a chandelier tied up in a bag.
        surfaces: [on the dining table, on the sideboard]
        floor: [at the head of the table, beside the sideboard]
        scenery:
          still life:
            position: over the sideboard
            desc: A painting of a dead pheasant, regarded by a lobster.
      kitchen:
        from: [entrance hall, dining room]
        entrance: door
        tags: [kitchen]
        desc: >-
          A stone-flagged kitchen, built to feed a household of thirty. The shelves are almost bare.
        surfaces: [on the scrubbed table, on the dresser, on the windowsill]
        floor: [beside the dresser, in the chimney corner]
        scenery:
          row of bells:
            position: high on the wall
            desc: Each is labelled with a room from which nobody will ring again.
      pantry:
        from: [kitchen]
        entrance: door
        tags: [kitchen]
        desc: A narrow, cool room with slate shelves, which still smells faintly of cheese.
        surfaces: [on a slate shelf, on the top of a barrel]
        floor: [under the shelves, at the far end]
        scenery:
          jam labels:
            position: pasted along a shelf
            desc: Damson, damson, damson, marrow, damson.
      wine cellar:
        from: [kitchen, entrance hall, pantry]
        entrance: stairs
        tags: [damp]
        desc: Brick vaults run off under the house. The racks were drunk dry long ago.
        surfaces: [in an empty rack, on a brick ledge]
        floor: [under the arch, at the end of the racks]
        scenery:
          great cask:
            position: in the deepest vault
            desc: You knock on it, and it booms like a drum.
      nursery:
        from: [entrance hall, library]
        entrance: door
        tags: [furnished, homely]
        desc: >-
          Ducks march round the wallpaper. There are bars on the window, for the children's own
          good.
        surfaces: [on the little bed, on the toy shelf]
        floor: [at the foot of the bed, under the window]
        scenery:
          rocking horse:
            position: in the middle of the floor
            desc: Its mane has been loved down to stubble.
      attic:
        from: [nursery, library]
        entrance: hatch
        tags: [loft, working]
        desc: The attic is all rafters and cobwebs, and you can stand upright only in the middle.
        surfaces: [on a rafter, on an old washstand]
        floor: [under the eaves, against the chimney breast]
        scenery:
          dressmaker's dummy:
            position: in the shadows
            desc: For a moment you took it for somebody waiting.
      stable yard:
        from: [kitchen, dining room]
        entrance: door
        tags: [outdoors]
        desc: A cobbled yard, shut in by high walls on every side. Grass grows between the stones.
        surfaces: [on the mounting block, on a window ledge]
        floor: [against the wall, in a corner of the yard]
        scenery:
          weathervane:
            position: on the stable roof
            desc: A tin fox, rusted so that the wind is always in the east.
      walled garden:
        from: [stable yard]
        entrance: gate
        tags: [outdoors]
        desc: Twelve feet of smooth brick enclose what used to be vegetables.
        surfaces: [on a stone bench, on the edge of the cold frame]
        floor: [beside the path, under the pear tree]
        scenery:
          sundial:
            position: where the paths cross
            desc: Its motto says that it is later than you think.
