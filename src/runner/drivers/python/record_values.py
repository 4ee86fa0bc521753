"""Spells values for the log, and looks into objects, without running any of the person's code."""

from __future__ import annotations

import sys
from collections.abc import Collection
from itertools import chain
from json.encoder import encode_basestring_ascii
from types import FunctionType, GetSetDescriptorType, MemberDescriptorType

from record_plan import SCALARS, Item

MOST_EXACT = 2**53
# Python takes quadratic time to spell a long number, and may refuse to.
MOST_BITS = 2000
MOST_FIELDS = 4
LONGEST_VARIABLE = 40
LONGEST_QUICK_TUPLE = 16
MOST_KEY_DEPTH = 8
NUMBER_MODULES = ("fractions", "decimal")
ATOMS = SCALARS | {str, bytes}

quoted = encode_basestring_ascii


def quick_text(value: Item) -> str | None:
    """For the commonest values, none of which can change. It calls no Python, so it needs little of the stack."""
    kind = type(value)
    if kind is tuple and len(value) <= LONGEST_QUICK_TUPLE:
        text = ""
        for part in value:
            if type(part) is not int or not -MOST_EXACT < part < MOST_EXACT:
                return None
            text = f"{text},{part}"
        return f"[{text[1:]}]"
    if kind is int:
        if -MOST_EXACT < value < MOST_EXACT:
            return str(value)
        return f'{{"number":"{value}"}}' if value.bit_length() <= MOST_BITS else '{"object":"int"}'
    if kind is bool:
        return "true" if value else "false"
    if kind is str:
        return quoted(value)
    if kind is float or kind is complex:
        return f'{{"number":"{value!r}"}}'
    return "null" if value is None else None


def variable_text(value: Item) -> str:
    """It is logged again at each step, so a long one is left out."""
    return "null" if type(value) is str and len(value) > LONGEST_VARIABLE else quick_text(value) or "null"


def is_a(value: Item, kinds: type | tuple[type, ...]) -> bool:
    """`isinstance` may ask the value itself."""
    return issubclass(type(value), kinds)


def is_from(value: Item, module: str, name: str) -> bool:
    """Whether it is of a class of a module that the program may not have imported."""
    kind = getattr(sys.modules.get(module), name, None)
    return isinstance(kind, type) and is_a(value, kind)


def class_member(kind: type, name: str) -> Item:
    return next((vars(base)[name] for base in kind.__mro__ if name in vars(base)), None)


def own_fields(owner: Item) -> dict[str, Item]:
    descriptor = class_member(type(owner), "__dict__")
    is_plain = type(descriptor) in (GetSetDescriptorType, MemberDescriptorType)
    return descriptor.__get__(owner) if is_plain else {}


def field_of(owner: Item, name: str) -> Item:
    """None if there is none. A property is not called."""
    if is_a(owner, type):
        return class_member(owner, name)
    fields = own_fields(owner)
    if name in fields:
        return fields[name]
    member = class_member(type(owner), name)
    try:
        return member.__get__(owner) if type(member) is MemberDescriptorType else member
    except AttributeError:
        return None


def is_plain_key(key: Item, depth: int = 0) -> bool:
    """Whether it can be hashed and compared with none of the person's code."""
    kind = type(key)
    if kind in ATOMS or (kind is tuple and ATOMS.issuperset(map(type, key))):
        return True
    methods = [class_member(kind, name) for name in ("__hash__", "__eq__")]
    written = [method for method in methods if type(method) is FunctionType]
    # A dataclass's are made from text, and so have no file.
    files = {method.__code__.co_filename for method in written if method.__module__ not in ("enum", *NUMBER_MODULES)}
    if depth > MOST_KEY_DEPTH or not files <= {"<string>"}:
        return False
    if is_a(key, (tuple, frozenset)):
        return all(is_plain_key(part, depth + 1) for part in items_of(key))
    return not files or all(is_plain_key(part, depth + 1) for part in fields_of(key))


def are_plain_keys(keys: Collection[Item]) -> bool:
    kinds = set(map(type, keys))
    if kinds <= ATOMS or (kinds == {tuple} and ATOMS.issuperset(map(type, chain.from_iterable(keys)))):
        return True
    return all(map(is_plain_key, keys))


def items_of(value: Item) -> list[Item]:
    """Of a tuple or a frozenset."""
    return list(tuple.__iter__(value) if is_a(value, tuple) else frozenset.__iter__(value))


def fields_of(value: Item) -> list[Item]:
    slots = [name for name, member in vars(type(value)).items() if type(member) is MemberDescriptorType]
    return [*own_fields(value).values(), *(field_of(value, name) for name in slots)]


def other_text(value: Item) -> str:
    """For what has no items."""
    kind = type(value)
    if is_from(value, "enum", "Enum"):
        return f'{{"object":{quoted(str(field_of(value, "_name_")))}}}'
    if is_from(value, "numpy", "generic"):
        return quick_text(value.item()) or f'{{"object":{quoted(kind.__name__)}}}'
    if kind is bytes:
        return quoted(value.decode("latin-1"))
    if kind.__module__ in NUMBER_MODULES and is_from(value, "numbers", "Number"):
        return f'{{"number":{quoted(str(value))}}}'
    for base, bare in ((int, int.__int__), (float, float.__float__), (str, str.__str__)):
        if issubclass(kind, base):
            return quick_text(bare(value)) or "null"
    fields = [quick_text(field) or "null" for field in fields_of(value) if type(field) in ATOMS][:MOST_FIELDS]
    return f'{{"object":{quoted(kind.__name__)},"fields":[{",".join(fields)}]}}'


def is_rows(value: Item) -> bool:
    """Whether a tuple or a string is laid out as a grid."""
    if type(value) is str:
        width = value.find("\n", 1)
        return 0 < width < len(value) - 1 and len(set(map(len, value.strip("\r\n").splitlines()))) == 1
    if type(value) is not tuple or not value or type(value[0]) not in (tuple, list, str):
        return False
    first = value[0]
    return len(first) > 1 and all(type(row) is type(first) and len(row) == len(first) for row in value)
