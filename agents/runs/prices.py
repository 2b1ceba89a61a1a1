"""What tokens cost, at the prices that the user gives. We ship none: they change too often."""

import math
from dataclasses import dataclass

from escape_author.agents.tasks import Record
from escape_author.engine.errors import UsageError

_TOKENS_PRICED = 1_000_000


@dataclass(frozen=True)
class Price:
    """The price of a million tokens, in any one currency.

    Input that is read from the server's cache, or written to it, costs as other input if None.
    """

    input: float
    output: float
    cached_input: float | None = None
    cache_write: float | None = None

    def __post_init__(self) -> None:
        if not all(0 <= (part or 0) < math.inf for part in vars(self).values()):
            raise UsageError("a price is a number, 0 or more")

    def of(self, usage: Record) -> float:
        """The cost of a call or an episode."""
        prompt, cost = usage.get("prompt_tokens", 0), 0.0
        own_prices = {"cached_tokens": self.cached_input, "cache_write_tokens": self.cache_write}
        for name, price in own_prices.items():
            if price is not None:
                tokens = min(usage.get(name, 0), prompt)
                prompt, cost = prompt - tokens, cost + tokens * price
        cost += prompt * self.input
        return float(cost + usage.get("completion_tokens", 0) * self.output) / _TOKENS_PRICED


def parse_prices(texts: list[str]) -> dict[str, Price]:
    """Each text is MODEL=INPUT/OUTPUT, and then optionally /CACHED and /CACHE_WRITE."""
    prices = {}
    for text in texts:
        model, _, parts = text.rpartition("=")
        try:
            prices[model] = Price(*(float(part.lstrip("$")) for part in parts.split("/")))
        except (TypeError, ValueError):
            model = ""
        if not model:
            raise UsageError(
                f"'{text}' is not a price: write MODEL=INPUT/OUTPUT, each for a million tokens, "
                "as in qwen3=0.20/0.60"
            )
    return prices


def money(amount: float) -> str:
    """Two decimals, or as many as it takes to show two digits."""
    decimals = 2 if not 0 < amount < 0.1 else min(8, 1 - math.floor(math.log10(amount)))
    return f"{amount:,.{decimals}f}"
