"""Quicker hooks for the statements that a search or a table runs most. Each leaves all else to the general one.

They are compiled for their sites. Written once, with a loop over a site's variables and a call to log them, they
make a search take nine times its plain run.
"""

from __future__ import annotations

import re
from string import Template

from record_copies import SequenceCopy
from record_hooks import Hooks
from record_keyed import BYTES_PER_KEY, MapCopy, SetCopy
from record_log import Site
from record_plan import Hook, Item, Target
from record_values import quick_text, variable_text

# `FIND class` sets `copy` to that of the box, or to None. `LOG events` logs a step and returns. There `<,name>` is
# a comma and an integer, and `<name>` is the integer alone.
STORE = """
def hook(root, box, key, $variables):
    try:
        copy = copies[id(box)]
    except KeyError:
        copy = None
    if held[$variable] is not root:
        pass
    elif type(copy) is SequenceCopy:
        if type(key) is int and key >= 0 and key < len(copy.items):
            value = box[key]
            if type(value) is int:
                copy.items[key] = value
                LOG {copy.put_text}<,key><,value>
            if text := quick_text(value):
                copy.items[key] = value
                LOG {copy.put_text}<,key>,{text}
    elif type(copy) is MapCopy and copy.is_followed and (place := quick_text(key)) and key in box:
        value = box[key]
        text = quick_text(value)
        growth = key not in copy.keys
        if text and len(box) == len(copy.keys) + growth:
            copy.items[key] = value
            log.memory += $bytes_per_key * growth
            LOG ],["put",{copy.id},{copy.keys.setdefault(key, place)},{text}
    general((root, box, key), $variables)
"""
APPEND = """
def hook(result, box, root, item, $variables):
    FIND SequenceCopy
    if copy is not None and held[$variable] is root:
        items = copy.items
        size = len(items)
        if len(box) == size + 1:
            $parts = $appended
            if $are_integers:
                items.append(item)
                LOG {copy.splice_text}<,size>,0,$integers
            if text := quick_text(item):
                items.append(item)
                LOG {copy.splice_text}<,size>,0,{text}
    return general(result, box, root, (item,), $variables)
"""
ADD = """
def hook(result, box, root, item, $variables):
    FIND SetCopy
    if copy is not None and held[$variable] is root:
        growth = len(box) - len(copy.keys)
        if growth == 0:
            return result
        $parts = item
        try:
            text = f'$known_integers' if $are_integers else quick_text(item)
        except KeyError:
            text = f'$spelled_integers'
        if text and growth == 1 and copy.is_followed:
            copy.keys[item] = text
            log.memory += $bytes_per_key
            LOG {copy.add_text},{text}
    return general(result, box, root, (item,), $variables)
"""
POP = """
def hook(result, box, root, $variables):
    FIND SequenceCopy
    if copy is not None and held[$variable] is root and len(box) + 1 == len(copy.items):
        copy.items.$method()
        LOG {copy.splice_text},$end,1
    return general(result, box, root, (), $variables)
"""
METHODS = {"append": APPEND, "add": ADD, "pop": POP, "popleft": POP}
MACRO = re.compile(r"^( +)(FIND|LOG) (.*)$", re.MULTILINE)
INTEGER = re.compile(r"<(,?)(\w+)>")
# Looking a small number up takes half as long as spelling it.
MOST_KEPT = 1 << 16
NUMBERS: dict[int, str] = {}
AFTER_COMMA: dict[int, str] = {}


def spell(value: Item) -> str:
    text = variable_text(value)
    if type(value) is int and -MOST_KEPT < value < MOST_KEPT:
        NUMBERS[value] = text
        AFTER_COMMA[value] = f",{text}"
    return text


def are_integers(names: list[str]) -> str:
    return " and ".join(f"type({name}) is int" for name in names) or "True"


def finding(kind: str) -> list[str]:
    """A site usually has the same box as last time."""
    return [
        "global last",
        "copy = last",
        "if copy is None or copy.box is not box:",
        "    copy = copies.get(id(box))",
        f"    copy = last = copy if type(copy) is {kind} else None",
    ]


def looked_up(text: str) -> str:
    return INTEGER.sub(lambda found: f"{{{'AFTER_COMMA' if found[1] else 'NUMBERS'}[{found[2]}]}}", text)


def spelled(text: str) -> str:
    return INTEGER.sub(r"\1{spell(\2)}", text)


def logging(site: Site, events: str, names: list[str], result: str) -> list[str]:
    text = f"{site.opening}{''.join(f'<,{name}>' for name in names)}{events}]"
    return [
        "add = log.add",
        f"if {are_integers(names)}:",
        "    try:",
        f"        add(f'{looked_up(text)}')",
        f"        return {result}",
        "    except KeyError:",
        "        pass",
        f"add(f'{spelled(text)}')",
        f"return {result}",
    ]


class QuickHooks(Hooks):
    def compiled(self, template: str, site: Site, general: Hook, **parts: object) -> Hook:
        names = [f"variable{index}" for index in range(len(site.names))]

        def expand(macro: re.Match[str]) -> str:
            indent, kind, rest = macro.groups()
            lines = (
                finding(rest) if kind == "FIND" else logging(site, rest, names, "" if template is STORE else "result")
            )
            return "\n".join(indent + line for line in lines)

        source = Template(template).substitute(parts, variables=", ".join(names), bytes_per_key=BYTES_PER_KEY)
        scope = {**globals(), "copies": self.registry.copies, "held": self.registry.held, "log": site.log}
        scope.update(general=general, last=None, SequenceCopy=SequenceCopy, MapCopy=MapCopy, SetCopy=SetCopy)
        scope.update(quick_text=quick_text)
        exec(compile(MACRO.sub(expand, source), __file__, "exec"), scope)
        hook: Hook = scope["hook"]
        return hook

    def store(self, site: Site, target: Target) -> Hook:
        return self.compiled(STORE, site, self.statement(site, (target,)), variable=target[1])

    def quick_method(self, site: Site, variable: int, name: str, width: int) -> Hook:
        """`width` is that of the tuple that the code writes as the argument, if it does."""
        parts = [f"part{index}" for index in range(width)]
        integers = f"[<{'><,'.join(parts)}>]" if parts else "<item>"
        return self.compiled(
            METHODS[name],
            site,
            self.method(site, variable, name),
            variable=variable,
            method=name,
            end="{len(box)}" if name == "pop" else "0",
            parts=f"{', '.join(parts)}," if parts else "item",
            # An array keeps its own kind of number.
            appended="item" if parts else "box[-1]",
            are_integers=are_integers(parts or ["item"]),
            integers=integers,
            known_integers=looked_up(integers),
            spelled_integers=spelled(integers),
        )
