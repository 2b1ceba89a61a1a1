"""Agents by name."""

from collections.abc import Iterator
from contextlib import ExitStack
from typing import NamedTuple

from escape_author.agents.control import Control
from escape_author.agents.interface import Agent, Briefing, Suite
from escape_author.agents.players import imported, program
from escape_author.agents.players.base import BaseAgent
from escape_author.agents.players.baselines import Oracle, RandomAgent
from escape_author.agents.players.escape import EscapeAgent
from escape_author.agents.players.explorer import Explorer
from escape_author.agents.players.outside import OutsideAgent
from escape_author.agents.prompts import Prompts
from escape_author.agents.settings import Settings
from escape_author.engine.errors import UsageError

BASELINES = {"rooms": ("oracle", "random", "explorer"), "errands": ("oracle", "random")}
THINKERS = {"rooms": ("base", "escape"), "errands": ("base",)}

_ESCAPE_TEMPLATES = ("escape_step", "reflect", "foresee_tool", "foresee_task")


class Kit(NamedTuple):
    """What agents are made from, besides their briefing. Each is handed only its own part."""

    prompts: Prompts
    settings: Settings
    solution: Iterator[str]
    timeout: float
    control: Control
    cleanup: ExitStack


def make_agent(name: str, briefing: Briefing, kit: Kit) -> Agent:
    if name == "oracle":
        return Oracle(kit.solution)
    if name in ("random", "explorer"):
        return RandomAgent(briefing) if name == "random" else Explorer(briefing)
    if name in ("base", "escape"):
        return (BaseAgent if name == "base" else EscapeAgent)(briefing, kit.prompts, kit.settings)
    is_program = name.startswith(program.PREFIX)
    guest = (program.Program if is_program else imported.Imported)(name, briefing)
    kit.cleanup.callback(guest.close)
    return OutsideAgent(guest, briefing.model, kit.timeout, kit.control)


def agent_contents(name: str, suite: Suite, prompts: Prompts) -> dict[str, str]:
    """The texts that an agent's play depends on. Raises `UsageError` if there is no such agent."""
    rules, step = (
        ("room_rules", "base_step") if suite == "rooms" else ("errand_rules", "errand_step")
    )

    def templates(*names: str) -> dict[str, str]:
        return {f"prompt {each}.j2": prompts.sources[each] for each in (rules, *names)}

    if name in BASELINES[suite]:
        return {}
    if name in THINKERS[suite]:
        return templates(step) if name == "base" else templates(*_ESCAPE_TEMPLATES)
    if name.startswith(program.PREFIX):
        return templates() | {"code": program.code_of(name)}
    if ":" in name:
        return templates() | {"code": imported.code_of(name)}
    known = ", ".join((*THINKERS[suite], *BASELINES[suite]))
    raise UsageError(
        f"there is no agent '{name}' for {suite}; there are {known}, "
        "package.module:Class and cmd:PROGRAM"
    )
