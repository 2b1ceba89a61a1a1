"""One episode, driven from outside: by our runner, by Inspect, by Gymnasium or by your own loop."""

from collections.abc import Callable

from escape_author.agents.control import Control
from escape_author.agents.interface import Decision, Event, Observation, Prompt
from escape_author.agents.prompts import Prompts
from escape_author.agents.prompts.prompter import Prompter
from escape_author.agents.rooms.task import room_task
from escape_author.agents.settings import Settings
from escape_author.agents.tasks import Context, EpisodeOutcome, Record, Snapshot, World, unrecorded
from escape_author.engine.errors import UsageError
from escape_author.engine.files import StrPath
from escape_author.engine.format.room import Room

StepCallback = Callable[[Snapshot, Decision, Event, Record], None]


class Episode:
    """One play of a room, under the protocol of `bench`.

        episode = Episode("tutorial")
        while not episode.done:
            episode.step(ask_my_model(episode.prompt.messages))
        print(episode.metrics)

    `prompts` is a folder of templates. Raises `FileFaultError` for a room that cannot be won.
    """

    def __init__(
        self,
        room: Room | StrPath,
        settings: Settings | None = None,
        *,
        prompts: StrPath | None = None,
    ) -> None:
        settings, task = settings or Settings(), room_task(room)
        world = task.begin(Context(settings, settings.seed, unrecorded, Control()))
        prompter = Prompter(
            task.suite, task.verbs, Prompts.load(prompts, settings.revision), settings
        )
        self._begin(world, prompter, lambda *step: None)

    @property
    def done(self) -> bool:
        return self._ending is not None

    @property
    def prompt(self) -> Prompt:
        """What the agent `base` would send its model now."""
        return self._prompter.step(self.observation)

    @property
    def observation(self) -> Observation:
        """The same, as fields, for an agent that writes its own prompts."""
        return self._world.observe(tuple(self._events))

    @property
    def metrics(self) -> Record:
        """The scores so far, named as in results.json. `outcome` is None until the end."""
        return {
            "outcome": self._ending,
            "steps": self._world.steps,
            "invalid_steps": self._invalid_steps,
            **self._world.scores(self._ending),
        }

    def step(self, reply: str | Decision, *, cut_off: bool = False) -> Event:
        """Play the action in a model's whole reply, and then any steps that are made for it.

        `cut_off` says that the reply hit its length limit, so its last call may not be its choice.
        """
        self._next_turn()
        event = self._perform(reply if isinstance(reply, Decision) else Decision(reply), cut_off)
        self._advance()
        return event

    def travel(self, scene: str | None = None) -> None:
        """Take the agent to a scene that it has visited, or with None to one that it has not."""
        self._next_turn()
        self._world.travel(scene)
        self._advance()

    def shorten(self) -> bool:
        """Halve the memory, for a model whose context `prompt` overflows. False if none is left."""
        return self._prompter.shorten()

    def _begin(self, world: World, prompter: Prompter, on_step: StepCallback) -> None:
        self._world = world
        self._prompter = prompter
        self._on_step = on_step
        self._ending: EpisodeOutcome | None = None
        self._events: list[Event] = []
        self._tasks: tuple[str, ...] = ()
        self._invalid_steps = 0
        self._advance()

    def _next_turn(self) -> None:
        if self.done:
            raise UsageError(f"the episode is over: {self._ending}")
        self._events.clear()

    def _advance(self) -> None:
        while (ending := self._world.prepare()) is None and (imposed := self._world.imposed()):
            self._perform(Decision(imposed[0], mode=imposed[1], tasks=self._tasks), False)
        self._ending = ending

    def _perform(self, decision: Decision, cut_off: bool) -> Event:
        sight = self._world.sight()
        event, extra = self._world.perform(decision.text, cut_off=cut_off)
        self._tasks = decision.tasks
        self._invalid_steps += event.outcome == "invalid"
        self._events.append(event)
        self._prompter.memory.append(event)
        self._on_step(sight, decision, event, extra)
        return event


class RunnerEpisode(Episode):
    """The runner's episode: in a world of either suite, with a callback for every step."""

    def __init__(self, world: World, prompter: Prompter, on_step: StepCallback) -> None:
        self._begin(world, prompter, on_step)
