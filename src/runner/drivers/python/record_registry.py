"""Knows which containers have been logged, and what each variable was last logged as holding."""

from __future__ import annotations

import sys
from array import array
from collections import deque
from collections.abc import Sequence
from operator import itemgetter

from record_arrays import ArrayCopy, can_copy, is_array, owner_of, part_at, span_of
from record_copies import Copy, SequenceCopy
from record_heaps import HeapCopy, may_lose_order
from record_keyed import MapCopy, SetCopy
from record_log import Log
from record_plan import NO_VARIABLE, SCALARS, Item
from record_values import ATOMS, field_of, is_a, is_from, is_rows, items_of, other_text, quick_text, quoted

BYTES_PER_CONTAINER = 400
# Past it, as in a list that is linked through its items, a value is logged by its type.
MOST_DEPTH = 6
# The registry's own references to a view: its copy's, and the count's argument.
OWN_REFERENCES = 2
COPIES: dict[type, type[Copy]] = {
    **dict.fromkeys((list, deque, bytearray, array), SequenceCopy),
    dict: MapCopy,
    set: SetCopy,
}
READERS = {"__getitem__", "__iter__", "__reversed__", "__len__", "__contains__", "__getattribute__"}
SHORT_ROW = 8
# Equal values of one of these types are spelled alike.
UNIFORM = ({int}, {bool}, {str})
LIBRARIES = ("builtins", "collections", "array")


class FullError(Exception):
    """The recorder's memory would pass its limit."""


def copy_class(kind: type) -> type[Copy] | None:
    """None also for a subclass that cannot be read without the person's code."""
    if any(base.__module__ not in LIBRARIES and not READERS.isdisjoint(vars(base)) for base in kind.__mro__):
        return None
    return next((COPIES[base] for base in kind.__mro__ if base in COPIES), None)


class Registry:
    def __init__(self, log: Log, variable_count: int) -> None:
        self.log = log
        # By identity.
        self.copies: dict[int, Copy] = {}
        self.held: list[Item] = [None] * variable_count
        # The logged arrays, by the identity of the one that owns their memory.
        self.views: dict[int, list[ArrayCopy]] = {}
        self.classes: dict[type, type[Copy] | None] = {}
        self.count = 0
        # Of the step that is being made: its events, and the containers whose items are being spelled.
        self.events: list[str] = []
        self.open: list[Item] = []

    def clear(self) -> None:
        self.copies.clear()
        self.views.clear()
        self.held[:] = [None] * len(self.held)

    def emit(self, event: str) -> None:
        self.events.append(event)

    def reserve(self, size: int) -> None:
        self.log.memory += size
        if self.log.memory > self.log.most_bytes:
            raise FullError

    def new_id(self) -> int:
        self.reserve(BYTES_PER_CONTAINER)
        self.count += 1
        return self.count

    def box_of(self, value: Item) -> Item:
        """The container that a value is or stands for, or None."""
        kind = type(value)
        if kind not in self.classes:
            self.classes[kind] = copy_class(kind)
        if self.classes[kind] or (is_array(value) and can_copy(value)):
            return value
        return self.box_of(field_of(value, "queue")) if is_from(value, "queue", "Queue") else None

    def copy_of(self, box: Item) -> Copy | None:
        """Logs it if it is new."""
        copy = self.copies.get(id(box))
        if copy or len(self.open) > MOST_DEPTH or any(box is outer for outer in self.open):
            return copy
        copy = (self.classes[type(box)] or ArrayCopy)(self, box, self.new_id())
        self.start(copy)
        if isinstance(copy, ArrayCopy):
            self.views_of(box).append(copy)
        return copy

    def start(self, copy: Copy) -> Copy:
        self.open.append(copy.box)
        try:
            copy.log_whole()
        finally:
            self.open.pop()
        if id(copy.box) in self.copies:
            # A hook that has kept the one that this replaces must not find it fit.
            self.copies[id(copy.box)].box = object()
        self.copies[id(copy.box)] = copy
        return copy

    def spell(self, value: Item, is_item: bool = True) -> str:
        text = quick_text(value)
        if text:
            return text
        box = self.box_of(value)
        copy = None if box is None else self.copy_of(box)
        if copy:
            copy.is_row |= is_item
            return f'{{"id":{copy.id}}}'
        if box is None and not is_a(value, (tuple, frozenset)):
            return other_text(value)
        if box is not None or len(self.open) > MOST_DEPTH:
            return f'{{"object":{quoted(type(value).__name__)}}}'
        self.open.append(value)
        try:
            return f"[{self.spell_all(items_of(value))}]"
        finally:
            self.open.pop()

    def spell_all(self, values: Sequence[Item]) -> str:
        if len(values) > SHORT_ROW and set(map(type, values)) in UNIFORM:
            # A row has few values, as a rule, and each is spelled once.
            texts = {value: quick_text(value) or "" for value in set(values)}
            return ",".join([*texts.values()] * len(values) if len(texts) == 1 else itemgetter(*values)(texts))
        return ",".join([quick_text(value) or self.spell(value) for value in values])

    def hold(self, variable: int, value: Item, event: str = "hold") -> None:
        if variable == NO_VARIABLE or self.held[variable] is value or type(value) in SCALARS:
            return
        if self.box_of(value) is not None or is_rows(value):
            self.emit(f'["{event}",{variable},{self.spell(value, is_item=False)}]')
            self.held[variable] = value

    def views_of(self, box: Item) -> list[ArrayCopy]:
        """Forgets those that the program has let go of, as it does of one row after another."""
        views = self.views.setdefault(id(owner_of(box)), [])
        for view in [view for view in views if sys.getrefcount(view.box) <= OWN_REFERENCES]:
            views.remove(view)
            del self.copies[id(view.box)]
        return views

    def array_changed(self, part: Item, is_stored: bool = False) -> None:
        if part.size:
            span = span_of(part)
            for view in self.views.get(id(owner_of(part)), ()):
                view.compare_between(*span, is_stored)

    def stored(self, box: Item, key: Item) -> None:
        if is_array(box):
            self.array_changed(part_at(box, key), True)
        elif id(box) in self.copies:
            self.copies[id(box)].stored(key)
        elif is_from(box, "numpy", "flatiter"):
            self.array_changed(box.base)

    def deleted(self, box: Item, key: Item) -> None:
        if id(box) in self.copies:
            self.copies[id(box)].deleted(key)

    def called(self, box: Item, method: str, arguments: Sequence[Item], result: Item) -> None:
        copy = self.copies.get(id(box))
        if is_array(box):
            self.array_changed(box)
        elif isinstance(copy, SequenceCopy) and method.startswith("heap") and may_lose_order(copy):
            self.start(HeapCopy(self, box, copy.id))
        elif isinstance(copy, HeapCopy) and method in ("sort", "reverse"):
            self.start(SequenceCopy(self, box, copy.id))
        elif copy:
            copy.called(method, arguments, result)

    def compare(self, values: Sequence[Item]) -> None:
        """Looks for changes in all that has been logged of these, and of what they hold."""
        waiting, seen = list(values), set()
        while waiting:
            value = waiting.pop()
            if type(value) in ATOMS or id(value) in seen:
                continue
            seen.add(id(value))
            copy = self.copies.get(id(self.box_of(value)))
            if is_array(value):
                self.array_changed(value)
            elif copy:
                copy.compare()
                waiting.extend(copy.values())
            elif type(value) is tuple:
                waiting.extend(value)

    def compare_all(self) -> None:
        for copy in list(self.copies.values()):
            copy.compare()
