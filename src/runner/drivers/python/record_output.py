"""Logs what is printed, under the line that prints it. The streams stay the program's own, and buffer as they did."""

from __future__ import annotations

import io
import sys
from collections.abc import Callable
from types import FrameType

from record_log import Log, Site
from record_plan import Item
from record_values import is_a, quoted

STANDARD_OUTPUT = 1


class Output:
    def __init__(self, log: Log, file: str, site_on: Callable[[int], Site]) -> None:
        self.log = log
        self.file = file
        self.site_on = site_on
        self.stream: Item = sys.stdout
        self.descriptors = {STANDARD_OUTPUT, self.stream.fileno()}
        self.tapped: list[Item] = []
        # While a line is being printed piece by piece: the call that prints it, and the log's last entry.
        self.unfinished: tuple[int, int, str] | None = None
        self.plain_write = self.stream.write
        self.tap(self.stream)

    def tap(self, stream: Item) -> None:
        plain_write = stream.write

        def write(*arguments: Item) -> Item:
            try:
                count = plain_write(*arguments)
            except BaseException as error:
                # The traceback is to end in the person's code.
                error.__traceback__ = None
                raise
            self.printed(arguments[0])
            return count

        stream.write = write
        self.tapped.append(stream)

    def release(self) -> None:
        for stream in self.tapped:
            stream.__dict__.pop("write", None)
        self.tapped.clear()

    def is_output(self, stream: Item) -> bool:
        """A stream of the person's own class is recorded from within."""
        try:
            return type(stream).__module__ == "_io" and stream.fileno() in self.descriptors
        except (AttributeError, OSError, ValueError):
            return False

    def notice(self, value: Item) -> None:
        """Taps a stream that the program has made, as by `open(1, "w")`."""
        if type(value) is io.TextIOWrapper and "write" not in vars(value) and self.is_output(value):
            self.tap(value)

    def wrote_to(self, stream: Item, data: Item) -> None:
        if not is_a(stream, io.TextIOWrapper) and self.is_output(stream):
            self.wrote_bytes(STANDARD_OUTPUT, b"".join(data) if type(data) in (list, tuple) else data)

    def wrote_bytes(self, descriptor: int, data: Item) -> None:
        if descriptor in self.descriptors and type(data) in (bytes, bytearray, memoryview):
            self.printed(bytes(data).decode(errors="replace"))

    def printed(self, text: str) -> None:
        frame: FrameType | None = sys._getframe()
        while frame and frame.f_code.co_filename != self.file:
            frame = frame.f_back
        if not frame or not text or not self.log.is_open:
            return
        event = f'["print",{quoted(text)}]'
        entries = self.log.entries
        if self.unfinished == (id(frame), frame.f_lasti, entries[-1]):
            self.log.add(event)
        else:
            site = self.site_on(frame.f_lineno)
            variables = frame.f_locals if site.names else {}
            site.step(tuple(map(variables.get, site.names)), event)
        self.unfinished = None if event.endswith('\\n"]') else (id(frame), frame.f_lasti, entries[-1])
