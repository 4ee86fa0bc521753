"""The copies of a program's containers. Each is as the log has it, and logs how it is brought up to date."""

from __future__ import annotations

import bisect
from collections import deque
from collections.abc import Iterable, Sequence
from itertools import compress, count, islice
from operator import is_not, ne
from typing import Protocol

from record_plan import Item
from record_values import ATOMS

BYTES_PER_ITEM = 16


class Writer(Protocol):
    """What a copy needs of the registry."""

    def spell(self, value: Item) -> str: ...
    def spell_all(self, values: Sequence[Item]) -> str: ...
    def emit(self, event: str) -> None: ...
    def reserve(self, size: int) -> None: ...
    def new_id(self) -> int: ...


class Copy:
    """Told of a change after it was made. Where it cannot tell what that was, it compares."""

    def __init__(self, writer: Writer, box: Item, number: int) -> None:
        self.writer = writer
        # Held, so that no other object can come to have its identity.
        self.box = box
        self.id = number
        # Whether it has been an item of another.
        self.is_row = False

    def log_whole(self) -> None:
        raise NotImplementedError

    def compare(self) -> None:
        raise NotImplementedError

    def values(self) -> Iterable[Item]:
        return ()

    def item_at(self, key: Item) -> Item:
        """None where it cannot say."""

    def stored(self, key: Item) -> None:
        self.compare()

    def deleted(self, key: Item) -> None:
        self.compare()

    def called(self, method: str, arguments: Sequence[Item], result: Item) -> None:
        self.compare()


def index_of(key: Item) -> int | None:
    """NumPy's integers are indexes too."""
    is_index = type(key) in (int, bool) or (type(key).__module__ == "numpy" and hasattr(key, "__index__"))
    return key.__index__() if is_index else None


class SequenceCopy(Copy):
    """Of a list, a deque, a bytearray or an array."""

    items: Item

    def log_whole(self) -> None:
        # For record_shortcuts.py: the end of an `at`, and the start of the event after it.
        self.put_text = f'],["put",{self.id}'
        self.splice_text = f'],["splice",{self.id}'
        self.writer.reserve(BYTES_PER_ITEM * len(self.box))
        is_queue = issubclass(type(self.box), deque)
        items = list(self.box)
        self.writer.emit(f'["{"queue" if is_queue else "list"}",{self.id},[{self.writer.spell_all(items)}]]')
        self.items = deque(items) if is_queue else items

    def values(self) -> Iterable[Item]:
        return list(self.items)

    def item_at(self, key: Item) -> Item:
        index = index_of(key)
        return None if index is None else self.box[index]

    def put(self, index: int, value: Item) -> None:
        self.writer.emit(f'["put",{self.id},{index},{self.writer.spell(value)}]')
        self.items[index] = value

    def splice(self, start: int, removed: int, added: Sequence[Item] = ()) -> None:
        if not removed and not added:
            return
        spelled = f",{self.writer.spell_all(added)}" if added else ""
        self.writer.emit(f'["splice",{self.id},{start},{removed}{spelled}]')
        items = self.items
        if type(items) is list:
            items[start : start + removed] = added
            return
        items.rotate(-start)
        for _ in range(removed):
            items.popleft()
        items.extendleft(reversed(added))
        items.rotate(start)

    def compare(self) -> None:
        now, before = list(self.box), list(self.items)
        # An array makes a new object for each read.
        differ = is_not if issubclass(type(self.box), (list, deque)) else ne
        changed = compress(count(), map(differ, now, before))
        if len(now) == len(before):
            for index in changed:
                self.put(index, now[index])
            return
        shorter = min(len(now), len(before))
        start = next(changed, shorter)
        from_end = compress(count(), map(differ, reversed(now), reversed(before)))
        kept = min(next(from_end, shorter), shorter - start)
        self.splice(start, len(before) - kept - start, now[start : len(now) - kept])

    def span_of(self, key: Item) -> range | None:
        """The indexes that a key meant before the change."""
        indexes = range(len(self.items))
        if type(key) is slice:
            parts = (key.start, key.stop, key.step)
            return indexes[key] if all(part is None or index_of(part) is not None for part in parts) else None
        index = index_of(key)
        return None if index is None else indexes[index : index + 1 or None]

    def stored(self, key: Item) -> None:
        span, growth = self.span_of(key), len(self.box) - len(self.items)
        if span is None or (growth and (type(key) is not slice or len(span) + growth < 0)):
            self.compare()
        elif growth:
            self.splice(span.start, len(span), list(self.box[span.start : span.start + len(span) + growth]))
        else:
            for index in span:
                self.put(index, self.box[index])

    def deleted(self, key: Item) -> None:
        span = self.span_of(key)
        if span and span.step == 1 and len(self.box) == len(self.items) - len(span):
            self.splice(span.start, len(span))
        else:
            self.compare()

    def last(self, length: int) -> list[Item]:
        return list(islice(reversed(self.box), length))[::-1]

    def called(self, method: str, arguments: Sequence[Item], result: Item) -> None:
        box, size = self.box, len(self.items)
        growth = len(box) - size
        is_bounded = issubclass(type(box), deque) and box.maxlen == len(box)
        if method in ("append", "appendleft") and is_bounded and size and not growth:
            self.splice(0 if method == "append" else size - 1, 1)
            self.called(method, arguments, result)
        elif is_bounded and method.startswith("extend"):
            self.compare()
        elif method in ("append", "extend") and growth >= 0:
            self.splice(size, 0, self.last(growth))
        elif method in ("appendleft", "extendleft") and growth >= 0:
            self.splice(0, 0, list(islice(box, growth)))
        elif method in ("pop", "popleft"):
            self.deleted(arguments[0] if arguments else -(method == "pop"))
        elif method == "insert" and growth == 1:
            self.inserted_before(self.span_of(slice(arguments[0], None)))
        elif method.startswith("insort") and growth == 1 and len(arguments) == 2 and is_ordered(arguments[1]):
            find = bisect.bisect_left if method == "insort_left" else bisect.bisect_right
            self.inserted_before(range(find(self.items, arguments[1]), size))
        elif method == "rotate" and size and not growth:
            self.rotated(index_of(arguments[0]) if arguments else 1)
        else:
            self.compare()

    def inserted_before(self, rest: range | None) -> None:
        if rest is None:
            self.compare()
        else:
            self.splice(rest.start, 0, [self.box[rest.start]])

    def rotated(self, places: int | None) -> None:
        size = len(self.items)
        if places is None:
            self.compare()
        elif places % size <= size // 2:
            self.splice(size - places % size, places % size)
            self.splice(0, 0, list(islice(self.box, places % size)))
        else:
            self.splice(0, -places % size)
            self.splice(len(self.items), 0, self.last(-places % size))


def is_ordered(value: Item) -> bool:
    """Whether Python alone can compare it."""
    return type(value) in ATOMS or (type(value) is tuple and set(map(type, value)) <= ATOMS)
