"""The copies of NumPy's arrays. Views share memory, so a change is looked for by its addresses in each of them."""

from __future__ import annotations

import sys
from collections.abc import Sequence

from record_copies import BYTES_PER_ITEM, Copy, index_of
from record_plan import Item
from record_values import is_a, is_from

MOST_AXES = 3
# Booleans, numbers and text.
PLAIN_KINDS = "biufcSU"


def is_array(value: Item) -> bool:
    return is_from(value, "numpy", "ndarray") and type(value) is sys.modules["numpy"].ndarray


def can_copy(array: Item) -> bool:
    return 0 < array.ndim <= MOST_AXES and array.dtype.kind in PLAIN_KINDS


def owner_of(array: Item) -> Item:
    return owner_of(array.base) if is_array(array.base) else array


def address_of(array: Item) -> int:
    address: int = array.__array_interface__["data"][0]
    return address


def span_of(array: Item) -> tuple[int, int]:
    """The addresses of its lowest item and its highest."""
    reaches = [(length - 1) * stride for length, stride in zip(array.shape, array.strides)]
    address = address_of(array)
    return address + sum(min(reach, 0) for reach in reaches), address + sum(max(reach, 0) for reach in reaches)


def part_at(array: Item, key: Item) -> Item:
    """A view that holds all that a store with this key can reach."""
    parts = key if type(key) is tuple else (key,)
    view = []
    for part in parts:
        index = None if type(part) is bool or is_array(part) else index_of(part)
        if index is not None:
            view.append(slice(index, index + 1 or None))
        elif is_a(part, slice):
            view.append(part)
        else:
            break
    return array[tuple(view)]


class ArrayCopy(Copy):
    def log_whole(self) -> None:
        self.writer.reserve(BYTES_PER_ITEM * self.box.size)
        self.items = self.box.copy()
        # By the indexes that lead to each.
        self.row_ids: dict[tuple[int, ...], int] = {}
        self.log_part((), self.id)

    def log_part(self, path: tuple[int, ...], number: int) -> str:
        part = self.items[path]
        if part.ndim == 1:
            self.row_ids[path] = number
            items = self.writer.spell_all(part.tolist())
        else:
            items = ",".join([self.log_part((*path, index), self.writer.new_id()) for index in range(len(part))])
        self.writer.emit(f'["list",{number},[{items}]]')
        return f'{{"id":{number}}}'

    def put(self, place: Sequence[int]) -> None:
        value = self.items[tuple(place)] = self.box[tuple(place)]
        self.writer.emit(f'["put",{self.row_ids[tuple(place[:-1])]},{place[-1]},{self.writer.spell(value.item())}]')

    def compare(self) -> None:
        self.compare_between(*span_of(self.box), False)

    def compare_between(self, low: int, high: int, is_stored: bool) -> None:
        box = self.box
        if box.shape != self.items.shape:
            self.log_whole()
            return
        first, last = span_of(box)
        if high < first or low > last:
            return
        # While the items lie in order, only some indexes of an axis can have these addresses.
        spans = [range(length) for length in box.shape]
        address = address_of(box)
        for axis, stride in enumerate(box.strides):
            inner = list(zip(box.shape[axis + 1 :], box.strides[axis + 1 :]))
            if any(each < 0 for _, each in inner) or stride <= sum((length - 1) * each for length, each in inner):
                break
            spans[axis] = spans[axis][max(low - address, 0) // stride : (high - address) // stride + 1]
            if len(spans[axis]) != 1:
                break
            address += spans[axis][0] * stride
        else:
            if is_stored and address == low == high:
                self.put([span[0] for span in spans])
                return
        key = tuple(slice(span.start, span.stop) for span in spans)
        now, before = box[key], self.items[key]
        # NaN is not equal to itself.
        changed = (now != before) & ((now == now) | (before == before))
        for place in zip(*(axis.tolist() for axis in changed.nonzero())):
            self.put([span[index] for span, index in zip(spans, place)])
