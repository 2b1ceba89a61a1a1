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
