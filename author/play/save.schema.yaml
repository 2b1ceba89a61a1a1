title: a saved game
type: object
required: [format, version, room, room_sha256, won, hints, steps]
properties:
  format: {const: escape-author-save}
  version: {type: integer, minimum: 1}
  room: {type: string}
  room_sha256: {type: string}
  won: {type: boolean}
  hints: {type: integer, minimum: 0}
  steps:
    type: array
    items:
      title: a step
      type: object
      required: [action, outcome]
      properties: {action: {type: string}, outcome: {type: string}}
  # Where each move that succeeded led. Saves from release 0.2.0 and before have none.
  scenes: {type: array, items: {type: string}}
  # The record of play. Saves from release 0.1.0 have none.
  id: {type: string}
  events:
    type: array
    alike:
      title: an event
      type: object
      required: [kind]
      properties:
        kind: {type: string}
        at: {type: number}
        action: {type: string}
        outcome: {type: string}
        text: {type: string}
        to: {type: integer}
        strength: {type: integer}
