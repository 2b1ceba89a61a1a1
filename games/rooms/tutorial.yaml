# Closing Time: a short room that shows every part of the format.
#
#   escape-author play tutorial     play it first, since this file gives the answers away
#   escape-author solve tutorial    prove that it can be won, and print how
#
# A room is a list of scenes, and play starts in the first. A scene holds items, which stay
# where they are, and tools, which go into the player's bag when clicked. No two scenes, items
# or tools share a name, and no name has a comma or a parenthesis in it.

- name: engine house
  desc: >-
    You sat down for one minute in the Fire Brigade Museum and woke up after closing time.
    The street door is shut and the last bus leaves at ten.
  # A scene may also name a picture of itself, with `image_path`.
  # Exits map the label that the player reads to the scene that it leads to.
  scene_relations:
    Go into the watch room: watch room
  items:
  - position: at the front of the hall
    item:
      name: street door
      # In plain sight, but not on the menu until the alarm panel upstairs says so.
      interactable: false
      # States count from 0, and everything starts in state 0.
      states:
      - desc: An oak door, out of reach behind the burglar alarm's steel shutter.
      - desc: An oak door with a big keyhole. The lock is orange with rust.
        # `neg_reward` is the reply to an action that does nothing: the place for a nudge.
        neg_reward: The lock needs its key, and the rust needs loosening.
        transitions:
        # Several `apply` waits mean all of them, in any order.
        - wait_for:
          - apply, door key
          - apply, oil can
          # The last two words of this reward are what win a room.
          reward: The oiled lock turns, and you reach the stop just ahead of the bus. GAME END!
  - position: in the middle of the hall
    item:
      name: dust sheet
      states:
      - desc: It covers something with wheels.
        transitions:
        # The three kinds of wait are `click`, `apply, TOOL` and `input, TEXT`.
        - wait_for:
          - click
          # Triggers run in order. One that names nothing acts on the item itself.
          trigger:
          - change_visible, false
          - change_visible, item, fire engine, true
          - change_visible, tool, oil can, true
          reward: The sheet slides off a scarlet fire engine. An oil can stands on its step.
  - position: in the middle of the hall
    item:
      name: fire engine
      # Hidden until a trigger shows it. Scenes and tools can be hidden too.
      visible: false
      # An item with no transitions is scenery, or a clue.
      states:
      - desc: A horse-drawn steam pump with 4 wheels and 2 brass bells.
        neg_reward: It is going nowhere without a horse.
  - position: against the wall
    item:
      name: standpipe
      states:
      - desc: A tap for filling the engine. It still drips.
        neg_reward: Water runs through your fingers. Every bucket here is glued to its shelf.
        transitions:
        - wait_for:
          - apply, helmet
          trigger:
          # `change_state` reaches a tool even in the bag.
          - change_state, tool, helmet, 1
          - change_interact, false
          reward: You turn the helmet over and fill it to the brim.
  - position: by the street door
    item:
      name: flagpole socket
      states:
      - desc: A deep, narrow hole in the floor. At the bottom lies a key tied to a large cork.
        neg_reward: Nothing you have reaches that far. Could the cork be made to come to you?
        transitions:
        - wait_for:
          - apply, helmet
          trigger:
          # A description must stay true, so a changed item gets a new state.
          - change_state, 1
          - change_interact, false
          - change_visible, tool, door key, true
          reward: You pour, and the cork bobs up to the rim with the key in tow.
      - desc: A hole in the floor, full of water.
  tools:
  - position: on the fire engine's step
    tool:
      name: oil can
      visible: false
      states:
      - desc: A long-spouted can with a few drops left.
        # An apply needs both sides: the item waits for the tool, and the tool lists the item.
        # A tool in its last state leaves the bag once this list is used up.
        apply_to:
        - street door
  - position: afloat in the flagpole socket
    tool:
      name: door key
      visible: false
      states:
      - desc: A big iron key on a cork fob.
        apply_to:
        - street door

- name: watch room
  desc: A windowless office, kept just as the last night watch left it.
  scene_relations:
    Go back to the engine house: engine house
    # An exit is offered only while the scene that it leads to is visible.
    Climb the loft ladder: bunk loft
  items:
  - position: on the desk
    item:
      name: desk lamp
      # A toggle. Unlike an apply, a click or an input is never used up.
      states:
      - desc: It is on. A note on the shade says "Locker word is best read in the dark".
        # `&name` marks a text, and `*name` repeats it.
        neg_reward: &lamp-nudge It has one switch and no secrets. Click it.
        transitions:
        - wait_for:
          - click
          trigger:
          - change_state, 1
          - change_visible, item, glowing letters, true
          reward: The lamp goes out, and something on the wall begins to glow.
      - desc: It is off. A little light comes in from the engine house.
        neg_reward: *lamp-nudge
        transitions:
        - wait_for:
          - click
          trigger:
          - change_state, 0
          - change_visible, item, glowing letters, false
          reward: The lamp comes on, and the wall looks blank again.
  - position: on the wall
    item:
      name: glowing letters
      visible: false
      interactable: false
      states:
      - desc: Luminous paint spells EMBER.
  - position: in the corner
    item:
      name: locker
      states:
      - desc: The chief's locker. Its lock takes five capital letters.
        neg_reward: The locker stays shut.
        transitions:
        # An input must match exactly. This code is spelt out in another text, which makes that
        # text its clue: the solver will not enter the code before it has seen the letters.
        - wait_for:
          - input, EMBER
          trigger:
          - change_state, 1
          - change_interact, false
          - change_visible, tool, penny, true
          - change_visible, tool, helmet, true
          reward: The locker opens on the chief's helmet and his life savings.
      - desc: The chief's locker stands open.
  - position: behind the door
    item:
      name: coat peg
      states:
      - desc: A curved iron peg, held to the wall by one screw with a wide slot.
        neg_reward: Your thumbnail bends in the slot. Something as thin, but metal, would do.
        transitions:
        - wait_for:
          - apply, penny
          trigger:
          # The item leaves the game, and a hidden tool of this scene goes into the bag.
          - become_tool, iron hook
          reward: The penny turns the screw, and the peg drops into your hand as an iron hook.
  - position: in the ceiling
    item:
      name: loft hatch
      states:
      - desc: A trapdoor with a pull ring, far above your head.
        neg_reward: You need something long, with an end that can catch the ring.
        transitions:
        - wait_for:
          - apply, broom handle
          trigger:
          - change_state, 1
          - change_interact, false
          - change_visible, scene, bunk loft, true
          reward: You hook the ring and pull. A ladder rattles down.
      - desc: It hangs open, with its ladder down.
  tools:
  - position: leaning on the desk
    tool:
      name: broom handle
      states:
      # Crafting joins two tools in the bag. One waits for the other, and moves to its next
      # state when it has all that it waits for.
      - desc: A long pole with an empty screw hole in one end.
        wait_for:
        - iron hook
      - desc: A long pole with an iron hook on the end.
        apply_to:
        - loft hatch
  - position: behind the door
    tool:
      name: iron hook
      visible: false
      states:
      - desc: A curved hook, still with its screw.
        # The other side of the craft.
        apply_to:
        - broom handle
  - position: in the locker
    tool:
      name: penny
      visible: false
      states:
      - desc: A big copper coin, worn thin at the edge.
        apply_to:
        - coat peg
  - position: in the locker
    tool:
      name: helmet
      visible: false
      # Only the current state's `apply_to` counts, so the helmet must be filled first.
      states:
      - desc: A deep brass helmet without a hole or a dent in it.
        apply_to:
        - standpipe
      - desc: An upturned helmet, full of water.
        apply_to:
        - flagpole socket

- name: bunk loft
  desc: Under the rafters stand 6 narrow beds. A brass pole drops through a hole in the floor.
  visible: false
  scene_relations:
    Climb down the ladder: watch room
    # A one-way exit: the engine house lists no way back up the pole.
    Slide down the pole: engine house
  items:
  - position: by the pole
    item:
      name: alarm panel
      states:
      - desc: A keypad for three digits. The curator has pencilled "bells, beds, wheels" on it.
        neg_reward: The panel buzzes. There are things in this museum to count.
        transitions:
        - wait_for:
          - input, 264
          # No text spells this code out, so `clues` lists all that a player must have seen to
          # work it out. Add a state to be exact, as in `item, alarm panel, 0`.
          clues:
          - item, alarm panel, 0
          - item, fire engine
          - scene, bunk loft
          trigger:
          - change_state, 1
          - change_interact, false
          # A trigger that names a thing reaches it in any scene.
          - change_state, item, street door, 1
          - change_interact, item, street door, true
          reward: The panel turns green. Downstairs, a shutter rolls up.
      - desc: Its light is green. The alarm is off.
