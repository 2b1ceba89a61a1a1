"""An author's text as it reads at one moment: its branch chosen, and each `$NAME` filled in."""

from collections.abc import Mapping, Sequence

from escape_author.engine.format.mentions import Guarded
from escape_author.engine.format.prose import branches_of, placeholders_in
from escape_author.engine.play.guards import Guard, Linear
from escape_author.engine.spans import Text

_ALWAYS = Guard()


class Texts:
    """The texts of one room. `numbers` has what each `$NAME` stands for; None before version 2."""

    def __init__(self, guards: Mapping[Guarded, Guard], numbers: dict[str, Linear] | None) -> None:
        self._guards, self._numbers = guards, numbers

    def show(self, text: Text, position: int, values: Sequence[int]) -> str:
        if self._numbers is None:
            return text
        shown = (each for guard, each in self.branches(text) if guard.holds(position, values))
        parts = self.template(chosen := next(shown, ""))
        if parts == [chosen]:
            return chosen
        return "".join(p if isinstance(p, str) else str(p.value(values)) for p in parts)

    def branches(self, text: Text) -> list[tuple[Guard, str]]:
        """The first whose guard holds is shown, and otherwise nothing."""
        listed = [(self._guards.get(each, _ALWAYS), each.text) for each in branches_of(text)]
        return [*listed] or [(_ALWAYS, text)]

    def template(self, text: str) -> list[str | Linear]:
        """One branch as literal text and numbers. A `$WORD` that names nothing stays as it is."""
        parts: list[str | Linear] = []
        numbers, done = self._numbers, 0
        for start, end, word in () if numbers is None else placeholders_in(text, numbers):
            if meant := "$" if word == "$" else numbers and numbers.get(word):
                parts += text[done:start], meant
                done = end
        return [*parts, text[done:]]

    def variables(self, text: Text) -> list[int]:
        """Those on which a text depends."""
        found: list[int] = []
        for guard, each in self.branches(text) if self._numbers is not None else ():
            found += [variable for variable, _ in guard.facts]
            found += [v for p in self.template(each) if isinstance(p, Linear) for v, _ in p.terms]
        return found

    def varies_by_scene(self, text: Text) -> bool:
        return any(guard.scenes is not None for guard, _ in self.branches(text))
