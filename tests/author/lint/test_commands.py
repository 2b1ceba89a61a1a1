"""`lint`, `rules` and `schema`, as typed."""

import json
import subprocess
import sys
from pathlib import Path

from escape_author.author.lint.reports.machine import as_github, to_sarif
from escape_author.author.lint.reports.text import render
from escape_author.engine.files import Source
from tests.author.lint.support import SAMPLE, edited, findings

TYPO = edited("apply, brass key", "apply, bras key")


def test_text_shows_both_ends_and_the_help(cli, tmp_path):
    (tmp_path / "a.yaml").write_text(TYPO)
    result = cli("lint", "a")
    assert result.returncode == 1
    assert result.stdout.splitlines() == [
        "error[unknown-tool]: there is no tool called 'bras key'",
        "  --> a.yaml:56:20",
        "   |",
        "30 |       name: brass key",
        "   |             --------- 'brass key' is defined here",
        "...",
        "56 |           - apply, bras key",
        "   |                    ^^^^^^^^",
        "   = help: did you mean 'brass key'?",
        "",
        "Found 1 error in 1 room. `--fix` can repair 1.",
    ]


def test_the_underline_allows_for_wide_characters():
    room = edited("Go down: cellar", "下楼: celar")
    lines = render(findings(room)[0], Source("room.yaml", room)).splitlines()
    assert lines[3:5] == [" 4 |     下楼: celar", "   |           ^^^^^"]


def test_one_bad_file_does_not_stop_the_others(cli, tmp_path):
    (tmp_path / "a.yaml").write_bytes(b"\xff\x00\xfe")
    (tmp_path / "c.yaml").write_text(TYPO)
    (tmp_path / "empty").mkdir()
    result = cli("lint", "a.yaml", "b.yaml", "empty", "c.yaml", "--format", "json")
    assert result.returncode == 2
    assert "cannot open b.yaml" in result.stderr
    first, second = json.loads(result.stdout)["diagnostics"]
    assert (first["path"], first["rule"]) == ("a.yaml", "encoding")
    wanted = {"path": "c.yaml", "line": 56, "column": 20, "suggestion": "brass key"}
    assert second.items() >= (wanted | {"severity": "error", "rule": "unknown-tool"}).items()


def test_warnings_fail_only_when_strict_and_in_any_locale(cli, tmp_path):
    (tmp_path / "a.yaml").write_bytes(edited("It is locked", "“Game end”").encode())
    assert cli("lint").returncode == 0
    result = cli(
        "lint", "--strict", env={"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    )
    assert result.returncode == 1
    assert "“Game end”" in result.stdout


def test_fix_keeps_every_other_byte_and_diff_changes_nothing(cli, tmp_path):
    def saved(text):
        return ("# Café  \n" + text.rstrip()).replace("\n", "\r\n").encode("utf-16")

    slips = edited("apply_to:\n        - chest", "apply_to: chest", room=TYPO)
    (room := tmp_path / "a.yaml").write_bytes(saved(slips))
    preview = cli("lint", "--diff")
    assert "-          - apply, bras key\n+          - apply, brass key\n" in preview.stdout
    assert (preview.returncode, room.read_bytes()) == (1, saved(slips))
    assert cli("lint", "--fix").returncode == 0
    assert room.read_bytes() == saved(SAMPLE)


def test_sarif_and_github_carry_the_place():
    (found,) = findings(edited("apply, brass key", 'apply, "100% [x](y)"'))
    assert as_github(found).startswith(
        "::error file=room.yaml,line=56,endLine=56,col=20,endColumn=33,title=unknown-tool::"
        "there is no tool called '\"100%25 [x](y)\"'%0A"
    )
    (run,) = to_sarif([found])["runs"]
    (result,) = run["results"]
    assert result["ruleId"] in [rule["id"] for rule in run["tool"]["driver"]["rules"]]
    assert result["locations"][0]["physicalLocation"]["region"]["startLine"] == 56
    assert "\\[x\\](y)" in result["message"]["text"]


def test_lint_imports_no_library_that_it_does_not_need(cli, tmp_path):
    (tmp_path / "a.yaml").write_text(TYPO + "- name: attic\n  desc: Out of reach.\n")
    result = cli("lint", env={"PYTHONPROFILEIMPORTTIME": "1"})
    imported = {line.rpartition("|")[2].strip() for line in result.stderr.splitlines()}
    assert "unreachable-scene" in result.stdout
    assert "yaml" in imported
    assert imported.isdisjoint({"networkx", "jsonschema", "graphviz", "openai", "rich"})


def test_watch_checks_again_after_a_save(tmp_path):
    (room := tmp_path / "a.yaml").write_text(SAMPLE)
    command = [Path(sys.executable).parent / "escape-author", "lint", "--watch", room]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "encoding": "utf-8"}
    with subprocess.Popen(command, **pipes) as process:
        try:
            assert process.stdout.readline() == "No findings in 1 room.\n"
            assert process.stdout.readline().startswith("Watching")
            room.write_text(TYPO)
            assert process.stdout.readline().startswith("error[unknown-tool]")
        finally:
            process.kill()


def test_rules_explains_and_schema_prints(cli):
    assert "apply, bras key" in cli("rules", "unknown-tool").stdout
    unknown = cli("rules", "softlok")
    assert unknown.returncode == 2
    assert "did you mean 'softlock'" in unknown.stderr
    assert json.loads(cli("schema").stdout)["type"] == ["array", "object"]
