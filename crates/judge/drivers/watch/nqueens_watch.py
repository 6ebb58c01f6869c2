"""Runs nqueens_solution.py as the judge would, and reports its search. src/search/watched.rs describes the report."""

from __future__ import annotations

import atexit
import gc
import json
import os
import runpy
import signal
import sys
import threading
import time
from types import TracebackType
from typing import Any

from nqueens_calls import Recording
from nqueens_loops import Source
from nqueens_reading import Unsure, read
from nqueens_steps import Steps

FILE = "nqueens_solution.py"


def main() -> None:
    order = json.loads(os.environ["NQUEENS_WATCH"])
    with open(FILE, encoding="utf-8") as file:
        source = Source(file.read())

    def report(cut: str | None) -> None:
        sys.settrace(None)
        if hasattr(signal, "setitimer"):
            signal.setitimer(signal.ITIMER_REAL, 0)
        # The program may have left little room for recursion.
        sys.setrecursionlimit(sys.getrecursionlimit() + 1000)
        result: dict[str, Any]
        try:
            reading = read(recording.outermost, order["size"], order["is_told_size"])
            result = {"search": Steps(reading).as_json() | {"cut": cut}}
        except Unsure as doubt:
            result = {"unsure": str(doubt)}
        except Exception as error:  # noqa: BLE001
            # A fault of the watcher must not look like a crash of the program.
            result = {"unsure": f"searches in a way that the watcher fails on: {error!r}"}
        with open(order["report"], "w", encoding="ascii") as file:
            file.write(json.dumps(result, separators=(",", ":")))

    def end_early(reason: str) -> None:
        report(reason)
        # An exception would not do, since the program might catch it.
        os._exit(0)

    deadline = time.monotonic() + order["seconds"]
    recording = Recording(
        source, FILE, order["size"], set(order["restore"]), order["with_state"], order["steps"], deadline, end_early
    )
    # The recording only grows, and the collector would go through it again and again.
    gc.disable()
    if hasattr(signal, "setitimer"):
        # The recording looks at the clock only between turns, which does not help if the program hangs within one.
        signal.signal(signal.SIGALRM, lambda *_: end_early("timeout"))
        signal.setitimer(signal.ITIMER_REAL, min(max(order["seconds"], 0.01), 1e6))
    # This comes after the program's last thread has ended, and after its traceback if it crashes.
    atexit.register(report, None)
    run(recording)


def run(recording: Recording) -> None:
    def start() -> None:
        # Some programs search on a thread of their own, to get a larger stack.
        threading.settrace(recording.trace)
        sys.settrace(recording.trace)

    if "NQUEENS_FUNCTION" in os.environ:
        import nqueens_driver

        # The file may try its function out as it is loaded. That is not the search which was asked for.
        nqueens_driver.main(before_calls=start)
    else:
        sys.excepthook = show_crash
        start()
        runpy.run_path(FILE, run_name="__main__")


def show_crash(kind: type[BaseException], error: BaseException, frames: TracebackType | None) -> None:
    """Prints the traceback as if the program had run by itself."""
    while frames and frames.tb_frame.f_code.co_filename != FILE:
        frames = frames.tb_next
    sys.__excepthook__(kind, error.with_traceback(frames), frames)


if __name__ == "__main__":
    main()
