"""Drafts with a cursor in them, for the tests that need no server."""

from escape_author.author.editing.edits import edited
from escape_author.author.lsp.draft import Draft
from escape_author.engine.files import Source

ROOM = """\
- name: hall
  desc: A hall with a key in it.
  scene_relations:
    Go down: vault
  items:
  - position: left
    item:
      name: lever
      states:
      - desc: Up.
        transitions:
        - wait_for:
          - apply, key
          trigger:
          - change_state, 1
          - change_visible, scene, vault, true
          - change_state, tool, key, 1
          reward: Clunk.
      - desc: Down.
  tools:
  - position: floor
    tool:
      name: string
      states:
      - desc: Long.
        wait_for: [key]
      - {desc: Weighted., apply_to: [safe]}
  - position: floor
    tool:
      name: key
      states:
      - desc: Straight.
        apply_to:
        - lever
      - desc: Bent.
        apply_to: ['string']
- name: vault
  desc: A vault.
  visible: false
  items:
  - position: ahead
    item:
      name: safe
      states:
      - desc: Shut.
        transitions:
        - {wait_for: ["apply, string"], trigger: ["become_tool, gold"]}
        - wait_for:
          - input, key
          clues: ['tool, key, 1', "scene, vault"]
          reward: GAME END
  tools:
  - position: inside
    tool: {name: gold, visible: false, states: [{desc: Heavy.}]}
"""


def draft_with_cursor(old, new=None, text=ROOM):
    """The room with `old` replaced by `new`, in which ‸ marks the cursor."""
    old, new = old.replace("‸", ""), old if new is None else new
    assert text.count(old) == 1
    before, after = text.replace(old, new).split("‸")
    lines = before.split("\n")
    return Draft(Source("room.yaml", before + after)), (len(lines), len(lines[-1]) + 1)


def after_edits(draft, edits):
    return edited(draft.source, edits).text
