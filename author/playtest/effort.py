"""Where a tester's time and failed tries went, and so which puzzle they were stuck on."""

from collections import Counter, defaultdict
from collections.abc import Container

# A failed try and a hint weigh as much as this many seconds. Any sign of interest outweighs none.
_TRY, _HINT, _LOOK = 30, 15, 1
_DECAY = 0.5


class Effort:
    """Seconds and failed tries, by puzzle id.

    The time before a try is spent on what is tried. The time before anything else is spent on the
    puzzle that the tester last turned to: a hint or a stray tap after ten minutes at a lock takes
    none of those minutes.
    """

    def __init__(self) -> None:
        self.seconds: dict[str, float] = defaultdict(float)
        self.failed: Counter[str] = Counter()
        self._weight: dict[str, float] = defaultdict(float)
        self._focus: str | None = None
        self._now = 0.0

    def tried(self, puzzle: str, at: float | None, *, failed: bool) -> None:
        self._focus = puzzle
        self._weight[puzzle] += _TRY if failed else _LOOK
        self.failed[puzzle] += failed
        self.waited(at)

    def looked(self, puzzle: str, at: float | None) -> None:
        self._focus = self._focus or puzzle
        self.waited(at)
        self._focus = puzzle
        self._weight[puzzle] += _LOOK

    def hinted(self, puzzle: str, at: float | None) -> None:
        """Hints follow their own route, so they set the focus only where there is none."""
        self._focus = self._focus or puzzle
        self._weight[self._focus] += _HINT
        self.waited(at)

    def waited(self, at: float | None) -> None:
        gap = max((at or 0) - self._now, 0)
        self._now += gap
        if self._focus:
            self.seconds[self._focus] += gap
            self._weight[self._focus] += gap

    def solved(self, puzzle: str) -> None:
        """Older effort counts for less with each success."""
        self._focus = None
        self._weight.pop(puzzle, None)
        for other in self._weight:
            self._weight[other] *= _DECAY

    def greatest(self, among: Container[str]) -> str | None:
        """Of equals, the one that was turned to last."""
        keys = [key for key in reversed(self._weight) if key in among]
        return max(keys, key=self._weight.__getitem__, default=None)
