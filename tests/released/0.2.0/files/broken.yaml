- name: hall
  desc: A bare hall.
  scene_relations: {Go to the shed: shed}
  items:
  - item:
      name: gate
      states:
      - desc: Locked and rusty.
        transitions:
        - {wait_for: ["apply, key", "apply, oil"], reward: You are out. GAME END!}
  - item:
      name: drain
      states:
      - desc: Something glints far down.
        transitions:
        - wait_for: ["apply, stik"]
          trigger: ["change_visible, tool, key, true", "change_state, 1"]
          reward: You fish out a key.
      - desc: Empty.
  tools:
  - tool: {name: key, visible: false, states: [{desc: Iron., apply_to: [gate]}]}
- name: shed
  desc: A shed.
  scene_relations: {Go to the hall: hall}
  tools:
  - tool: {name: oil, states: [{desc: A can., apply_to: [gate]}]}
  - tool: {name: magnet, states: [{desc: Strong., apply_to: [stick]}]}
  - tool:
      name: stick
      states:
      - {desc: Long., wait_for: [magnet]}
      - {desc: A magnet on a stick., apply_to: [drain]}
