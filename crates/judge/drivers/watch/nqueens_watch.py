"""Runs nqueens_solution.py as the judge would, and reports its search. src/search/watched.rs describes the report."""

from __future__ import annotations

import contextlib
import gc
import json
import os
import runpy
import sys
import time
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
        # The program may have left little room for recursion.
        sys.setrecursionlimit(sys.getrecursionlimit() + 1000)
        result: dict[str, Any]
        try:
            reading = read(recording.outermost, order["size"], order["is_told_size"])
            result = {"search": Steps(reading).as_json() | {"cut": cut}}
        except Unsure as doubt:
            result = {"unsure": str(doubt)}
        with open(order["report"], "w", encoding="ascii") as file:
            file.write(json.dumps(result, separators=(",", ":")))

    def end_early(reason: str) -> None:
        # An exception would not do, since the program might catch it.
        with contextlib.suppress(Exception):
            report(reason)
        os._exit(0)

    deadline = time.monotonic() + order["seconds"]
    recording = Recording(
        source, FILE, order["size"], set(order["restore"]), order["with_state"], order["steps"], deadline, end_early
    )
    # The recording only grows, and the collector would go through it again and again.
    gc.disable()
    try:
        run(recording)
    finally:
        # A fault in the reading must not look like a crash of the program. Without a report, it counts as unsure.
        with contextlib.suppress(Exception):
            report(None)


def run(recording: Recording) -> None:
    if "NQUEENS_FUNCTION" in os.environ:
        import nqueens_driver

        # The file may try its function out as it is loaded. That is not the search which was asked for.
        nqueens_driver.main(before_calls=lambda: sys.settrace(recording.trace))
    else:
        sys.settrace(recording.trace)
        runpy.run_path(FILE, run_name="__main__")


if __name__ == "__main__":
    main()
