"""A cache for functions of short strings that are called millions of times."""

from collections.abc import Callable, Sized
from typing import TypeVar

Key = TypeVar("Key", bound=Sized)
Value = TypeVar("Value")

CAPACITY = 4_000_000
"""The total length of the keys at which a memo starts again."""


class Memo(dict[Key, Value]):
    """`memo[key]` is `function(key)`. A hit is a plain look-up, and cheaper than `lru_cache`."""

    __slots__ = ("_function", "_held")

    def __init__(self, function: Callable[[Key], Value]) -> None:
        self._function, self._held = function, 0

    def __missing__(self, key: Key) -> Value:
        self._held += len(key)
        if self._held > CAPACITY:
            self.clear()
            self._held = 0
        value = self[key] = self._function(key)
        return value
