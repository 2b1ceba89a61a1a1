"""What a benchmark would play and cost, worked out before anything is spent.

With nothing to go on, the least is a player who walks straight through with terse replies, and the
most is one who needs every hint and fills the reply limit. Tokens are then guessed from the lengths
of the texts. `pilots` narrows that, where the player has played before.
"""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from escape_author.agents.errands.task import ErrandTask
from escape_author.agents.players.roster import templates_of
from escape_author.agents.rooms.route import ROUTES_ALLOWED
from escape_author.agents.rooms.task import RoomTask
from escape_author.agents.runs.episode import Job
from escape_author.agents.runs.pilots import USAGE, Pilots, Usage
from escape_author.agents.runs.prices import Price, money
from escape_author.agents.runs.run_session import Part
from escape_author.agents.settings import Settings
from escape_author.engine.display import counted

_LONG_REPLY_TOKENS = 400
_SHORT_REPLY_TOKENS = 5
_CHARACTERS_IN_A_TOKEN = (5, 3)
_STEPS_UNDER_A_HINT = 10
_CHARACTERS_IN_AN_ERRAND_STEP = 400
# Each reflection and each look ahead needs a further call.
_CALLS_IN_A_STEP = {"escape": (1, 1.5)}


class Range(NamedTuple):
    least: float
    most: float


class _EpisodeSize(NamedTuple):
    """An episode's steps, and the characters that are seen at one and remembered of one."""

    steps: Range
    seen: Range
    told: float


class PlayerForecast(NamedTuple):
    """What is left for one player. `cost` is None for a model without a price."""

    label: str
    episodes: int
    done: int
    calls: Range
    tokens: Range
    cost: Range | None


@dataclass(frozen=True)
class Forecast:
    """What a run would add to `folder`. As text, it is the answer of `bench --dry-run`.

    `bases` says, for the label of each player that has played before, what its range rests on.
    """

    folder: Path
    tasks: list[str]
    players: list[PlayerForecast]
    bases: Mapping[str, str] = field(default_factory=dict, hash=False)

    @property
    def episodes(self) -> int:
        return sum(player.episodes for player in self.players)

    @property
    def cost(self) -> Range | None:
        costs = [player.cost for player in self.players if player.cost]
        return _total(costs) if len(costs) == len(self.players) else None

    def __str__(self) -> str:
        lines = [f"{counted(self.episodes, 'episode')} to play in {self.folder}:"]
        for label, episodes, done, calls, tokens, cost in self.players:
            parts = [counted(episodes, "episode") + (f" ({done:,} more are done)" if done else "")]
            if calls.most:
                parts += [f"{calls.least:,.0f} to {calls.most:,.0f} calls"]
                parts += [f"{tokens.least:,.0f} to {tokens.most:,.0f} tokens"]
                parts += [f"cost {' to '.join(map(money, cost))}" if cost else "no price given"]
            lines.append(f"  {label}: {'; '.join(parts)}")
            lines += [f"    {self.bases[label]}"] if label in self.bases else []
        lines.append(f"On {counted(len(self.tasks), 'task')}: {', '.join(self.tasks)}.")
        if self.cost and any(player.calls.most for player in self.players):
            lines.append(f"Cost in all: {' to '.join(map(money, self.cost))}.")
        if any(player.calls.most and player.label not in self.bases for player in self.players):
            lines.append(
                "With no earlier play to go by, a range runs from the fewest steps to the most "
                f"allowed, with replies of up to --max-reply-tokens or else {_LONG_REPLY_TOKENS}. "
                "Reasoning can take far more. To narrow it, play a pilot: run the command with "
                "--jobs 1 and a small --max-cost, and ask again. What it plays is kept."
            )
        return "\n".join(lines)


def forecast_of(folder: Path, parts: list[Part]) -> Forecast:
    pilots, players, bases = Pilots(folder), [], {}
    for part in parts:
        waiting = part.waiting
        for (agent, model), episodes in Counter(job.key[:2] for job in part.jobs).items():
            left = [job for job in waiting if job.key[:2] == (agent, model)]
            label = part.manifest.variant or (f"{agent} on {model}" if model else agent)
            ends = _bounds(left if model else [])
            if model and left and (narrowed := pilots.narrow(left, ends)):
                ends, bases[label] = narrowed
            price = part.manifest.prices.get(model) if model else Price(0, 0)
            calls = Range(*(end["calls"] for end in ends))
            tokens = Range(*(end["prompt_tokens"] + end["completion_tokens"] for end in ends))
            cost = Range(*map(price.of, ends)) if price else None
            players.append(
                PlayerForecast(label, len(left), episodes - len(left), calls, tokens, cost)
            )
    tasks = dict.fromkeys(job.task.name for part in parts for job in part.jobs)
    return Forecast(folder, list(tasks), players, bases)


def _bounds(jobs: list[Job]) -> tuple[Usage, Usage]:
    """The least and the most that some episodes can take."""
    by_task = {name: _usage(job) for name, job in {job.task.name: job for job in jobs}.items()}
    totals = [_total([by_task[job.task.name][n] for job in jobs]) for n in range(3)]
    least, most = (dict(zip(USAGE, end, strict=False)) for end in zip(*totals, strict=True))
    return least, most


def _usage(job: Job) -> tuple[Range, Range, Range]:
    """The calls, prompt tokens and reply tokens of one episode."""
    if isinstance(job.task, RoomTask):
        steps, seen, told = _in_a_room(job.task, job.settings)
    else:
        assert isinstance(job.task, ErrandTask)
        steps, seen, told = _in_an_errand(job.task)
    steps = Range(*(min(each, job.settings.max_steps) for each in steps))
    per_step = _CALLS_IN_A_STEP.get(job.key.agent, (1, 1))
    calls = Range(*(each * factor for each, factor in zip(steps, per_step, strict=True)))
    rules, *others = (
        len(job.prompts.sources[t]) for t in templates_of(job.key.agent, job.task.suite)
    )
    longest = job.settings.max_reply_tokens or _LONG_REPLY_TOKENS
    turn = max(others, default=0) + seen.most
    if job.settings.window is None:  # The mean call repeats half of the chat.
        exchange = turn + told + longest * _CHARACTERS_IN_A_TOKEN[1]
        recalled = Range(calls.least / 2 * told, calls.most / 2 * exchange)
    else:
        recalled = Range(0, job.settings.window * told)
    # A template holds more than is ever sent at once, so the least counts half of the rules alone.
    lengths = rules / 2 + seen.least + recalled.least, rules + turn + recalled.most
    prompt = (
        n * length / size
        for n, length, size in zip(calls, lengths, _CHARACTERS_IN_A_TOKEN, strict=True)
    )
    replies = Range(calls.least * min(_SHORT_REPLY_TOKENS, longest), calls.most * longest)
    return calls, Range(*prompt), replies


def _in_an_errand(task: ErrandTask) -> _EpisodeSize:
    asked, told = len(task.errand.prompt), _CHARACTERS_IN_AN_ERRAND_STEP
    steps = Range(len(task.errand.solution), task.errand.steps)
    return _EpisodeSize(steps, Range(asked, asked + told), told)


def _in_a_room(task: RoomTask, settings: Settings) -> _EpisodeSize:
    game, views, events = task.start, [], []
    for action in task.walkthrough:
        views.append(len(str(game.view)))
        step = game.step(action, numbers=False)
        events.append(len(action) + len(step.reply))
        game = step.game
    hints = game.room.total_key_steps + game.room.total_tools + 1
    wait = settings.stuck_steps if settings.stuck_steps >= 0 else settings.max_steps
    walks = len(task.walkthrough) if settings.protocol == "walk" else 0
    least = len(task.chain.entries)
    if settings.stuck_behavior == "exit":
        least = min(least, wait + 1)
    steps = Range(least, hints * (wait + _STEPS_UNDER_A_HINT) + walks)
    if settings.is_challenge:
        steps = Range(least, min(steps.most, ROUTES_ALLOWED * task.route.steps))
    return _EpisodeSize(steps, Range(min(views), max(views)), fmean(events))


def _total(ranges: list[Range]) -> Range:
    return Range(sum(each.least for each in ranges), sum(each.most for each in ranges))
