- name: cellar
  desc: A cellar with one way up.
  items:
  - item:
      name: hatch
      states:
      - desc: Bolted from this side, and stiff.
        transitions:
        - {wait_for: ["apply, crowbar"], reward: The bolt gives. GAME END!}
  - item:
      name: well
      states:
      - desc: Deep.
        transitions:
        - wait_for: ["click"]
          trigger: ["change_visible, tool, crowbar, false", "change_state, 1"]
          reward: You lean over, and your foot sends the crowbar down the well.
      - desc: Deep, and quiet again.
  tools:
  - tool: {name: crowbar, states: [{desc: Heavy., apply_to: [hatch]}]}
