"""Completion, navigation and renaming in a room of version 2, with its short forms."""

import pytest

from escape_author import UsageError
from escape_author.author.lsp.completion import complete
from escape_author.author.lsp.navigation import definition, hover, references
from escape_author.author.lsp.rename import rename
from tests.author.lint.support import VERSION_2
from tests.author.lsp.drafts import after_edits, draft_with_cursor

CONDITIONS = ["item", "tool", "has", "at", "count", "not"]


def at(old, new=None):
    return draft_with_cursor(old, new, VERSION_2)


@pytest.mark.parametrize(
    ("old", "new", "labels"),
    [
        ("requires: has, taper", "requires: ‸", CONDITIONS),
        ("requires: has, taper", "requires: not, ‸", CONDITIONS),
        ("requires: has, taper", "requires: not, has, ‸", ["taper"]),
        ("requires: has, taper", "requires: at, ‸", ["wheel house", "culvert"]),
        ("- requires: tool, taper, lit", "- requires: not, tool, taper, ‸", ["cold", "lit"]),
        ("count, cranks < 3", "count, 1 + ‸", ["cranks", "dial"]),
        ("add, cranks, 1", "set, ‸", ["cranks", "dial"]),
        ("change_state, tool, taper, cold", "move_player, ‸", ["wheel house", "culvert"]),
        ("$cranks times", "$‸ times", ["wick", "tide", "cranks", "dial"]),
        ("$cranks times", "$$‸ times", []),
        ("$cranks times", "three ‸times", []),
        ("{to: culvert", "{to: ‸", ["culvert"]),
        ("neg_reward: The gate is shut.", "‸", ["neg_reward", "spot"]),
        ("cranks: {max: 3}", "cranks: {max: 3, ‸}", ["min", "start", "wraps"]),
        ("  cranks: {max: 3}", "  ‸", ["cranks"]),
        ("    text: Wet brick gleams all round you.", "    ‸", ["text"]),
        ("font: serif", "font: ‸", ["serif", "sans", "mono"]),
    ],
)
def test_offers(old, new, labels):
    assert [offer.label for offer in complete(*at(old, new))] == labels


@pytest.mark.parametrize(
    ("old", "new", "offered", "not_offered"),
    [
        ("    aliases: [fire]", "    ‸", {"position", "neg_reward", "aliases"}, {"desc", "item"}),
        ("    reusable: true", "    ‸", {"position", "reusable"}, {"desc", "apply_to"}),
        ("      reward: It creaks.", "      ‸", {"reward", "loses"}, {"wait_for"}),
        ("  - name: knob\n", "  - ‸\n  - name: knob\n", {"name", "desc", "states"}, {"steps"}),
        ("  loses: true\n  reward: The water", "  ‸\n  reward: The water", {"loses"}, {"steps"}),
    ],
)
def test_keys_follow_the_form_that_is_written(old, new, offered, not_offered):
    offers = {offer.edit.text.removesuffix(": ") for offer in complete(*at(old, new))}
    assert offered <= offers
    assert not offers & not_offered


@pytest.mark.parametrize(
    ("old", "new", "label"),
    [
        ("count, cranks < 3", "count, cr‸an < 3", "cranks"),
        ("$cranks times", "$c‸ times", "cranks"),
        ("add, cranks, 1", "add, ‸, 1", "cranks"),
        ('"count, dial = 3"', '"count,‸ = 3"', "dial"),
    ],
)
def test_an_offer_replaces_just_its_word(old, new, label):
    draft, point = at(old, new)
    (edit,) = (offer.edit for offer in complete(draft, point) if offer.label == label)
    assert after_edits(draft, [edit]) == VERSION_2


def test_a_counter_is_found_in_sums_and_texts():
    draft, point = at("$cra‸nks")
    assert definition(draft, point)[:2] == (8, 3)
    assert [span.line for span in references(draft, point, with_definition=False)] == [
        25,
        29,
        32,
        33,
    ]
    assert "from 0 to 3" in hover(draft, point)
    assert "40 steps" in hover(*at("$ti‸de"))
    assert "closer look" in hover(*at("exa‸mine:"))


@pytest.mark.parametrize(
    ("place", "old"),
    [("cra‸nks: {", "cranks"), ("has, ta‸per", "taper"), ("to: cul‸vert", "culvert")],
)
def test_a_rename_reaches_every_use(place, old):
    draft, point = at(place)
    expected = VERSION_2.replace(old, "other").replace("The other gutters", "The taper gutters")
    assert after_edits(draft, rename(draft, point, "other")) == expected.replace(
        "x other", "x taper"
    )


def test_a_timer_is_renamed_inside_a_block_of_text_and_a_state_under_not():
    text = VERSION_2.replace(
        "desc: The tide is $tide steps", "desc: |\n    $tide,\n    $$tide steps"
    )
    draft, point = draft_with_cursor("name: ti‸de", None, text)
    expected = text.replace("name: tide", "name: flood").replace("$tide,", "$flood,")
    assert after_edits(draft, rename(draft, point, "flood")) == expected
    draft, point = at("name: co‸ld")
    assert after_edits(draft, rename(draft, point, "out")) == VERSION_2.replace("cold", "out")


@pytest.mark.parametrize(("name", "reason"), [("two words", "one word"), ("tide", "timer on line")])
def test_a_counter_keeps_one_word_of_its_own(name, reason):
    with pytest.raises(UsageError, match=reason):
        rename(*at("cra‸nks: {"), name)
