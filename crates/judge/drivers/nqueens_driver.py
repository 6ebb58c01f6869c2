"""Calls the function in nqueens_solution.py. src/program/calls.rs describes the two files."""

import array
import builtins
import importlib
import json
import os
import sys
import time
import traceback
import types
from collections.abc import Callable, Iterable, Iterator
from typing import Any

# LeetCode imports these modules and every name in them, so solutions use both without an import.
MODULES = (
    "typing string re datetime collections heapq bisect copy math random statistics itertools functools operator "
    "io sys json"
)
NAME = "nqueens_solution"
TAKES_ANY_COLLECTION = os.environ.get("NQUEENS_COLLECTIONS") == "any"


class Array(array.array):  # type: ignore[type-arg]
    """Stands for both the module and its class, since solutions write `array(…)` as well as `array.array(…)`."""

    array = array.array


def load() -> types.ModuleType:
    """Runs nqueens_solution.py under another name than `__main__`, with LeetCode's imports."""
    solution = sys.modules[NAME] = types.ModuleType(NAME)
    names = vars(solution)
    modules = {name: importlib.import_module(name) for name in MODULES.split()}
    # The built-in names come last, so that `math.pow` does not replace the built-in `pow`.
    for module in [*modules.values(), builtins]:
        public = [name for name in vars(module) if not name.startswith("_")]
        names.update({name: getattr(module, name) for name in getattr(module, "__all__", public)})
    names.update(modules, array=Array, xrange=range, __file__="nqueens_solution.py")
    # The user's folder comes last, so that a classmate's `queue.py` does not hide a standard module.
    sys.path.append(os.path.dirname(os.environ["NQUEENS_ORIGINAL"]))
    with open("nqueens_solution.py", encoding="utf-8") as file:
        code = compile(file.read(), file.name, "exec")
    exec(code, names)  # noqa: S102
    return solution


def find(solution: types.ModuleType, name: str) -> Callable[[int], Any]:
    """The method of `Solution`, or else a plain function, or else the method of any of the solution's classes."""
    names = vars(solution)
    own = [value for value in names.values() if getattr(value, "__module__", None) == NAME]
    owners = [owner for owner in own if isinstance(owner, type) and hasattr(owner, name)]
    if names.get("Solution") in owners:
        owner = names["Solution"]
    elif not owners or any(value is names.get(name) for value in own):
        function: Callable[[int], Any] = getattr(solution, name)
        return function
    else:
        owner = owners[0]
    needs_object = not isinstance(vars(owner).get(name), (staticmethod, classmethod))
    return lambda size: getattr(owner() if needs_object else owner, name)(size)


def main(before_calls: Callable[[], None] = lambda: None) -> None:
    folder = os.environ["NQUEENS_CALLS"]
    with open(f"{folder}/sizes.txt", encoding="ascii") as file:
        sizes = [int(word) for word in file.read().split()]
    with open(f"{folder}/answers.txt", "a", encoding="ascii") as answers:
        try:
            function = find(load(), os.environ["NQUEENS_FUNCTION"])
            before_calls()
            for line in calls(function, sizes):
                print(line, file=answers, flush=True)
        except ModuleNotFoundError as error:
            if error.name == "sortedcontainers":
                print("needs sortedcontainers, which LeetCode has: run `pip install sortedcontainers`", file=answers)
            raise


def calls(call: Callable[[int], Any], sizes: list[int]) -> Iterator[str]:
    """Calls the function for each size, and yields the lines of answers.txt."""
    previous = ""
    for size in sizes:
        started = time.perf_counter_ns()
        result = call(size)
        # A generator does its work only while it is read.
        if TAKES_ANY_COLLECTION and isinstance(result, Iterator):
            result = as_lists(result)
        took = time.perf_counter_ns() - started
        answer = json.dumps(result, separators=(",", ":"), default=plain)
        del result
        yield f"{took} {'same' if answer == previous else answer}"
        previous = answer


def as_lists(value: Any) -> Any:
    """A copy with a list for each collection. A generator may yield the same board again after changing it."""
    is_collection = isinstance(value, Iterable) and not isinstance(value, (str, dict))
    return [as_lists(item) for item in value] if is_collection else value


def plain(value: Any) -> Any:
    """What JSON can hold of any other value. NumPy's numbers and arrays have `tolist`."""
    if hasattr(value, "tolist"):
        return value.tolist()
    return as_lists(value) if TAKES_ANY_COLLECTION and isinstance(value, Iterable) else repr(value)


def print_own_frames(kind: type[BaseException], error: BaseException, trace: Any) -> None:
    """Prints a traceback that starts in nqueens_solution.py."""
    while trace and trace.tb_frame.f_globals is globals():
        trace = trace.tb_next
    traceback.print_exception(kind, error, trace)


if __name__ == "__main__":
    sys.excepthook = print_own_frames
    main()
