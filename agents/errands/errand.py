"""An errand as data, and reading a file of them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from string import Template

from escape_author.agents.errands.calls import last_call
from escape_author.agents.errands.folder import RefusedError, safe_parts
from escape_author.agents.errands.variation import names_given_by
from escape_author.engine.errors import Fault
from escape_author.engine.files import StrPath, read_source
from escape_author.engine.spans import Span, Text
from escape_author.engine.versioned import Data, FileFormat, raise_any

FIRST_TITLE = "first_title"

_ERRANDS = FileFormat("malformed-errand", Path(__file__).with_name("errands.schema.yaml"))
_SEARCHES = ("search_web", "search_wikipedia")


@dataclass(frozen=True)
class Errand:
    """A chore. Texts hold `$variables`, and a path that ends in a slash is a directory."""

    name: str
    prompt: str
    steps: int
    vary: dict[str, str]
    before: dict[str, str]
    after: dict[str, str]
    gone: list[str]
    answer_has: list[str]
    answer_lacks: list[str]
    searches: dict[str, str]
    solution: list[str]


def read_errands(path: StrPath) -> list[tuple[Errand, Span]]:
    """Each errand and its place."""
    source = read_source(path)
    listed = _ERRANDS.read_yaml(source)["errands"]
    found = (fault for fields in listed for fault in _faults(fields))
    raise_any(source.path, (Fault(_ERRANDS.fault_kind, why, text.span) for text, why in found))
    return [(_errand(fields), next(iter(fields)).span) for fields in listed]


def _errand(fields: Data) -> Errand:
    return Errand(
        name=fields["name"],
        prompt=fields["prompt"],
        steps=fields["steps"],
        solution=fields["solution"],
        searches={verb: fields[verb] for verb in _SEARCHES if verb in fields},
        **{key: fields.get(key, {}) for key in ("vary", "before", "after")},
        **{key: fields.get(key, []) for key in ("gone", "answer_has", "answer_lacks")},
    )


def _faults(fields: Data) -> Iterator[tuple[Text, str]]:
    """What the schema cannot state."""
    before, after = fields.get("before", {}), fields.get("after", {})
    paths = [*before, *after, *fields.get("gone", [])]
    searches = [fields[verb] for verb in _SEARCHES if verb in fields]
    known = [name for each in fields.get("vary", {}).items() for name in names_given_by(*each)]
    first = [fields["prompt"], *paths, *before.values(), *after.values(), *searches]
    later = [*fields.get("answer_has", []), *fields.get("answer_lacks", []), *fields["solution"]]
    yield from _bad_templates(first, known)
    yield from _bad_templates(later, [*known, FIRST_TITLE] if searches else known)
    for path in paths:
        try:
            if not safe_parts(path):
                yield path, "this must name a file or a directory inside the folder"
        except RefusedError as error:
            yield path, str(error)
    for action in fields["solution"]:
        if last_call(action) is None:
            yield action, f"'{action[:80]}' is not an action"
    if not (after or searches or fields.get("gone") or fields.get("answer_has")):
        yield fields["name"], "doing nothing would pass: give `after`, `gone` or `answer_has`"


def _bad_templates(texts: Iterable[Text], variables: list[str]) -> Iterator[tuple[Text, str]]:
    for text in texts:
        if not Template(text).is_valid():
            yield text, "a `$` must start a variable; write `$$` for the sign itself"
        for name in Template(text).get_identifiers():
            if name not in variables:
                yield text, f"there is no variable '{name}' in `vary`"
