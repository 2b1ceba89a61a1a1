"""Follows docs/tutorial.md: makes its edits, runs its commands and compares what they print.

What it does in the studio is asked of the studio's server, as the page asks it.
"""

import re
import shlex
from functools import partial
from pathlib import Path
from xml.etree import ElementTree

from escape_author import lint, review
from escape_author.author.editing.edits import edited
from escape_author.author.lsp.findings import fix_title
from escape_author.author.studio import jobs
from escape_author.author.studio.calls import Calls
from escape_author.author.workspace.folder import Folder
from escape_author.engine.files import read_source

PAGE = Path(__file__).parents[2] / "docs" / "tutorial.md"


def make_edit(folder, block):
    path, lines = folder / "shed.yaml", block.splitlines(keepends=True)
    old, new = ("\n" + "".join(x[1:] for x in lines if x[0] in marks) for marks in (" -", " +"))
    text = path.read_text("utf-8")
    assert text.count(old) == 1, f"{path.name} should hold this once:{old}"
    path.write_text(text.replace(old, new), "utf-8")


def reads_as(shown, text):
    pattern = "(?s:.*?)".join(map(re.escape, re.split(r"(?m)^\.\.\.\n|\.\.\.", shown)))
    return re.fullmatch(pattern, text)


def start_room(folder, block):
    assert block == "escape-author studio\n"
    Calls(Folder(folder)).new("shed", blank=False, extended=True)


def insert_code_lock(folder, block):
    values = [re.split(r"  +", line)[1].removeprefix("Reveals ") for line in block.splitlines()]
    fields = ("name", "scene", "clue", "clue_scene", "code", "reveals")
    path, given = folder / "shed.yaml", dict(zip(fields, values, strict=True))
    inserted = Calls(Folder(folder)).insert(path.name, path.read_text("utf-8"), "code_lock", given)
    path.write_text(inserted["text"], "utf-8")


def check_verdict(folder, block):
    *_, verdict = jobs.verdict(
        jobs.Work("shed.yaml", (folder / "shed.yaml").read_text("utf-8"), 60)
    )
    details = verdict["faults"][0]["message"] if verdict["faults"] else verdict["remark"]
    assert reads_as(block, said := f"{verdict['title']}\n{details}\n".replace("`", "")), said


def fix_finding(folder, block):
    (finding,) = lint(path := folder / "shed.yaml")
    assert block == f"{finding.message}\n{fix_title(finding)}\n"
    path.write_text(edited(read_source(path), finding.fix).text, "utf-8")


def run_session(cli, folder, block):
    for command, shown in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", block, re.MULTILINE):
        program, *arguments = shlex.split(command)
        assert program == "escape-author"
        result = cli(*arguments)
        assert result.returncode == int("error[" in shown), command + result.stdout + result.stderr
        # A terminal shows both streams, and remarks come before or after the results.
        orders = (result.stdout + result.stderr, result.stderr + result.stdout)
        printed = [re.sub(r" +\n", "\n", each) for each in orders]
        assert any(reads_as(shown, each) for each in printed), f"$ {command}\n{printed[0]}"


def test_the_tutorial_does_what_it_shows(cli, tmp_path):
    blocks = re.findall(r"^```(\w*)\n(.*?)^```", PAGE.read_text("utf-8"), re.MULTILINE | re.DOTALL)
    steps = {
        "sh": start_room,
        "form": insert_code_lock,
        "diff": make_edit,
        "verdict": check_verdict,
        "finding": fix_finding,
        "console": partial(run_session, cli),
    }
    for language, block in blocks:
        steps[language](tmp_path, block)

    assert review(tmp_path / "shed.yaml").diagnostics == ()
    assert "garden shears" in "".join(
        ElementTree.parse(tmp_path / "puzzles.svg").getroot().itertext()
    )
    assert (tmp_path / "runs" / "results.json").is_file()
