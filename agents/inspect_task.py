"""The Inspect task `escape_author/rooms`. Inspect finds it through the package's entry point."""

import logging
import uuid
import weakref
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any, Literal

from anyio import to_thread
from inspect_ai import Task, task
from inspect_ai.agent import as_solver, react
from inspect_ai.dataset import Sample
from inspect_ai.log import transcript
from inspect_ai.model import (
    ChatMessage,
    ChatMessageAssistant,
    ChatMessageSystem,
    ChatMessageUser,
    GenerateConfig,
    ModelOutput,
    ResponseSchema,
    get_model,
)
from inspect_ai.scorer import Score, Scorer, Target, scorer
from inspect_ai.solver import Generate, Solver, TaskState, solver
from inspect_ai.tool import Tool, ToolError, ToolInfo, tool
from inspect_ai.util import store

from escape_author import __version__
from escape_author.agents.episode import Episode
from escape_author.agents.inspect_scores import mean_and_error
from escape_author.agents.interface import Prompt
from escape_author.agents.prompts import Prompts
from escape_author.agents.replies import tool_call_as_text
from escape_author.agents.revisions import REVISION
from escape_author.agents.rooms.feedback import describe_step
from escape_author.agents.rooms.task import room_tasks
from escape_author.agents.runs.episode import EpisodeKey, Job
from escape_author.agents.runs.recording import joinable
from escape_author.agents.settings import ActionMode, Memory, ProtocolName, Settings
from escape_author.agents.tool_use import first_observation, take_step
from escape_author.engine.errors import UsageError
from escape_author.engine.format.difficulty import split_difficulty
from escape_author.engine.format.reader import load_room
from escape_author.engine.format.room import Room
from escape_author.engine.format.vocabulary import DIFFICULTIES
from escape_author.games.lookup import find_rooms

_HARNESS = "inspect"
_METRICS = "escape_author:metrics"
_EPISODE = "escape_author:episode"

# A sample's store is logged as JSON, so it holds only the key to its episode.
_episodes: dict[str, Episode] = {}
_log = logging.getLogger(__name__)


@task
def rooms(
    rooms: str | Sequence[str] = (),
    difficulty: str | None = None,
    protocol: ProtocolName = "paper",
    max_steps: int = 4000,
    stuck_steps: int = 50,
    stuck_behavior: Literal["help", "exit"] = "help",
    memory: Memory | None = None,
    chain_of_thought: bool = True,
    actions: ActionMode = "text",
    prompts: str | None = None,
    out: str | None = None,
    agent: str = "inspect",
) -> Task:
    """The agent `base` on escape rooms, with the prompts and hints of `escape-author bench`.

    `rooms` are files, folders or bare names. With `difficulty`, each game is played at that one.
    Another solver plays through the tool `act`. With `out`, the episodes are also saved as a run,
    under the name `agent`.
    """
    settings = Settings(
        protocol=protocol,
        max_steps=max_steps,
        stuck_steps=stuck_steps,
        stuck_behavior=stuck_behavior,
        memory=memory,
        chain_of_thought=chain_of_thought,
        actions=actions,
    )
    paths = find_rooms(map(str, rooms if isinstance(rooms, list | tuple) else [rooms]))
    if difficulty is not None:
        paths = _at_difficulty(paths, difficulty)
    loaded, prompts = Prompts.load(prompts), prompts and str(Path(prompts).absolute())
    dataset = room_tasks(paths, _log.info)
    if out is not None:
        out = str(Path(out).absolute())
        keys = (EpisodeKey(agent, None, each.name, 0) for each in dataset)
        jobs = [
            Job(key, each, settings, loaded, harness=_HARNESS)
            for key, each in zip(keys, dataset, strict=True)
        ]
        joinable(Path(out), jobs)  # Before any token is spent.
    return Task(
        dataset=[_sample(each.start.room) for each in dataset],
        setup=begin_episode(asdict(settings), prompts),
        solver=play_room(asdict(settings), prompts),
        scorer=escape_metrics(out, agent),
        config=GenerateConfig(temperature=settings.temperature),
        version=REVISION,
        metadata={"package_version": __version__, "custom_prompts": list(loaded.custom)},
    )


@solver
def begin_episode(settings: dict[str, Any], prompts: str | None = None) -> Solver:
    """The task's setup: any solver finds the rules and the first scene, and the tool `act`."""

    async def solve(state: TaskState, generate: Generate) -> TaskState:
        episode = await _begin(state, settings, prompts)
        state.messages = [ChatMessageUser(content=first_observation(episode))]
        state.tools = [*state.tools, act()]
        return state

    return solve


@tool(parallel=False)
def act() -> Tool:
    """The tool that plays the sample's room. Agents such as `react` must be handed it."""

    async def execute(action: str) -> str:
        """Take one step in the escape room, and see what comes of it.

        Args:
            action: One action, written as a call like those in the rules, such as click(tin trunk).
        """
        episode = _episodes[store().get(_EPISODE)]
        try:
            return (await to_thread.run_sync(take_step, episode, action))[1]
        except UsageError as error:
            raise ToolError(str(error)) from None
        finally:
            store().set(_METRICS, episode.metrics)

    return execute


@solver
def react_player() -> Solver:
    """Inspect's own `react` agent, with the tool `act`."""
    return as_solver(react(tools=[act()]))


@solver
def play_room(settings: dict[str, Any], prompts: str | None = None) -> Solver:
    """Each call gets a fresh prompt. The sample's messages tell the play without its repetition."""

    async def solve(state: TaskState, generate: Generate) -> TaskState:
        episode = await _begin(state, settings, prompts)
        state.tools = []
        state.messages = [ChatMessageSystem(content=episode.instructions)]
        updates = _Updates(episode)
        try:
            while not episode.done:
                state.messages.append(ChatMessageUser(content=updates.latest()))
                state.output = await _ask(episode)
                await to_thread.run_sync(_play, episode, state.output)
                state.messages.append(state.output.message)
                transcript().info(
                    "\n\n".join(map(describe_step, episode.observation.events)), source="room"
                )
            state.messages.append(ChatMessageUser(content=updates.latest()))
        finally:  # One of Inspect's limits may end the sample early, and it is still scored.
            state.store.set(_METRICS, episode.metrics)
        return state

    return solve


async def _begin(state: TaskState, settings: dict[str, Any], prompts: str | None) -> Episode:
    # The solver may think for seconds about a hint, which must not hold up other samples.
    episode = await to_thread.run_sync(
        lambda: Episode(state.metadata["path"], Settings(**settings), prompts=prompts)
    )
    _episodes[key := uuid.uuid4().hex] = episode
    weakref.finalize(state.store, _episodes.pop, key)
    state.store.set(_EPISODE, key)
    state.store.set(_METRICS, episode.metrics)
    return episode


@scorer(metrics={"*": mean_and_error()})
def escape_metrics(out: str | None = None, agent: str = "inspect") -> Scorer:
    """Any efficiency, the paper's five metrics, and the shares that escaped or were played out."""

    async def score(state: TaskState, target: Target) -> Score:
        metrics, room = state.store.get(_METRICS), state.metadata
        if out is not None and (episode := _episodes.get(state.store.get(_EPISODE))):
            labels = {"agent": agent, "model": str(state.model), "harness": _HARNESS}
            await to_thread.run_sync(lambda: episode.save(out, **labels))
        advice = "" if metrics["steps"] else ". An agent such as react needs tools=[act()]"
        escaped, ending = metrics["outcome"] == "escaped", metrics["outcome"] or "cut short"
        return Score(
            value={
                **({"efficiency": metrics["efficiency"]} if "efficiency" in metrics else {}),
                "hints": metrics["hints"],
                "steps": metrics["steps"],
                "early_exit_progress": _percent(metrics["early_exit_progress"], 100),
                "tool_hints_percent": _percent(metrics["tool_hints"], room["tools"]),
                "key_step_hints_percent": _percent(metrics["key_step_hints"], room["key_steps"]),
                "escaped": int(escaped),
                "finished": int(metrics["outcome"] is not None),
            },
            answer=ending,
            explanation=f"{ending}; steps: {metrics['steps']}, hints: {metrics['hints']}{advice}",
            metadata=metrics | {"temperature": _temperature()},
        )

    return score


def _temperature() -> float | None:
    """That of the sample's latest call, since the command line can override the task's."""
    calls = [event for event in transcript().events if event.event == "model"]
    return calls[-1].config.temperature if calls else None


def _percent(part: float, whole: int) -> float:
    return round(100 * part / whole, 2) if whole else 0.0


class _Updates:
    """What is new at each turn: the results of the latest steps, the scene on arrival, a hint."""

    def __init__(self, episode: Episode) -> None:
        self._episode = episode
        self._scene = ""

    def latest(self) -> str:
        observation = self._episode.observation
        parts = list(map(describe_step, observation.events))
        if self._episode.done:
            return "\n\n".join(
                [*parts, f"The episode has ended: {self._episode.metrics['outcome']}."]
            )
        if observation.path[-1] != self._scene:
            self._scene = observation.path[-1]
            parts.append(str(observation.view))
        return "\n\n".join([*parts, *([f"Hint: {observation.hint}"] if observation.hint else [])])


async def _ask(episode: Episode) -> ModelOutput:
    while True:
        output = await _generate(episode.prompt)
        if output.stop_reason != "model_length":
            return output
        if not episode.shorten():
            raise RuntimeError("the prompt is too long for the model, even with no memory")


async def _generate(prompt: Prompt) -> ModelOutput:
    fields = prompt.request_fields
    messages: list[ChatMessage] = [ChatMessageSystem(content=prompt.system)]
    for asked, answered in prompt.earlier:
        messages += [ChatMessageUser(content=asked), ChatMessageAssistant(content=answered)]
    messages.append(ChatMessageUser(content=prompt.user))
    functions = [each["function"] for each in fields.get("tools", ())]
    model, config = get_model(), GenerateConfig()
    # Inspect's providers for OpenAI-compatible servers add `strict` to each function.
    is_chat_api = hasattr(model.api, "strict_tools") and not getattr(model.api, "responses_api", 0)
    if functions and is_chat_api:
        extra = (model.config.extra_body or {}) | {"tools": fields["tools"]}
        config = GenerateConfig(extra_body=extra)
    if form := fields.get("response_format", {}).get("json_schema"):
        schema = ResponseSchema(name=form["name"], json_schema=form["schema"], strict=True)
        config = GenerateConfig(response_schema=schema)
    return await model.generate(
        messages,
        tools=[ToolInfo(**function) for function in functions],
        tool_choice="any" if functions else None,
        config=config,
    )


def _play(episode: Episode, output: ModelOutput) -> None:
    reply = "" if output.stop_reason == "content_filter" else output.completion
    if calls := output.message.tool_calls:
        reply = tool_call_as_text(calls[0].function, calls[0].arguments)
    episode.step(reply, cut_off=output.stop_reason == "max_tokens")


def _sample(room: Room) -> Sample:
    game, difficulty = split_difficulty(room.address)
    facts = {
        "game": game,
        "difficulty": difficulty or "normal",
        "path": str(Path(room.address).absolute()),
        "tools": room.total_tools,
        "key_steps": room.total_key_steps,
    }
    return Sample(id=room.name, input=f"Escape from {room.name}.", metadata=facts)


def _at_difficulty(paths: list[Path], difficulty: str) -> list[Path]:
    if difficulty not in DIFFICULTIES:
        raise UsageError(f"the difficulty is easy, normal or hard, not '{difficulty}'")
    suffix = "" if difficulty == "normal" else f"-{difficulty}"
    found = []
    for path in dict.fromkeys(path.with_stem(split_difficulty(path)[0] + suffix) for path in paths):
        try:
            load_room(path)
        except UsageError as error:
            _log.warning("Left out: %s", error)
        else:
            found.append(path)
    if not found:
        raise UsageError(f"none of these rooms comes in the difficulty {difficulty}")
    return found
