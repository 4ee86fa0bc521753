"""The copy of a list that `heapq` keeps."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence

from record_copies import Copy
from record_keyed import BYTES_PER_KEY
from record_plan import Item

# A row that `heapq` is used on keeps its order, unless it is so long that comparing it would be slow.
LONGEST_ORDERED_HEAP = 500


def may_lose_order(copy: Copy) -> bool:
    return not copy.is_row or len(copy.box) > LONGEST_ORDERED_HEAP


class HeapCopy(Copy):
    """The order of its items is not followed."""

    # By identity: the item, and how it was spelled each time that it joined.
    items: dict[int, tuple[Item, list[str]]]
    size = 0

    def log_whole(self) -> None:
        self.items = {}
        self.size = 0
        self.writer.emit(f'["heap",{self.id},[{",".join([self.keep(item) for item in list(self.box)])}]]')

    def values(self) -> Iterable[Item]:
        return [item for item, _ in self.items.values()]

    def keep(self, item: Item) -> str:
        text = self.writer.spell(item)
        self.writer.reserve(BYTES_PER_KEY)
        self.items.setdefault(id(item), (item, []))[1].append(text)
        self.size += 1
        return text

    def join(self, item: Item) -> None:
        self.writer.emit(f'["add",{self.id},{self.keep(item)}]')

    def leave(self, item: Item) -> None:
        texts = self.items[id(item)][1]
        self.writer.emit(f'["remove",{self.id},{texts.pop()}]')
        self.writer.reserve(-BYTES_PER_KEY)
        self.size -= 1
        if not texts:
            del self.items[id(item)]

    def compare(self) -> None:
        now = list(self.box)
        surplus = Counter(map(id, now))
        for identity, (item, texts) in list(self.items.items()):
            surplus[identity] -= len(texts)
            for _ in range(-surplus[identity]):
                self.leave(item)
        for item in now:
            if surplus[id(item)] > 0:
                surplus[id(item)] -= 1
                self.join(item)

    def called(self, method: str, arguments: Sequence[Item], result: Item) -> None:
        joins = method in ("heappush", "heappushpop", "heapreplace", "append")
        leaves = method in ("heappop", "heappushpop", "heapreplace", "pop")
        if not (joins or leaves) or len(self.box) != self.size + joins - leaves:
            self.compare()
            return
        if joins:
            self.join(arguments[-1])
        if leaves and id(result) in self.items:
            self.leave(result)
        elif leaves:
            self.compare()
