"""The manual's examples and links, and the public names."""

import re
from pathlib import Path

import escape_author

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


def test_every_public_name_exists_and_is_documented():
    manual = (ROOT / "docs" / "python.md").read_text(encoding="utf-8")
    for name in escape_author.__all__:
        assert getattr(escape_author, name).__name__ == name
        assert f"`{name}" in manual, name
