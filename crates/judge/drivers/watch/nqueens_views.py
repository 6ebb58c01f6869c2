"""Turns copies of a program's variables into the kinds of value that a trace can show."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from typing import Any

from nqueens_variables import LONGEST_TEXT, Copy, Value

Square = tuple[int, int]
# A value for the trace, such as {"set": [0, 2]}.
Shown = dict[str, Any]
# Gives a value's content in one kind of view, or None if that view does not fit it.
View = Callable[[Value], Any]

LARGEST_NUMBER = 1 << 62


def items_of(value: Value, *shapes: str) -> Any:
    return value.items if isinstance(value, Copy) and value.shape in shapes else None


def number(value: Value) -> int | None:
    return value if type(value) is int and abs(value) < LARGEST_NUMBER else None


def numbers(items: Any) -> list[int] | None:
    if items is None or not all(type(item) in (int, bool) and abs(item) < LARGEST_NUMBER for item in items):
        return None
    return list(map(int, items))


def members(value: Value) -> list[int] | None:
    """The members of a set, or the keys for which a dictionary of flags holds true."""
    pairs = items_of(value, "dict")
    if pairs is not None and all(type(pair.items) is tuple and pair.items[1] in (0, 1) for pair in pairs):
        value = Copy("set", [pair.items[0] for pair in pairs if pair.items[1]])
    found = numbers(items_of(value, "set"))
    return None if found is None else sorted(found)


def bits(value: Value) -> list[int] | None:
    if type(value) is not int or not 0 <= value < 1 << 200:
        return None
    return [at for at in range(value.bit_length()) if value >> at & 1]


def text(value: Value) -> str:
    if not isinstance(value, Copy):
        return repr(value) if type(value) is not int or number(value) is not None else "a huge number"
    if value.shape != "pile" and not any(items_of(item, "pile") is not None for item in value.items):
        parts = [text(item) for item in value.items[:LONGEST_TEXT]]
        if value.shape == "dict":
            parts = [part[1:-1].replace(", ", ": ", 1) for part in parts]
        whole = ("[{}]" if value.shape == "list" else "{{{}}}").format(", ".join(parts))
        if len(whole) <= LONGEST_TEXT:
            return whole
    count = value.items if value.shape == "pile" else len(value.items)
    return f"{count} item{'' if count == 1 else 's'}"


def rows_of(value: Value) -> list[Any] | None:
    rows = [row if type(row) is str else items_of(row, "list") for row in items_of(value, "list") or ()]
    return None if items_of(value, "list") is None or None in rows else rows


class Views:
    """The views for a board of one size, whose rows and columns the program counts from `base`."""

    def __init__(self, size: int, base: int) -> None:
        self.size = size
        self.base = base

    def choose(self, values: list[Value], is_mask: bool, is_drawable: bool) -> tuple[str, View]:
        """The first kind of view that fits all of a variable's `values`. A drawable mask is one of columns."""
        views: list[tuple[str, View]] = [
            *([("mask", self.mask)] if is_mask and is_drawable else []),
            *([("set", bits)] if is_mask else []),
            ("number", number),
            ("list", lambda value: numbers(items_of(value, "list"))),
            ("set", members),
            ("squares", self.grid(values)),
            ("squares", self.pairs),
        ]
        return next(((kind, view) for kind, view in views if None not in map(view, values)), ("note", text))

    def mask(self, value: Value) -> list[bool] | None:
        return [value >> col & 1 == 1 for col in range(self.size)] if type(value) is int else None

    def grid(self, values: list[Value]) -> View:
        """The view of a board that is kept as rows of cells. It shows the cells that are not blank."""
        boards = [rows for value in values if (rows := rows_of(value))]
        widths = {len(row) for rows in boards for row in rows}
        cells = Counter(cell for rows in boards[:20] for row in rows for cell in row)
        # A list of solutions grows row by row too, but has more kinds of cell than a queen and a blank.
        has_fixed_height = len(boards) > 1 and len(set(map(len, boards))) == 1
        is_board = len(cells) <= 2 or has_fixed_height
        if widths not in ({self.size}, {self.size + self.base}) or not is_board or not all(map(rows_of, values[-1:])):
            return lambda _: None
        shift = widths.pop() - self.size
        blank = next((cell for cell in (".", 0) if cell in cells), cells.most_common(1)[0][0])

        def view(value: Value) -> list[Square] | None:
            rows = rows_of(value)
            if rows is None or len(rows) > self.size + shift:
                return None
            return [
                (row - shift, col - shift)
                for row, line in enumerate(rows)
                for col, cell in enumerate(line)
                if min(row, col) >= shift and (cell == "Q" if "Q" in cells else cell != blank)
            ]

        return view

    def pairs(self, value: Value) -> list[Square] | None:
        """The view of a list or a set of squares."""
        pairs = [numbers(items_of(pair, "list")) or [] for pair in items_of(value, "list", "set") or ()]
        on_board = range(self.base, self.size + self.base)
        if items_of(value, "list", "set") is None or not all(len(pair) == 2 for pair in pairs):
            return None
        squares = {(row - self.base, col - self.base) for row, col in pairs}
        return sorted(squares) if all(row in on_board and col in on_board for row, col in pairs) else None
