"""Findings hide no unrelated ones, and their advice can be followed."""

import re
import shlex
import unicodedata

import pytest

from escape_author import lint, parse_room, replay
from tests.author.lint.support import SAMPLE, case, edited, faults, findings, fixed

NO_CLUE = ("dated 1931", "undated")


def rules_of(room, **options):
    return {each.rule for each in findings(room, **options)}


def test_an_odd_code_can_lack_a_clue_too():
    assert rules_of(case("two-colours")) == {"odd-code", "no-clue"}


@pytest.mark.parametrize(
    "slip",
    [
        ("tool, scrap, True", "tool, atlas, True"),
        ("Go up: hall", "Go up: garden"),
        ("name: door", "name: door\n      visible: False"),
        ("name: rug", "name: rug\n      tags: [soft, red]"),
    ],
)
def test_a_missing_clue_shows_beside_another_slip(slip):
    assert rules_of(edited(*slip, *NO_CLUE)) == rules_of(edited(*slip)) | {"no-clue"}


def test_a_remark_does_not_hold_up_the_proof_and_a_lost_part_does():
    trap = edited("Go up: hall", "Go up: cellar")
    assert "softlock" in rules_of(edited("name: rug", "name: rug\n      tags: [red]", room=trap))
    assert "softlock" not in rules_of(edited("damp.", "damp.\n  ways: {Up: hall}", room=trap))


def test_a_clue_that_names_nothing_is_not_also_no_clue():
    room = edited("- input, 1931", "- input, 1391\n          clues:\n          - item, piano")
    assert rules_of(room) == {"unknown-item"}


def test_a_comment_inside_a_text_silences_nothing():
    assert rules_of(case("ignore-in-prose")) == {"softlock"}


@pytest.mark.parametrize(
    ("desc", "is_quiet"),
    [
        ("# escape-author: ignore[spelling]\n  desc: >\n    It is\n    a wierd place.", True),
        ("desc: |  # escape-author: ignore[spelling]\n    It is\n    a wierd place.", True),
        ('desc: "It is a wierd\n    place."  # escape-author: ignore[spelling]', True),
        ("desc:  # escape-author: ignore[spelling]\n    It is a wierd place.", True),
        ('desc: "It is a wierd # escape-author: ignore[spelling]"', False),
        ("desc: |\n    # escape-author: ignore[spelling]\n    It is a wierd place.", False),
        ("desc: It is a wierd place.\n  # escape-author: ignore[spelling]", False),
    ],
)
def test_a_comment_covers_a_whole_value_and_no_more(desc, is_quiet):
    found = rules_of(edited("desc: It is damp.", desc), spelling=True)
    assert found == (set() if is_quiet else {"spelling"})


def test_a_comment_on_a_key_covers_its_list():
    assert rules_of(case("ignore-block-scalar"), spelling=True) == set()
    room = edited("- wait_for:", "- wait_for:  # escape-author: ignore[no-clue]", *NO_CLUE)
    assert rules_of(room) == set()


def test_names_that_differ_only_in_unicode_form_are_said_to():
    (found,) = findings(room := case("nfd-reference"))
    assert "differ only in Unicode form" in found.message
    assert fixed(room) == unicodedata.normalize("NFC", room)
    (found,) = findings(SAMPLE.replace("brass key", "clé").replace("y, clé", "y, cle\u0301"))
    assert "only in Unicode form" in found.message


@pytest.mark.parametrize(
    ("old", "new", "line"),
    [
        ("brass key", "cook’s key", 30),
        ("brass key", "cle\u0301", 30),
        ("brass key", "ﬁle", 30),
        ("Go down", "Go “down”", 4),
        ("1931", "１９３１", 13),
        ("dated 1931", "dated １９３１", 71),
    ],
)
def test_text_that_only_looks_like_what_is_typed_is_a_warning(old, new, line):
    assert faults(SAMPLE.replace(old, new)) == [f"look-alike-text:{line}"]


def test_two_names_that_look_the_same_are_one_name():
    room = edited("name: rug", "name: cook's door", "name: door", "name: cook’s door")
    assert "duplicate-name" in rules_of(room)


@pytest.mark.parametrize(
    ("reward", "is_noted"),
    [
        ("You find a map.", True),
        ("An old map falls out.", True),
        ("Under it there is a map.", True),
        ("You find a lever. A map lands in the cellar.", False),
        ("You hear a map fall out somewhere.", False),
        ("Click.", False),
    ],
)
def test_a_prize_that_appears_in_another_scene(reward, is_noted):
    room = edited(
        *(
            "tool, scrap, True",
            "tool, scrap, True\n          - change_visible, tool, old map, True",
        ),
        *("There is a scrap of paper under it.", reward),
    )
    assert ("prize-elsewhere" in rules_of(room)) == is_noted


@pytest.mark.parametrize(
    ("reward", "is_noted"),
    [
        *((words, True) for words in ("THE END", "It opens. The end.", "GAME OVER", "GAME EDN")),
        *((words, False) for words in ("You see the end of a rope.", "A game of cards.")),
    ],
)
def test_an_ending_that_does_not_win(reward, is_noted):
    assert rules_of(edited("The lid lifts.", reward)) == ({"false-ending"} if is_noted else set())


@pytest.fixture
def game(tmp_path, cli):
    for name in ("vault", "vault-easy", "vault-hard"):
        (tmp_path / f"{name}.yaml").write_text(edited("It is damp.", f"It is the {name}."))
    cli("solve", "vault", "--goal", "complete", "--write-reference", "reference/")
    return tmp_path


def test_versions_with_other_logic_are_told_so_and_keep_their_chain(game, cli):
    assert [lint(path) for path in game.glob("*.yaml")] == [[], [], []]
    (game / "vault-easy.yaml").write_text(SAMPLE.replace("1931", "1932"))
    assert [(f.rule, f.severity, f.line) for f in lint(game / "vault.yaml")] == [
        ("versions-differ", "note", 13)
    ]
    assert lint(game / "vault-hard.yaml") == []
    stale, differs = lint(game / "vault-easy.yaml")
    assert (stale.rule, differs.rule, differs.severity) == (
        "stale-chain",
        "versions-differ",
        "warning",
    )
    shared = (game / "reference" / "key_log_vault.txt").read_bytes()
    assert cli(*shlex.split(stale.help.partition("escape-author ")[2])).returncode == 0
    assert [f.rule for f in lint(game / "vault-easy.yaml")] == ["versions-differ"]
    assert (game / "reference" / "key_log_vault.txt").read_bytes() == shared


def test_the_hook_passes_over_yaml_that_is_no_room(tmp_path, cli):
    files = {
        "settings.yaml": "name: x\ndesc: y\n",
        "tasks.yaml": "- name: wait\n  wait_for: {port: 80}\n",
        "goods.yaml": "- name: tea\n  desc: Green.\n",
        "empty.yaml": "",
    }
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    assert cli("lint", "--only-rooms", *files).returncode == 0
    (tmp_path / "broken.yaml").write_text(edited("It is damp.", '"It is damp.'))
    result = cli("lint", "--only-rooms", *files, "broken.yaml")
    assert (result.returncode, result.stdout.splitlines()[-1]) == (1, "Found 1 error in 1 room.")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "rule", "words"),
    [
        ("prize-left-behind", "prize-elsewhere", "'middle cog'"),
        ("the-end", "false-ending", "THE END"),
        ("clue-left-behind", "clue-left-behind", "7731"),
    ],
)
def test_one_slip_in_the_lighthouse(name, rule, words):
    (found,) = findings(case(name, "lighthouse"))
    assert (found.rule, words in found.message) == (rule, True)


def test_the_trace_to_a_lost_clue_can_be_played():
    (found,) = findings(room := case("clue-left-behind", "lighthouse"))
    played = replay(parse_room(room), re.findall(r"\w+\(.*?\)", found.help))
    assert played.game.scene.name == "sea cave"


def test_full_width_punctuation_is_never_made_untypeable():
    room = SAMPLE.replace("brass key", "钥匙（铜）")
    assert findings(room) == []
    assert fixed(room.replace("y, 钥匙（铜）", "y, 钥匙(铜)")) == room
