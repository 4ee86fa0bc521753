"""The file of a recorded run, and its limits."""

from __future__ import annotations

import _thread
import os
import time
from collections.abc import Callable
from itertools import groupby
from operator import methodcaller

from record_plan import PASS, Item
from record_values import quoted, variable_text

# No value is spelled with a tab, so steps can be counted in the text.
STEP = '["at",\t'
FLUSH_SECONDS = 0.02
# So many are written as they come, since one endless call into C would keep the flushing thread from running.
EAGER_ENTRIES = 500
# A longer line is slower to make, since its memory has to come from the system.
ENTRIES_PER_LINE = 1000
# Only a loop that does nothing logs so many between two flushes, and it does so faster than they can be flushed.
FLOOD_ENTRIES = 200_000
# For the event that says so.
SPARE_BYTES = 64
# With more entries than so many to a step, most are passes that did nothing.
IDLE_SHARE = 3
IS_PASS = methodcaller("startswith", PASS)


def without_idle_passes(entries: list[str]) -> list[str]:
    """Keeps one pass of each loop between two steps."""
    return [entry for is_pass, run in groupby(entries, IS_PASS) for entry in (dict.fromkeys(run) if is_pass else run)]


class Log:
    def __init__(self, on_stop: Callable[[], None], on_flood: Callable[[], None]) -> None:
        flags = os.O_WRONLY | os.O_CREAT | os.O_TRUNC | getattr(os, "O_BINARY", 0)
        self.file = os.open(os.environ["CHECK_RECORD"], flags, 0o666)
        self.steps_left = int(os.environ["CHECK_RECORD_STEPS"])
        self.most_bytes = int(os.environ["CHECK_RECORD_BYTES"])
        self.bytes_left = self.most_bytes - SPARE_BYTES
        self.on_stop = on_stop
        self.on_flood = on_flood
        self.is_open = True
        # Of the last step that was written.
        self.last_site = 0
        # An estimate of what the recorder holds.
        self.memory = 0
        # Each is some events. The first has been written, and stays so that a hook can always look at the last.
        self.entries = [STEP]
        # Each write lets the program's thread run on, so a flush makes only one.
        self.lines: list[bytes] = []
        self.eager_left = EAGER_ENTRIES
        self.add: Callable[[str], None] = self.add_eagerly
        self.lock = _thread.RLock()
        # The `threading` module never hears of it, so the program can neither see it nor wait for it.
        _thread.start_new_thread(self.keep_flushing, ())

    def add_eagerly(self, entry: str) -> None:
        self.entries.append(entry)
        self.eager_left -= 1
        if self.eager_left == 0:
            self.add = self.entries.append
        try:  # noqa: SIM105 - a context manager needs the room that is lacking
            self.flush()
        except RecursionError:
            pass

    def add_in_turn(self, entry: str) -> None:
        """Waits for a flush that is under way, so that entries cannot pile up."""
        with self.lock:
            self.entries.append(entry)

    def keep_flushing(self) -> None:
        while self.is_open:
            time.sleep(FLUSH_SECONDS)
            self.flush()

    def flush(self) -> None:
        with self.lock:
            count = len(self.entries)
            if count > FLOOD_ENTRIES:
                self.on_flood()
            written = 0
            try:
                for start in range(1, count, ENTRIES_PER_LINE):
                    batch = self.entries[start : min(start + ENTRIES_PER_LINE, count)]
                    if self.is_open and not self.write(batch):
                        self.write_to_limit(batch)
                    written += len(batch)
            finally:
                del self.entries[:written]
                self.write_lines()
            if self.memory > self.most_bytes:
                self.stop("size")

    def write_to_limit(self, entries: list[str]) -> None:
        for entry in entries:
            if not self.write([entry]):
                self.stop("writes" if entry.count("\t") > self.steps_left else "size")
                return

    def write(self, entries: list[str]) -> bool:
        """False if they would pass a limit."""
        line = f"[{','.join(entries)}]\n"
        steps = line.count("\t")
        if len(entries) > IDLE_SHARE * steps and len(busy := without_idle_passes(entries)) < len(entries):
            return self.write(busy)
        if steps > self.steps_left or len(line) > self.bytes_left:
            return False
        self.lines.append(line.encode())
        if steps:
            start = line.rindex(STEP) + len(STEP)
            self.last_site = int(line[start : line.index("]", start)].partition(",")[0])
        self.steps_left -= steps
        self.bytes_left -= len(line)
        return True

    def write_lines(self) -> None:
        if self.lines:
            os.write(self.file, b"".join(self.lines))
            self.lines.clear()

    def stop(self, limit: str) -> None:
        self.close(f'["stop","{limit}"]')

    def give_up(self, cause: str, line: int, text: str) -> None:
        self.close(f'["plain",{{"cause":"{cause}","line":{line},"text":{quoted(text)}}}]')

    def close(self, event: str = "") -> None:
        with self.lock:
            if self.is_open:
                self.is_open = False
                self.lines.append(f"[{event}]\n".encode())
                self.write_lines()
                self.on_stop()


class Site:
    """A place in the code at which steps begin."""

    def __init__(self, log: Log, number: int, line: int, names: tuple[str, ...] = ()) -> None:
        self.log = log
        self.number = number
        self.line = line
        self.names = names
        self.opening = f"{STEP}{number}"
        self.declaration = f'["site",{number},{line},[{",".join(map(quoted, names))}]]'

    def step(self, variables: tuple[Item, ...], events: str) -> None:
        self.log.add(f"{','.join([self.opening, *map(variable_text, variables)])}],{events}")
