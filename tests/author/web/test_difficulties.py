"""The page offers only the difficulties that the author wrote, and clues are checked at each."""

import base64
import json
import lzma
import re

import pytest

from escape_author import assess, format_game_page, lint_text, parse_room
from tests.engine.design.fixtures import CASES

MUTE = (CASES / "rooms" / "mute-at-hard.yaml").read_text()
CHUTE = """\
scenes:
- name: attic
  desc: An attic.
  scene_relations: {Slide down: yard, Look round: nook}
- name: nook
  desc: It says 42.
  scene_relations: {Back: attic}
- name: yard
  desc: {normal: It says 42 here too., hard: A yard.}
  items:
  - position: ahead
    item:
      name: gate
      states: [{desc: A gate., transitions: [{wait_for: ["input, 42"], ending: out}]}]
"""


def offered(page):
    packed = base64.a85decode(re.search(r'id="game".*?>(.*?)<', page.html)[1].replace("~", "<"))
    unpacker = lzma.LZMADecompressor(lzma.FORMAT_RAW, filters=[{"id": lzma.FILTER_LZMA1, "pb": 0}])
    return json.loads(unpacker.decompress(packed))["fields"]["difficulty"]


def written_for(difficulty, text=MUTE):
    return parse_room(
        text.replace("Four wheels.", f"{{normal: Four wheels., {difficulty}: Wheels.}}")
    )


def test_a_hard_that_was_never_written_is_not_offered():
    page = format_game_page(parse_room("# It is hard, and not easy.\n" + MUTE))
    assert (offered(page), page.warnings) == (["normal"], ())
    page = format_game_page(written_for("easy"))
    assert (offered(page), page.warnings) == (["easy", "normal"], ())


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        (MUTE, "on hard, 'parrot' says less, which may hide the clue to 'door'"),
        (
            MUTE.replace('clues: ["item, parrot"], ', "").replace("Hastings", "1067"),
            "on hard, no clue to 'door' can be seen in time",
        ),
    ],
    ids=["listed", "spelt-out"],
)
def test_a_hard_that_hides_a_clue_is_warned_of(text, warning):
    page = format_game_page(written_for("hard", text))
    assert (offered(page), page.warnings) == (["normal", "hard"], (f"<text>:6: {warning}",))


def test_a_clue_that_can_be_left_behind_only_on_hard():
    [issue] = assess(parse_room(CHUTE)).issues
    assert (issue.rule, issue.difficulty) == ("clue-left-behind", "hard")
    [found] = [each for each in lint_text(CHUTE) if each.rule == "clue-left-behind"]
    assert found.message.startswith("on hard, after move(Slide down)")
    assert "on hard, after move(Slide down)" in "".join(
        format_game_page(parse_room(CHUTE)).warnings
    )
