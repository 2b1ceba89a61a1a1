$schema: https://json-schema.org/draft/2020-12/schema
title: an experiment
type: object
required: [version, variants]
additionalProperties: false
properties:
  version: {type: integer, minimum: 1}
  suite: {enum: [rooms, errands]}
  rooms: &rooms {type: array, minItems: 1, items: &text {type: string, minLength: 1}}
  groups:
    type: object
    propertyNames: {pattern: '\S', message: cannot name a group}
    additionalProperties: {<<: *rooms, title: the group NAME}
  runs: &positive {type: integer, minimum: 1}
  out: *text
  max_cost: &amount {type: number, minimum: 0}
  log_prompts: &flag {type: boolean}
  mediawiki_url: *text
  searxng_url: *text
  contact: *text
  prices:
    type: object
    additionalProperties: &price
      title: a price
      type: object
      required: [input, output]
      additionalProperties: false
      properties: {input: *amount, output: *amount, cached_input: *amount, cache_write: *amount}
  settings: &settings
    title: the settings
    type: object
    additionalProperties: false
    properties:
      protocol: {enum: [paper, walk, challenge]}
      max_steps: *positive
      stuck_steps: {type: integer, minimum: -1}
      stuck_behavior: {enum: [help, exit]}
      memory: {anyOf: [{type: integer, minimum: 0}, {const: all}], message: "must be 0 or more, or all"}
      chain_of_thought: *flag
      temperature: *amount
      max_reply_tokens: {type: [integer, "null"], minimum: 1}
      seed: {type: integer}
      actions: {enum: [text, menu, tools, schema]}
      reflection: *flag
      foresight: *flag
      reasoning_effort: {type: [string, "null"]}
      sampling_seed: {type: [integer, "null"]}
      extra_request: {type: object}
      revision: *positive
  variants:
    type: object
    minProperties: 1
    propertyNames: {pattern: '\S', message: cannot name a variant}
    additionalProperties:
      title: the variant NAME
      type: object
      required: [agent]
      additionalProperties: false
      properties:
        agent: *text
        model: *text
        server: *text
        key_variable:
          type: string
          pattern: ^[A-Z_][A-Z0-9_]*$
          message: must be the name of an environment variable, in capitals, and never the key
        prompts: *text
        settings: *settings
        runs: *positive
        price: *price
        timeout: &seconds {type: number, exclusiveMinimum: 0}
        retries: {type: integer, minimum: 0}
        agent_timeout: *seconds
