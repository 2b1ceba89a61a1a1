"""The explorer: brute force, with a memory and no understanding."""

import re
import zlib
from collections.abc import Iterator

from escape_author.agents.interface import Briefing, Event, Observation
from escape_author.agents.rooms.visited_map import Exits, Walks
from escape_author.engine.play.view import Seen, View

_LIKE_A_CODE = re.compile(r"\b(?:\w*\d\w*|[A-Z]+)\b")
_SHORTEST_CODE = 3

# An action, and how the things that it names looked. It is tried again once they look otherwise.
Attempt = tuple[str, ...]


class Explorer:
    """An agent that tries each click, craft, apply and code-like word once, nearest first.

    Tools are often found in the order of their use, so following the bag would pass for insight.
    `shuffles_bag` prevents that, in the same way in every run.
    """

    def __init__(self, briefing: Briefing, *, shuffles_bag: bool) -> None:
        self._can_examine = "examine" in briefing.verbs
        self._shuffles_bag = shuffles_bag
        self._views: dict[str, View] = {}
        self._leads_to: dict[tuple[str, str], str] = {}
        self._refused_exits: set[tuple[str, str]] = set()
        self._codes: dict[str, None] = {}
        self._tried: set[Attempt] = set()
        self._exhausted: set[str] = set()
        self._untried: Iterator[Attempt] = iter(())
        self._view: View | None = None
        self._taking: tuple[str, str] | None = None

    def act(self, observation: Observation) -> str:
        view = observation.view
        assert view is not None
        self._learn(observation, view)
        if observation.hint:
            return observation.hint
        return self._try_here() or self._walk_on(view) or self._start_over(view) or ""

    def _start_over(self, view: View) -> str | None:
        """Something has changed out of sight, or order matters: go round again."""
        self._tried.clear()
        self._exhausted.clear()
        self._untried = self._attempts(view, view)
        return self._try_here() or self._walk_on(view)

    def _learn(self, observation: Observation, view: View) -> None:
        if self._taking and len(observation.events) == 1 and not observation.hint:
            self._leads_to[self._taking] = view.scene
            self._refused_exits.discard(self._taking)
            if observation.events[0].outcome == "nothing":
                self._refused_exits.add(self._taking)
        self._taking = None
        codes = len(self._codes)
        for event in observation.events:
            self._read(event.reply)
            self._note(event)
        if view != self._views.get(view.scene):
            self._read(str(view))
            self._views[view.scene] = view
            self._exhausted.discard(view.scene)
        if len(self._codes) > codes or (self._view and view.bag != self._view.bag):
            self._exhausted.clear()
        if view is not self._view or len(self._codes) > codes:
            self._view, self._untried = view, self._attempts(view, view)

    def _note(self, event: Event) -> None:
        if event.progressed:  # What worked once may work again, with nothing to show for it.
            self._tried = {attempt for attempt in self._tried if attempt[0] != event.action}
            # An exit that refused the player may be open now.
            self._tried -= self._refused_exits

    def _read(self, text: str) -> None:
        words = _LIKE_A_CODE.findall(text)
        self._codes.update(dict.fromkeys(word for word in words if len(word) >= _SHORTEST_CODE))

    def _try_here(self) -> str | None:
        attempt = next(self._untried, None)
        if attempt is None:
            return None
        self._tried.add(attempt)
        return attempt[0]

    def _attempts(self, scene: View, now: View) -> Iterator[Attempt]:
        """What is untried in a scene as it was last seen, with the bag as it is now."""
        bag = list(now.bag)
        if self._shuffles_bag:
            bag.sort(key=lambda tool: zlib.crc32(tool.name.encode("utf-8", "replace")))
        return (each for each in self._every_attempt(scene, bag) if each not in self._tried)

    def _every_attempt(self, scene: View, bag: list[Seen]) -> Iterator[Attempt]:
        items = [item for item in scene.items if item.name in scene.targets]
        for thing in (*scene.items, *scene.tools, *bag) if self._can_examine else ():
            yield f"examine({thing.name})", thing.desc
        for thing in (*scene.tools, *items):
            yield f"click({thing.name})", thing.desc
        yield from self._uses(scene, items, bag)

    def _uses(self, scene: View, items: list[Seen], bag: list[Seen]) -> Iterator[Attempt]:
        """What follows the first look at each thing. `items` are those that can be acted on."""
        for number, tool in enumerate(bag):
            for item in items:
                yield f"apply({tool.name}, {item.name})", tool.desc, item.desc
            for other in bag[:number]:
                yield f"craft({tool.name}, {other.name})", tool.desc, other.desc
        for code in list(self._codes):
            for item in items:
                yield f"input({code}, {item.name})", item.desc

    def _walk_on(self, view: View) -> str | None:
        """The first move towards the nearest exit not yet taken or scene with something to try."""
        self._exhausted.add(view.scene)
        walks = Walks(view.scene, self._exits_taken)
        for scene in walks:
            if scene not in self._exhausted:
                if next(self._attempts(self._views[scene], view), None):
                    return self._take(view, walks.labels(scene)[0])
                self._exhausted.add(scene)
            taken = self._exits_taken(scene)
            if new := [label for label in self._views[scene].exits if label not in taken]:
                return self._take(view, [*walks.labels(scene), *new][0])
        return None

    def _exits_taken(self, scene: str) -> Exits:
        ways = ((scene, label) for label in self._views[scene].exits)
        return {w[1]: self._leads_to[w] for w in ways if w in self._leads_to and w in self._tried}

    def _take(self, view: View, label: str) -> str:
        self._taking = view.scene, label
        self._tried.add(self._taking)
        return f"move({label})"
