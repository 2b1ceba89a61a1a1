"""run.json: what a run was made from, so that nothing else is ever mixed into it."""

from dataclasses import asdict, dataclass, fields, replace
from pathlib import Path

from escape_author.agents.interface import Suite
from escape_author.agents.runs.episode import EpisodeKey
from escape_author.agents.runs.results import FORMAT_VERSION, read_json, write_json
from escape_author.agents.settings import Settings
from escape_author.agents.tasks import Record

MANIFEST = "run.json"


@dataclass(frozen=True)
class Manifest:
    """`digests` has, for each "room NAME" or "agent NAME", a digest of each of its texts."""

    suite: Suite
    settings: Record
    digests: dict[str, dict[str, str]]
    tasks: dict[str, Record]
    planned: list[EpisodeKey]

    @classmethod
    def read(cls, path: Path) -> "Manifest":
        data = read_json(path, "manifest")
        planned = [EpisodeKey.of(key) for key in data["planned"]]
        return cls(data["suite"], data["settings"], data["digests"], data["tasks"], planned)

    def write(self, path: Path) -> None:
        data = {field.name: getattr(self, field.name) for field in fields(self)}
        data["planned"] = [key._asdict() for key in self.planned]
        write_json(path, {"version": FORMAT_VERSION, **data})

    def only(self, keys: list[EpisodeKey]) -> "Manifest":
        """The part that some of its episodes depend on."""
        rooms = {key.room for key in keys}
        subjects = {f"agent {key.agent}" for key in keys} | {subject(self.suite, r) for r in rooms}
        return replace(
            self,
            digests={name: parts for name, parts in self.digests.items() if name in subjects},
            tasks={name: facts for name, facts in self.tasks.items() if name in rooms},
            planned=keys,
        )

    def changes(self, new: "Manifest") -> list[str]:
        """Why `new` cannot join this run."""
        if not self.planned:
            return []
        if new.suite != self.suite:
            return [f"the suite was {self.suite}, and is now {new.suite}"]
        found = [
            f"{name.replace('_', '-')} was {old}, and is now {new.settings[name]}"
            for name, old in self.other_settings(new).items()
        ]
        is_reworded = self.settings["revision"] != new.settings["revision"]
        for name, parts in new.digests.items():
            old = self.digests.get(name, parts)
            found += [
                f"the {name} has changed"
                if name.startswith(f"{part} ")
                else f"the {part} of the {name} has changed"
                for part, value in parts.items()
                if old.get(part, value) != value and not (is_reworded and part.startswith("prompt"))
            ]
        return found

    def other_settings(self, new: "Manifest") -> Record:
        """The settings that `new` would change, as they are here."""
        # A setting that is newer than the run had its default value then.
        settings = asdict(Settings()) | self.settings
        return {name: settings[name] for name, now in new.settings.items() if settings[name] != now}

    def joined(self, new: "Manifest") -> "Manifest":
        planned = list(dict.fromkeys([*self.planned, *new.planned]))
        return replace(new, digests=self.digests | new.digests, tasks=self.tasks, planned=planned)


def subject(suite: Suite, task: str) -> str:
    return f"{suite.removesuffix('s')} {task}"
