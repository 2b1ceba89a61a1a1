"""The penalty for an episode without an escape, so that stopping early never improves a rank."""

from escape_author.agents.settings import Settings
from escape_author.agents.tasks import Record


def is_crash(episode: Record) -> bool:
    """Whether the agent itself failed. Runs of version 0.1.0 say so only in their message."""
    if episode["outcome"] != "error":
        return False
    if "error_source" in episode:
        return bool(episode["error_source"] == "agent")
    return str(episode.get("error")).startswith(("the agent", "cannot start the agent"))


def penalised_scores(episode: Record, room: Record, settings: Record) -> Record:
    """The scores to rank by. A failure costs a hint for each key step and tool left, and all steps.

    A crash forfeits its progress, so it is worse than any way of playing on.
    """
    if episode["outcome"] == "escaped":
        return {"hints_to_escape": episode["hints"], "steps_to_escape": episode["steps"]}
    whole = room["key_steps"] + room["tools"]
    left = whole if is_crash(episode) else round(whole * (1 - episode["progress"] / 100))
    allowed = episode.get("step_limit") or settings.get("max_steps", Settings.max_steps)
    return {
        "hints_to_escape": episode["hints"] + max(left, 1),
        "steps_to_escape": max(episode["steps"], allowed),
    }


def crash_as_failure(crash: Record, room: Record, settings: Record) -> Record:
    """A crash as the paper's columns count it: as if the whole room had to be hinted."""
    charged = penalised_scores(crash, room, settings)
    return crash | {
        "hints": charged["hints_to_escape"],
        "steps": charged["steps_to_escape"],
        "invalid_steps": None,
        "early_exit_progress": 0,
        "tool_hints": room["tools"],
        "key_step_hints": room["key_steps"],
    }
