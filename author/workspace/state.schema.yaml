title: a draft
type: object
required: [version, uri, text, base, time]
properties:
  version: { type: integer, minimum: 1 }
  uri: { type: string }
  text: { type: string }
  base: { type: [string, "null"] }
  time: { type: number }
