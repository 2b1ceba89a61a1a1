from functools import cache
from pathlib import Path

import pytest
import yaml

from escape_author import find_rooms, load_room, parse_room
from escape_author.author.web import game_data
from tests.author.play.headless import run
from tests.engine.random_rooms import as_room
from tests.scale import sampled

TABLE = yaml.safe_load(Path(__file__).with_name("typed_lines.yaml").read_text("utf-8"))
FIXTURES = Path(__file__).parents[2] / "fixtures/cases/typing"

LAST_TURN = """(data, lines) => {
  const session = new Session(data);
  let steps, entries;
  for (const line of lines) {
    [steps, entries] = [session.played.length, []];
    for (const report of respond(session, line))
      entries.push(...(report.kind === "hint" ? [{ text: "(hint)" }] : entriesOf(session, report)));
  }
  const said = entries.filter(({ kind }) => kind !== "echo").map(({ text }) => text);
  return [session.played.slice(steps).map(({ action }) => action), said.join("\\n")];
}"""


@cache
def data_of(situation):
    """A situation is one of the table's own room, or else the start of the room of that name."""
    if situation in TABLE["situations"]:
        return game_data(as_room(TABLE["room"]), hints=False)
    path = FIXTURES / f"{situation}.yaml"
    return game_data(load_room(path if path.exists() else find_rooms([situation])[0]), hints=False)


def cases():
    for situation, listed in TABLE["cases"].items():
        for case in listed:
            lines = [case["type"]] if isinstance(case["type"], str) else case["type"]
            before = TABLE["situations"].get(situation, [])
            yield pytest.param(situation, before + lines, case, id="; ".join(lines))


@pytest.mark.parametrize(("situation", "lines", "case"), list(cases()))
def test_a_line_as_people_type_it(situation, lines, case):
    actions, said = run(LAST_TURN, data_of(situation), lines)
    assert actions == case.get("does", [])
    assert case.get("says", "") in said


SENTENCES = yaml.safe_load(Path(__file__).with_name("sentences.yaml").read_text("utf-8"))
EACH = f"(data, tries) => tries.map((lines) => ({LAST_TURN})(data, lines))"


@pytest.mark.parametrize("language", sampled(SENTENCES, every=5))
def test_sentences_in_each_language(language):
    tries = [
        ([turn.strip() for turn in f"{before} // {line}".split("//") if turn.strip()], expected)
        for before, listed in SENTENCES[language].items()
        for expected, lines in listed.items()
        for line in lines.split("|")
    ]
    room = load_room(FIXTURES.parents[1] / f"languages/{language}.yaml")
    results = run(EACH, game_data(room, hints=False), [lines for lines, _ in tries])
    wrong = [
        f"{lines}: {actions} {said}"
        for (lines, expected), (actions, said) in zip(tries, results, strict=True)
        if expected != " ".join(actions) and expected not in " ".join(said.split())
    ]
    assert not wrong, "\n".join(wrong)


@pytest.mark.parametrize("name", ["key 1", "milk bottle"])
def test_a_name_of_two_words_is_not_taken_for_two_things(name):
    room = {"version": 2, "scenes": [{"name": "hall", "desc": "Bare."}]}
    room["scenes"][0]["items"] = [{"name": "drum", "desc": "Red."}]
    room["scenes"][0]["tools"] = [{"name": name, "aliases": ["milk", "bottle"], "desc": "Cold."}]
    data = game_data(parse_room(yaml.safe_dump(room)), hints=False)
    asked = f"What do you want to use '{name}' on?"
    assert run(LAST_TURN, data, ["take all", f"use {name}"]) == [[], asked]
