"""The steps that stopped players, with how many of the episodes that reached each were stopped."""

from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import NamedTuple

from escape_author.agents.reports.rows import Row
from escape_author.agents.reports.transcripts import Transcripts, action_key
from escape_author.agents.tasks import Record


class Tally(NamedTuple):
    """A player's episodes in a step's rooms, those that reached it, and those stuck on it.

    Each of the last comes with its hint, or with the one that it would have been given.
    """

    played: list[Record]
    reached: list[Record]
    stuck: list[tuple[Record, Record]]


class HintedStep(NamedTuple):
    """A step of a room or of a game's rooms, with a tally for each player."""

    place: str
    scene: str
    action: str
    tallies: list[Tally]

    @property
    def hint_rate(self) -> tuple[float, float]:
        """The mean share of those that reached it which were stuck; then, how many were."""
        shares = [len(each.stuck) / len(each.reached) for each in self.tallies if each.reached]
        return fmean(shares), sum(len(each.stuck) for each in self.tallies)

    @property
    def missing(self) -> str | None:
        """What was missing most often."""
        hints = (hint for each in self.tallies for _, hint in each.stuck)
        found = Counter(hint["missing"] for hint in hints if "missing" in hint)
        return found.most_common(1)[0][0] if found else None


def hinted_steps(
    rows: Sequence[Row], transcripts: Transcripts, room: str | None = None
) -> list[HintedStep]:
    """The hinted steps of one room, or of all games, hardest first."""
    played: dict[str, list[list[Record]]] = {}
    for number, row in enumerate(rows):
        for episode in row.counted:
            if room in (None, episode["room"]):
                place = room or row.rooms[episode["room"]]["game"]
                played.setdefault(place, [[] for _ in rows])[number].append(episode)
    found = []
    for place, players in played.items():
        stuck = [[dict(_stuck_on(episode)) for episode in episodes] for episodes in players]
        steps = {key: hint for own in stuck for hints in own for key, hint in hints.items()}
        for key, hint in steps.items():
            tallies = [
                _tally(key, row, list(zip(episodes, own, strict=True)), transcripts)
                for row, episodes, own in zip(rows, players, stuck, strict=True)
            ]
            found.append(HintedStep(place, hint["scene"], hint["action"], tallies))
    return sorted(found, key=lambda step: step.hint_rate, reverse=True)


def _stuck_on(episode: Record) -> Iterator[tuple[str, Record]]:
    """Each action's first hint. An episode counts as hinted where it ended for being stuck, or ran
    out of the challenge's steps."""
    hints = list(episode["hinted"])
    is_stuck = episode["outcome"] == "stuck" or "step_limit" in episode
    if is_stuck and (stop := episode.get("stopped_at")) and stop["action"]:
        hints.append(stop | {"step": episode["steps"] - 1})
    firsts = {action_key(hint["action"]): hint for hint in reversed(hints)}
    yield from reversed(firsts.items())


def _tally(
    key: str, row: Row, episodes: list[tuple[Record, dict[str, Record]]], transcripts: Transcripts
) -> Tally:
    def did(episode: Record) -> bool:
        """With no journal to say, only an escape is known to have come that far."""
        done = transcripts.of(row, episode).done
        return episode["outcome"] == "escaped" if done is None else key in done

    return Tally(
        [episode for episode, _ in episodes],
        [episode for episode, hints in episodes if key in hints or did(episode)],
        [(episode, hints[key]) for episode, hints in episodes if key in hints],
    )
