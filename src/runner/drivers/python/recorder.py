"""Records a run of Python code that record_rewrite.py has rewritten. The log is in docs/recorders.md."""

from __future__ import annotations

import atexit
import functools
import os
import sys
from collections.abc import Callable
from importlib import import_module
from types import TracebackType

from record_calls import Calls
from record_log import Log, Site
from record_output import Output
from record_outside import outside_of
from record_plan import SCALARS, Hook, Item, Plan, hidden
from record_registry import Registry
from record_room import MAY_ASK, fits, has_native_room, has_room
from record_shortcuts import QuickHooks
from record_values import quoted

MOST_ARGUMENTS = 10


def unpacked(arguments: Item) -> Item:
    """What `*arguments` gave a call, as far as that can be had again."""
    return arguments if type(arguments) in (tuple, list) else ()


# Takes a hook's place after the recording has stopped. With `*arguments` a call would take twice as long.
idle: Hook = eval(f"lambda result, {', '.join(f'_{index}=None' for index in range(MOST_ARGUMENTS))}: result")


class Recorder:
    def __init__(self, plan: Plan, file: str, source: str | bytes, scope: dict[str, Item]) -> None:
        """`file` is what the code was compiled as, and `scope` has its globals."""
        sites, variables, plain = plan
        self.file = file
        self.source = source
        # Code that runs plain is given nothing.
        self.scope = {} if plain else scope
        self.log = Log(self.let_go, lambda: self.provide(log=self.log.add_in_turn))
        self.registry = Registry(self.log, len(variables))
        self.output = Output(self.log, file, self.site_on)
        folder = os.path.dirname(os.environ["CHECK_ORIGIN"])
        self.hooks = QuickHooks(self.registry, Calls(self.registry, self.output, file, folder))
        self.sites = [Site(self.log, number, line, names) for number, (_, line, names, _) in enumerate(sites)]
        # For prints and crashes, which are known only by their lines.
        self.lines = {site.line: site for site, (kind, *_) in zip(self.sites, sites) if kind == "line"}
        self.table: list[Hook] = [
            idle if kind == "line" else getattr(self.hooks, kind)(site, *details)
            for site, (kind, _, _, details) in zip(self.sites, sites)
        ]
        self.provide(hooks=self.table, log=self.log.entries.append, on=True, unpacked=unpacked)
        self.provide(room=has_room, native_room=has_native_room, too_deep=RecursionError, near=[0])
        self.provide(fits=fits, may_ask=MAY_ASK)
        self.provide(type=type, scalars=SCALARS, slice=slice, stream=self.output.stream, write=self.output.plain_write)
        for site in self.sites:
            self.log.entries.append(site.declaration)
        for number, (name, owner) in enumerate(variables):
            self.log.entries.append(f'["variable",{number},{quoted(name)},{quoted(owner)}]')
        if plain:
            self.log.give_up(*plain)
        self.watch_endings("threading" in str(source))

    def provide(self, **values: object) -> None:
        self.scope.update({hidden(name): value for name, value in values.items()})

    def let_go(self) -> None:
        self.provide(on=False)
        self.scope = {}
        self.table[:] = [idle] * len(self.table)
        self.output.release()
        self.registry.clear()

    def site_on(self, line: int) -> Site:
        if line not in self.lines:
            self.lines[line] = Site(self.log, len(self.sites), line)
            self.sites.append(self.lines[line])
            self.log.add(self.lines[line].declaration)
        return self.lines[line]

    def watch_endings(self, has_threads: bool) -> None:
        plain_exit = os._exit

        def exit_now(status: int) -> None:
            self.finish()
            plain_exit(status)

        vars(os)["_exit"] = exit_now
        if has_threads:
            module = vars(import_module("threading"))
            module["excepthook"] = functools.partial(self.thread_failed, module["excepthook"])

    def thread_failed(self, report: Callable[[Item], None], failure: Item) -> None:
        self.finish(failure.exc_value)
        report(failure)

    def program_failed(self, kind: type[BaseException], error: BaseException, _: TracebackType | None) -> None:
        self.finish(error)
        sys.__excepthook__(kind, error, error.__traceback__)

    def last_place(self, error: BaseException) -> TracebackType | None:
        """The last in the person's file. Any frames of the recorder's that come after it are taken off."""
        place, last = error.__traceback__, None
        while place:
            if place.tb_frame.f_code.co_filename == self.file:
                last = place
            place = place.tb_next
        following = last.tb_next if last else None
        if last and following and os.path.dirname(following.tb_frame.f_code.co_filename) == os.path.dirname(__file__):
            last.tb_next = None
        return last

    def finish(self, error: BaseException | None = None) -> None:
        """Logs whatever the hooks have missed, and puts the log on disk."""
        place = error and self.last_place(error)
        self.log.flush()
        if not self.log.is_open:
            return
        site = self.site_on(place.tb_lineno) if place else self.sites[self.log.last_site]
        variables = tuple(map(place.tb_frame.f_locals.get, site.names)) if place else ()
        self.hooks.step(site, variables, self.registry.compare_all)
        if place and isinstance(error, IndexError):
            self.hooks.step(site, variables, self.log_outside, place)
        self.log.flush()

    def log_outside(self, place: TracebackType) -> None:
        box, indexes = outside_of(self.source, place) or (None, [])
        while indexes and id(box) not in self.registry.copies and type(box) is tuple and indexes[0] < len(box):
            box = box[indexes.pop(0)]
        if id(box) in self.registry.copies:
            self.registry.emit(f'["outside",{self.registry.copies[id(box)].id},{",".join(map(str, indexes))}]')

    def end(self) -> None:
        """Nothing of the program's is held after it, so its files are closed as Python shuts down."""
        self.finish()
        self.log.close()


def record_program(plan: Plan, file: str, scope: dict[str, Item]) -> None:
    """Called by the first statement of what record_build.py has compiled. From then on that passes for the script."""
    del sys.argv[0]
    scope["__file__"] = file
    with open(file, "rb") as script:
        source = script.read()
    # For its warnings.
    compile(source, file, "exec", dont_inherit=True)
    recorder = Recorder(plan, file, source, scope)
    sys.excepthook = recorder.program_failed
    atexit.register(recorder.end)
