"""What goes into a paper: LaTeX, SVG charts and the paragraph of method."""

import shutil
import subprocess
from xml.etree import ElementTree

import pytest

from escape_author import UsageError, __version__
from escape_author.agents import Settings, format_table, write_charts
from tests.agents.helpers import WORKSHOP_SOLUTION
from tests.agents.test_groups import made_up

NAMES = [r"my_model 5% \input{x}", "[a]&b#c$^~{d}|<e>", 'é--ß "模型" `\x1b', "org/" + "long_" * 9]
ROOMS = [f"{split}-{seed}" for split in ("train", "test") for seed in range(3)]


@pytest.fixture
def run():
    hints = {m: {r: (n * k) % 5 + n for k, r in enumerate(ROOMS)} for n, m in enumerate(NAMES)}
    return made_up(hints)


def test_names_stay_text_in_latex(run):
    latex = format_table([run], "latex")
    assert r"my\_model 5\% \textbackslash{}input\{x\}" in latex
    assert latex.isascii() and r"\input" not in latex


@pytest.mark.skipif(not shutil.which("pdflatex"), reason="needs pdflatex on PATH")
def test_the_latex_compiles_with_no_package_and_fits_the_page(run, tmp_path):
    (tmp_path / "tables.tex").write_text(format_table([run], "latex", by="split", paper=True))
    (tmp_path / "a.tex").write_text(
        r"\documentclass{article}\begin{document}\input{tables}\end{document}"
    )
    command = ["pdflatex", "-halt-on-error", "-interaction=nonstopmode", "a.tex"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout
    tables = done.stdout.split("Method")[-1]
    assert (
        "Float too large" not in tables
        and "Missing character" not in (tmp_path / "a.log").read_text()
    )


def test_each_chart_is_an_svg_file_that_replaces_only_a_chart(run, tmp_path):
    paths = write_charts([run], tmp_path / "charts", by="split")
    names = ["progress", "hints-by-split", "progress-split-train", "progress-split-test"]
    assert [path.stem for path in paths] == names + [f"progress-room-{room}" for room in ROOMS]
    for path in paths:
        texts = [each.text for each in ElementTree.parse(path).iterfind(".//{*}text")]
        assert {f"base on {name}" for name in NAMES[:2]} <= set(texts)
    dots = [float(e.get("cy")) for e in ElementTree.parse(paths[1]).iterfind(".//{*}circle")]
    assert dots[:2] == [230, 230] and max(dots[2:]) < 230  # The best row needs no hint.
    assert write_charts([run], tmp_path / "charts", by="split") == paths
    paths[0].unlink()
    paths[1].write_text("<svg>mine</svg>")
    with pytest.raises(UsageError, match=r"hints-by-split\.svg exists and is not a chart"):
        write_charts([run], tmp_path / "charts", by="split")
    assert not paths[0].exists()


def test_the_method_states_the_protocol_versions_and_settings(bench, serve):
    options = {"temperature": 0.7, "stuck_steps": 20, "reasoning_effort": "low", "actions": "menu"}
    method = format_table([bench("base", serve(WORKSHOP_SOLUTION), **options)], "method")
    told = ["base on m on 1 room", f"escape-author {__version__}", f"revision {Settings.revision}"]
    told += ["4,000 steps", "a hint after 20 steps", "temperature 0.7", "reasoning-effort low"]
    assert [each for each in [*told, "menu actions"] if each not in method] == []
    assert "\n" not in method and "Holm" not in method  # One game allows no test.


def test_the_method_names_the_tests_that_were_made(run):
    method = format_table([run], "method", by="split")
    assert all(each in method for each in ("6 rooms (3 train, 3 test)", "Holm", "Welch"))
