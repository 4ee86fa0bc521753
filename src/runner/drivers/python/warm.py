"""Runs a Python program again and again, each time in a fork. The protocol is in docs/drivers.md.

It imports little, since every module that it holds makes a fork slower.
"""

import atexit
import builtins
import gc
import os
import sys
from _io import _IOBase

assert sys.platform != "win32"

PROGRAM = os.path.abspath(sys.argv[1])
UNITS_A_MEGABYTE = 1 << 20 if sys.platform == "darwin" else 1 << 10
# Standard modules that are the same in a fork as when it imports them itself.
PRELOADABLE = {
    *("array", "bisect", "collections", "copy", "dataclasses", "decimal", "enum", "fractions", "functools", "heapq"),
    *("itertools", "math", "operator", "pprint", "queue", "random", "re", "string", "threading", "typing"),
}


def preload(source: bytes) -> None:
    """Ends the server if a file of the person's takes a module's place, since that must run for each case."""
    before = set(sys.modules)
    for line in source.decode(errors="replace").splitlines():
        if line.startswith(("import ", "from ")):
            for name in PRELOADABLE.intersection(line.replace(",", " ").split()):
                __import__(name)
    library = os.path.dirname(os.__file__)
    for name in set(sys.modules) - before:
        if not (getattr(sys.modules[name], "__file__", None) or library).startswith(library):
            sys.exit()


def room() -> int:
    """How many more calls fit in the limit on recursion."""
    try:
        return room() + 1
    except RecursionError:
        return 0


def hide_calls(count: int) -> None:
    """Keeps the calls that lead to the program from counting towards that limit."""
    get_limit, set_limit = sys.getrecursionlimit, sys.setrecursionlimit
    set_limit(get_limit() + count)
    vars(sys).update(
        getrecursionlimit=lambda: get_limit() - count,
        setrecursionlimit=lambda limit: set_limit(limit + count),
    )


def become_main() -> None:
    main = sys.modules["__main__"] = type(sys)("__main__")
    vars(main).update(__file__=PROGRAM, __cached__=None, __builtins__=builtins, __annotations__={})
    sys.path[0] = os.path.dirname(PROGRAM)
    del sys.argv[0]


def serve() -> None:
    """Returns only in a fork, which has the streams of its case."""
    replies = os.open(os.environ["CHECK_REPLIES"], os.O_WRONLY | os.O_APPEND)
    mark = os.environ["CHECK_MARK"].encode()
    reply = '{"functions":[]}\n'
    # A fork's collector would otherwise touch, and so copy, every object of the server.
    gc.freeze()
    while os.write(replies, reply.encode()) and os.write(1, mark) and os.read(0, 1):
        child = os.fork()
        if child == 0:
            os.close(replies)
            for stream, name in enumerate(("input.txt", "stdout", "stderr")):
                file = os.open(name, os.O_WRONLY | os.O_CREAT if stream else os.O_RDONLY, 0o666)
                os.dup2(file, stream)
                os.close(file)
            return
        _, status, usage = os.wait4(child, 0)
        seconds, megabytes = usage.ru_utime + usage.ru_stime, usage.ru_maxrss / UNITS_A_MEGABYTE
        reply = f'{{"end":{int(status != 0)},"seconds":{seconds},"megabytes":{megabytes}}}\n'
    sys.exit()


def flush_files() -> None:
    # The collector lists only what the program has made.
    for file in (sys.stdout, *gc.get_objects(), sys.__stdout__, sys.__stderr__):
        if file is sys.stdout or issubclass(type(file), _IOBase):
            try:  # noqa: SIM105 - contextlib is slow to import
                file.flush()
            except ValueError:
                pass  # It has been closed or detached.


def finish() -> None:
    """What a program can see of Python's own ending, which would take longer than a small case does."""
    if "threading" in sys.modules:
        sys.modules["threading"]._shutdown()
    atexit._run_exitfuncs()
    flush_files()
    # This runs the `__del__` methods, which may print.
    del sys.modules["__main__"]
    gc.collect()
    flush_files()
    os._exit(0)


with open(PROGRAM, "rb") as program:
    SOURCE = program.read()
CODE = compile(SOURCE, PROGRAM, "exec", dont_inherit=True)
become_main()
preload(SOURCE)
hide_calls(room() - eval("room()"))
serve()
try:
    eval(CODE, vars(sys.modules["__main__"]))
except SystemExit as ending:
    if ending.code not in (None, 0):
        raise
finish()
