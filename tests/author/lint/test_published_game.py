"""Pictures, spots and themes: what lint says, and what export then embeds."""

import json
import random
import shutil
from pathlib import Path

import pytest

from escape_author import game_data, lint, load_room
from escape_author.author.web.colors import Color, Scheme, palette_of, parse_color

FOLDER = Path(__file__).parents[2] / "fixtures/pictured"
SVG = '<svg xmlns="http://www.w3.org/2000/svg"{}</svg>'


@pytest.fixture
def room(tmp_path):
    return shutil.copytree(FOLDER, tmp_path / "game") / "boathouse.yaml"


def after(room, old, new):
    text = room.read_text("utf-8")
    assert old in text
    room.write_text(text.replace(old, new, 1), "utf-8")
    return [(each.rule, f"{each.message}; {each.help}") for each in lint(room, prove=False)]


def test_the_fixture_is_clean():
    assert lint(FOLDER / "boathouse.yaml") == []


@pytest.mark.parametrize(
    ("path", "contents", "cause"),
    [
        ("chrat.svg", None, "did you mean 'chart.svg'?"),
        ("../secret.svg", None, "outside"),
        ("..\\secret.svg", None, "outside"),
        ("link.svg", None, "outside"),
        ("up/secret.svg", None, "outside"),
        ("a\0.svg", None, "null"),
        ("boathouse.yaml", None, "ends in none of"),
        ("a.png", "not a picture", "no picture"),
        ("a.svg", "", "not well-formed"),
        ("a.svg", "<svg></svg>", "xmlns"),
        ("a.svg", SVG.format("><script>alert(1)</script>"), "script"),
        ("a.svg", SVG.format(' onload="alert(1)">'), "script"),
        ("a.svg", SVG.format('><a href="java&#9;script:alert(1)"/>'), "script"),
        ("a.svg", SVG.format('><image href="../secret.svg"/>'), "another file"),
    ],
)
def test_a_picture_that_cannot_be_used_is_named_and_left_out(room, path, contents, cause):
    secret = shutil.copy(FOLDER / "key.svg", room.parent.parent / "secret.svg")
    room.with_name("link.svg").symlink_to(secret)
    room.with_name("up").symlink_to(room.parent.parent)
    if contents is not None:
        room.with_name(path).write_text(contents)
    [(rule, said)] = after(room, "path: chart.svg", f"path: {json.dumps(path)}")
    assert (rule, cause in said) == ("unusable-picture", True), said
    embedded = game_data(load_room(room), hints=False)["images"]
    assert embedded.keys() == {"jetty.svg", "shed.svg", "key.svg"}


@pytest.mark.parametrize(
    ("old", "new", "rule", "words"),
    [
        (", alt: An old brass key.", "", "missing-alt", "'key.svg' has no `alt`"),
        ("[8, 16, 20, 28]", "[80, 16, 200, 28]", "bad-spot", "from 80 to 280 across"),
        ("[8, 16, 20, 28]", "[8, 16, 0, 28]", "bad-spot", "no width"),
        ("[8, 16, 20, 28]", "[.1, .1, .2, .3]", "bad-spot", "fractions"),
        ("[8, 16, 20, 28]", "[10, 62, 27, 26]", "bad-spot", "same spot as 'chart'"),
        ("    spot: [40, 80, 10, 10]\n", "", "bad-spot", "`overlay`, with no spot"),
        ("  image: {path: jetty", "  # image: {path: jetty", "bad-spot", "'jetty' has no picture"),
        ('"#14202b"', "'14202b'", "bad-color", 'did you mean "#14202b"?'),
        ('"#e9b458"', "transparent", "bad-color", "opaque"),
        ('"#e9b458"', '"#234"', "poor-contrast", "the accent, #234, has a contrast of 1.2:1"),
        (
            "background: black",
            "background: wheat, accent: navy",
            "poor-contrast",
            "the text, #efe8da",
        ),
    ],
)
def test_one_slip_gives_its_finding(room, old, new, rule, words):
    found = after(room, old, new)
    assert {each for each, _ in found} == {rule}
    assert words in found[0][1]


def test_contrast_is_as_wcag_defines_it():
    white = parse_color("white")
    ratios = [
        round(parse_color(each).contrast(white), 2) for each in ("#000", "#777", "rgb(0,0,255)")
    ]
    assert ratios == [21, 4.48, 8.59]


def test_all_that_is_derived_from_a_legible_theme_is_legible():
    rng, tried = random.Random(0), 0
    while tried < 100:
        scheme = Scheme(*(Color(*rng.randbytes(3)) for _ in range(3)))
        if scheme.text.contrast(scheme.background) >= 4.5:
            tried += 1
            palette = {name: parse_color(color) for name, color in palette_of(scheme).items()}
            pairs = [("on-fill", "fill")] + [
                (text, ground)
                for text in ("ink", "soft", "accent", "amiss")
                for ground in ("paper", "raised", "sunken", "wash")
            ]
            assert min(palette[a].contrast(palette[b]) for a, b in pairs) >= 4.5, scheme
