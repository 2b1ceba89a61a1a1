# The files of a run. Fields that are not required are absent from runs of earlier releases.
types:
  - &text {type: string}
  - &maybe_text {type: [string, "null"]}
  - &texts {type: array, items: *text}
  - &count {type: integer, minimum: 0}
  - &amount {type: number, minimum: 0}
  - &flag {type: boolean}
  - &version {type: integer, minimum: 1}

key: &key
  title: an episode
  type: object
  required: [agent, model, room, run]
  properties: {agent: *text, model: *maybe_text, room: *text, run: *count, variant: *text}

episode: &episode
  title: an episode
  type: object
  required: [agent, model, room, run, outcome, steps, invalid_steps, hints, calls, prompt_tokens,
    completion_tokens, caveats, seconds, progress, early_exit_progress]
  properties:
    agent: *text
    model: *maybe_text
    room: *text
    run: *count
    outcome: {enum: [escaped, lost, out_of_steps, stuck, error]}
    error: *maybe_text
    steps: *count
    invalid_steps: *count
    hints: *count
    calls: *count
    prompt_tokens: *count
    completion_tokens: *count
    cached_tokens: *count
    cache_write_tokens: *count
    reasoning_tokens: *count
    cut_off_replies: *count
    refused_replies: *count
    error_source: *maybe_text
    harness: *maybe_text
    package_version: *text
    revision: *version
    actions: *maybe_text
    custom_prompts: *texts
    host: *maybe_text
    served_models: *texts
    caveats: *texts
    seconds: *amount
    progress: *amount
    early_exit_progress: *amount
    efficiency: *amount
    shortest: *count
    step_limit: *count
    prompted: *flag
    memory_cuts:
      type: array
      items: {type: object, required: [step, kept], properties: {step: *count, kept: *count}}
    tool_hints: *count
    key_step_hints: *count
    hinted:
      type: array
      alike:
        title: a hint
        type: object
        required: [step, scene, action, kind]
        properties: {step: {type: integer}, scene: *text, action: *text, kind: *text, missing: *text}
    curve: {type: array, alike: {type: array, minItems: 2, maxItems: 2, items: {type: number}}}
    variant: *text
    insight: {type: [number, "null"]}
    guessed:
      type: array
      items: {type: object, required: [step, action], properties: {step: *count, action: *text}}
    codes:
      type: array
      items:
        type: object
        required: [step, clues_at]
        properties: {step: *count, clues_at: {type: array, items: *count}}
    stopped_at:
      type: object
      required: [scene, action, missing]
      properties: {scene: *text, action: *maybe_text, missing: *maybe_text}
    shortfall: *maybe_text
    score: *amount
    success: *flag

of_rooms: &of_rooms {title: an episode, required: [tool_hints, key_step_hints, hinted, curve]}
of_errands: &of_errands {title: an episode, required: [score, success]}
rooms: &room_episode {<<: *episode, allOf: [*of_rooms]}
errands: {<<: *episode, allOf: [*of_errands]}

common: &common
  version: *version
  suite: {enum: [rooms, errands]}
  settings:
    type: object
    properties:
      protocol: *text
      max_steps: *count
      stuck_steps: {type: integer}
      stuck_behavior: *text
      memory: {type: [integer, string], minimum: 0, pattern: ^all$}
      chain_of_thought: *flag
      temperature: *amount
      max_reply_tokens: {type: [integer, "null"]}
      seed: {type: integer}
      actions: *text
      reflection: *flag
      foresight: *flag
      reasoning_effort: *maybe_text
      sampling_seed: {type: [integer, "null"]}
      extra_request: {type: object}
      revision: *version
  tasks:
    type: object
    additionalProperties:
      title: the task NAME
      type: object
      required: [game]
      properties:
        game: *text
        difficulty: *text
        split: *text
        tier: *count
        group: *text
        key_steps: *count
        tools: *count
        shortest: *count
        experiments: *count
        digest: *text
        floor: {<<: *room_episode, type: [object, "null"]}
  prices:
    type: object
    additionalProperties:
      title: the price of NAME
      type: object
      required: [input, output]
      additionalProperties: false
      properties:
        input: *amount
        output: *amount
        cached_input: &maybe_amount {<<: *amount, type: [number, "null"]}
        cache_write: *maybe_amount
  digests: {type: object, additionalProperties: {type: object, additionalProperties: *text}}
  variant: *maybe_text

is_of_rooms: &is_of_rooms {properties: {suite: {const: rooms}}}
room_facts: &room_facts
  additionalProperties: {title: the room NAME, required: [difficulty, key_steps, tools, shortest]}

manifest:
  title: the manifest of a benchmark run
  type: object
  required: [version, suite, settings, digests, tasks, planned]
  properties:
    <<: *common
    planned: {type: array, items: *key}
  if: *is_of_rooms
  then: {properties: {tasks: *room_facts}}

results:
  title: the results of a benchmark run
  type: object
  required: [version, suite, settings, tasks, episodes, unfinished]
  properties:
    <<: *common
    episodes: {type: array, items: *episode}
    unfinished: {type: array, items: *key}
    variants:
      type: object
      minProperties: 1
      additionalProperties:
        {title: the variant NAME, type: object, required: [settings, tasks], properties: *common}
  if: *is_of_rooms
  then:
    properties:
      tasks: *room_facts
      episodes: {items: *of_rooms}
      variants: {additionalProperties: {properties: {tasks: *room_facts}}}
  else: {properties: {episodes: {items: *of_errands}}}
