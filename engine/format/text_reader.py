"""Reading prose: the text for the room's difficulty, and its branches."""

from functools import partial

from escape_author.engine.format.conditions import Condition
from escape_author.engine.format.fields import FieldReader
from escape_author.engine.format.nodes import Mapping, Sequence
from escape_author.engine.format.phrases import parse_condition
from escape_author.engine.format.prose import Branch, Branched
from escape_author.engine.format.vocabulary import DIFFICULTIES, UPGRADE
from escape_author.engine.spans import Text

_UNBRANCHED = ("position", "text")


class TextReader(FieldReader):
    def __init__(self, version: int, difficulty: str) -> None:
        super().__init__(version)
        self.difficulty = difficulty

    def prose(self, node: Mapping, key: str, *, helps: bool = False) -> Text:
        """A text at the room's difficulty. One that `helps` is left out on hard, unless given."""
        if not self.version:
            return self.text(node, key)
        branches = key not in _UNBRANCHED
        value, is_hidden = node.get(key), helps and self.difficulty == "hard"
        if not isinstance(value, Mapping):
            return self._one_text(node, key, branches, is_hidden)
        variants = {}
        for name, (written, _) in value.entries.items():
            if name not in DIFFICULTIES:
                advice = f"the difficulties are {', '.join(DIFFICULTIES)}"
                self.wrong_type(f"'{name}' is not a difficulty", written.span, advice)
            # Each is read, so that a fault shows at every difficulty.
            variants[name] = self._one_text(value, name, branches, is_hidden and name != "hard")
        return variants.get(self.difficulty, variants.get("normal", Text("", value.span)))

    def requires(self, node: Mapping) -> tuple[Condition, ...]:
        return tuple(self.phrases(node, "requires", partial(parse_condition, version=self.version)))

    def _one_text(self, node: Mapping, key: str, branches: bool, is_hidden: bool) -> Text:
        value = node.get(key)
        if branches and isinstance(value, Sequence) and value.items:
            if self.version > 1:
                read = (self._branch(n, is_hidden) for n in self.mappings(value.items, "a branch"))
                return Branched.of(found) if (found := tuple(read)) else Text("", value.span)
            if isinstance(first := value.items[0], Mapping) and "text" in first.entries:
                message = "a text in branches needs version 2 of the extended format"
                self.wrong_type(message, value.span, UPGRADE)
                return Text("", node.span)
        text = self.text(node, key)
        return Text("", text.span) if is_hidden else text

    def _branch(self, node: Mapping, is_hidden: bool) -> Branch:
        if "text" not in node.entries:
            self.missing("this branch has no `text`", node.span)
        return Branch(self.requires(node), self.prose(node, "text", helps=is_hidden), node.span)
