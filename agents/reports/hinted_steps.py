"""The steps that were hinted, with how many episodes of each row needed the hint."""

from collections import Counter
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from escape_author.agents.reports.rows import Row
from escape_author.agents.tasks import Record


class Tally(NamedTuple):
    """A player's episodes in a puzzle's rooms, and the hints on it, each with its episode."""

    played: list[Record]
    hinted: list[tuple[Record, Record]]


class HintedStep(NamedTuple):
    """A hinted step of a room or of a game's rooms, with a tally for each player."""

    place: str
    scene: str
    action: str
    tallies: list[Tally]

    @property
    def hint_rate(self) -> tuple[float, float]:
        """The mean share of a player's episodes that needed the hint; then, how many did."""
        shares = [len(each.hinted) / len(each.played) for each in self.tallies if each.played]
        return fmean(shares), sum(len(each.hinted) for each in self.tallies)

    @property
    def missing(self) -> str | None:
        """What was missing most often."""
        hints = (hint for each in self.tallies for _, hint in each.hinted)
        found = Counter(hint["missing"] for hint in hints if "missing" in hint)
        return found.most_common(1)[0][0] if found else None


def hinted_steps(rows: Sequence[Row], room: str | None = None) -> list[HintedStep]:
    """The hinted steps of one room, or of all games, hardest first."""
    played: dict[str, list[list[Record]]] = {}
    for number, row in enumerate(rows):
        for episode in row.counted:
            if room in (None, episode["room"]):
                place = room or row.rooms[episode["room"]]["game"]
                played.setdefault(place, [[] for _ in rows])[number].append(episode)
    found: dict[tuple[str, str, str], HintedStep] = {}
    for place, players in played.items():
        for number, episodes in enumerate(players):
            for episode in episodes:
                firsts = {(place, h["scene"], h["action"]): h for h in reversed(episode["hinted"])}
                for key, hint in reversed(firsts.items()):
                    if key not in found:
                        found[key] = HintedStep(*key, [Tally(each, []) for each in players])
                    found[key].tallies[number].hinted.append((episode, hint))
    return sorted(found.values(), key=lambda puzzle: puzzle.hint_rate, reverse=True)
