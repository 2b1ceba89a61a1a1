from pathlib import Path

import pytest
import yaml

from escape_author.author.web import game_data
from tests.author.play.headless import run
from tests.engine.random_rooms import as_room

TABLE = yaml.safe_load(Path(__file__).with_name("typed_lines.yaml").read_text("utf-8"))
DATA = game_data(as_room(TABLE["room"]), hints=False)

LAST_TURN = """(data, lines) => {
  const session = new Session(data);
  let steps, entries;
  for (const line of lines) {
    [steps, entries] = [session.played.length, []];
    for (const report of respond(session, line)) entries.push(...entriesOf(session, report));
  }
  const said = entries.filter(({ kind }) => kind !== "echo").map(({ text }) => text);
  return [session.played.slice(steps).map(({ action }) => action), said.join("\\n")];
}"""


def cases():
    for situation, listed in TABLE["cases"].items():
        for case in listed:
            lines = [case["type"]] if isinstance(case["type"], str) else case["type"]
            yield pytest.param([*TABLE["situations"][situation], *lines], case, id=lines[-1])


@pytest.mark.parametrize(("lines", "case"), list(cases()))
def test_a_line_as_people_type_it(lines, case):
    actions, said = run(LAST_TURN, DATA, lines)
    assert actions == case.get("does", [])
    assert case.get("says", "") in said
