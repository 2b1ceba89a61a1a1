"""Agents by name."""

from collections.abc import Iterator
from contextlib import ExitStack
from typing import NamedTuple

from escape_author.agents.control import Control
from escape_author.agents.interface import Agent, Briefing, Suite
from escape_author.agents.players import imported, program
from escape_author.agents.players.base import BaseAgent, Mind
from escape_author.agents.players.baselines import Idle, Oracle, RandomAgent
from escape_author.agents.players.escape import EscapeAgent
from escape_author.agents.players.explorer import Explorer
from escape_author.agents.players.outside import OutsideAgent
from escape_author.agents.prompts import RULES, STEP, Prompts
from escape_author.agents.settings import Settings
from escape_author.engine.errors import UsageError

BASELINES = {"rooms": ("oracle", "random", "explorer"), "errands": ("oracle", "random")}
THINKERS = {"rooms": ("base", "escape"), "errands": ("base",)}
IDLE = "idle"
WITHOUT_A_MODEL = (*BASELINES["rooms"], IDLE)

_ESCAPE_TEMPLATES = ("escape_step", "reflect", "foresee_tool", "foresee_task", "trial")


class Kit(NamedTuple):
    """What agents are made from, besides their briefing. Each is handed only its own part."""

    mind: Mind | None
    settings: Settings
    solution: Iterator[str]
    timeout: float
    control: Control
    cleanup: ExitStack


def make_agent(name: str, briefing: Briefing, kit: Kit) -> Agent:
    if name == "oracle":
        return Oracle(kit.solution)
    if name == "random":
        return RandomAgent(briefing)
    if name == "explorer":
        return Explorer(mixes_bag=kit.settings.revision > 1)
    if name == IDLE:
        return Idle()
    if name in ("base", "escape"):
        assert kit.mind is not None
        return BaseAgent(kit.mind) if name == "base" else EscapeAgent(kit.mind, kit.settings)
    is_program = name.startswith(program.PREFIX)
    guest = (program.Program if is_program else imported.Imported)(name, briefing)
    kit.cleanup.callback(guest.close)
    return OutsideAgent(guest, briefing.model, kit.timeout, kit.control)


def templates_of(name: str, suite: Suite) -> tuple[str, ...]:
    """The prompt templates that an agent's play depends on."""
    if name in WITHOUT_A_MODEL:
        return ()
    own = {"base": (STEP[suite], "answer"), "escape": (*_ESCAPE_TEMPLATES, "answer")}
    return RULES[suite], *own.get(name, ())


def agent_contents(name: str, suite: Suite, prompts: Prompts) -> dict[str, str]:
    """The texts that an agent's play depends on. Raises `UsageError` if there is no such agent."""
    templates = {f"prompt {each}.j2": prompts.sources[each] for each in templates_of(name, suite)}
    if name in (*BASELINES[suite], *THINKERS[suite], IDLE):
        return templates
    if name.startswith(program.PREFIX):
        return templates | {"code": program.code_of(name)}
    if ":" in name:
        return templates | {"code": imported.code_of(name)}
    known = ", ".join((*THINKERS[suite], *BASELINES[suite], IDLE))
    raise UsageError(
        f"there is no agent '{name}' for {suite}; there are {known}, "
        "package.module:Class and cmd:PROGRAM"
    )
