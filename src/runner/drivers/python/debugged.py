"""Under a debugger: runs a program, or the driver for one call, with the case on standard input."""

from __future__ import annotations

import os
import sys
import traceback
import types

SCRIPT = os.path.abspath(os.environ["CHECK_SCRIPT"])
# The file that the solution's frames name. For unsaved text it is a copy, which the debugger maps to the document.
FRAMES = os.environ["CHECK_FRAMES"]


def report(kind: type[BaseException], error: BaseException, trace: types.TracebackType | None) -> None:
    """Prints a traceback from the solution's first frame on, and with no link to a copy."""
    while trace and trace.tb_frame.f_code.co_filename != FRAMES:
        trace = trace.tb_next
    text = "".join(traceback.format_exception(kind, error, trace))
    is_copy = os.environ["CHECK_ORIGIN"] != FRAMES
    sys.stderr.write(text.replace(FRAMES, os.environ["CHECK_FILE_NAME"]) if is_copy else text)


def run() -> None:
    os.dup2(os.open("input.txt", os.O_RDONLY | getattr(os, "O_BINARY", 0)), 0)
    sys.stdin = os.fdopen(0, encoding="utf-8", closefd=False)
    sys.excepthook = report
    with open(SCRIPT, encoding="utf-8") as script:
        code = compile(script.read(), SCRIPT if "CHECK_REQUEST" in os.environ else FRAMES, "exec", dont_inherit=True)
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    main.__file__ = sys.argv[0] = SCRIPT
    sys.path[0] = os.path.dirname(SCRIPT)
    exec(code, vars(main))


run()
