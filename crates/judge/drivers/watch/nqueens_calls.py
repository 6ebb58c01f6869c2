"""Records the calls of a program's recursive functions as it runs, without yet knowing what they mean."""

from __future__ import annotations

import time
from collections.abc import Callable
from dataclasses import dataclass, field
from types import FrameType
from typing import Any

from nqueens_loops import Function, Loop, Source
from nqueens_variables import Snapshot, Variables, callers, integers, is_same, restore, save

# The most lines that are kept of a call or of a turn. That is enough to tell one path through them from another.
MOST_LINES = 40


@dataclass
class Turn:
    """One turn of a search's loop. A call from a comprehension, or from outside the loop, is a turn of its own."""

    # The loop's integers at the start of the turn.
    values: dict[str, int]
    lines: list[int] = field(default_factory=list)
    calls: list[Call] = field(default_factory=list)
    # If the turn made a call: the line that came after that call, and the variables at the end of the turn.
    line_after: int = 0
    after: Snapshot | None = None


class Call:
    """One call of a recursive function. Its method `trace` is the trace function of the call's frame."""

    def __init__(self, recording: Recording, function: Function, frame: FrameType) -> None:
        self.recording = recording
        self.function = function
        self.parent: Call | None = None
        self.turns: list[Turn] = []
        self.children: list[Call] = []
        # The lines that ran outside the turns, and the loop that the call has reached, if any.
        self.lines: list[int] = []
        self.loop: Loop | None = None
        self.turn: Turn | None = None
        self.saved: dict[str, tuple[Any, Any]] = {}
        self.has_ended = False
        # What a call without children has returned, and the variables as it ends, if it is near the last row.
        self.result: object = None
        self.exit: Snapshot = {}

        # The integers of the frames between this call and its parent, the parent's own included.
        self.callers: dict[str, int] = {}
        self.called_from = 0
        for caller in callers(frame):
            self.callers = integers(caller.f_locals.items()) | self.callers
            self.called_from = self.called_from or caller.f_lineno
            if caller.f_code is frame.f_code:
                self.parent = getattr(caller.f_trace, "__self__", None)
                break
        if self.parent:
            self.depth: int = self.parent.depth + 1
            self.variables: Variables = self.parent.variables
        else:
            self.depth = 0
            self.variables = Variables(frame, recording.size, recording.source.assigned)
            self.callers = integers(frame.f_globals.items()) | self.callers
            self.called_from = frame.f_back.f_lineno if frame.f_back else 0
        code = frame.f_code
        names = frame.f_locals
        self.arguments = integers((name, names.get(name)) for name in code.co_varnames[: code.co_argcount])
        # The variables as the call begins, and as it reaches its loop. Some programs place their queen in between.
        self.entry = self.ready = self.variables.snapshot(frame)
        # The alarm may end the recording at any line, so a call joins it only once it is whole.
        if self.parent:
            self.parent.adopt(self)
        else:
            recording.outermost.append(self)

    def effect(self) -> tuple[object, frozenset[str]]:
        """What a call without children has done: its result, and the variables beyond its loop that it has changed."""
        changed = {name for name, value in self.entry.items() if not is_same(value, self.exit.get(name, value))}
        return self.result, frozenset(changed - self.function.assigned)

    def snapshot(self, frame: FrameType) -> Snapshot | None:
        return self.variables.snapshot(frame) if self.recording.with_state else None

    def adopt(self, child: Call) -> None:
        self.children.append(child)
        if self.turn is None:
            self.turns.append(Turn({}, calls=[child]))
        else:
            self.turn.calls.append(child)

    def trace(self, frame: FrameType, event: str, argument: Any) -> Any:
        if event == "line":
            self.reach(frame.f_lineno, frame)
        elif event == "return":
            # A generator comes here at each `yield` too, and is then resumed.
            self.has_ended = True
            self.result = argument if type(argument) in (int, bool) else None
            if not self.children and 0 < self.recording.size - self.depth <= 3:
                self.exit = self.variables.snapshot(frame)
            if self.turn and self.turn.calls:
                self.turn.after = self.snapshot(frame)
        return self.trace

    def reach(self, line: int, frame: FrameType) -> None:
        turn = self.turn
        if turn and self.loop and line in self.loop.body:
            if turn.calls and not turn.line_after:
                turn.line_after = line
            if len(turn.lines) < MOST_LINES:
                turn.lines.append(line)
            return
        if turn and turn.calls:
            turn.after = self.snapshot(frame)
        # Restoring must come last: before Python 3.13, another look at `f_locals` discards what was written there.
        if turn and self.saved:
            restore(self.variables, frame, self.saved)
        self.turn = None
        if self.loop and line in self.loop.body:
            self.begin_turn(line, frame)
            return
        if len(self.lines) < MOST_LINES and line not in self.lines:
            self.lines.append(line)
        for loop in self.function.loops:
            if line in loop.head:
                if not self.loop:
                    self.ready = (
                        self.variables.snapshot(frame) if self.recording.with_state or self.depth < 3 else self.entry
                    )
                self.loop = loop

    def begin_turn(self, line: int, frame: FrameType) -> None:
        names = frame.f_locals
        self.turn = Turn(integers([(name, names.get(name)) for name in self.function.assigned]), [line])
        self.turns.append(self.turn)
        if self.recording.to_restore:
            self.saved = save(self.variables, frame, self.recording.to_restore)
        self.recording.spend()


@dataclass
class Recording:
    """The calls of one run. Its method `trace` is the trace function for `sys.settrace`."""

    source: Source
    file: str
    size: int
    # The variables to put back after each turn, as the program itself may have forgotten to.
    to_restore: set[str]
    # Whether the variables are wanted at every step. The reading itself needs them only at the start of each call.
    with_state: bool
    # How many more turns to record, and until when. After that, `cut` is called with the reason.
    room: int
    deadline: float
    cut: Callable[[str], None]
    # The calls that have no call of the same function above them.
    outermost: list[Call] = field(default_factory=list)

    def trace(self, frame: FrameType, event: str, argument: Any) -> Any:
        code = frame.f_code
        function = self.source.functions.get(code.co_firstlineno)
        if function is None or code.co_name != function.name or code.co_filename != self.file:
            return None
        if resumed := getattr(frame.f_trace, "__self__", None):
            resumed.has_ended = False
            return resumed.trace
        call = Call(self, function, frame)
        # A call within a turn has been counted with that turn.
        if not (call.parent and call.parent.turn and call.parent.turn.calls == [call]):
            self.spend()
        return call.trace

    def spend(self) -> None:
        self.room -= 1
        if self.room < 0:
            self.cut("steps")
        if time.monotonic() > self.deadline:
            self.cut("timeout")
