"""Quicker hooks for the statements that a search or a table runs most. Each leaves all else to the general one."""

from __future__ import annotations

from record_copies import SequenceCopy
from record_hooks import Hooks, Target
from record_keyed import BYTES_PER_KEY, MapCopy, SetCopy
from record_log import Site
from record_plan import Hook, Item
from record_values import SMALL_NUMBERS, quick_text


class QuickHooks(Hooks):
    def store(self, site: Site, target: Target) -> Hook:
        general, variable = self.statement(site, (target,)), target[1]
        copies, held, step, log = self.registry.copies, self.registry.held, site.step, site.log

        def hook(root: Item, box: Item, key: Item, variables: tuple[Item, ...]) -> None:
            copy = copies.get(id(box)) if held[variable] is root else None
            if type(copy) is SequenceCopy and type(key) is int and len(box) == len(copy.items):
                value = box[key]
                text = (type(value) is int and SMALL_NUMBERS.get(value)) or quick_text(value)
                if text:
                    copy.items[key] = value
                    index = SMALL_NUMBERS.get(key) if key >= 0 else None
                    step(variables, f'["put",{copy.id},{index or quick_text(key % len(box))},{text}]')
                    return
            elif type(copy) is MapCopy and copy.is_followed and (place := quick_text(key)) and key in box:
                value = box[key]
                text, growth = quick_text(value), key not in copy.keys
                if text and len(box) == len(copy.keys) + growth:
                    copy.items[key] = value
                    log.memory += BYTES_PER_KEY * growth
                    step(variables, f'["put",{copy.id},{copy.keys.setdefault(key, place)},{text}]')
                    return
            general((root, box, key), variables)

        return hook

    def append(self, site: Site, variable: int, name: str) -> Hook:
        general = self.method(site, variable, name)
        copies, held, step = self.registry.copies, self.registry.held, site.step

        def hook(result: Item, box: Item, root: Item, arguments: Item, variables: tuple[Item, ...]) -> Item:
            copy = copies.get(id(box))
            if type(copy) is SequenceCopy and held[variable] is root:
                size = len(copy.items)
                if len(box) == size + 1 and (text := quick_text(box[-1])):
                    copy.items.append(box[-1])
                    step(variables, f'["splice",{copy.id},{size},0,{text}]')
                    return result
            return general(result, box, root, arguments, variables)

        return hook

    def pop(self, site: Site, variable: int, name: str) -> Hook:
        """At either end."""
        general, is_front = self.method(site, variable, name), name == "popleft"
        copies, held, step = self.registry.copies, self.registry.held, site.step

        def hook(result: Item, box: Item, root: Item, arguments: Item, variables: tuple[Item, ...]) -> Item:
            copy = copies.get(id(box))
            if type(copy) is not SequenceCopy or held[variable] is not root or len(box) != len(copy.items) - 1:
                return general(result, box, root, arguments, variables)
            if is_front and type(copy.items) is not list:
                copy.items.popleft()
                step(variables, f'["splice",{copy.id},0,1]')
            elif is_front:
                general(result, box, root, arguments, variables)
            else:
                copy.items.pop()
                step(variables, f'["splice",{copy.id},{len(box)},1]')
            return result

        return hook

    def add(self, site: Site, variable: int, name: str) -> Hook:
        general = self.method(site, variable, name)
        copies, held, step, log = self.registry.copies, self.registry.held, site.step, site.log

        def hook(result: Item, box: Item, root: Item, arguments: Item, variables: tuple[Item, ...]) -> Item:
            copy = copies.get(id(box))
            if type(copy) is SetCopy and type(box) is set and held[variable] is root:
                growth = len(box) - len(copy.keys)
                if growth == 0:
                    return result
                if growth == 1 and copy.is_followed and (text := quick_text(arguments[0])):
                    copy.keys[arguments[0]] = text
                    log.memory += BYTES_PER_KEY
                    step(variables, f'["add",{copy.id},{text}]')
                    return result
            return general(result, box, root, arguments, variables)

        return hook
