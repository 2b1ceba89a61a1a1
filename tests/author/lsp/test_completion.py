import random

import pytest

from escape_author.author.lsp import navigation
from escape_author.author.lsp.completion import complete
from escape_author.author.lsp.draft import Draft
from escape_author.engine.files import Source
from tests.author.lsp.drafts import ROOM, after_edits, draft_with_cursor
from tests.scale import SCALE

TRIGGERS = ["change_state", "change_visible", "change_interact", "become_tool"]


def offered(old, new, text=ROOM):
    return [offer.label for offer in complete(*draft_with_cursor(old, new, text))]


@pytest.mark.parametrize(
    ("old", "new", "labels"),
    [
        ("- apply, key", "- ‸", ["click", "apply", "input"]),
        ("- apply, key", "- apply, ‸", ["key", "string", "gold"]),
        ("- apply, key", '- "apply, k‸', ["key", "string", "gold"]),
        ("- change_state, 1", "- ch‸", TRIGGERS),
        ("- change_state, 1", "- change_state, ‸", ["0", "1", "item", "tool"]),
        ("- change_state, 1", "- change_interact, ‸", ["true", "false", "item"]),
        ("- change_state, 1", "- change_state, item, ‸", ["lever", "safe"]),
        ("- change_state, 1", "- change_state, item, safe, ‸", ["0"]),
        ("- change_state, 1", "- change_visible, scene, ‸", ["hall", "vault"]),
        ("- change_state, 1", "- change_visible, tool, gold, ‸", ["true", "false"]),
        ('["become_tool, gold"]}', '["become_tool, ‸', ["gold"]),
        ("'tool, key, 1'", "'tool, key, ‸'", ["0", "1"]),
        ("Go down: vault", "Go down: ‸", ["vault"]),
        ("wait_for: [key]", "wait_for: [‸", ["key", "gold"]),
        ("        - lever", "        - ‸", ["lever", "string", "safe", "gold"]),
        ("  visible: false\n", "  visible: ‸\n", ["true", "false"]),
        ("name: safe", "name: ‸", ["safe"]),
    ],
)
def test_offers_what_fits_with_the_likeliest_first(old, new, labels):
    assert offered(old, new) == labels


@pytest.mark.parametrize(
    ("old", "new", "labels"),
    [
        ("- desc: Up.", "- desc: Up.\n        neg‸", ["neg_reward"]),
        ("- desc: Long.", "- desc: Long.\n        ‸", ["apply_to"]),
        ("name: lever", "name: lever\n      ‸", ["visible", "interactable"]),
        ("name: string", "name: string\n      ‸", ["visible"]),
        ("- desc: Down.", "- ‸", ["desc", "neg_reward", "transitions"]),
        ("reward: Clunk.", "re‸", ["reward", "clues"]),
        ("{desc: Heavy.}", "{desc: Heavy., ‸}", ["apply_to", "wait_for"]),
        ("- position: inside\n", "- position: inside\n    ‸\n", []),
    ],
)
def test_offers_the_keys_that_a_mapping_lacks(old, new, labels):
    assert offered(old, new) == labels


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("desc: Up.", "desc: apply, ‸"),
        ("desc: Up.", "desc: |\n          wait_for:\n          - ‸"),
        ("desc: Up.", "desc: It is\n          ‸"),
        ("- apply, key", "- apply, key # or ‸"),
        ("- input, key", "- input, ‸"),
        ("Go down: vault", "Go ‸"),
        ("reward: Clunk.", "reward:‸"),
    ],
)
def test_offers_nothing_in_prose_comments_codes_and_labels(old, new):
    assert offered(old, new) == []


@pytest.mark.parametrize(
    "slip",
    ['desc: "A hall', "desc: Sign: keep out", "desc: [A hall", "desc", "desc: A hall.\n\tvisible"],
)
def test_works_below_a_line_that_does_not_parse(slip):
    text = ROOM.replace("desc: A hall with a key in it.", slip)
    assert offered("- apply, key", "- apply, ‸", text) == ["key", "string", "gold"]


@pytest.mark.parametrize(
    ("old", "new", "label", "result"),
    [
        ("- apply, key", "- apply,‸", "string", "- apply, string"),
        ("- apply, key", "- apply, k‸ey # why", "string", "- apply, string # why"),
        ("- apply, key", "- ap‸", "apply", "- apply, "),
        ("tool, key, 1\n", "tool, ‸\n", "gold", "tool, gold, \n"),
        ("tool, key, 1\n", "tool, ‸key, 1\n", "gold", "tool, gold, 1\n"),
        ("[key]", "[key, ‸]", "gold", "[key, gold]"),
        ('["apply, string"]', "[ap‸]", "apply", '["apply, "]'),
        ('"apply, string"', '"apply, s‸tring"', "key", '"apply, key"'),
        ("reward: Clunk.", "rew‸", "reward", "reward: "),
        ("reward: Clunk.", "rew‸ord: Clunk.", "reward", "reward: Clunk."),
        ("  visible: false\n", "  visible: ‸\n", "true", "  visible: true\n"),
        ("[{desc: Heavy.}]}\n", "[{desc: Heavy.}]}\n- ‸", "name", "[{desc: Heavy.}]}\n- name: "),
    ],
)
def test_accepting_an_offer_writes_it_in_place(old, new, label, result):
    draft, point = draft_with_cursor(old, new)
    (edit,) = (offer.edit for offer in complete(draft, point) if offer.label == label)
    assert after_edits(draft, [edit]) == ROOM.replace(old, result)


@pytest.mark.parametrize(
    ("name", "old", "new", "result"),
    [
        ("yes", "[key]", "[‸]", '["yes"]'),
        ("bar #2", "- apply, key", "- apply, b‸", '- "apply, bar #2"'),
        ("bar #2", "tool, key, 1\n", "tool, ‸, 1\n", None),
        ("Al's bar", "['string']", "['‸']", "['Al''s bar']"),
    ],
)
def test_a_name_is_quoted_where_yaml_needs_it(name, old, new, result):
    text = ROOM.replace("name: gold", f'name: "{name}"')
    draft, point = draft_with_cursor(old, new, text)
    (edit,) = (offer.edit for offer in complete(draft, point) if offer.label == name)
    if result is None:
        old, result = "change_state, tool, key, 1", '"change_state, tool, bar #2, 1"'
    assert after_edits(draft, [edit]) == text.replace(old, result)


def test_an_empty_file_is_offered_its_first_scene():
    first, *_ = complete(Draft(Source("room.yaml", "")), (1, 1))
    assert first.edit.text == "- name: "


def test_every_answer_on_damaged_text_stays_on_the_line_of_the_cursor():
    rng, answered = random.Random(3), 0
    for _ in range(85 * SCALE):
        at = rng.randrange(len(ROOM))
        junk = "".join(rng.choices("\"'[]{}:-,#&*!|>? \n\t\u2028😀a", k=rng.randrange(3)))
        rest = rng.choice(["", ROOM[at:], ROOM[at + rng.randrange(30) :]])
        draft, point = draft_with_cursor(ROOM, f"{ROOM[:at]}{junk}‸{rest}")
        navigation.hover(draft, point)
        navigation.outline(draft)
        offers = complete(draft, point)
        answered += bool(offers)
        for offer in offers:
            span = offer.edit.span
            assert (point[0], 1) <= span[:2] <= point <= span[2:] < (point[0] + 1, 1)
    assert answered > 8.5 * SCALE
