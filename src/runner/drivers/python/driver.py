"""Calls a Python solution for Check My Solution. The protocol is in docs/drivers.md."""

from __future__ import annotations

import ast
import contextlib
import functools
import inspect
import io
import json
import math
import os
import sys
import time
import traceback
import types
from collections import deque
from collections.abc import Callable, Iterator, Mapping

from usual_modules import supply

ARITY = int(os.environ["CHECK_ARITY"])
ORIGIN = os.environ["CHECK_ORIGIN"]
WANTED = os.environ["CHECK_FUNCTION"]
LONGEST_TEXT = 1000
# LeetCode, whose solutions are a `class Solution`, lets them recurse far deeper than Python does.
JUDGE_RECURSION_LIMIT = 550_000
# Called after each call, and after a load that fails. Only a recorded run has one.
ENDINGS: list[Callable[[BaseException | None], None]] = []


class ReadInput(BaseException):
    """Not an Exception, so that a solution's own handlers let it through."""


class NoInput:
    """Stands in for standard input. Naming a method, as in `input = sys.stdin.readline`, is not yet a read."""

    def read(self, *_: object, **__: object) -> str:
        raise ReadInput

    __iter__ = __next__ = readline = readlines = detach = reconfigure = fileno = read

    @property
    def buffer(self) -> NoInput:
        return self

    def __getattr__(self, name: str) -> object:
        return getattr(sys.__stdin__, name)


class Output(io.TextIOWrapper):
    def close(self) -> None:
        self.flush()


class Channel:
    """Takes the streams for the runner, and gives the solution others."""

    def __init__(self) -> None:
        self.requests = os.fdopen(os.dup(0))
        self.marks = os.dup(1)
        self.mark = os.environ["CHECK_MARK"].encode()
        self.replies = os.open(os.environ["CHECK_REPLIES"], os.O_WRONLY | os.O_APPEND)
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(1, 2)
        self.outputs = [Output(os.fdopen(os.dup(1), "wb"), "utf-8", "replace", line_buffering=True) for _ in range(2)]
        sys.stdin, (sys.stdout, sys.stderr) = NoInput(), self.outputs

    def reply(self, message: Mapping[str, object]) -> None:
        os.write(self.replies, json.dumps(message, separators=(",", ":")).encode() + b"\n")
        for stream in (*self.outputs, sys.stdout):
            with contextlib.suppress(Exception):  # The solution may have replaced or detached it.
                stream.flush()
        os.write(self.marks, self.mark)


def plain(value: object, depth: int = 0) -> object:
    if hasattr(value, "tolist"):  # NumPy's arrays and scalars
        value = value.tolist()
    if isinstance(value, (list, tuple, deque)) and depth < 3:
        if set(map(type, value)) <= {int, bool, str}:
            return list(value)
        return [plain(item, depth + 1) for item in value]
    if value is None or isinstance(value, (int, str)) or (isinstance(value, float) and math.isfinite(value)):
        return value
    return {"text": repr(value)[:LONGEST_TEXT]}


def failure(error: BaseException) -> dict[str, object]:
    causes = {ReadInput: "input", EOFError: "input", SystemExit: "exit", MemoryError: "memory"}
    cause = next((name for kind, name in causes.items() if isinstance(error, kind)), "error")
    lines = [line for frame, line in traceback.walk_tb(error.__traceback__) if frame.f_code.co_filename == ORIGIN]
    place = {"line": lines[-1], "topLine": lines[0]} if lines else {}
    return {"cause": cause, "detail": f"{type(error).__name__}: {error}".rstrip(": "), **place}


def accepts(function: Callable[..., object], count: int) -> bool:
    try:
        if sys.version_info >= (3, 14):
            # Annotations are lazy now, and may name what was never imported.
            from annotationlib import Format

            signature = inspect.signature(function, annotation_format=Format.FORWARDREF)
        else:
            signature = inspect.signature(function)
        signature.bind(*[None] * count)
    except (TypeError, ValueError):
        return False
    return True


class Function:
    def __init__(self, name: str, callee: str, sample: Callable[..., object], call: Callable[..., object]) -> None:
        fit = "private" if name.startswith("_") else "public"
        self.description = {"name": name, "callee": callee, "fit": fit if accepts(sample, ARITY) else "never"}
        self.call = call


def call_method(owner: type, name: str, *arguments: object) -> object:
    return getattr(owner(), name)(*arguments)


def find_functions(scope: dict[str, object]) -> Iterator[Function]:
    for name, value in list(scope.items()):
        if not name.isidentifier():  # As the recorder's are not.
            continue
        is_own = getattr(value, "__module__", None) == scope["__name__"]
        if inspect.isclass(value) and is_own:
            for key in [key for key in vars(value) if not key.startswith("__") and accepts(value, 0)]:
                try:
                    method = getattr(object.__new__(value), key)
                except Exception:
                    continue
                if inspect.isroutine(method):
                    yield Function(key, f"{name}().{key}", method, functools.partial(call_method, value, key))
        elif callable(value) and (is_own or name == WANTED):
            yield Function(name, name, value, value)


def import_from(folder: str) -> None:
    """Puts a folder first, also for a module that this driver has already imported from elsewhere."""
    sys.path[0:1] = [folder]
    for name in set(sys.modules) - {"__main__", *sys.builtin_module_names}:
        if os.path.isfile(os.path.join(folder, f"{name}.py")) and f"{name}.py" != os.path.basename(ORIGIN):
            del sys.modules[name]


def start_recording(text: str, scope: dict[str, object]) -> types.CodeType:
    """The code that is to run in the file's place."""
    from record_rewrite import compile_quietly, rewrite
    from recorder import Recorder

    tree, plan = rewrite(text)
    ENDINGS.append(Recorder(plan, ORIGIN, text, scope).finish)
    return compile_quietly(tree, ORIGIN)


def finish(error: BaseException | None = None) -> None:
    for ending in ENDINGS:
        ending(error)


def load() -> tuple[list[Function], list[str]]:
    """The file's functions, and the imports that it lacks."""
    with open("source", encoding="utf-8") as source:
        text = source.read()
    tree = ast.parse(text)
    module = sys.modules["checked"] = types.ModuleType("checked")
    module.__file__ = ORIGIN
    lacking = supply(tree, vars(module))
    if any(isinstance(node, ast.ClassDef) and node.name == "Solution" for node in tree.body):
        sys.setrecursionlimit(JUDGE_RECURSION_LIMIT)
    code = compile(tree, os.environ.get("CHECK_FRAMES", ORIGIN), "exec", dont_inherit=True)
    if "CHECK_RECORD" in os.environ:
        code = start_recording(text, vars(module))
    import_from(os.path.dirname(ORIGIN))
    exec(code, vars(module))
    return list(find_functions(vars(module))), lacking


def serve() -> None:
    channel = Channel()
    reply = channel.reply
    if sys.platform == "win32":
        from windows_job import confine

        confine(lambda: reply({"cause": "memory", "detail": "", "fatal": True}))
    if hasattr(sys, "set_int_max_str_digits"):
        sys.set_int_max_str_digits(0)
    try:
        functions, lacking = load()
    except BaseException as error:
        finish(error)
        reply(failure(error))
        return
    reply({"functions": [function.description for function in functions], "supplied": lacking})
    for request in channel.requests:
        index, kept, *arguments = json.loads(request)
        try:
            start = time.process_time()
            value = functions[index].call(*arguments)
            finish()
            answer = {"seconds": time.process_time() - start, "value": plain(value)}
            reply({**answer, "left": plain(arguments[kept])} if kept >= 0 else answer)
        except BaseException as error:
            finish(error)
            reply(failure(error))


def call_once(path: str) -> None:
    """Under a debugger, which is to have the streams and any exception."""
    with open(path, encoding="ascii") as request:
        index, _, *arguments = json.load(request)
    print(repr(load()[0][index].call(*arguments)))


if "CHECK_REQUEST" in os.environ:
    call_once(os.environ["CHECK_REQUEST"])
else:
    serve()
