"""The page against the Python engine and the terminal. RANDOM_ROOMS sets how many rooms."""

import json
import os
import random
from unittest.mock import patch

from escape_author import find_rooms, load_room
from escape_author.author.play.commands import respond
from escape_author.author.play.phrasebook import COMMANDS, FORMS, LINKS, SAYINGS
from escape_author.author.play.session import Session
from escape_author.author.play.telling import told
from escape_author.author.play.understanding import understand
from escape_author.author.web import game_data
from escape_author.engine.play.operators import holds
from escape_author.games.lookup import BUNDLED
from tests.author.play.typed_lines import ROOM, cases, check
from tests.engine.random_rooms import as_room, random_maze, random_room
from tests.engine.wide_rooms import random_extended, random_tangle

COMMAND_WORDS = {word for words in COMMANDS.values() for word in words}

# The player is not in the document, which spares laying it out after every line.
PLAY = """async ([data, games]) => {
  const element = document.createElement("div");
  const parsed = JSON.parse(data);
  const texts = (selector) =>
    [...element.shadowRoot.querySelectorAll(selector)].map((each) => each.textContent);
  const seen = [];
  for (const lines of games) {
    const player = mountPlayer(element, parsed);
    for (const line of lines) {
      await player.type(line);
      const { game, steps } = player.session;
      seen.push({
        steps: steps.map(({ action, outcome }) => `${action} ${outcome}`),
        said: texts(".turn:last-child :is(.good, .plain, .refusal) .text").join("\\n"),
        examined: texts(".turn:last-child .thing .text").join(),
        values: game.values.join(),
        progress: game.progress,
        ending: game.ending,
        scene: texts(".banner h2, .banner + * .story"),
        things: texts(".card :is(.name, .position, .desc)"),
        targets: texts("button.face .name"),
        exits: texts(".exit .label"),
        bag: texts(".pocket .tag"),
      });
    }
    player.destroy();
  }
  return JSON.stringify(seen);
}"""


def on_the_page(page, room, games):
    data = json.dumps(game_data(room, hints=False))
    return json.loads(page.evaluate(PLAY, [data, games]))


def in_python(session, line):
    """What the page must show after a line."""
    before, meanings = len(session.played), []

    def noting(typed, session):
        meanings.append(understand(typed, session))
        return meanings[-1]

    with patch("escape_author.author.play.commands.understand", noting):
        respond(session, line)
    game, view = session.game, session.game.view
    replies = [
        told(session.game_after(number), step)
        for number, (_, step) in enumerate(session.played[before:], before)
        if not step.action or step.action.verb != "move"
    ]
    shown = {
        "scene": [view.scene, *filter(None, [view.desc.strip()])],
        "things": [
            text
            for name, desc, position, _ in view.tools + view.items
            for text in (name, position.strip(), desc.strip())
        ],
        "targets": [each.name for each in view.tools + view.items if each.name in view.targets],
        "exits": list(view.exits),
    }
    examined = [each.examine.desc.strip() or SAYINGS["plain"] for each in meanings if each.examine]
    refusals = [each.say.replace("`", "") for each in meanings if each.say]
    return {
        "steps": [f"{action} {step.outcome}" for action, step in session.played],
        "said": "\n".join(replies + refusals),
        "examined": ",".join(examined),
        "values": ",".join(map(str, game.values)),
        "progress": game.progress,
        "ending": game.ending,
        "bag": [tool.name for tool in view.bag],
        **({key: [] for key in shown} if game.won else shown),
    }


def any_line(rng, session):
    """Half of the lines get on with the game. The others are calls and phrases, apt or not."""
    game = session.game
    view, room = game.view, game.room
    here = (op for op in game.rules.operators if op.scene in (None, game.position))
    useful = [str(op.action) for op in here if holds(op.needs, game.values)]
    useful += [f"move({label})" for label in view.exits]
    if useful and rng.random() < (0.2 if session.question else 0.5):
        return rng.choice(useful)
    if rng.random() < 0.1:
        return rng.choice(["undo", "back", "take all"])
    in_sight = [thing.name for thing in view.items + view.tools + view.bag * 2] + list(view.exits)
    codes = [t.code for item, _, t in room.transitions() if t.code and item.name in in_sight]
    codes += [r.argument for i in room.item_named.values() for s in i.states for r in s.replies]

    def noun():
        name = rng.choice(rng.choice([in_sight] * 5 + [codes, list(room.item_named)]) or ["x"])
        word = rng.choice([*name.split(), *view.desc.split()[:3]])
        spellings = [name] * 4 + [name.upper(), f"the {name}", word, str(rng.randrange(6)), "it"]
        described = rng.choice(" ".join(session.explored.told.values()).split() or ["her"])
        loose = [described, f"big {word}", f"{word} {rng.choice(LINKS)} the {described}", "down"]
        return rng.choice(spellings + loose).strip()

    if session.question and rng.random() < 0.7:
        return noun()
    if rng.random() < 0.3:
        calls = ["click({})", "move({})", "apply({}, {})", "input({}, {})", "craft({}, {})"]
        return rng.choice(calls).format(noun(), noun())
    form = rng.choice(FORMS)
    joined = [rng.choice(form.joiners), noun()] if form.joiners else []
    more = ["and open", noun()] if rng.random() < 0.1 else []
    return " ".join([rng.choice(form.verbs), noun(), *joined, *more]).strip()


def assert_agreement(page, room, seed, length):
    rng, session = random.Random(seed), Session(room)
    lines, expected = [], []
    while len(lines) < length:
        line = "undo" if session.game.won else any_line(rng, session)
        if line == "undo" or line.lower().rstrip("?!.") not in COMMAND_WORDS:
            lines.append(line)
            expected.append(in_python(session, line))
    seen = on_the_page(page, room, [lines])
    for number, (ours, theirs) in enumerate(zip(expected, seen, strict=True)):
        assert theirs == ours, (room.name, seed, lines[max(number - 3, 0) : number + 1])


def test_on_bundled_rooms(embedded):
    for seed, path in enumerate(find_rooms([BUNDLED])):
        assert_agreement(embedded, load_room(path), seed, 50)


def test_on_published_rooms(embedded, published):
    for seed, path in enumerate(find_rooms([published / "data"])):
        assert_agreement(embedded, load_room(path), seed, 150)


def test_on_random_rooms(embedded):
    makers = [random_extended, random_tangle, random_extended, random_room, random_maze]
    for seed in range(int(os.environ.get("RANDOM_ROOMS", 50))):
        assert_agreement(embedded, as_room(makers[seed % len(makers)](seed)), seed, 30)


def test_the_table_of_typed_lines(embedded):
    table = list(cases())
    games = [["look", *before, line] for before, line, _ in table]
    seen = iter(on_the_page(embedded, ROOM, games))
    for lines, (_, _, case) in zip(games, table, strict=True):
        *_, before, after = (next(seen) for _ in lines)
        actions = [step.rpartition(" ")[0] for step in after["steps"][len(before["steps"]) :]]
        check(case, actions, after["said"] + after["examined"])
