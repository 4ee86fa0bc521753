"""The copies of dictionaries and sets."""

from __future__ import annotations

from collections import Counter, deque
from collections.abc import Iterable, Sequence
from itertools import islice
from operator import is_

from record_copies import Copy
from record_plan import Item
from record_values import are_plain_keys

BYTES_PER_KEY = 160
# Going through one of these again changes nothing.
COLLECTIONS = (list, tuple, set, frozenset, dict, str, range, deque, Counter)
# What these methods may change is named by their first argument, or by the items of each.
ONE_KEY = ("add", "discard", "remove", "pop", "setdefault", "move_to_end", "__setitem__", "__delitem__")
MANY_KEYS = ("update", "subtract", "difference_update", "symmetric_difference_update")


class SetCopy(Copy):
    """One with a key that only the person's code can hash is logged as empty from then on."""

    # Each as it was logged, since equal keys may be spelled differently, as 1 and True are.
    keys: dict[Item, str]
    is_followed = True

    def log_whole(self) -> None:
        # For record_shortcuts.py: the end of an `at`, and the start of the event after it.
        self.add_text = f'],["add",{self.id}'
        self.is_followed = are_plain_keys(self.box)
        self.writer.reserve(BYTES_PER_KEY * len(self.box))
        self.keys = {key: self.writer.spell(key) for key in list(self.box)} if self.is_followed else {}
        self.log_items()

    def log_items(self) -> None:
        self.writer.emit(f'["set",{self.id},[{",".join(self.keys.values())}]]')

    def is_as_logged(self) -> bool:
        """A quick test, which may say no in vain."""
        return len(self.keys) == len(self.box) and are_plain_keys(self.box) and self.box.issuperset(self.keys)

    def has_changed(self, key: Item) -> bool:
        return key not in self.keys

    def join(self, key: Item) -> None:
        if key not in self.keys:
            self.writer.emit(f'["add",{self.id},{self.text_of(key)}]')

    def leave(self, key: Item) -> None:
        self.writer.emit(f'["remove",{self.id},{self.keys.pop(key)}]')

    def text_of(self, key: Item) -> str:
        if key not in self.keys:
            self.writer.reserve(BYTES_PER_KEY)
            self.keys[key] = self.writer.spell(key)
        return self.keys[key]

    def can_look_up(self, keys: Sequence[Item]) -> bool:
        if self.is_followed and not are_plain_keys(keys):
            self.log_whole()
            return False
        return self.is_followed

    def compare(self) -> None:
        now = list(self.box) if self.is_followed and not self.is_as_logged() else None
        if now is not None and self.can_look_up(now):
            for key in [key for key in self.keys if key not in self.box]:
                self.leave(key)
            for key in filter(self.has_changed, now):
                self.join(key)

    def catch_up(self) -> None:
        if len(self.keys) != len(self.box):
            self.compare()

    def touched(self, keys: Sequence[Item], is_stored: bool) -> None:
        if not self.can_look_up(keys):
            return
        for key in keys:
            if key not in self.box:
                if key in self.keys:
                    self.leave(key)
            elif is_stored or self.has_changed(key):
                self.join(key)
        self.catch_up()

    def stored(self, key: Item) -> None:
        self.touched([key], True)

    def deleted(self, key: Item) -> None:
        self.touched([key], False)

    def keys_in(self, argument: Item) -> list[Item] | None:
        return list(argument) if type(argument) in COLLECTIONS else None

    def called(self, method: str, arguments: Sequence[Item], result: Item) -> None:
        given = [self.keys_in(argument) for argument in arguments] if method in MANY_KEYS else [None]
        if method in ONE_KEY:
            key = arguments[0] if arguments else result
            # A set can be asked to remove a set.
            self.deleted(frozenset(key) if type(key) is set else key)
        elif method == "popitem":
            self.deleted(result[0])
        elif given and None not in given:
            self.touched([key for keys in given for key in keys or ()], False)
        else:
            self.compare()


class MapCopy(SetCopy):
    items: dict[Item, Item]

    def log_items(self) -> None:
        items = {key: self.box[key] for key in self.keys}
        values = self.writer.spell_all(list(items.values()))
        self.writer.emit(f'["map",{self.id},[{values}],[{",".join(self.keys.values())}]]')
        self.items = items

    def values(self) -> Iterable[Item]:
        return list(self.items.values())

    def item_at(self, key: Item) -> Item:
        return self.items.get(key) if self.is_followed else None

    def is_as_logged(self) -> bool:
        box, items = self.box, self.items
        return len(box) == len(items) and all(map(is_, box, items)) and all(map(is_, box.values(), items.values()))

    def has_changed(self, key: Item) -> bool:
        return key not in self.items or self.items[key] is not self.box[key]

    def join(self, key: Item) -> None:
        value = self.box[key]
        self.writer.emit(f'["put",{self.id},{self.text_of(key)},{self.writer.spell(value)}]')
        self.items[key] = value

    def leave(self, key: Item) -> None:
        super().leave(key)
        self.items.pop(key, None)

    def catch_up(self) -> None:
        """The keys that a defaultdict has added are its last."""
        newest = list(islice(reversed(self.box), max(len(self.box) - len(self.keys), 0)))
        if self.can_look_up(newest):
            for key in filter(self.has_changed, reversed(newest)):
                self.join(key)
            super().catch_up()

    def keys_in(self, argument: Item) -> list[Item] | None:
        # Any other dictionary is updated from pairs.
        return super().keys_in(argument) if type(self.box) is Counter or type(argument) is dict else None
