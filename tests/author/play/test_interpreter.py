"""The player's interpreter against `Game`, on random play."""

import random

from escape_author import Game, find_rooms, load_room, parse_room
from escape_author.author.web import game_data
from escape_author.author.web.catalogue import shipped
from escape_author.author.web.grammar import FORMS
from escape_author.author.web.locales import LANGUAGES
from escape_author.engine.design.progress import player_progress
from escape_author.engine.play.operators import holds
from escape_author.games.lookup import BUNDLED
from tests.author.play.headless import run
from tests.engine.random_rooms import as_room, random_maze, random_room
from tests.engine.v2_mazes import random_v2_maze
from tests.engine.v2_rooms import random_v2, random_v2_with_clues
from tests.engine.wide_rooms import random_extended, random_tangle
from tests.scale import SCALE

PLAY = """(data, actions) => {
  const session = new Session(data);
  return actions.map((typed) => {
    const before = session.game;
    const step = before.step(typed);
    const { action, outcome, events, game } = step;
    if (!game.isOver) session.act(typed);
    const described = (things) => things.map((each) => [each.name, game.stateOf(each).desc]);
    return {
      action: action && written(action), outcome, events,
      isWorded: Boolean(narrate(before, step) || placeOfScene(step)),
      values: [...game.values], progress: game.progress, ending: game.ending,
      scene: [game.scene.name, game.scene.desc], targets: game.targets, exits: game.exits,
      things: [game.items, game.tools, game.bag].map(described),
    };
  });
}"""

TYPE = """(data, lines) => {
  const session = new Session(data);
  const texts = [];
  for (const line of lines)
    for (const report of respond(session, session.game.isOver ? "undo()" : line))
      if (report.kind !== "hint") texts.push(...entriesOf(session, report).map(({ text }) => text));
  return [session.steps, [...session.game.values], texts];
}"""


def expected_of(step):
    game, view = step.game, step.game.view
    return {
        "action": step.action and str(step.action),
        "outcome": step.outcome,
        "events": [event._asdict() for event in step.events],
        "values": list(game.values),
        "progress": player_progress(game),
        "ending": game.ending,
        "scene": [view.scene, view.desc.strip()],
        "targets": list(view.targets),
        "exits": list(view.exits),
        "things": [
            [[each.name, each.desc.strip()] for each in things]
            for things in (view.items, view.tools, view.bag)
        ],
    }


def any_name(rng, game):
    view, room = game.view, game.room
    in_sight = [thing.name for thing in view.items + view.tools + view.bag * 2] + list(view.exits)
    codes = [t.code for item, _, t in room.transitions() if t.code and item.name in in_sight]
    codes += [r.argument for i in room.item_named.values() for s in i.states for r in s.replies]
    name = rng.choice(rng.choice([in_sight] * 5 + [codes, list(room.item_named)]) or ["x"])
    return rng.choice([name] * 5 + [name.upper(), str(rng.randrange(6))]).strip()


def any_action(rng, game):
    """Half of the actions get on with the game. The others may be of no use, or invalid."""
    here = (op for op in game.rules.operators if op.scene in (None, game.position))
    useful = [str(op.action) for op in here if holds(op.needs, game.values)]
    useful += [f"move({label})" for label in game.view.exits]
    if useful and rng.random() < 0.5:
        return rng.choice(useful)
    calls = ["click({})", "move({})", "apply({}, {})", "input({}, {})", "craft({}, {})", "{}"]
    calls += ["examine({})"] * (game.room.version > 1)
    return rng.choice(calls).format(any_name(rng, game), any_name(rng, game))


def any_sentence(rng, game, lists):
    def any_of(section, *names):
        name = rng.choice(names)
        return rng.choice(lists[section].get(name) or [name]).replace("|", "")

    def noun():
        name = any_name(rng, game)
        word = rng.choice([*name.split(), *game.view.desc.split()[:3], "it"])
        the, link = any_of("grammar", "definite"), any_of("grammar", "where", "with", "adverbs")
        loose = [word, f"{the} {name}", f"big {word}", f"{word} {link} {the} {name}"]
        return rng.choice([name] * 3 + loose)

    form = rng.choice(FORMS)
    joined = [any_of("grammar", *form.joiners), noun()] if form.joiners else []
    more = rng.choice([[]] * 5 + [[any_of("grammar", "and", "then"), noun()]] * 2)
    return " ".join([any_of("verbs", *form.verbs), noun(), *joined, *more]).strip()


def assert_agreement(room, seed, length):
    """A step that ends the game is compared, and then taken back."""
    rng, game = random.Random(seed), Game.start(room)
    actions, steps = [], []
    for _ in range(length):
        actions.append(any_action(rng, game))
        steps.append(game.step(actions[-1]))
        game = game if steps[-1].game.won or steps[-1].game.lost else steps[-1].game
    seen = run(PLAY, game_data(room, hints=False), actions)
    for action, step, theirs in zip(actions, steps, seen, strict=True):
        assert theirs.pop("isWorded") or step.game.won or step.game.lost
        assert theirs == expected_of(step), (room.name, seed, action)


def test_on_bundled_rooms():
    for seed, path in enumerate(find_rooms([BUNDLED])):
        assert_agreement(load_room(path), seed, 100 * SCALE)


def test_on_published_rooms(published):
    for seed, path in enumerate(find_rooms([published / "data"])):
        assert_agreement(load_room(path), seed, 150)


def test_on_random_rooms():
    makers = [random_extended, random_tangle, random_extended, random_room, random_maze]
    for seed in range(70 * SCALE):
        assert_agreement(as_room(makers[seed % len(makers)](seed)), seed, 40)


def test_on_random_rooms_of_version_2():
    makers = [random_v2, random_v2, random_v2_with_clues, random_v2_maze]
    for seed in range(70 * SCALE):
        assert_agreement(as_room(makers[seed % len(makers)](seed)), seed, 40)


def test_any_sentence_is_answered_and_its_steps_replay_on_the_engine():
    for seed in range(10 * SCALE):
        rng, language = random.Random(seed), LANGUAGES[seed // 2 % len(LANGUAGES)]
        if seed % 2:
            room = as_room(random_v2_with_clues(seed) | {"language": language})
        else:
            room, language = as_room(random_extended(seed)), "en"
        game, lines = Game.start(room), []
        for _ in range(15):
            lines += [any_sentence(rng, game, shipped(language).lists), any_action(rng, game)]
            game = game.step(lines[-1]).game
        steps, values, texts = run(TYPE, game_data(room, hints=False), lines)
        assert not any("undefined" in text for text in texts), seed
        game = Game.start(room)
        for each in steps:
            step = game.step(each["action"])
            assert step.outcome == each["outcome"], seed
            game = step.game
        assert list(game.values) == values


def test_a_loose_code_can_be_typed_without_ligatures_and_strokes():
    wait = "{wait_for: ['input, cœur', 'input, Łódź', 'input, Tromsø'], ending: out}"
    gate = f"{{name: gate, desc: C., transitions: {wait}}}"
    room = parse_room(f"version: 2\nscenes: {{name: a, desc: B., items: {gate}}}")
    data = game_data(room, hints=False)
    for code, wins in {"COEUR": True, "lodz": True, "tromso": True, "cur": False}.items():
        action = f"input({code}, gate)"
        assert Game.start(room).step(action).game.won == wins
        assert (run(PLAY, data, [action])[0]["outcome"] == "success") == wins
