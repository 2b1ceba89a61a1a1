import pytest
import yaml

from escape_author.author.lsp.draft import Draft
from escape_author.author.lsp.navigation import definition, hover, outline, references
from escape_author.author.lsp.rename import rename
from escape_author.engine.errors import UsageError
from escape_author.engine.format.reader import load_room, parse_room
from escape_author.engine.play.game import Game
from escape_author.games.lookup import BUNDLED
from tests.author.lsp.drafts import ROOM, after_edits, draft_with_cursor


def line_at(draft, span):
    return draft.source.lines[span.line - 1].strip()


@pytest.mark.parametrize(
    ("cursor", "line"),
    [
        ("apply, k‸ey", "name: key"),
        ("apply, key‸", "name: key"),
        ("Go down: ‸vault", "- name: vault"),
        ("apply_to: [sa‸fe]", "name: safe"),
        ("change_state, ‸1", "- desc: Down."),
        ("'tool, key, ‸1'", "- desc: Bent."),
        ("input, k‸ey", None),
        ("with a k‸ey", None),
    ],
)
def test_definition(cursor, line):
    draft, point = draft_with_cursor(cursor)
    span = definition(draft, point)
    assert (span and line_at(draft, span)) == line


def test_references_are_found_in_a_file_that_does_not_parse():
    text = ROOM.replace("reward: Clunk.", "rew").replace("tool, key, 1\n", "tool, key\n")
    draft, point = draft_with_cursor("name: k‸ey", text=text)
    assert [line_at(draft, span) for span in references(draft, point, with_definition=False)] == [
        "- apply, key",
        "- change_state, tool, key",
        "wait_for: [key]",
        "clues: ['tool, key, 1', \"scene, vault\"]",
    ]


@pytest.mark.parametrize(
    ("cursor", "text"),
    [
        ("apply, k‸ey", "tool 'key' in 'hall'\nstate 0: Straight.\nstate 1: Bent."),
        ("change_state, ‸1", "state 1 of 'lever': Down."),
        ("rew‸ard: Clunk", "GAME END"),
        ("wait‸_for: [key]", "crafted"),
    ],
)
def test_hover(cursor, text):
    assert text in hover(*draft_with_cursor(cursor))


def test_outline():
    hall, vault = outline(draft_with_cursor("reward: Clunk.", 'reward: "Clu‸')[0])
    assert [(each.category, each.name) for each in hall.children + vault.children] == [
        ("item", "lever"),
        ("tool", "string"),
        ("tool", "key"),
        ("item", "safe"),
        ("tool", "gold"),
    ]
    assert [each.detail for each in hall.children[0].children] == ["Up.", "Down."]


def renamed(cursor, name, text=ROOM):
    draft, point = draft_with_cursor(cursor, text=text)
    return after_edits(draft, rename(draft, point, name))


def test_rename_allows_the_names_that_lint_does():
    assert renamed("name: ‸vault", "vault (old)") == ROOM.replace(
        "vault\n", "vault (old)\n"
    ).replace("scene, vault", "scene, vault (old)")
    with pytest.raises(UsageError, match="parenthesis"):
        renamed("name: ‸lever", "lever (old)")


def test_rename_leaves_prose_and_codes_alone():
    expected = ROOM.replace("key", "iron key")
    expected = expected.replace("a iron key", "a key").replace("input, iron key", "input, key")
    assert renamed("apply, k‸ey", " iron key ") == expected


@pytest.mark.parametrize("old", ["vault", "lever", "string", "gold", "safe"])
@pytest.mark.parametrize(
    "new",
    ["no", "1.5", "null", "a: b", "a #b", "[x]", "*x", "Al's", '5" nail', "a\\b", "- x", "钥匙🔑"],
)
def test_any_name_that_is_accepted_reads_back_in_plain_yaml(old, new):
    def swapped(value):
        if isinstance(value, dict):
            return {key: swapped(each) for key, each in value.items()}
        if isinstance(value, list):
            return [swapped(each) for each in value]
        return (
            ", ".join(new if part == old else part for part in value.split(", "))
            if value
            else value
        )

    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    result = yaml.load(renamed(f"name: ‸{old}", new), loader)
    assert result == swapped(yaml.load(ROOM, loader))


@pytest.mark.parametrize(
    "written",
    [
        "apply,key",
        "apply,\n            key",
        '"apply, k\\x65y"',
        ">-\n            apply, key",
        "!!str apply, key",
        "&wait 'apply, key'",
    ],
)
@pytest.mark.parametrize("new", ["pin", "pin: #1"])
def test_rename_reaches_a_name_however_it_is_written(written, new):
    room = parse_room(renamed("name: ‸key", new, ROOM.replace("apply, key", written)))
    (transition,) = room.item_named["lever"].states[0].transitions
    assert (transition.waits[0].argument, len(transition.triggers)) == (new, 3)


def test_rename_edits_an_anchor_once_and_starts_from_its_alias():
    text = ROOM.replace("name: lever", "name: &it lever").replace("- lever", "- *it")
    assert renamed("- *i‸t", "on", text) == text.replace("&it lever", '&it "on"')


def test_rename_tells_a_scene_from_an_item_of_the_same_name():
    text = ROOM.replace("safe", "vault")
    assert renamed("apply_to: [v‸ault]", "safe", text) == ROOM


@pytest.mark.parametrize(
    ("new", "reason"),
    [
        ("Lever", "item on line 8 is called 'lever'"),
        ("hall", "scene on line 1"),
        (" ", "is empty"),
        ("a, b", "comma"),
        ("a\nb", "neither see nor type"),
        ("a\u200bb", "neither see nor type"),
        ("a -> b", "chain"),
        ("The Game Ends", "wins"),
    ],
)
def test_rename_refuses_names_that_collide_or_cannot_be_used(new, reason):
    with pytest.raises(UsageError, match=reason):
        renamed("name: ‸vault", new)


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ("apply, key", "apply, k‸ay", "no tool called 'kay'"),
        ("name: string", "name: k‸ey", "ambiguous"),
        ("name: key", "name: k‸ey\n      vis", "Mend the YAML"),
        ("Clunk", "Cl‸unk", "Only scenes, items and tools"),
    ],
)
def test_rename_refuses_where_it_could_go_wrong(old, new, reason):
    with pytest.raises(UsageError, match=reason):
        rename(*draft_with_cursor(old, new), "pin")


def test_renaming_everything_in_a_room_keeps_its_rules():
    room = before = load_room(BUNDLED / "tutorial.yaml")
    for number in range(len(Draft(room.source).things)):
        draft = Draft(room.source)
        point = draft.things[number].name.span[:2]
        room = parse_room(after_edits(draft, rename(draft, point, f"no. {number}: it's")))

    def rules(each):
        return [(op.scene, op.needs, list(op.writes())) for op in Game.start(each).rules.operators]

    assert all(thing.name.startswith("no. ") for thing in Draft(room.source).things)
    assert rules(room) == rules(before)
