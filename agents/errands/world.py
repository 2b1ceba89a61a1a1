"""An episode on an errand: its folder, its searches, and whether it was done."""

import json
import re
from collections.abc import Iterator
from pathlib import PurePosixPath
from string import Template

from escape_author.agents.errands.calls import VERBS, Call
from escape_author.agents.errands.errand import FIRST_TITLE, Errand
from escape_author.agents.errands.folder import ErrandFolder, RefusedError, Tree
from escape_author.agents.errands.search import Hit, SearchServers, words
from escape_author.agents.errands.variation import draw
from escape_author.agents.interface import Event, Observation
from escape_author.agents.revisions import REVISIONS
from escape_author.agents.tasks import Context, EpisodeOutcome, ObservationSnapshot, Record
from escape_author.engine.play.game import Outcome

SUCCESS_SCORE = 1.0
HALTING_BONUS = 0.5


class ErrandWorld:
    def __init__(self, errand: Errand, servers: SearchServers, context: Context) -> None:
        self.steps = 0
        self._errand = errand
        self._servers = servers
        self._context = context
        self._limit = min(errand.steps, context.settings.max_steps)
        self._values = draw(errand.vary, context.seed)
        self._answer: str | None = None
        self._first_titles: dict[str, list[str]] = {verb: [] for verb in errand.searches}
        self._folder = ErrandFolder()
        for path, text in self._tree(errand.before).items():
            if text is None:
                self._folder.make_dir(path)
            else:
                self._folder.write_file(path, text)

    def prepare(self) -> EpisodeOutcome | None:
        if self._answer is not None:
            return "stuck" if self.shortfall() else "escaped"
        return "out_of_steps" if self.steps >= self._limit else None

    def imposed(self) -> None:
        return None

    def observe(self, events: tuple[Event, ...]) -> Observation:
        text = f"{self.sight().scene}\nSteps left, counting the halt: {self._limit - self.steps}"
        return Observation(step=self.steps, text=text, events=events)

    def sight(self) -> ObservationSnapshot:
        return ObservationSnapshot("", f"Your errand: {self._fill(self._errand.prompt)}", "")

    def travel(self, scene: str | None) -> None:
        """There is nowhere to go."""

    def perform(self, text: str, *, cut_off: bool = False) -> tuple[Event, Record]:
        call = REVISIONS[self._context.settings.revision].errand_call(text, cut_off)
        outcome, reply = self._do(call)
        event = Event(action=str(call or ""), outcome=outcome, reply=reply, step=self.steps)
        self.steps += 1
        return event, {}

    def solution(self) -> Iterator[str]:
        for action in self._errand.solution:
            title = next((titles[0] for titles in self._first_titles.values() if titles), "")
            values = self._values | {FIRST_TITLE: title}
            yield Template(action).substitute({n: json.dumps(v)[1:-1] for n, v in values.items()})

    def scores(self, ending: EpisodeOutcome | None) -> Record:
        shortfall = self.shortfall()
        score = SUCCESS_SCORE + HALTING_BONUS * (self.steps < self._limit)
        progress = 0.0 if shortfall else 100.0
        return {
            "hints": 0,
            "progress": progress,
            "early_exit_progress": progress,
            "score": score if ending == "escaped" else 0.0,
            "success": not shortfall,
            "halted": self._answer is not None,
            "shortfall": shortfall,
        }

    def close(self) -> None:
        self._folder.close()

    def shortfall(self) -> str | None:
        """The first way in which things are not as the errand asks."""
        for verb, titles in self._first_titles.items():
            if not titles:
                return f"no {verb} for '{self._fill(self._errand.searches[verb])}' found anything"
        titles = [title for titles in self._first_titles.values() for title in titles]
        for wanted in self._errand.answer_has:
            if not any(self._answers(self._fill(wanted, title)) for title in titles or [""]):
                return f"the answer lacks '{self._fill(wanted, *titles[:1])}'"
        for unwanted in self._errand.answer_lacks:
            if self._answers(text := self._fill(unwanted, *titles[:1])):
                return f"the answer holds '{text}'"
        return _difference(self._folder.tree(), self._wanted_tree())

    def _do(self, call: Call | None) -> tuple[Outcome, str]:
        if call is None:
            forms = ", ".join(f"{verb}({', '.join(names)})" for verb, names in VERBS.items())
            return "invalid", f"That is not an action. The actions are {forms}."
        if call.verb == "halt":
            self._answer = call.arguments[0]
            return "success", "You have halted."
        if call.verb.startswith("search_"):
            return self._search(call.verb, call.arguments[0].strip()[:300])
        try:
            return "success", getattr(self._folder, call.verb)(*call.arguments)
        except RefusedError as refusal:
            return "nothing", str(refusal)
        except (OSError, UnicodeError) as error:
            return "nothing", f"That failed: {getattr(error, 'strerror', None) or 'bad name'}."

    def _search(self, verb: str, query: str) -> tuple[Outcome, str]:
        def ask() -> Record:
            return {"hits": self._servers.search(verb, query, self._context.control)}

        found = self._context.recall("search", f"{verb} {query}", ask)["hits"] if query else []
        hits = [Hit(*hit) for hit in found]
        if not hits:
            return "nothing", "Nothing was found."
        term = self._errand.searches.get(verb)
        if term is not None and words(self._fill(term)) <= words(query):
            self._first_titles[verb].append(hits[0].title)
        listed = (f"{n}. Title: {hit.title}\n   {hit.text}" for n, hit in enumerate(hits, 1))
        return "success", "\n".join(listed)

    def _answers(self, text: str) -> bool:
        """Whether the answer holds these words in a row, whatever the case and punctuation."""
        answer, wanted = (
            " ".join(re.findall(r"\w+", t.casefold())) for t in (self._answer or "", text)
        )
        return f" {wanted} " in f" {answer} "

    def _wanted_tree(self) -> Tree:
        gone = [PurePosixPath(self._fill(path)) for path in self._errand.gone]
        kept = {
            path: text
            for path, text in self._tree(self._errand.before).items()
            if not any(PurePosixPath(path).is_relative_to(each) for each in gone)
        }
        return kept | self._tree(self._errand.after)

    def _tree(self, entries: dict[str, str]) -> Tree:
        tree: Tree = {}
        for written, text in entries.items():
            path = PurePosixPath(self._fill(written))
            tree |= dict.fromkeys(map(str, reversed(path.parents[:-1])))
            tree[str(path)] = None if written.endswith("/") else self._fill(text)
        return tree

    def _fill(self, template: str, first_title: str = "") -> str:
        return Template(template).substitute(self._values | {FIRST_TITLE: first_title})


def _difference(found: Tree, wanted: Tree) -> str | None:
    for path, text in wanted.items():
        if path not in found:
            return f"'{path}' is missing"
        if (text is None) != (found[path] is None):
            return f"'{path}' should be a {'directory' if text is None else 'file'}"
        if (text or "").strip() != (found[path] or "").strip():
            return f"'{path}' holds the wrong text"
    extra = sorted(found.keys() - wanted.keys())
    return f"'{extra[0]}' should not be there" if extra else None
