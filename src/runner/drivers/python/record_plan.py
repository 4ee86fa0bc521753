"""What the rewriter and the recorder agree on. The log that they make is in docs/recorders.md."""

from __future__ import annotations

from typing import Any, Callable, List, Optional, Tuple

# Whatever the person's code holds.
Item = Any
Hook = Callable[..., Item]
# The kind of its hook, its line, its variables, and what that kind needs to know.
SitePlan = Tuple[str, int, Tuple[str, ...], Tuple[Item, ...]]
# What a statement does to one target, the variable, and a member's name or an operator's method.
Target = Tuple[str, int, Item]
# The sites, each variable's name and owner, and why the code runs plain if it does.
Plan = Tuple[List[SitePlan], List[Tuple[str, str]], Optional[Tuple[str, int, str]]]

# How the event begins that the rewritten code itself logs for each pass of a loop.
PASS = '["pass",'
# Stands where a store goes through nothing that has a name.
NO_VARIABLE = 0
SCALARS = frozenset({int, float, bool, complex, type(None)})
# The methods by which the standard containers change.
MUTATORS = frozenset(
    {
        *("append", "appendleft", "extend", "extendleft", "insert", "pop", "popleft", "popitem", "remove", "clear"),
        *("sort", "reverse", "rotate", "add", "discard", "setdefault", "update", "subtract", "difference_update"),
        *("intersection_update", "symmetric_difference_update", "fromlist", "frombytes", "fromfile", "byteswap"),
        *("put", "put_nowait", "get_nowait", "fill", "__init__", "__setitem__", "__delitem__", "__iadd__"),
    }
)


def kept(name: str) -> str:
    """Has the last value of a comprehension's variable."""
    return hidden(f"last {name}")


def hidden(name: str) -> str:
    """A name that no code can spell, and that is too unlike any for an error to suggest it."""
    return f"<recorder's {name}>"
