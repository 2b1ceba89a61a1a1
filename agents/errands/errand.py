"""An errand as data, and reading a file of them."""

from dataclasses import dataclass
from string import Template
from typing import NoReturn

from escape_author.agents.errands.calls import last_call
from escape_author.agents.errands.folder import RefusedError, safe_parts
from escape_author.agents.errands.variation import KINDS, MOST_VARIABLES, names_given_by
from escape_author.engine.errors import Fault, FileFaultError
from escape_author.engine.files import StrPath, read_source
from escape_author.engine.format.document import parse_document
from escape_author.engine.format.nodes import Mapping, Node, Scalar, Sequence

FIRST_TITLE = "first_title"

_FORMAT_VERSION = 1
_SEARCHES = ("search_web", "search_wikipedia")
_REQUIRED = ("name", "prompt", "steps", "solution")
_OPTIONAL = ("vary", "before", "after", "gone", "answer_has", "answer_lacks", *_SEARCHES)


@dataclass(frozen=True)
class Errand:
    """Texts hold `$variables`. A path that ends in a slash is a directory."""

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


def read_errands(path: StrPath) -> list[tuple[Errand, Node]]:
    """Each errand and its place. Raises `FileFaultError` at the first fault."""
    source = read_source(path)
    return _Reader(source.path).file(parse_document(source).root)


class _Reader:
    def __init__(self, path: str) -> None:
        self._path = path
        self._variables: list[str] = []

    def file(self, root: Node) -> list[tuple[Errand, Node]]:
        if not isinstance(root, Mapping):
            self._fail(root, "a file of errands is a mapping with `version` and `errands`")
        if (version := root.get("version")) and self._number(version) > _FORMAT_VERSION:
            self._fail(version, "this file is for a newer escape-author; upgrade to read it")
        listed = self._fields(root, ("version", "errands"), ())["errands"]
        if not (nodes := self._list(listed)):
            self._fail(listed, "the file has no errands")
        return [(self._errand(node), node) for node in nodes]

    def _errand(self, node: Node) -> Errand:
        fields = self._fields(node, _REQUIRED, _OPTIONAL)
        vary = self._vary(fields.get("vary"))
        self._variables = [name for each in vary.items() for name in names_given_by(*each)]
        prompt = self._template(fields["prompt"])
        before, after = (self._tree(fields.get(key)) for key in ("before", "after"))
        gone = [self._relative_path(each) for each in self._list(fields.get("gone"))]
        searches = {verb: self._template(fields[verb]) for verb in _SEARCHES if verb in fields}
        self._variables += [FIRST_TITLE] if searches else []
        has, lacks = (
            [self._template(each) for each in self._list(fields.get(key))]
            for key in ("answer_has", "answer_lacks")
        )
        if not (after or gone or has or searches):
            self._fail(node, "doing nothing would pass: give `after`, `gone` or `answer_has`")
        solution = [self._action(each) for each in self._list(fields["solution"])]
        name, steps = self._text(fields["name"]), self._number(fields["steps"])
        return Errand(
            name, prompt, steps, vary, before, after, gone, has, lacks, searches, solution
        )

    def _vary(self, node: Node | None) -> dict[str, str]:
        kinds: dict[str, str] = {}
        for name, kind in self._pairs(node):
            if not (name.text.isascii() and name.text.isidentifier()):
                self._fail(name, "a variable's name is made of letters, digits and underscores")
            if self._text(kind) not in KINDS:
                self._fail(kind, f"a variable is one of: {', '.join(KINDS)}")
            if len(kinds) == MOST_VARIABLES:
                self._fail(name, f"an errand can have at most {MOST_VARIABLES} variables")
            kinds[str(name.text)] = self._text(kind)
        return kinds

    def _tree(self, node: Node | None) -> dict[str, str]:
        return {self._relative_path(path): self._template(text) for path, text in self._pairs(node)}

    def _relative_path(self, node: Node) -> str:
        path = self._template(node)
        try:
            if not safe_parts(path):
                self._fail(node, "this must name a file or a directory inside the folder")
        except RefusedError as error:
            self._fail(node, str(error))
        return path

    def _action(self, node: Node) -> str:
        if last_call(action := self._template(node)) is None:
            self._fail(node, f"'{action[:80]}' is not an action")
        return action

    def _template(self, node: Node) -> str:
        template = Template(self._text(node))
        if not template.is_valid():
            self._fail(node, "a `$` must start a variable; write `$$` for the sign itself")
        for name in template.get_identifiers():
            if name not in self._variables:
                self._fail(node, f"there is no variable '{name}' in `vary`")
        return template.template

    def _number(self, node: Node) -> int:
        text = self._text(node)
        if not (text.isascii() and text.isdigit() and len(text) < 7 and int(text)):
            self._fail(node, "this must be a whole number from 1 to 999999")
        return int(text)

    def _text(self, node: Node) -> str:
        if not isinstance(node, Scalar):
            self._fail(node, "this must be a text")
        return str(node.text)

    def _list(self, node: Node | None) -> list[Node]:
        if node is not None and not isinstance(node, Sequence):
            self._fail(node, "this must be a list")
        return node.items if node else []

    def _pairs(self, node: Node | None) -> list[tuple[Scalar, Node]]:
        if node is not None and not isinstance(node, Mapping):
            self._fail(node, "this must be a mapping")
        seen = set()
        for key, _ in node.pairs if node else ():
            if key.text in seen:
                self._fail(key, f"'{key.text}' is given twice")
            seen.add(key.text)
        return list(node.entries.values()) if node else []

    def _fields(
        self, node: Node, required: tuple[str, ...], optional: tuple[str, ...]
    ) -> dict[str, Node]:
        fields = {}
        for key, value in self._pairs(node):
            if key.text not in required + optional:
                known = ", ".join(required + optional)
                self._fail(key, f"there is no key '{key.text}'; the keys are {known}")
            fields[str(key.text)] = value
        for name in required:
            if name not in fields:
                self._fail(node, f"`{name}` is missing")
        return fields

    def _fail(self, node: Node, message: str) -> NoReturn:
        raise FileFaultError(self._path, [Fault("malformed-errand", message, node.span)])
