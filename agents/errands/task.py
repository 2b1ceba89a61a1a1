"""Errands made ready to benchmark."""

import json
import os
from collections.abc import Mapping, Sequence
from contextlib import closing
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import ClassVar

from escape_author.agents.control import Control
from escape_author.agents.errands.calls import VERBS
from escape_author.agents.errands.errand import Errand, read_errands
from escape_author.agents.errands.folder import RefusedError
from escape_author.agents.errands.search import SearchServers, topics
from escape_author.agents.errands.world import ErrandWorld
from escape_author.agents.interface import Suite
from escape_author.agents.servers.server import public_url
from escape_author.agents.settings import Settings
from escape_author.agents.tasks import Context, Record
from escape_author.engine.errors import Fault, FileFaultError, UsageError
from escape_author.engine.files import StrPath

_BUNDLED = Path(__file__).with_name("errands.yaml")
_ALL_BUNDLED = "standard"


@dataclass(frozen=True)
class ErrandTask:
    errand: Errand
    servers: SearchServers

    suite: ClassVar[Suite] = "errands"
    verbs: ClassVar[Mapping[str, tuple[str, ...]]] = VERBS

    @property
    def name(self) -> str:
        return self.errand.name

    def contents(self) -> dict[str, str]:
        servers = self.servers.mediawiki, self.servers.searxng
        urls = [public_url(url) if url else None for url in servers]
        return {"errand": json.dumps(asdict(self.errand)), "search": json.dumps([urls, topics()])}

    def facts(self, *, provisional: bool = False) -> Record:
        return {"game": self.name, "limit": self.errand.steps}

    def begin(self, context: Context) -> ErrandWorld:
        return ErrandWorld(self.errand, self.servers, context)


def errand_tasks(names: Sequence[StrPath], servers: SearchServers) -> list[ErrandTask]:
    """Each name is a file of errands, a bundled errand, or `standard` for all the bundled ones."""
    bundled = {errand.name: errand for errand, _ in read_errands(_BUNDLED)}
    chosen: dict[str, Errand] = {}
    for name in [os.fspath(name) for name in names] or [_ALL_BUNDLED]:
        if name == _ALL_BUNDLED:
            errands = list(bundled.values())
        elif name in bundled:
            errands = [bundled[name]]
        elif name.endswith((".yaml", ".yml")) or os.path.isfile(name):  # noqa: PTH113
            errands = _checked(name)
        else:
            raise UsageError(f"there is no errand '{name}'; there are {', '.join(bundled)}")
        for errand in errands:
            if chosen.setdefault(errand.name, errand) != errand:
                raise UsageError(f"two errands are called '{errand.name}'")
    return [ErrandTask(errand, servers) for errand in chosen.values()]


def _checked(path: str) -> list[Errand]:
    """As with rooms, an errand that cannot be done is refused before any token is spent."""
    found = read_errands(path)
    for errand, span in found:
        try:
            cause = _why_solution_fails(errand)
        except (RefusedError, OSError) as error:
            cause = f"`before` cannot be set up: {getattr(error, 'strerror', error)}"
        if cause:
            message = f"the errand's own solution fails: {cause}"
            raise FileFaultError(path, [Fault("unwinnable", message, span)])
    return [errand for errand, _ in found]


def _why_solution_fails(errand: Errand) -> str | None:
    def recall(kind: str, question: str, work: object) -> Record:
        return {"hits": [["a title", "a text"]]}  # What a search finds is not the errand's doing.

    context = Context(Settings(max_steps=errand.steps), 0, recall, Control())
    with closing(ErrandWorld(errand, SearchServers(), context)) as world:
        for action in world.solution():
            world.perform(action)
            if ending := world.prepare():
                return (
                    "it reaches the step limit" if ending == "out_of_steps" else world.shortfall()
                )
    return "it does not end in halt()"
