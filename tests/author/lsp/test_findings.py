import pytest

from escape_author import fix_text
from escape_author.author.lsp.draft import Draft
from escape_author.author.lsp.findings import quick_findings
from escape_author.engine.files import MAX_BYTES, Source
from tests.author.lsp.drafts import ROOM


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("          trigger:", "          trig"),
        ("          trigger:", "           trigger:"),
        ("name: key", "name key"),
        ("name: key", "na"),
        ("name: key", 'name: "ke'),
        ("    item:\n      name: lever", "    item\n      name: lever"),
        ("wait_for: [key]", "wait_for: [ke"),
        ("Go down: vault", "Go down: vault\n    Go up"),
    ],
)
def test_a_broken_line_neither_hides_a_slip_elsewhere_nor_causes_false_ones(old, new):
    text = ROOM.replace(old, new).replace("reward: GAME END", "rewad: GAME END")
    findings = quick_findings(Draft(Source("room.yaml", text)))
    errors = [finding.rule for finding in findings if finding.severity == "error"]
    assert errors == ["yaml-syntax", "unknown-key"]


def test_a_buffer_past_the_size_limit_is_refused_as_a_file_is():
    draft = Draft(Source("room.yaml", ROOM + "#" * MAX_BYTES))
    assert [finding.rule for finding in quick_findings(draft)] == ["too-large"]


def test_no_repair_makes_a_stray_word_part_of_the_text_above():
    text = ROOM.replace("    Go down: vault\n", "    Go down: vault\n    Go up\n")
    assert fix_text(text).text == text
