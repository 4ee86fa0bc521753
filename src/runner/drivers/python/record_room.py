"""Tells rewritten code whether its hooks fit within the limit on recursion, which the recorder leaves as it is."""

from __future__ import annotations

import functools
import sys

# Before Python 3.10 a RecursionError that is caught makes the next one fatal, so the limit must never be reached.
# There, setting the limit fails harmlessly some fifty calls short of it.
IS_OVERFLOW_FATAL = sys.version_info < (3, 10)
# Once a lambda has come near the limit, they all run as written, since asking could be what passes it.
MAY_ASK = [True]


def has_room(calls: int) -> bool:
    """Raises a RecursionError unless so many more calls fit."""
    if calls > 1:
        return has_room(calls - 1)
    if IS_OVERFLOW_FATAL:
        sys.setrecursionlimit(sys.getrecursionlimit())
    return True


@functools.lru_cache(maxsize=0)
def has_native_room(calls: int) -> bool:
    """The same for calls that pass through C, which have a limit of their own from Python 3.12."""
    return calls == 1 or has_native_room(calls - 1)


def fits(calls: int) -> bool:
    """For a lambda, which cannot catch the error."""
    try:
        return has_room(calls)
    except RecursionError:
        MAY_ASK[0] = False
        return False
