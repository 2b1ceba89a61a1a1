"""What the runner needs from a kind of task. Rooms and errands each provide it."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple, Protocol

from escape_author.agents.control import Control
from escape_author.agents.interface import Event, Observation, Suite
from escape_author.agents.settings import Settings

Record = dict[str, Any]
"""A JSON object."""

EpisodeOutcome = Literal["escaped", "lost", "out_of_steps", "stuck", "error"]

Recall = Callable[[str, str, Callable[[], Record]], Record]
"""`recall(kind, question, work)` memoises costly or unrepeatable work in the journal."""


@dataclass(frozen=True)
class Context:
    """What a task needs from its run in order to begin an episode."""

    settings: Settings
    seed: int
    recall: Recall
    control: Control


def unrecorded(kind: str, question: str, work: Callable[[], Record]) -> Record:
    """The `Recall` of an episode that is never resumed."""
    return work()


class ObservationSnapshot(NamedTuple):
    """A snapshot of what the agent was shown at a step, for the transcript."""

    position: str
    scene: str
    menu: str


class World(Protocol):
    """One episode's environment. It is deterministic, given the same recalled answers."""

    steps: int

    def prepare(self) -> EpisodeOutcome | None:
        """Get ready for the next step, or say how the episode has ended."""

    def imposed(self) -> tuple[str, str] | None:
        """An action that is made for the agent now, and a word for why."""

    def observe(self, events: tuple[Event, ...]) -> Observation: ...

    def sight(self) -> ObservationSnapshot: ...

    def travel(self, scene: str | None) -> None: ...

    def perform(self, text: str, *, cut_off: bool = False) -> tuple[Event, Record]:
        """Take a step. The record holds whatever else the transcript should show."""

    def solution(self) -> Iterator[str]:
        """The actions of a perfect player, for the oracle alone."""

    def scores(self, ending: EpisodeOutcome | None) -> Record: ...

    def close(self) -> None: ...


class Task(Protocol):
    """A room or an errand as plain data, which can be sent to a worker without its files."""

    @property
    def name(self) -> str: ...

    @property
    def suite(self) -> Suite: ...

    @property
    def verbs(self) -> Mapping[str, tuple[str, ...]]: ...

    def contents(self) -> dict[str, str]:
        """The texts that results depend on, by what a message would call them."""

    def facts(self, *, provisional: bool = False) -> Record:
        """What a report needs to know about the task. `provisional` ones take no search."""

    def begin(self, context: Context) -> World: ...
