"""The sample rooms and the published ones, against their model-labelled faults."""

import json

from escape_author.author.lint import lint

RANK = {"note": 0, "warning": 1, "error": 2}


def test_each_sample_room_gives_what_is_expected(sample_rooms):
    expected = json.loads((sample_rooms / "expected.json").read_text(encoding="utf-8"))
    assert len(expected) == 33
    for name, label in expected.items():
        found = lint(sample_rooms / f"{name}.yaml")
        if label["at_least"] is None:
            assert found == [], name
            continue
        assert len({each.rule for each in found}) == 1, name
        on_line = [each for each in found if each.line in label["lines"]]
        assert RANK[on_line[0].severity] >= RANK[label["at_least"]], name
        if "suggest" in label:
            assert [each.suggestion for each in found] == [label["suggest"]], name


def test_each_published_defect_is_found_and_nothing_else_is_an_error(published):
    expected = json.loads((published / "expected.json").read_text(encoding="utf-8"))
    files = sorted((published / "data").glob("*.yaml"))
    assert len(files) == 36
    for file in files:
        lines = {defect["line"] for defect in expected.get(file.stem, {}).get("defects", [])}
        found = lint(file, spelling=False)
        assert lines <= {each.line for each in found if each.severity != "note"}, file.name
        assert {each.line for each in found if each.severity == "error"} <= lines, file.name
        stale = any(each.rule == "stale-chain" for each in found)
        assert stale == (file.stem == "game2-3-easy"), file.name


def test_the_forks_are_unwinnable(published):
    files = list((published / "forks").glob("*.yaml"))
    assert [sum(f.rule == "unwinnable" for f in lint(file)) for file in files] == [1, 1, 1]
