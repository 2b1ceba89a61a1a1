title: a pattern file
type: object
required: [version]
additionalProperties: false
$defs:
  text: &text {type: string}
  texts: &texts {type: array, minItems: 1, items: *text}
  words: &words {type: array, items: *text}
  named: &named {type: object, minProperties: 1}
  entry: &entry {type: object, additionalProperties: false}
  need: &need
    <<: *entry
    title: this need
    required: [to, with]
    properties: {to: *text, with: *texts, rivals: *words, keeps: {type: boolean}}
properties:
  version: {type: integer, minimum: 1}
  split: {enum: [train, test]}
  objects:
    <<: *named
    additionalProperties:
      <<: *entry
      title: the object NAME
      required: [desc]
      properties:
        {desc: *text, called: *text, size: {enum: [small, medium, large, bulky]}, traits: *words}
  crafts:
    <<: *named
    additionalProperties:
      <<: *entry
      title: the craft NAME
      required: [before, need, after]
      properties: {before: *text, need: *need, after: *text}
  hiding_places:
    <<: *named
    additionalProperties:
      <<: *entry
      title: the hiding place NAME
      required: [before, solved, after]
      properties: &obstacle
        settings: *words
        fits: *words
        item: *text
        stands: {enum: [floor, wall, surface]}
        position: *text
        holds: {enum: [small, medium, large]}
        inside: *text
        traits: *words
        before: *text
        solved: *text
        after: *text
  patterns:
    <<: *named
    additionalProperties:
      <<: *entry
      title: the pattern NAME
      required: [guards, nudge, before, solved, after]
      properties:
        <<: *obstacle
        guards: {<<: *texts, items: {enum: [container, door, gate, hatch, stairs, exit]}}
        needs: {type: array, minItems: 1, maxItems: 3, items: *need}
        code: {enum: [digits, letters]}
        nudge: *text
  riddles:
    <<: *named
    additionalProperties:
      <<: *entry
      title: the riddle NAME
      required: [values, answer, prompt, hint, clues]
      properties:
        values: {<<: *named, additionalProperties: {<<: *texts, type: [array, string]}}
        answer: *texts
        work: {enum: [join, reverse, add, subtract, initials]}
        prompt: *text
        hint: *text
        clues:
          <<: *named
          maxProperties: 3
          additionalProperties:
            <<: *entry
            title: the clue NAME
            required: [desc]
            properties: {desc: *text, called: *text, size: {enum: [small, medium, large, fixed]}}
  settings:
    <<: *named
    additionalProperties:
      <<: *entry
      title: the setting NAME
      required: [exit, openings, ending, places]
      properties:
        exit: *text
        openings: *texts
        ending: *text
        places:
          <<: *named
          additionalProperties:
            <<: *entry
            title: the place NAME
            required: [desc, surfaces, floor]
            properties:
              from: *texts
              entrance: {enum: [door, gate, hatch, stairs]}
              tags: *words
              desc: *text
              surfaces: *texts
              floor: *texts
              scenery:
                <<: *named
                additionalProperties:
                  <<: *entry
                  title: the scenery NAME
                  required: [position, desc]
                  properties: {position: *text, desc: *text}
