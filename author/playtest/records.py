"""Which games a set of saves holds: a file may hold several, a copy, or one of another room."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from escape_author.author.play.record import Event
from escape_author.author.play.saves import SavedGame, fingerprint
from escape_author.engine.format.difficulty import split_difficulty
from escape_author.engine.play.actions import Action, readings
from escape_author.engine.play.game import Game, Step


class RecordedGame(NamedTuple):
    """One person's game: the `number`th in the file at `path`, counting from 1."""

    path: str
    number: int
    saved: SavedGame


def is_of_room(saved: SavedGame, start: Game) -> bool:
    """Whether a save is of this room or of an earlier draft: most of what worked must still exist.

    File names are reused, so they only break a tie.
    """
    rules, room = start.rules, start.room
    if saved.room_sha256 == fingerprint(room):
        return True
    labels = {label for exits in rules.exits for label, _ in exits}

    def exists(action: Action) -> bool:
        if action.verb == "move":
            return action.arguments[0] in labels
        if action.verb == "examine":
            return any(action.arguments[0] in each for each in (room.item_named, room.tool_named))
        turned = Action(action.verb, action.arguments[::-1])
        return action in rules.operators_for or turned in rules.operators_for

    worked = {event.action for event in saved.history if event.outcome == "success"}
    lead = sum(1 if any(map(exists, readings(each or ""))) else -1 for each in worked)
    names = {split_difficulty(name)[0] for name in (saved.room, f"{saved.room}.yaml")}
    return lead > 0 or (lead == 0 and split_difficulty(room.address)[0] in names)


def replayed(start: Game, saved: SavedGame) -> Iterator[tuple[Event, Game, Step | None]]:
    """Each event with the game before it, and for an action, how it goes in the room as it is now.

    An action that failed then changes nothing now. A last event, `end`, has the final game.
    """
    games = [start]
    for event in saved.history:
        before, step = games[-1], None
        if event.kind == "action" and event.action is not None:
            step = before.step(event.action)
            games.append(step.game if event.outcome == "success" else before)
        elif event.kind in ("undo", "restart") and event.to is not None:
            del games[max(event.to, 0) + 1 :]
        yield event, before, step
    yield Event("end"), games[-1], None


def games_in(path: str, saved: SavedGame, start: Game) -> Iterator[RecordedGame]:
    """A restart after a win begins another game, usually the next tester's."""
    events = saved.events
    cuts = [0]
    if any(event.kind == "restart" for event in events):
        walk = enumerate(replayed(start, saved))
        cuts += (n + 1 for n, (event, game, _) in walk if event.kind == "restart" and game.won)
    if cuts == [0]:
        yield RecordedGame(path, 1, saved)
        return
    for number, (first, end) in enumerate(zip(cuts, [*cuts[1:], len(events) + 1], strict=True), 1):
        origin = (events[first - 1].at or 0) if first else 0
        own = tuple(
            event if event.at is None else event._replace(at=round(event.at - origin, 1))
            for event in events[first : end - 1]
        )
        if own:
            part = replace(saved, events=own)
            yield RecordedGame(
                path, number, part if end > len(events) else replace(part, hints=0, won=True)
            )


def without_repeats(games: list[RecordedGame]) -> list[RecordedGame]:
    """A tester who downloads twice sends the start of the same record again."""
    longest: dict[tuple[str, int], list[tuple[Event, ...]]] = {}
    kept = set()
    for index in sorted(range(len(games)), key=lambda n: -len(games[n].saved.events)):
        _, number, saved = games[index]
        others = longest.setdefault((saved.id, number), [])
        if not saved.id or all(each[: len(saved.events)] != saved.events for each in others):
            others.append(saved.events)
            kept.add(index)
    return [game for index, game in enumerate(games) if index in kept]
