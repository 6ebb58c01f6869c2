"""Copies a running program's variables, and puts old values back into them.

A copy holds only numbers, texts and containers of those, so comparing it runs none of the program's code.
"""

from __future__ import annotations

import copy
from collections import deque
from collections.abc import Iterable, Iterator
from itertools import islice
from types import FrameType
from typing import Any, NamedTuple

# A variable's value at one moment: a number, a text, a `Copy`, or None.
Value = Any
Snapshot = dict[str, Value]
# Where a variable is kept: a dictionary, and its key there.
Place = tuple[Any, str]

SEQUENCES = (list, tuple, deque, bytearray)
CONTAINERS = (*SEQUENCES, set, frozenset, dict)
SCALARS = {int, bool, str, type(None)}
# The most variables that are copied at a step, and the longest text.
MOST_VARIABLES = 40
LONGEST_TEXT = 70
# The most items of a dictionary that is taken for an object.
MOST_FIELDS = 6


class Copy(NamedTuple):
    """A copy of a container. Its shape is `list`, `set`, `dict`, or `pile` for one of which only the length is kept."""

    shape: str
    items: Any


class Variables:
    """The variables that a search can reach: its own, those of its objects, and those around it."""

    def __init__(self, frame: FrameType, size: int, assigned: set[str]) -> None:
        # A set of attacked squares may hold the whole board. Anything longer is no part of the search.
        self.longest = min(max((size + 2) ** 2, 100), 1000)
        self.most_rows = max(size + 2, 12)
        self.module = frame.f_globals["__name__"]
        self.around: dict[str, Place] = {
            name: (frame.f_globals, name) for name in frame.f_globals if name in assigned and name[0] != "_"
        }
        # The containers of the enclosing functions may be used only by the search's helpers.
        for outer in reversed(list(callers(frame))):
            names = outer.f_locals
            self.around.update((name, (names, name)) for name in names if isinstance(names[name], CONTAINERS))
        self.around = {
            name: place for name, place in self.around.items() if name[0] != "_" and self.is_data(place[0][place[1]])
        }

    def is_data(self, value: Any) -> bool:
        return type(value) in SCALARS or isinstance(value, CONTAINERS) or self.is_own_object(value)

    def is_own_object(self, value: Any) -> bool:
        return bool(type(value).__module__ == self.module)

    def places(self, frame: FrameType) -> Iterator[tuple[str, Place, Any]]:
        """Each variable's name, place and value. A container with several names comes once."""
        names = frame.f_locals
        waiting: list[tuple[str, Place]] = [(name, (names, name)) for name in names]
        waiting += [(name, place) for name, place in self.around.items() if name not in names]
        seen = set()
        for name, (owner, key) in waiting:
            value = owner.get(key)
            if type(value) in SCALARS or type(value) is tuple:
                yield name, (owner, key), value
            elif id(value) not in seen:
                seen.add(id(value))
                if is_record(value):
                    waiting += [(f"{name}[{field!r}]", (value, field)) for field in value]
                elif isinstance(value, CONTAINERS):
                    yield name, (owner, key), value
                elif self.is_own_object(value) and name.count(".") < 2:
                    for fields in (getattr(value, "__dict__", {}), vars(type(value))):
                        waiting += [(f"{name}.{field}", (fields, field)) for field in fields if field[:2] != "__"]

    def snapshot(self, frame: FrameType) -> Snapshot:
        return {name: self.copy(value) for name, _, value in islice(self.places(frame), MOST_VARIABLES)}

    def copy(self, value: Any, is_row: bool = False) -> Value:
        kind = type(value)
        if kind in SCALARS:
            return value[:LONGEST_TEXT] if kind is str else value
        if not isinstance(value, CONTAINERS):
            return "…"
        shape = "list" if isinstance(value, SEQUENCES) else "dict" if isinstance(value, dict) else "set"
        if len(value) <= self.longest:
            items = tuple(value.items() if isinstance(value, dict) else value)
            if SCALARS.issuperset(map(type, items)):
                return Copy(shape, items)
            if not is_row and (len(items) <= self.most_rows or type(items[0]) is tuple and len(items[0]) == 2):
                return Copy(shape, tuple([self.copy(item, is_row=True) for item in items]))
        return Copy("pile", len(value))


def is_record(value: Any) -> bool:
    """Whether this is a dictionary that only gives names to a few containers, as the fields of an object would."""
    is_small = type(value) is dict and 0 < len(value) <= MOST_FIELDS
    return is_small and all(type(key) is str and isinstance(item, CONTAINERS) for key, item in value.items())


def callers(frame: FrameType) -> Iterator[FrameType]:
    """The frames of the same file that led to this one, from the nearest outwards."""
    caller = frame.f_back
    while caller:
        if caller.f_globals is frame.f_globals and caller.f_code.co_name != "<module>":
            yield caller
        caller = caller.f_back


def integers(names: Iterable[tuple[str, Any]]) -> dict[str, int]:
    return {name: value for name, value in names if type(value) is int}


def is_same(one: Value, other: Value) -> bool:
    """Whether two copies are equal. Order does not count in a set, nor does a key that holds false in a dictionary."""
    if isinstance(one, Copy) and isinstance(other, Copy) and one.shape == other.shape in ("set", "dict"):
        differing = set(one.items) ^ set(other.items)
        return all(one.shape == "dict" and type(pair.items) is tuple and not pair.items[1] for pair in differing)
    return bool(one == other)


def save(variables: Variables, frame: FrameType, names: set[str]) -> dict[str, tuple[Any, Any]]:
    """For each of these variables: the object that it holds, and a deep copy of that."""
    return {name: (value, copy.deepcopy(value)) for name, _, value in variables.places(frame) if name in names}


def restore(variables: Variables, frame: FrameType, saved: dict[str, tuple[Any, Any]]) -> None:
    """Undoes all changes since `save`. For a local variable, that works only within the frame's trace function."""
    for name, (owner, key), now in list(variables.places(frame)):
        if name in saved:
            value, content = saved[name]
            refill(value, content)
            if now is not value:
                owner[key] = value


def refill(value: Any, content: Any) -> None:
    """Gives a container its old content. It stays the same object, and so do its rows, since others may share them."""
    if isinstance(value, (set, dict)):
        value.clear()
        value.update(content)
    elif isinstance(value, list) and len(value) == len(content) and all(type(row) is list for row in value + content):
        for row, old in zip(value, content):
            row[:] = old
    elif isinstance(value, (list, deque, bytearray)):
        value.clear()
        value.extend(content)
