"""Each language in a browser, with every text and label of every screen collected on the way."""

import re

import pytest
import yaml

from escape_author import load_room, parse_room
from escape_author.author.web import catalogue, locales
from tests.author.play.test_languages import ROOMS, english_room
from tests.author.web.pages import PHONE, typing

ALL_TEXT = """() => [
  document.title,
  document.body.textContent,
  ...[...document.querySelectorAll("*")].flatMap((each) =>
    ["aria-label", "placeholder", "title", "alt"].map((name) => each.getAttribute(name))),
].join("\\n")"""


def win_by_taps(page, room, say):
    """Through the title, the panels, the hints, a refused exit and a loss. Returns all the text."""
    kitchen, _, cellar = room.scenes
    (picture, safe, stove, _), (candle, key, *_), (door, keg) = (
        kitchen.items, kitchen.tools, cellar.items
    )  # fmt: skip
    texts = []

    def tap(*names):
        for name in names:
            texts.append(page.evaluate(ALL_TEXT))
            exact = page.get_by_role("button", name=name, exact=True)
            exact.or_(page.locator(f'.stage [data-key="{name}"]')).last.click()
            page.locator(".control[aria-busy=false]").wait_for(state="attached")

    page.get_by_role("button", name=say("page_begin")).wait_for()
    tap(say("page_begin"), say("page_map"), say("page_menu"))
    page.get_by_role("button", name=say("page_help")).click()
    down = f",{kitchen.exits[0].label},"
    tap(say("page_back"), say("page_hint"), say("offer_more"), down, picture.name, candle.name)
    tap(say("code_for", name=safe.name))
    typing(page, safe.states[0].transitions[0].code)
    tap(key.name, candle.name, stove.name, down, candle.name, keg.name)
    tap(say("page_take_back"), key.name, door.name)
    assert page.get_by_role("heading", name=say("page_won")).is_visible()
    return "\n".join([*texts, page.evaluate(ALL_TEXT)])


@pytest.mark.slow
@pytest.mark.parametrize("language", locales.LANGUAGES)
def test_a_room_is_won_with_no_english_shown(open_page, publish, language):
    room = load_room(ROOMS / f"{language}.yaml")
    path = publish(room)
    page = open_page(path, **PHONE, reduced_motion="reduce")
    text = win_by_taps(page, room, catalogue.shipped(language).say)
    assert page.get_attribute("html", "lang") == room.presentation.language
    assert path.stat().st_size < 100_000
    english = re.findall(r"(?i)\b(?:the|you|your|is|it|to|of|bag|steps?|hints?|undo|take)\b", text)
    assert bool(english) == (language == "en")
    assert language != "ja" or not re.findall("[A-Za-z]+", text)


def test_a_right_to_left_language_needs_only_words_and_they_stay_text(open_page, publish):
    hostile = "</p><img src=x onerror=alert(1)>$title"
    words = dict.fromkeys(catalogue.shipped("en").messages, f"نص {hostile}")
    words |= {"page_begin": "ابدأ", "page_figures": {"two": "خطوتان", "other": "{count}"}}
    more = yaml.dump({"language": "ar", "words": words}, allow_unicode=True)
    page = open_page(publish(parse_room(english_room(more), "ar.yaml")))
    page.get_by_role("button", name="ابدأ").click()
    assert hostile in typing(page, "bone", "safe")
    assert "خطوتان" in page.locator(".bar").text_content()
    assert page.locator(".player").evaluate("(each) => getComputedStyle(each).direction") == "rtl"
    assert page.locator("img").count() == 0 and page.logged == []
