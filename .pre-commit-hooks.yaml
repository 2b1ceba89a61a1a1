- id: escape-author-lint
  name: escape-author lint
  description: Find the faults in escape rooms, and prove that they can be won.
  entry: escape-author lint --only-rooms
  language: python
  types: [yaml]
  files: (^|/)(data|games|rooms)/
