"""The manual's examples and links, and the public names."""

import inspect
import re
import subprocess
import sys
import typing
from pathlib import Path

import pytest

import escape_author
import escape_author.agents

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def first_block(page, language):
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    return re.search(rf"```{language}\n(.*?)```", text, re.DOTALL)[1]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_every_link_leads_somewhere_and_every_page_is_listed():
    linked = set()
    for page in PAGES:
        text = page.read_text(encoding="utf-8")
        for path, anchor in re.findall(r"\]\((?!http)([^)#\s]*)#?([^)\s]*)\)", text):
            target = (page.parent / path).resolve() if path else page
            assert target.exists(), (page.name, path)
            assert not anchor or anchor in anchors(target), (page.name, path, anchor)
            linked |= {target} if page == PAGES[0] else set()
    assert linked >= set(PAGES[1:])


def test_the_room_on_the_format_page_is_clean(tmp_path):
    (tmp_path / "room.yaml").write_text(first_block("format.md", "yaml"))
    assert escape_author.lint(tmp_path / "room.yaml") == []


def test_the_python_example_wins():
    names = {}
    exec(first_block("python.md", "python"), names)
    assert names["game"].won


@pytest.mark.parametrize(
    ("package", "pages"),
    [
        (escape_author, ["python.md"]),
        (escape_author.agents, ["python.md", "harnesses.md"]),
    ],
)
def test_every_public_name_exists_and_is_documented(package, pages):
    manual = "".join((ROOT / "docs" / page).read_text(encoding="utf-8") for page in pages)
    for name in package.__all__:
        assert getattr(package, name).__name__ == name
        assert f"`{name}" in manual, name


def classes_in(annotation):
    parts = annotation if isinstance(annotation, list) else typing.get_args(annotation)
    yield from (found for part in parts for found in classes_in(part))
    if inspect.isclass(annotation) and annotation.__module__.startswith("escape_author"):
        yield annotation


def test_what_public_functions_take_and_return_is_public():
    packages = (escape_author, escape_author.agents)
    public = {getattr(package, name) for package in packages for name in package.__all__}
    hidden = {
        f"{found.__name__} in {function.__name__}"
        for function in filter(inspect.isfunction, public)
        for annotation in inspect.get_annotations(function).values()
        for found in classes_in(annotation)
        if found not in public
    }
    assert not hidden


@pytest.mark.parametrize(
    ("extra", "package", "use"),
    [
        ("mcp", "mcp", "import escape_author.author.mcp.authoring"),
        ("gym", "gymnasium", "import escape_author.agents.gym"),
        (
            "dask",
            "distributed",
            "import escape_author.agents.runs.cluster as c; c.Cluster('', None)",
        ),
    ],
)
def test_a_missing_extra_is_to_be_installed_as_the_readme_says(extra, package, use):
    program = f"import sys; sys.modules['{package}'] = None; {use}"
    result = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert result.stderr.endswith(f'pip install ".[{extra}]"\n')
