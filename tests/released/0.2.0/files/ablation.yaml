version: 1
rooms: [workshop.yaml, signal-box.yaml]
runs: 1
settings: {stuck_steps: 1, max_steps: 40}
prices:
  m: {input: 2.50, output: 10, cached_input: 1.25}
max_cost: 40
variants:
  plain: &plain {agent: base, model: m}
  short memory: {<<: *plain, settings: {memory: 2}}
