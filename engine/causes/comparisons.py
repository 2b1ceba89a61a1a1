"""Facts about counters and derived variables, traced back to the conditions that authors wrote."""

from escape_author.engine.format.room import Condition
from escape_author.engine.format.sums import OPPOSITE
from escape_author.engine.play.operators import Fact, Rules


def counters_behind(rules: Rules, fact: Fact) -> set[int]:
    """The variables of the counters that a fact is about, if any."""
    inputs = _inputs(rules, fact[0])
    return {variable for variable in inputs if rules.variables[variable].role == "value"}


def condition_behind(rules: Rules, fact: Fact) -> Condition | None:
    """The first written condition that needs this value of a counter or a derived variable."""
    if rules.variables[fact[0]].role not in ("value", "derived"):
        return None
    inputs = _inputs(rules, fact[0])
    for part, guard in rules.guards.items():
        if fact in guard.facts:
            # Of several conditions on the same variables, the nth gives the nth fact.
            alike = [each for each in guard.facts if _inputs(rules, each[0]) == inputs]
            written = [c for c in part.requires if inputs <= set(map(rules.variable_of, c.reads))]
            if written:
                return written[min(alike.index(fact), len(written) - 1)]
    return None


def comparison_of(rules: Rules, fact: Fact) -> str:
    """A fact about a counter or a derived variable in words, such as `can + jug <= 3`."""
    if condition := condition_behind(rules, fact):
        return condition.describe()
    variable, value = fact
    role, _, name = rules.variables[variable]
    if role == "value":
        least = next(each.min for each in rules.room.counters if each.name == name)
        return f"{name} = {value + least}"
    relation = next(each.relation for each in rules.derived if each.variable == variable)
    return f"a comparison by {relation if value else OPPOSITE[relation]}"


def _inputs(rules: Rules, variable: int) -> set[int]:
    if rules.variables[variable].role != "derived":
        return {variable}
    return {v for each in rules.derived if each.variable == variable for v, _ in each.sum.terms}
