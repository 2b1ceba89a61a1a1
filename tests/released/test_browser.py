"""What a release left in a browser is taken up by today's page and studio."""

import json

import pytest

from escape_author import format_game_page, load_room
from tests.author.studio.studios import RunningStudio
from tests.released import browser as storage
from tests.released.calls import DRAFT, TO_WIN, recorded, releases_with
from tests.released.test_files import assert_kept

pytestmark = pytest.mark.parametrize("release", releases_with("browser.json"))


def test_a_game_goes_on_in_a_page_that_is_published_again(release, stored, open_page):
    (old,) = map(json.loads, recorded(release, "browser")["page"].values())
    (stored / "blank.html").write_text("")
    format_game_page(load_room("signal-box.yaml")).write("signal-box.html")
    page = open_page(stored / "blank.html")
    storage.restore(page, release, "page")
    page.goto((stored / "signal-box.html").as_uri())
    storage.type_lines(page, TO_WIN)
    storage.download_record(page, stored / "downloaded.json")
    new = json.loads((stored / "downloaded.json").read_text())
    assert (new["won"], new["id"], new["hints"]) == (True, old["id"], old["hints"])
    for field in ("steps", "events"):
        assert_kept(old[field], new[field][: -len(TO_WIN)])


@pytest.mark.slow
def test_unsaved_text_comes_back_in_the_studio(release, stored, open_page):
    from tests.author.studio.pages import EDITOR, LAPTOP, StudioPage, expect

    if not EDITOR.is_file():
        pytest.skip("the build had no npm")
    text = (stored / "workshop.yaml").read_text()
    with RunningStudio(stored, "workshop.yaml") as running:
        page = open_page(
            f"http://127.0.0.1:{running.port}/{running.token}/icon.svg", viewport=LAPTOP
        )
        storage.restore(page, release, "studio", stored)
        page.goto(running.address)
        expect(page.locator("#source")).to_contain_text(DRAFT[1])
        StudioPage(page, text).save()
    assert (stored / "workshop.yaml").read_text("utf-8") == text.replace(*DRAFT)
