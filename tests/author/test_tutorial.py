"""Follows docs/tutorial.md: makes its edits, runs its commands and compares what they print."""

import re
import shlex
import shutil
from pathlib import Path
from xml.etree import ElementTree

PAGE = Path(__file__).parents[2] / "docs" / "tutorial.md"


def make_edit(folder, block):
    """A `diff` block edits shed.yaml, unless its first line names another file."""
    lines = block.splitlines(keepends=True)
    path = folder / (lines.pop(0)[4:].strip() if lines[0].startswith("--- ") else "shed.yaml")
    old, new = ("\n" + "".join(x[1:] for x in lines if x[0] in marks) for marks in (" -", " +"))
    text = path.read_text("utf-8")
    assert text.count(old) == 1, f"{path.name} should hold this once:{old}"
    path.write_text(text.replace(old, new), "utf-8")


def run_session(cli, folder, block):
    for command, shown in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", block, re.MULTILINE):
        program, *arguments = shlex.split(command)
        if program == "cp":
            shutil.copy(*(folder / name for name in arguments))
            continue
        assert program == "escape-author"
        result = cli(*arguments)
        assert result.returncode == int("error[" in shown), command + result.stdout + result.stderr
        pattern = "(?s:.*?)".join(map(re.escape, re.split(r"(?m)^\.\.\.\n|\.\.\.", shown)))
        # A terminal shows both streams, and remarks come before or after the results.
        orders = (result.stdout + result.stderr, result.stderr + result.stdout)
        printed = [re.sub(r" +\n", "\n", each) for each in orders]
        assert any(re.fullmatch(pattern, each) for each in printed), f"$ {command}\n{printed[0]}"


def test_the_tutorial_does_what_it_shows(cli, tmp_path):
    blocks = re.findall(r"^```(\w*)\n(.*?)^```", PAGE.read_text("utf-8"), re.MULTILINE | re.DOTALL)
    for language, block in blocks:
        assert language in ("console", "diff"), "a block that this test would not run"
        if language == "diff":
            make_edit(tmp_path, block)
        else:
            run_session(cli, tmp_path, block)

    assert "garden shears" in "".join(
        ElementTree.parse(tmp_path / "puzzles.svg").getroot().itertext()
    )
    assert (tmp_path / "runs" / "results.json").is_file()
