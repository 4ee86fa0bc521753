"""For driver.py on Windows, where the runner may see only a launcher, and has no process groups."""

from __future__ import annotations

import ctypes
import os
import struct
import sys
import threading
import time
from collections.abc import Callable

assert sys.platform == "win32"

MOST_BYTES = int(os.environ["CHECK_MEMORY"]) << 20
MOST_PROCESSES = 256
KILL_ON_JOB_CLOSE = 0x2000
PROCESS_ID_LIST, EXTENDED_LIMITS = 3, 9
QUERY_AND_READ = 0x1010
# JOBOBJECT_EXTENDED_LIMIT_INFORMATION, whose third field is the flags, and PROCESS_MEMORY_COUNTERS.
LIMITS = struct.Struct("2qI2NIN2I6Q4N")
COUNTERS = struct.Struct("2I8N")

kernel = ctypes.WinDLL("kernel32")


def resident_bytes(pid: int) -> int:
    process = kernel.OpenProcess(QUERY_AND_READ, False, pid)
    counters = ctypes.create_string_buffer(COUNTERS.size)
    kernel.K32GetProcessMemoryInfo(process, counters, COUNTERS.size)
    kernel.CloseHandle(process)
    return int(COUNTERS.unpack(counters.raw)[3])


def members(job: int) -> tuple[int, ...]:
    listing = struct.Struct(f"2I{MOST_PROCESSES}N")
    buffer = ctypes.create_string_buffer(listing.size)
    kernel.QueryInformationJobObject(job, PROCESS_ID_LIST, buffer, listing.size, None)
    fields = listing.unpack(buffer.raw)
    return fields[2 : 2 + fields[1]]


def confine(on_excess: Callable[[], None]) -> None:
    """Makes whatever this process starts end with it, and calls back if together they hold too much memory."""
    job = kernel.CreateJobObjectW(None, None)
    limits = LIMITS.pack(0, 0, KILL_ON_JOB_CLOSE, *[0] * 16)
    kernel.SetInformationJobObject(job, EXTENDED_LIMITS, limits, LIMITS.size)
    kernel.AssignProcessToJobObject(job, ctypes.c_void_p(kernel.GetCurrentProcess()))

    def watch() -> None:
        while sum(map(resident_bytes, members(job))) <= MOST_BYTES:
            time.sleep(0.1)
        on_excess()

    threading.Thread(target=watch, daemon=True).start()
