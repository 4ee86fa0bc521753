"""What a call may have changed, judged by the function that was really called, whatever its name in the code."""

from __future__ import annotations

import os
from collections.abc import Sequence
from functools import partial
from io import TextIOWrapper
from types import (
    BuiltinFunctionType,
    FunctionType,
    MethodDescriptorType,
    MethodType,
    MethodWrapperType,
    ModuleType,
    WrapperDescriptorType,
)

from record_arrays import is_array
from record_output import Output
from record_plan import MUTATORS, Item
from record_registry import Registry
from record_values import field_of, is_a, is_from

DESCRIPTORS = (MethodDescriptorType, WrapperDescriptorType)
HEAP_FUNCTIONS = ("heappush", "heappop", "heappushpop", "heapreplace", "heapify")
# What `put` and `get` do to the container inside each.
QUEUES = {"PriorityQueue": ("heappush", "heappop"), "LifoQueue": ("append", "pop"), "Queue": ("append", "popleft")}


class Calls:
    def __init__(self, registry: Registry, output: Output, file: str, folder: str) -> None:
        self.registry = registry
        self.output = output
        self.file = file
        # The person's other modules are here. They are not rewritten.
        self.folder = folder

    def is_own(self, callee: Item) -> bool:
        return type(callee) is FunctionType and callee.__code__.co_filename == self.file

    def is_harmless(self, callee: Item) -> bool:
        """A quick test for what is called most."""
        if type(callee) is BuiltinFunctionType:
            return callee.__module__ in ("math", "builtins") or callee.__name__.startswith(("bisect", "readline"))
        return (type(callee) is type and callee is not TextIOWrapper) or self.is_own(callee)

    def is_neighbour(self, callee: Item) -> bool:
        file = callee.__code__.co_filename if type(callee) is FunctionType else ""
        return file.startswith(self.folder + os.sep) and "site-packages" not in file

    def function(self, callee: Item, arguments: Sequence[Item], result: Item) -> None:
        kind = type(callee)
        if kind is partial:
            self.function(callee.func, (*callee.args, *arguments), result)
        elif kind is MethodType:
            self.unbound(callee.__func__, (callee.__self__, *arguments), result)
        elif kind in (BuiltinFunctionType, MethodWrapperType) and not is_a(callee.__self__, (ModuleType, type(None))):
            self.built_in_method(callee.__self__, callee.__name__, arguments, result)
        elif kind is BuiltinFunctionType:
            self.built_in(callee, arguments, result)
        else:
            self.unbound(callee, arguments, result)

    def method(self, receiver: Item, name: str, arguments: Sequence[Item], result: Item) -> None:
        if is_a(receiver, super):
            # A method of the person's own has been recorded from within, and leaves nothing more to find.
            self.built_in_method(receiver.__self__, name, arguments, result)
            return
        callee = field_of(receiver, name)
        if type(callee) in (FunctionType, *DESCRIPTORS) and not is_a(receiver, (type, ModuleType)):
            arguments = (receiver, *arguments)
        self.function(callee, arguments, result)

    def unbound(self, callee: Item, arguments: Sequence[Item], result: Item) -> None:
        if self.is_own(callee):
            return
        if self.is_neighbour(callee):
            self.registry.compare(arguments)
        elif arguments and type(callee) in (FunctionType, *DESCRIPTORS) and "." in callee.__qualname__:
            self.built_in_method(arguments[0], callee.__name__, arguments[1:], result)
        else:
            self.library(arguments, result)

    def built_in(self, callee: Item, arguments: Sequence[Item], result: Item) -> None:
        module, name = callee.__module__, callee.__name__
        if module == "_heapq" and arguments:
            # As `heappush_max` and `_heapify_max` are.
            name = name.replace("_max", "").lstrip("_")
        if name in HEAP_FUNCTIONS or (module == "_bisect" and name.startswith("insort")):
            self.registry.called(arguments[0], name, arguments, result)
        elif callee is os.write:
            self.output.wrote_bytes(*arguments)
        else:
            self.library(arguments, result)

    def built_in_method(self, receiver: Item, name: str, arguments: Sequence[Item], result: Item) -> None:
        box = self.registry.box_of(receiver)
        if name in ("write", "writelines") and arguments:
            self.output.wrote_to(receiver, arguments[0])
        elif box is None or is_array(box):
            self.library((receiver, *arguments), result)
        elif box is not receiver:
            put, get = next(methods for kind, methods in QUEUES.items() if is_from(receiver, "queue", kind))
            if name.startswith("put"):
                self.registry.called(box, put, arguments[:1], result)
            elif name.startswith("get"):
                self.registry.called(box, get, (), result)
        elif name in MUTATORS:
            self.registry.called(box, name, arguments, result)

    def library(self, arguments: Sequence[Item], result: Item) -> None:
        """By Python's custom, what changes an argument returns nothing, or that argument."""
        self.output.notice(result)
        self.registry.compare(arguments if result is None else [each for each in arguments if each is result])
