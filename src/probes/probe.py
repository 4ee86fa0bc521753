"""Evaluated in a paused Python program, after follow.py. core/debug/reply.ts describes the reply.

Every method is taken from a built-in class, so that none that a person wrote is called.
"""

from __future__ import annotations

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from follow import (
        ENUM,
        GENERIC,
        MASKED,
        NDARRAY,
        SEQUENCES,
        SLOT,
        MayActError,
        call,
        cast,
        defined,
        follow,
        loaded,
        member,
        namespaces,
        of_class,
        own_attributes,
    )

QUEUE = loaded("queue", "Queue")
# In place of an axis, it asks for a collection's items.
POINTS = 1


def hexed(text: object) -> str:
    return str.encode(cast("str", text), "utf-16-be", "surrogatepass").hex() if issubclass(type(text), str) else ""


def type_name(value: object) -> str:
    return hexed(of_class(type(value), "__name__"))


def items(value: object, in_cell: bool = False) -> Sequence[object] | None:
    kind = type(value)
    # As a list, a range could take all the memory that there is.
    if type(value) is range:
        return value
    if issubclass(kind, NDARRAY) and not issubclass(kind, MASKED):
        array = getattr(NDARRAY, "view")(value, NDARRAY)  # noqa: B009
        if array.ndim == 0:
            return None
        # As a Python float, a float32 would gain digits.
        return list(array.tolist() if array.ndim == 1 and array.dtype.char not in "efgFG" else array)
    for base in SEQUENCES:
        if issubclass(kind, base) and not (in_cell and base is tuple):
            return list(getattr(base, "__iter__")(value))  # noqa: B009
    return None


def spelled(value: object) -> str | None:
    """The text of a number, a truth value or None."""
    kind = type(value)
    if value is None or kind is bool:
        return repr(value)
    if issubclass(kind, GENERIC) and of_class(kind, "__module__") == "numpy" and not issubclass(kind, (str, bytes)):
        return str(value)
    for base in (int, float, complex):
        if issubclass(kind, base):
            return str(call(base, "__repr__", value))
    return None


def token(value: object) -> str:
    kind = type(value)
    if kind is int or kind is float:
        return repr(value)
    text = spelled(value)
    if text is not None:
        return text if text.replace("-", "").replace("+", "").replace(".", "").isalnum() else "$" + hexed(text)
    if issubclass(kind, str):
        return "$" + hexed(value)
    if issubclass(kind, ENUM):
        return "$" + hexed(own_attributes(value).get("_name_"))
    # A search keeps each cell's parent as a pair.
    parts = [spelled(part) for part in items(value) or []] if issubclass(kind, tuple) else [None]
    return "?" + type_name(value) if None in parts else "$" + hexed("(" + ", ".join(map(str, parts)) + ")")


def first(values: Sequence[object] | None) -> object:
    return next((value for value in values or [] if value is not None), None)


def length(row: object) -> int:
    if type(row) is list or (type(row) is NDARRAY and getattr(row, "ndim")):  # noqa: B009
        return len(row)  # type: ignore[arg-type]
    return str.__len__(cast("str", row)) if issubclass(type(row), str) else len(items(row) or [])


def row_text(row: object, depth: int | None) -> str:
    if issubclass(type(row), str):
        return "=" + hexed(row)
    cells = [] if row is None else items(row)
    if cells is None:
        return "!" + type_name(row)
    if depth is not None:
        cells = [(inner[depth] if depth < len(inner) else None) for inner in (items(cell) or [] for cell in cells)]
    return ",".join(map(token, cells))


def attributes(item: object) -> dict[object, object] | None:
    """Those of an object, a named tuple or a dictionary."""
    if issubclass(type(item), tuple):
        names = defined(type(item), "_fields")
        return dict(zip(names, items(item) or [])) if type(names) is tuple else None
    if type(item) is dict:
        return item
    if items(item) is not None or spelled(item) is not None:
        return None
    slots = {name: slot for names in namespaces(type(item)) for name, slot in names.items() if type(slot) is SLOT}
    if any("__dict__" in names for names in namespaces(type(item))):
        return own_attributes(item)
    return {name: call(SLOT, "__get__", slot, item) for name, slot in slots.items()} or None


def pair_text(value: object) -> str | None:
    """A number, a pair, or a pair of fields."""
    named = attributes(value)
    parts = list((named or {}).values()) or (items(value) or [value])[:3]
    texts = [spelled(part) for part in parts]
    if len(texts) > 2 or None in texts:
        return None
    labels = [f"{name}=" if type(name) is str else "" for name in named or parts]
    return ", ".join(f"{label}{text}" for label, text in zip(labels, texts))


def fields(named: dict[object, object]) -> list[object]:
    """Those that have such a text, each with its name."""
    texts = {name: pair_text(value) for name, value in named.items() if type(name) is str}
    return [f"{name}=({text})" for name, text in texts.items() if text]


def item_row(item: object) -> object:
    """An item of a collection as a row of plain values. A node beside its priority gives its fields."""
    named, parts = attributes(item), items(item)
    if named is not None:
        return fields(named)
    if parts is None:
        return item
    row: list[object] = []
    for part in parts:
        row += (fields(attributes(part) or {}) or [None]) if token(part)[0] == "?" else [part]
    return row


def points(value: object, most_rows: int) -> Sequence[object] | None:
    if issubclass(type(value), QUEUE):
        value = (attributes(value) or {}).get("queue")
    found = items(value)
    for base in (set, frozenset, dict):
        if issubclass(type(value), base):
            found = list(getattr(base, "__iter__")(value))  # noqa: B009
    if found is None:
        named = attributes(value) or {}
        is_point = any(type(name) is str and name in ("r", "row", "x", "pos", "position") for name in named)
        return [fields(named)] if is_point else None
    if len(found) > most_rows:
        return found
    if items(value) and len(found) == 2 and all(spelled(part) for part in found):
        return [item_row(value)]
    return [item_row(item) for item in found]


def key_text(key: object) -> str:
    """The row and the column that a key may be. Whether they are whole numbers is not asked here."""
    kind = type(key)
    if issubclass(kind, str):
        return token(key) + ","
    parts: list[object] = []
    if issubclass(kind, complex):
        parts = [call(SLOT, "__get__", vars(complex)[name], key) for name in ("imag", "real")]
    elif issubclass(kind, tuple):
        parts = [part if spelled(part) else None for part in items(key) or []]
    return ",".join(map(token, parts)) if len(parts) == 2 else "?,?"


def keyed(value: object, start: int, budget: int) -> str | None:
    """Some entries of a dictionary or a set."""
    base = next((base for base in (dict, set, frozenset) if issubclass(type(value), base)), None)
    if base is None:
        return None
    entries = getattr(base, "items" if base is dict else "__iter__")(value)
    wanted = [entry for index, entry in zip(range(start + budget // 3 + 1), entries) if index >= start]
    pairs = wanted if base is dict else [(key, True) for key in wanted]
    text = ",".join(f"{key_text(key)},{token(cell)}" for key, cell in pairs)
    return f"{call(base, '__len__', value)},0,0,0,keyed,{type_name(value)};;{text}"


def flat(value: object, start: int, budget: int) -> str | None:
    """Some items of a list that holds no lists."""
    found = items(value)
    if found is None or items(first(found)) is not None:
        return None
    return f"{len(found)},0,0,0,flat,;;" + ",".join(map(token, found[start : start + budget]))


def table(value: object, axis: int, layer: int, start: int, budget: int, most_rows: int) -> str:
    rows = points(value, most_rows) if axis == POINTS else items(value)
    if rows is None:
        return "!value," + type_name(value)
    if len(rows) > most_rows:
        return f"{len(rows)},0,0,0;"
    top = first(rows)
    inner = None if axis == POINTS else items(first(items(top)), in_cell=type(top) is not tuple)
    layers = (0, 0) if inner is None else (len(rows), len(inner))
    if inner is not None and axis == 0:
        rows = (items(rows[layer]) if layer < len(rows) else None) or []
    depth = layer if inner is not None and axis == 2 else None
    columns, twins = 0, ""
    if start == 0:
        columns = max(map(length, rows), default=0)
        seen: dict[int, int] = {}
        mutable = (index for index, row in enumerate(rows) if issubclass(type(row), (list, bytearray, NDARRAY)))
        twins = ",".join(f"{i},{seen[id(rows[i])]}" for i in mutable if seen.setdefault(id(rows[i]), i) != i)
    parts = [f"{len(rows)},{columns},{layers[0]},{layers[1]}", twins]
    for row in rows[start:]:
        if budget <= 0 or length(row) > most_rows:
            break
        parts.append(row_text(row, depth))
        budget -= length(row) + 1
    return ";".join(parts)


def probe(
    grids: list[tuple[object, int, int, int, int]],
    integers: list[object],
    budget: int,
    most_rows: int,
) -> str:
    numbers = []
    for route in integers:
        try:
            numbers.append(spelled(follow(route)) or "")
        except NameError:
            numbers.append("")
    parts = [",".join(number if number.lstrip("-").isdigit() else "" for number in numbers)]
    for route, axis, layer, start, may_be_flat in grids:
        try:
            value = follow(route)
            series = None if axis == POINTS else keyed(value, start, budget)
            series = series or (flat(value, start, budget) if may_be_flat else None)
            parts.append(series or table(value, axis, layer, start, budget, most_rows))
        except MayActError:
            parts.append("!acts,")
        except LookupError:
            parts.append("!missing,")
        except (NameError, AttributeError):
            parts.append("!absent,")
        except Exception as error:
            parts.append("!error," + type_name(error))
    return "<<" + "|".join(parts) + ">>"


def type_of(route: object) -> str:
    return "<<" + type_name(follow(route)) + ">>"


def may_be_collection(name: str, value: object) -> bool:
    kind = type(value)
    is_code = issubclass(kind, (type, type(sys))) or any("__call__" in each for each in namespaces(kind))
    return not (name.startswith("__") or is_code or issubclass(kind, str) or spelled(value))


def members_of(owner: object) -> list[str]:
    """Those that may be collections, and that can be read without running any code."""
    names: list[object] = [*own_attributes(owner), *(name for each in namespaces(type(owner)) for name in each)]
    found = []
    for name in sorted({name for name in names if type(name) is str}):
        try:
            if may_be_collection(name, member(owner, name)):
                found.append(name)
        except (MayActError, AttributeError):
            continue
    return found


def names_in(*scopes: dict[str, object]) -> str:
    """The variables that may be collections, with the members of `self`. The debugger's list would run properties."""
    found = ["self." + name for name in members_of(scopes[0]["self"])] if "self" in scopes[0] else []
    for scope in scopes:
        found += [name for name in sorted(scope) if name != "self" and may_be_collection(name, scope[name])]
    return "<<" + hexed(" ".join(dict.fromkeys(name for name in found if name.replace(".", "").isidentifier()))) + ">>"
