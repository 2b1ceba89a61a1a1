title: a file of errands
type: object
required: [version, errands]
additionalProperties: false
properties:
  version: {type: integer, minimum: 1}
  errands:
    type: array
    minItems: 1
    items:
      title: an errand
      type: object
      required: [name, prompt, steps, solution]
      additionalProperties: false
      properties:
        name: &text {type: string}
        prompt: *text
        steps: {type: integer, minimum: 1, maximum: 999999}
        solution: &texts {type: array, items: *text}
        vary:
          type: object
          maxProperties: 100
          propertyNames:
            pattern: ^[A-Za-z_][A-Za-z0-9_]*$
            message: cannot name a variable, which takes letters, digits and underscores
          additionalProperties: {enum: [word, file, number, sentence, topic]}
        before: &files {type: object, additionalProperties: *text}
        after: *files
        gone: *texts
        answer_has: *texts
        answer_lacks: *texts
        search_web: *text
        search_wikipedia: *text
