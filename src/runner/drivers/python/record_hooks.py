"""What the rewritten code calls: a function for each site, made by the method that the site's kind names.

Each is called after the person's code has done the work, and returns its first argument.
"""

from __future__ import annotations

import _thread
import sys
from collections.abc import Callable
from itertools import islice
from types import ModuleType

from record_calls import Calls
from record_keyed import MapCopy
from record_log import Site
from record_plan import SCALARS, Hook, Item, Target
from record_registry import FullError, Registry
from record_values import field_of

# The calls that a step may need beyond the program's limit on recursion.
SPARE_CALLS = 200
# A longer string that grows is output, and logging it at each addition would take quadratic time.
LONGEST_GROWING_TEXT = 4096
VALUE_COUNTS = {"hold": 1, "given": 1, "member": 1, "augment": 2, "store": 3, "delete": 3}


def is_mere_text(value: Item) -> bool:
    return type(value) is str and (len(value) > LONGEST_GROWING_TEXT or "\n" not in value)


class Hooks:
    def __init__(self, registry: Registry, calls: Calls) -> None:
        self.registry = registry
        self.calls = calls
        self.lock = _thread.RLock()

    def step(self, site: Site, variables: tuple[Item, ...], work: Callable[..., None], *arguments: Item) -> None:
        """Logs the events of some work as one step. Nothing that goes wrong in it reaches the program."""
        log, events = site.log, self.registry.events
        with self.lock:
            limit = sys.getrecursionlimit()
            # This fails, before anything has changed, where the limit could not be put back.
            sys.setrecursionlimit(limit)
            sys.setrecursionlimit(min(limit + SPARE_CALLS, 2**31 - 1))
            try:
                work(*arguments)
                if events:
                    site.step(variables, ",".join(events))
            except (FullError, MemoryError):
                log.flush()
                log.stop("size")
            except Exception as error:
                log.give_up("construct", site.line, type(error).__name__)
            finally:
                events.clear()
                sys.setrecursionlimit(limit)

    def reach(self, variable: int, root: Item, box: Item) -> bool:
        """Logs the variable that a change went through. False if the box was logged only now, with the change in it."""
        was_known = id(box) in self.registry.copies
        self.registry.hold(variable, root)
        return was_known or id(box) not in self.registry.copies

    def apply(self, targets: tuple[Target, ...], values: tuple[Item, ...]) -> None:
        registry, rest = self.registry, iter(values)
        for action, variable, detail in targets:
            value, *more = islice(rest, VALUE_COUNTS[action])
            if action in ("hold", "given"):
                registry.hold(variable, value, action)
            elif action == "member":
                registry.hold(variable, field_of(value, detail))
            elif action == "augment":
                self.augmented(variable, value, detail, *more)
            else:
                box, key = more
                is_news = self.reach(variable, value, box)
                if action == "store":
                    self.stored(box, key, detail)
                elif is_news:
                    registry.deleted(box, key)

    def stored(self, box: Item, key: Item, method: str | None) -> None:
        """`method` is what an operator such as `+=` has done to the item."""
        self.registry.stored(box, key)
        copy = self.registry.copies.get(id(box))
        if method and copy:
            self.registry.called(copy.item_at(key), method, (), None)

    def augmented(self, variable: int, holder: Item, detail: tuple[str, str | None], operand: Item) -> None:
        method, member = detail
        value = field_of(holder, member) if member else holder
        if is_mere_text(value):
            return
        if self.reach(variable, value, value):
            self.registry.called(value, method, (operand,), None)

    def statement(self, site: Site, targets: tuple[Target, ...]) -> Hook:
        def hook(values: tuple[Item, ...], *variables: Item) -> None:
            self.step(site, variables, self.apply, targets, values)

        return hook

    def augment(self, site: Site, target: Target) -> Hook:
        """Of a variable."""

        def hook(value: Item, operand: Item, *variables: Item) -> None:
            if not is_mere_text(value):
                self.step(site, variables, self.apply, (target,), (value, operand))

        return hook

    def may_be_news(self, variable: int, value: Item) -> bool:
        kind = type(value)
        if kind in SCALARS or self.registry.held[variable] is value:
            return False
        if kind is tuple:
            return len(value) > 0 and type(value[0]) not in SCALARS
        return kind is not str or "\n" in value

    def bindings(self, site: Site, targets: tuple[Target, ...]) -> Hook:
        """A statement that only binds names."""
        names = [variable for _, variable, _ in targets]

        def hook(values: tuple[Item, ...], *variables: Item) -> None:
            for index, value in enumerate(values):
                if self.may_be_news(names[index], value):
                    self.step(site, variables, self.apply, targets, values)
                    return

        return hook

    def value(self, site: Site, variable: int) -> Hook:
        """A walrus."""

        def hook(value: Item, *variables: Item) -> Item:
            if self.may_be_news(variable, value):
                self.step(site, variables, self.registry.hold, variable, value)
            return value

        return hook

    def result(self, site: Site, variable: int) -> Hook:
        """What a function returns, or a member that a store is about to go through, if it has not been logged."""

        def hook(value: Item, *variables: Item) -> Item:
            if self.may_be_news(variable, value) and id(value) not in self.registry.copies:
                self.step(site, variables, self.registry.hold, variable, value)
            return value

        return hook

    def read(self, site: Site) -> Hook:
        """A subscript of what may be a defaultdict."""

        def hook(value: Item, box: Item, *variables: Item) -> Item:
            copy = self.registry.copies.get(id(box))
            if type(copy) is MapCopy and copy.is_followed and len(box) != len(copy.keys):
                self.step(site, variables, copy.catch_up)
            return value

        return hook

    def suspects(self, site: Site) -> Hook:
        """A call such as `list(map(list.sort, grid))`, with what it names."""

        def hook(result: Item, values: tuple[Item, ...], *variables: Item) -> Item:
            self.step(site, variables, self.registry.compare, values)
            return result

        return hook

    def function(self, site: Site) -> Hook:
        def hook(result: Item, callee: Item, arguments: tuple[Item, ...], *variables: Item) -> Item:
            if not self.calls.is_harmless(callee):
                self.step(site, variables, self.calls.function, callee, arguments, result)
            return result

        return hook

    def method(self, site: Site, variable: int, name: str) -> Hook:
        def work(result: Item, receiver: Item, root: Item, arguments: tuple[Item, ...]) -> None:
            if self.reach(variable, root, self.registry.box_of(receiver)):
                self.calls.method(receiver, name, arguments, result)

        def hook(result: Item, receiver: Item, root: Item, arguments: Item, *variables: Item) -> Item:
            if type(receiver) is not ModuleType or not self.calls.is_harmless(vars(receiver).get(name)):
                self.step(site, variables, work, result, receiver, root, arguments)
            return result

        return hook
