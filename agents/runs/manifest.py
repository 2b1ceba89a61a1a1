"""run.json: what a run was made from, so that nothing else is ever mixed into it."""

from dataclasses import asdict, dataclass, field, replace

from escape_author.agents.interface import Suite
from escape_author.agents.runs.episode import EpisodeKey
from escape_author.agents.runs.prices import Price
from escape_author.agents.runs.results import FORMAT_VERSION, prices_from, subject
from escape_author.agents.settings import Settings
from escape_author.agents.tasks import Record


@dataclass(frozen=True)
class Manifest:
    """The inputs of a run. `digests` has one for each text of each "room NAME" or "agent NAME"."""

    suite: Suite
    settings: Record
    digests: dict[str, dict[str, str]]
    tasks: dict[str, Record]
    planned: list[EpisodeKey]
    prices: dict[str, Price] = field(default_factory=dict)
    variant: str | None = None

    @classmethod
    def from_json(cls, data: Record) -> "Manifest":
        planned = [EpisodeKey.of(key) for key in data["planned"]]
        made_of = {name: data[name] for name in ("suite", "settings", "digests", "tasks")}
        return cls(
            **made_of, planned=planned, prices=prices_from(data), variant=data.get("variant")
        )

    def to_json(self) -> Record:
        return {"version": FORMAT_VERSION, **vars(self)} | {
            "planned": [key._asdict() for key in self.planned],
            "prices": {model: asdict(price) for model, price in self.prices.items()},
        }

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
        (agent, model, *_), now = self.planned[0], new.planned[0]
        if new.variant and (agent, model) != now[:2]:
            found.append(f"the variant was {agent}{f' on {model}' if model else ''}")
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

    def earlier_revision(self, new: "Manifest") -> int | None:
        """This run's revision, if that is the only setting that keeps `new` from joining it."""
        others = self.other_settings(new) if self.planned else {}
        is_earlier = list(others) == ["revision"] and others["revision"] < new.settings["revision"]
        return int(others["revision"]) if is_earlier else None

    def joined(self, new: "Manifest") -> "Manifest":
        planned = list(dict.fromkeys([*self.planned, *new.planned]))
        digests, prices = self.digests | new.digests, self.prices | new.prices
        return replace(new, digests=digests, tasks=self.tasks, planned=planned, prices=prices)
