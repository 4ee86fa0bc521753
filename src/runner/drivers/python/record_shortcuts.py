"""Quicker hooks for the statements that a search or a table runs most. Each leaves all else to the general one.

They are compiled for their sites. Written once, with a loop over a site's variables and a call to log them, they
make a search take nine times its plain run.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from string import Template

from record_copies import SequenceCopy
from record_hooks import Hooks
from record_keyed import BYTES_PER_KEY, MapCopy, SetCopy
from record_log import Site
from record_plan import Hook, Item, Target
from record_templates import METHODS, STORE
from record_values import quick_text, variable_text

MACRO = re.compile(r"^( +)(FIND|LOG) (.*)$", re.MULTILINE)
INTEGER = re.compile(r"<(,?)(\w+)>")
# Looking a small number up takes half as long as spelling it.
MOST_KEPT = 1 << 16
NUMBERS: dict[int, str] = {}
AFTER_COMMA: dict[int, str] = {}


def keep(value: Item, text: str) -> str:
    if type(value) is int and -MOST_KEPT < value < MOST_KEPT:
        NUMBERS[value] = text
        AFTER_COMMA[value] = f",{text}"
    return text


def spell(value: Item) -> str:
    return keep(value, variable_text(value))


def after_comma(value: Item) -> str | None:
    text = quick_text(value)
    return text and f",{keep(value, text) if type(value) is int else text}"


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


def logging(site: Site, events: str, names: list[str], doubtful: list[str], result: str) -> list[str]:
    text = f"{site.opening}{''.join(f'<,{name}>' for name in names)}{events}]"
    return [
        "add = log.add",
        f"if {are_integers(doubtful)}:",
        "    try:",
        f"        add(f'{looked_up(text)}')",
        f"        return {result}",
        "    except (KeyError, TypeError):",
        "        pass",
        f"add(f'{spelled(text)}')",
        f"return {result}",
    ]


class QuickHooks(Hooks):
    def compiled(self, template: str, site: Site, general: Hook, are_indexes: Sequence[bool], **parts: object) -> Hook:
        """A variable that is used as an index is looked up with no test of its type, so 1.0 and True read as 1."""
        names = [f"variable{index}" for index in range(len(site.names))]
        doubtful = [name for name, is_index in zip(names, are_indexes) if not is_index]
        result = "" if template is STORE else "result"

        def expand(macro: re.Match[str]) -> str:
            indent, kind, rest = macro.groups()
            lines = finding(rest) if kind == "FIND" else logging(site, rest, names, doubtful, result)
            return "\n".join(indent + line for line in lines)

        source = Template(template).substitute(parts, variables=", ".join(names), bytes_per_key=BYTES_PER_KEY)
        scope = {**globals(), "copies": self.registry.copies, "held": self.registry.held, "log": site.log}
        scope.update(general=general, last=None, SequenceCopy=SequenceCopy, MapCopy=MapCopy, SetCopy=SetCopy)
        scope.update(known=AFTER_COMMA.get)
        exec(compile(MACRO.sub(expand, source), __file__, "exec"), scope)
        hook: Hook = scope["hook"]
        return hook

    def store(self, site: Site, target: Target, are_indexes: Sequence[bool]) -> Hook:
        return self.compiled(STORE, site, self.statement(site, (target,)), are_indexes, variable=target[1])

    def quick_method(self, site: Site, variable: int, name: str, width: int, are_indexes: Sequence[bool]) -> Hook:
        """`width` is that of the tuple that the code writes as the argument, if it does."""
        parts = [f"part{index}" for index in range(width)]
        integers = f"[<{'><,'.join(parts)}>]" if parts else "<item>"
        return self.compiled(
            METHODS[name],
            site,
            self.method(site, variable, name),
            are_indexes,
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
