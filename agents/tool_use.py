"""What an agent reads if it has a loop of its own, and acts by calling one tool."""

from collections.abc import Iterable

from escape_author.agents.episode_loop import EpisodeLoop
from escape_author.agents.interface import Event
from escape_author.agents.rooms.feedback import describe_step
from escape_author.engine.errors import UsageError
from escape_author.reference.chain import ARROW

ACTION = "One action, written as a call like those in the rules, such as click(tin trunk)."

_HOW_TO_ACT = "Take each step by calling the tool `act` with one action, until the episode ends."
_LONGEST_ACTION = 10_000


def first_observation(episode: EpisodeLoop, earlier: Iterable[Event] = ()) -> str:
    """The rules and the scene. `earlier` are the steps that a resumed episode is to recall."""
    return f"{episode.instructions}\n\n{_HOW_TO_ACT}\n\n{_described(episode, earlier)}"


def take_step(episode: EpisodeLoop, action: str) -> tuple[Event, str]:
    """The step, and what the agent is told. A `UsageError` means that no step was taken."""
    if not isinstance(action, str):
        raise UsageError("the action must be a text, such as click(tin trunk)")
    if len(action) > _LONGEST_ACTION:
        raise UsageError(f"an action has at most {_LONGEST_ACTION:,} characters; no step was taken")
    event = episode.step(action)
    return event, _described(episode, episode.observation.events)


def _described(episode: EpisodeLoop, events: Iterable[Event]) -> str:
    seen, parts = episode.observation, ["\n".join(map(describe_step, events))]
    if episode.done:
        parts.append(f"The episode has ended: {episode.metrics['outcome']}.")
    else:
        parts += [f"Your path: {ARROW.join(seen.path)}", seen.text]
    if seen.hint and not episode.done:
        parts.append(
            f"You seem to be stuck, so here is a hint. Your next action should be: {seen.hint}"
        )
    return "\n\n".join(filter(None, parts))
