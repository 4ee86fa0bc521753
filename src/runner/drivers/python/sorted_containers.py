"""For usual_modules.py: stands in for the package sortedcontainers, which LeetCode has, where it is not installed.

A check installs nothing in the person's Python. These keep one plain list in order, where the package keeps many
short ones, so they are as quick only up to about a hundred thousand items.
"""

from __future__ import annotations

import bisect
from collections.abc import Callable, Iterable, Iterator, MutableMapping, MutableSet, Sequence
from typing import Any

# Whatever the solution stores.
Item = Any


class SortedList(Sequence):  # type: ignore[type-arg]
    def __init__(self, iterable: Iterable[Item] | None = None, key: Callable[[Item], Item] | None = None) -> None:
        self.key = key
        self._items: list[Item] = []
        self._keys: list[Item] = [] if key else self._items
        self.update(() if iterable is None else iterable)

    def _key_of(self, value: Item) -> Item:
        return self.key(value) if self.key else value

    def _find(self, value: Item) -> int | None:
        index, key = self.bisect_left(value), self._key_of(value)
        while index < len(self._keys) and self._keys[index] == key:
            if self._items[index] == value:
                return index
            index += 1
        return None

    def add(self, value: Item) -> None:
        index = self.bisect_right(value)
        self._items.insert(index, value)
        if self.key:
            self._keys.insert(index, self.key(value))

    def update(self, iterable: Iterable[Item]) -> None:
        for value in sorted(iterable, key=self.key):
            self.add(value)

    def discard(self, value: Item) -> None:
        if (index := self._find(value)) is not None:
            del self[index]

    def remove(self, value: Item) -> None:
        del self[self.index(value)]

    def pop(self, index: int = -1) -> Item:
        value = self[index]
        del self[index]
        return value

    def clear(self) -> None:
        del self[:]

    def copy(self) -> SortedList:
        return type(self)(self, self.key)

    def bisect_key_left(self, key: Item) -> int:
        return bisect.bisect_left(self._keys, key)

    def bisect_key_right(self, key: Item) -> int:
        return bisect.bisect_right(self._keys, key)

    def bisect_left(self, value: Item) -> int:
        return self.bisect_key_left(self._key_of(value))

    def bisect_right(self, value: Item) -> int:
        return self.bisect_key_right(self._key_of(value))

    def index(self, value: Item, start: int = 0, stop: int | None = None) -> int:
        if (index := self._find(value)) is None:
            raise ValueError(f"{value!r} is not in list")
        return self._items.index(value, max(index, start), len(self) if stop is None else stop)

    def count(self, value: Item) -> int:
        start, stop = self.bisect_left(value), self.bisect_right(value)
        return self._items[start:stop].count(value) if self.key else stop - start

    def islice(self, start: int | None = None, stop: int | None = None, reverse: bool = False) -> Iterator[Item]:
        return map(self._items.__getitem__, range(len(self))[start:stop][:: -1 if reverse else 1])

    def irange(
        self,
        minimum: Item = None,
        maximum: Item = None,
        inclusive: Sequence[bool] = (True, True),
        reverse: bool = False,
    ) -> Iterator[Item]:
        start = None if minimum is None else (self.bisect_left if inclusive[0] else self.bisect_right)(minimum)
        stop = None if maximum is None else (self.bisect_right if inclusive[1] else self.bisect_left)(maximum)
        return self.islice(start, stop, reverse)

    def __delitem__(self, index: int | slice) -> None:
        del self._items[index]
        if self.key:
            del self._keys[index]

    def __getitem__(self, index: int | slice) -> Item:
        return self._items[index]

    def __contains__(self, value: Item) -> bool:
        return self._find(value) is not None

    def __iter__(self) -> Iterator[Item]:
        return iter(self._items)

    def __len__(self) -> int:
        return len(self._items)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and self._items == list(other)

    def __add__(self, other: Iterable[Item]) -> SortedList:
        return type(self)([*self, *other], self.key)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self._items})"

    bisect = bisect_right


SortedKeyList = SortedList


class SortedSet(SortedList, MutableSet):  # type: ignore[type-arg]
    def add(self, value: Item) -> None:
        if value not in self:
            super().add(value)

    def remove(self, value: Item) -> None:
        if value not in self:
            raise KeyError(value)
        self.discard(value)

    def __eq__(self, other: object) -> bool:
        return set(self) == other

    union, intersection, difference = MutableSet.__or__, MutableSet.__and__, MutableSet.__sub__


class SortedDict(MutableMapping):  # type: ignore[type-arg]
    def __init__(self, *sources: Item, **named: Item) -> None:
        has_key = bool(sources) and (sources[0] is None or callable(sources[0]))
        self._values = dict(*sources[has_key:], **named)
        self._order = order = SortedList(self._values, sources[0] if has_key else None)
        self.bisect_left, self.bisect_right, self.bisect = order.bisect_left, order.bisect_right, order.bisect_right
        self.index, self.irange, self.islice = order.index, order.irange, order.islice

    def peekitem(self, index: int = -1) -> tuple[Item, Item]:
        return self._order[index], self[self._order[index]]

    def popitem(self, index: int = -1) -> tuple[Item, Item]:
        key = self._order[index]
        return key, self.pop(key)

    def copy(self) -> SortedDict:
        return SortedDict(self._order.key, self._values)

    def keys(self) -> Item:
        return self._order

    def values(self) -> Item:
        return View(self._order, self.__getitem__)

    def items(self) -> Item:
        return View(self._order, lambda key: (key, self[key]))

    def __getitem__(self, key: Item) -> Item:
        return self._values[key]

    def __setitem__(self, key: Item, value: Item) -> None:
        if key not in self._values:
            self._order.add(key)
        self._values[key] = value

    def __delitem__(self, key: Item) -> None:
        del self._values[key]
        self._order.remove(key)

    def __iter__(self) -> Iterator[Item]:
        return iter(self._order)

    def __reversed__(self) -> Iterator[Item]:
        return reversed(self._order)

    def __len__(self) -> int:
        return len(self._values)


class View(Sequence):  # type: ignore[type-arg]
    """The values or the items of a SortedDict, which can be indexed."""

    def __init__(self, keys: SortedList, read: Callable[[Item], Item]) -> None:
        self._keys, self._read = keys, read

    def __getitem__(self, index: int | slice) -> Item:
        return list(map(self._read, self._keys[index])) if isinstance(index, slice) else self._read(self._keys[index])

    def __len__(self) -> int:
        return len(self._keys)
