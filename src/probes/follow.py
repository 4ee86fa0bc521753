"""Follows a route, which core/debug/route.ts describes, without running any code that a person wrote.

It is evaluated before probe.py, in the same namespace.
"""

from __future__ import annotations

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Mapping  # noqa: F401
    from typing import cast as cast
else:

    def cast(_: object, value: object) -> object:
        return value


class MayActError(Exception):
    """The next step would run code that is not known to be harmless."""


def loaded(module: str, name: str) -> type:
    """A class of a module that the program has imported. Importing one would change the program."""
    found = getattr(sys.modules.get(module), name, None)
    return found if isinstance(found, type) else slice


NDARRAY, GENERIC, MASKED = loaded("numpy", "ndarray"), loaded("numpy", "generic"), loaded("numpy.ma", "MaskedArray")
ENUM = loaded("enum", "Enum")
SEQUENCES = (list, tuple, loaded("collections", "deque"), loaded("array", "array"), bytearray, bytes, range)
# The types of an entry of `__slots__`, of a named tuple's field, and of an attribute that is written in C.
SLOT, FIELD, NATIVE = type(vars(slice)["start"]), loaded("collections", "_tuplegetter"), type(vars(int)["real"])
NATIVE_METHODS = (type(vars(int)["__eq__"]), type(vars(list)["append"]))
ARRAY_VIEWS = ("T", "mT", "real", "imag", "shape", "size", "ndim")
ABSENT = object()


def call(base: type, method: str, *arguments: object) -> object:
    return getattr(base, method)(*arguments)


def of_class(kind: type, name: str) -> object:
    """Such as `kind.__name__`, past any metaclass."""
    return vars(type)[name].__get__(kind)


def namespaces(kind: type) -> list[Mapping[str, object]]:
    bases = cast("tuple[type, ...]", of_class(kind, "__mro__"))
    return [cast("Mapping[str, object]", of_class(base, "__dict__")) for base in bases]


def defined(kind: type, name: str) -> object:
    """What a class or one of its bases has under a name, as it stands."""
    return next((names[name] for names in namespaces(kind) if name in names), ABSENT)


def is_native(kind: type, method: str) -> bool:
    return issubclass(type(defined(kind, method)), NATIVE_METHODS)


def own_attributes(value: object) -> dict[object, object]:
    holder = defined(type(value), "__dict__")
    found = call(type(holder), "__get__", holder, value) if issubclass(type(holder), (SLOT, NATIVE)) else None
    return cast("dict[object, object]", found) if type(found) is dict else {}


def as_array(value: object) -> object:
    """A subclass could run its own code whenever a view of it is made. A masked array has no plain view."""
    if issubclass(type(value), MASKED):
        raise MayActError
    return call(NDARRAY, "view", value, NDARRAY)


def member(owner: object, name: str) -> object:
    kind = type(owner)
    if not is_native(kind, "__getattribute__"):
        raise MayActError
    is_class = issubclass(kind, type)
    shared = defined(cast("type", owner) if is_class else kind, name)
    if not is_class and issubclass(type(shared), (SLOT, FIELD)):
        return call(type(shared), "__get__", shared, owner)
    if name in ARRAY_VIEWS and shared is not ABSENT and shared is defined(NDARRAY, name):
        return getattr(as_array(owner), name)
    if name == "__dict__" and not is_class:
        return own_attributes(owner)
    # A property comes before the object's own attribute, and a `cached_property` after it.
    is_first = any(defined(type(shared), method) is not ABSENT for method in ("__set__", "__delete__"))
    if not is_first and name in own_attributes(owner):
        return own_attributes(owner)[name]
    if defined(type(shared), "__get__") is not ABSENT:
        raise MayActError
    if shared is ABSENT:
        raise AttributeError if defined(kind, "__getattr__") is ABSENT else MayActError
    return shared


def is_plain(key: object) -> bool:
    """Whether hashing it, comparing it and taking it for an index are all built in."""
    kind = type(key)
    if kind is int or kind is str:
        return True
    if kind is slice:
        return all(is_plain(getattr(key, bound)) for bound in ("start", "stop", "step"))
    if kind is NDARRAY:
        return not getattr(key, "dtype").hasobject  # noqa: B009
    for method in ("__hash__", "__eq__", "__index__"):
        own = defined(kind, method)
        if not (own is ABSENT or own is None or own is defined(ENUM, method) or is_native(kind, method)):
            return False
    base = next((base for base in (tuple, list, frozenset) if issubclass(kind, base)), None)
    return base is None or all(map(is_plain, getattr(base, "__iter__")(key)))  # noqa: B009


def item(owner: object, key: object) -> object:
    kind = type(owner)
    base = next((base for base in (*SEQUENCES, str, dict, NDARRAY) if issubclass(kind, base)), None)
    if base is None and defined(kind, "__getitem__") is ABSENT:
        raise LookupError
    if base is None or defined(kind, "__getitem__") is not defined(base, "__getitem__") or not is_plain(key):
        raise MayActError
    if base is not dict:
        return call(base, "__getitem__", as_array(owner) if base is NDARRAY else owner, key)
    table = cast("dict[object, object]", owner)
    if not all(map(is_plain, dict.keys(table))):
        raise MayActError
    # Unlike a subscript, `get` never calls `__missing__`.
    found = dict.get(table, key, ABSENT)
    if found is ABSENT:
        raise KeyError
    return found


def operand(value: object, is_compared: bool) -> object:
    """Arithmetic on NumPy's own numbers could print a warning, so an array is only ever compared."""
    kind = type(value)
    if kind is int or kind is bool or kind is float or (is_compared and kind is str):
        return value
    if issubclass(kind, GENERIC) and of_class(kind, "__module__") == "numpy" and is_native(kind, "__index__"):
        return call(kind, "__index__", value)
    if is_compared and kind is NDARRAY and is_plain(value):
        return value
    raise MayActError


def follow(route: object) -> object:
    kind, *parts = cast("list[object]", route)
    if kind in ("name", "literal", "allowed"):
        return cast("Callable[[], object]", parts[0])()
    if kind == "member":
        return member(follow(parts[0]), str(parts[1]))
    if kind == "item":
        return item(follow(parts[0]), follow(parts[1]))
    values = [follow(part) for part in cast("list[object]", parts[-1])]
    if kind == "arithmetic":
        return cast("Callable[..., object]", parts[0])(*(operand(value, parts[1] == 1) for value in values))
    if kind == "slice":
        return slice(*values)
    return tuple(values) if kind == "tuple" else values
