"""Agents by name."""

from collections.abc import Iterator
from contextlib import ExitStack
from typing import NamedTuple

from escape_author.agents.control import Control
from escape_author.agents.interface import Agent, Briefing, Suite
from escape_author.agents.players import imported, program
from escape_author.agents.players.base import BaseAgent, PromptedModel
from escape_author.agents.players.baselines import Idle, Oracle, RandomAgent
from escape_author.agents.players.escape import EscapeAgent
from escape_author.agents.players.explorer import Explorer
from escape_author.agents.players.heuristic import Heuristic
from escape_author.agents.players.outside import OutsideAgent
from escape_author.agents.prompts import RULES, STEP, Prompts
from escape_author.agents.revisions import REVISIONS
from escape_author.agents.settings import Settings
from escape_author.engine.errors import UsageError

BASELINES = {"rooms": ("oracle", "random", "explorer"), "errands": ("oracle", "random")}
MODEL_AGENTS = {"rooms": ("base", "escape"), "errands": ("base",)}
IDLE = "idle"
HEURISTIC = "heuristic"
WITHOUT_A_MODEL = (*BASELINES["rooms"], HEURISTIC, IDLE)

_FURTHER_RULES = ("examine_rule", "challenge_rule")
_ESCAPE_TEMPLATES = ("escape_step", "reflect", "foresee_tool", "foresee_task", "trial")


class AgentParts(NamedTuple):
    """The dependencies of agents, besides their briefing. Each is given only what it needs."""

    model: PromptedModel | None
    settings: Settings
    solution: Iterator[str]
    timeout: float
    control: Control
    cleanup: ExitStack


def make_agent(name: str, briefing: Briefing, parts: AgentParts) -> Agent:
    if name == "oracle":
        return Oracle(parts.solution)
    if name == "random":
        return RandomAgent(briefing)
    if name == "explorer":
        return Explorer(briefing, shuffles_bag=REVISIONS[parts.settings.revision].shuffles_bag)
    if name == HEURISTIC:
        return Heuristic(briefing, is_told_needs=not parts.settings.is_challenge)
    if name == IDLE:
        return Idle()
    if name in ("base", "escape"):
        assert parts.model is not None
        return (
            BaseAgent(parts.model) if name == "base" else EscapeAgent(parts.model, parts.settings)
        )
    is_program = name.startswith(program.PREFIX)
    channel = (program.Program if is_program else imported.Imported)(name, briefing)
    parts.cleanup.callback(channel.close)
    return OutsideAgent(channel, briefing.model, parts.timeout, parts.control)


def templates_of(name: str, suite: Suite) -> tuple[str, ...]:
    """The prompt templates that an agent's play depends on."""
    if name in WITHOUT_A_MODEL:
        return ()
    own = {"base": (STEP[suite], "answer"), "escape": (*_ESCAPE_TEMPLATES, "answer")}
    return RULES[suite], *own.get(name, ()), *(_FURTHER_RULES if suite == "rooms" else ())


def _harness_contents(name: str, harness: str, prompts: Prompts) -> dict[str, str]:
    """As `agent_contents`, for an agent in a loop of its own. Its name is only a label."""
    if name in (*MODEL_AGENTS["rooms"], *WITHOUT_A_MODEL) or ":" in name or not name.strip():
        raise UsageError(
            f"'{name}' cannot name an outside agent: `bench` would take it for its own"
        )
    used = dict.fromkeys([RULES["rooms"], *prompts.custom])
    return {"harness": harness} | {f"prompt {each}.j2": prompts.sources[each] for each in used}


def agent_contents(
    name: str, suite: Suite, prompts: Prompts, harness: str | None = None
) -> dict[str, str]:
    """The texts that an agent's play depends on. Raises `UsageError` if there is no such agent."""
    if harness:
        return _harness_contents(name, harness, prompts)
    templates = {f"prompt {each}.j2": prompts.sources[each] for each in templates_of(name, suite)}
    known = (
        *MODEL_AGENTS[suite],
        *(WITHOUT_A_MODEL if suite == "rooms" else (*BASELINES[suite], IDLE)),
    )
    if name in known:
        return templates
    if name.startswith(program.PREFIX):
        return templates | {"code": program.code_of(name)}
    if ":" in name:
        return templates | {"code": imported.code_of(name)}
    raise UsageError(
        f"there is no agent '{name}' for {suite}; there are {', '.join(known)}, "
        "package.module:Class and cmd:PROGRAM"
    )
