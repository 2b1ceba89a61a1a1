"""A space of texts in any language, which asynchronous vector environments can share."""

import ctypes
import multiprocessing
import string
from collections.abc import Sequence
from typing import Any, NoReturn

from gymnasium.spaces import Text
from gymnasium.spaces import utils as space_utils
from gymnasium.vector import utils

from escape_author.engine.errors import UsageError
from escape_author.engine.files import MAX_BYTES

_LONGEST_SAMPLE = 200
_MOST_SHARED_BYTES = 1024 * 1024


class AnyText(Text):
    """The space of all strings, as rooms come in any language. Samples are short ASCII."""

    def __init__(self) -> None:
        super().__init__(MAX_BYTES, min_length=0, charset=string.printable)

    @property
    def is_np_flattenable(self) -> bool:
        return False

    def sample(self, mask: Any = None, *arguments: Any, **options: Any) -> str:
        if mask is None and not any((*arguments, *options.values())):
            mask = int(self.np_random.integers(_LONGEST_SAMPLE + 1)), None
        return super().sample(mask, *arguments, **options)

    def contains(self, x: Any) -> bool:
        return isinstance(x, str) and len(x) <= self.max_length


def _refuse_to_flatten(space: Any, x: object = None) -> NoReturn:
    raise UsageError(
        "an observation is a text of any length and language, so it cannot be flattened: "
        "give it to a tokenizer, with gymnasium.wrappers.TransformObservation"
    )


for _function in (space_utils.flatdim, space_utils.flatten, space_utils.flatten_space):
    _function.register(AnyText, _refuse_to_flatten)


class _SharedTexts(Sequence[str]):
    """A live view of the workers' texts. Gymnasium asks for it once, and copies it each step."""

    def __init__(self, buffers: Sequence[Any]) -> None:
        self._buffers = buffers

    def __len__(self) -> int:
        return len(self._buffers)

    def __getitem__(self, index: Any) -> Any:
        if isinstance(index, slice):
            return tuple(self)[index]
        size, data = self._buffers[index]
        return data[: size.value].decode("utf-8", "surrogatepass")

    def __deepcopy__(self, memo: object) -> tuple[str, ...]:
        return tuple(self)


# Gymnasium's own way to share a text has room only for the space's charset.
@utils.create_shared_memory.register(AnyText)
def _create(space: AnyText, n: int = 1, ctx: Any = multiprocessing) -> Any:
    return tuple(
        (ctx.RawValue(ctypes.c_int64), ctx.RawArray(ctypes.c_char, _MOST_SHARED_BYTES))
        for _ in range(n)
    )


@utils.read_from_shared_memory.register(AnyText)
def _read(space: AnyText, shared_memory: Any, n: int = 1) -> Any:
    return _SharedTexts(shared_memory)


@utils.write_to_shared_memory.register(AnyText)
def _write(space: AnyText, index: int, value: str, shared_memory: Any) -> None:
    encoded = value.encode("utf-8", "surrogatepass")
    if len(encoded) > _MOST_SHARED_BYTES:
        raise ValueError("an observation is over 1 MiB: give the vector shared_memory=False")
    size, data = shared_memory[index]
    data[: len(encoded)], size.value = encoded, len(encoded)
