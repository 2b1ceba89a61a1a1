"""Writing `image`, `cover` and `spot` into rooms in every style of YAML."""

import json
import random
import re
from pathlib import Path

import pytest
import yaml

from escape_author import Source, UsageError, parse_room, set_image, set_spot

SHORT = """\
# A hall.
version: 2
scenes:
- name: hall  # The start.
  desc: |
    Bare,
    but for a rug.
  image_path: old.png  # From before.
  scene_relations:
    Go up: &top "2"  # A floor.
    "Go: down": {to: cellar, requires: "has, key"}
  items:
    name: rug
    # About the rug.
    desc: Worn.
  tools:
  - {name: key, desc: Small., spot: [1, 2, 3, 4]}
- name: "2"
  desc: Upstairs.
  image:
    alt: Old.  # To be redrawn.
    path: &art a.png
  scene_relations:
    rug:
      to: hall  # Back.
  items:
  - position: ahead
    item:
      spot:
      - 10  # x
      - 20
      - 30
      - 40
      name: door
      states:
      - desc: >
          Shut.
        transitions: {wait_for: "apply, key", ending: out}
      - {desc: Open.}
- name: cellar
  scene_relations: {Up: hall, Far up: "2"}
  items:
  - name: cask
    states:
      desc: |
        Empty."""
STYLES = {
    "short": SHORT,
    "crlf": SHORT.replace("\n", "\r\n"),
    "json": json.dumps(yaml.safe_load(SHORT), indent=2),
    "flow": yaml.safe_dump(yaml.safe_load(SHORT), default_flow_style=True),
    "deep": yaml.safe_dump(yaml.safe_load(SHORT), indent=4),
    "skerry": (Path(__file__).parents[1] / "fixtures/version-2/skerry.yaml").read_text("utf-8"),
}


def looks(room):
    """Each picture and spot, by the arguments that would set it."""
    found = {("image", None, 0): room.presentation.cover}
    for scene in room.scenes:
        found["image", scene.name, 0] = scene.image
        found |= {("spot", way.label, scene.name): way.spot for way in scene.exits}
        for thing in scene.items + scene.tools:
            found["spot", thing.name, None] = thing.spot
            found |= {("image", thing.name, n): each.image for n, each in enumerate(thing.states)}
    return {key: value and tuple(value[:4]) for key, value in found.items()}


@pytest.mark.parametrize("style", STYLES)
def test_random_edits_change_what_was_asked_and_keep_the_comments(style):
    rng, source = random.Random(style), Source("room.yaml", STYLES[style])
    wanted = looks(parse_room(source.text))
    for _ in range(20 if style == "skerry" else 80):
        kind, name, where = key = rng.choice(list(wanted))
        if kind == "spot":
            wanted[key] = rng.choice([None, tuple(rng.choice([5, 12.5, 40]) for _ in range(4))])
            source = set_spot(source, name, wanted[key], exit_of=where)
        else:
            alt = rng.choice(["", "no", "A hall, seen: 'from' above]", "Ünï 🔑"])
            wanted[key] = rng.choice(
                [None, (rng.choice(["a.png", "my art/b, c.svg"]), alt, rng.random() < 0.3)]
            )
            path, alt, overlay = wanted[key] or (None, "", False)
            source = set_image(source, name, path, alt, state=where, overlay=overlay)
        assert looks(parse_room(source.text)) == wanted
    assert sorted(re.findall("# .*", source.text)) == sorted(re.findall("# .*", STYLES[style]))
    assert style != "crlf" or "\n" not in source.text.replace("\r\n", "")


def test_what_is_written_reads_well_and_removing_it_leaves_no_trace():
    before = Source("room.yaml", STYLES["skerry"])
    source = set_image(before, "kitchen", "pictures/kitchen.png", "A cold range.")
    source = set_spot(source, "tide table", [10.04, 20, 95, 5.55])
    source = set_spot(source, "Go into the study", [0, 0, 9, 9], exit_of="kitchen")
    assert [line for line in source.lines if line not in before.lines] == [
        "  image: {path: pictures/kitchen.png, alt: A cold range.}",
        "    Go into the study: {to: study, spot: [0, 0, 9, 9]}",
        "    spot: [10, 20, 90, 5.5]",
    ]
    source = set_spot(set_image(source, "kitchen", None), "tide table", None)
    assert set_spot(source, "Go into the study", None, exit_of="kitchen").text == before.text


SHARED = """\
version: 2
scenes:
- name: hall
  image: &view {path: a.png}
  items:
  - &lamp {name: lamp, desc: Lit., spot: [1, 1, 1, 1]}
  - {<<: *lamp, name: other lamp}
  - {name: left, states: &both [{desc: A boot.}]}
  - {name: right, states: *both}
- name: yard
  image: *view
"""


def test_an_edit_never_reaches_what_shares_its_text():
    source = Source("room.yaml", SHARED)
    changed = set_spot(set_image(source, "yard", "b.png"), "other lamp", [2, 2, 2, 2])
    assert looks(parse_room(changed.text)) == looks(parse_room(SHARED)) | {
        ("image", "yard", 0): ("b.png", "", False),
        ("spot", "other lamp", None): (2, 2, 2, 2),
    }
    for edit in (
        lambda: set_image(source, "hall", "b.png"),
        lambda: set_image(source, "right", "b.png"),
        lambda: set_spot(source, "lamp", [2, 2, 2, 2]),
        lambda: set_spot(source, "other lamp", None),
    ):
        with pytest.raises(UsageError, match=r"Line \d+ .* an alias shares it"):
            edit()


@pytest.mark.parametrize("head", ["", "scenes:\n"])
def test_before_version_2_only_a_scene_has_a_picture(head):
    source = Source("room.yaml", f"{head}- name: hall\n  desc: Bare.\n")
    assert set_image(source, "hall", "a.png", "Lost.").text == f"{source.text}  image_path: a.png\n"
    for edit in (lambda: set_image(source, None, "a.png"), lambda: set_spot(source, "a", None)):
        with pytest.raises(UsageError, match="version 2, which `escape-author import`"):
            edit()


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (lambda s: set_spot(s, "hall", [1, 1, 1, 1]), "no item or tool called 'hall'"),
        (lambda s: set_spot(s, "Out", [1, 1, 1, 1], exit_of="hall"), "no exit called 'Out'"),
        (lambda s: set_spot(s, "rug", [100, 1, 1, 1]), "lies on the picture"),
        (lambda s: set_spot(s, "rug", [float("nan"), 1, 1, 1]), "lies on the picture"),
        (lambda s: set_image(s, "door", "a.png", state=2), "no state 2"),
        (lambda _: set_image(Source("a.yaml", "a: ["), "door", "a.png"), "Mend line"),
    ],
)
def test_what_cannot_be_done_is_said(edit, message):
    with pytest.raises(UsageError, match=message):
        edit(Source("room.yaml", SHORT))
