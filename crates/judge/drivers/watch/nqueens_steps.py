"""Turns a reading of a program's calls into the steps of a search. src/search/watched.rs describes the result."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from nqueens_calls import Call, Turn
from nqueens_reading import Reading, Square, Unsure, depth_arguments, grids
from nqueens_variables import Snapshot, is_same
from nqueens_views import Views, members

# The most variables that are shown.
MOST_SHOWN = 12
DIRECTIONS: dict[str, Callable[[int, int], int]] = {
    "column": lambda row, col: col,
    "rising": lambda row, col: row + col,
    "falling": lambda row, col: row - col,
    "row": lambda row, col: row,
}


class Step(NamedTuple):
    event: str
    square: Square
    line: int
    state: Snapshot
    # For a queen that is placed: the line at which the search of the new board ends.
    last_line: int = 0


class Steps:
    def __init__(self, reading: Reading) -> None:
        self.reading = reading
        self.tree = tree = reading.tree
        recording = (tree.root or tree.top[0]).recording
        self.with_state, self.source = recording.with_state, recording.source
        self.nodes = [call for call in [tree.root, *tree.calls] if call and call not in reading.refused]
        self.turn_board = self.orientation()
        # The loop's variable tells which square a turn refuses, if it has that column in every turn that makes a call.
        # It may be off by one, as in a `while` loop that begins each turn by counting up.
        name, function = reading.clue.name or "", self.nodes[0].function
        calling = [turn for call in self.nodes for turn in call.turns if turn.calls and turn.lines]
        shifts = {turn.values[name] - reading.squares[turn.calls[0]][1] for turn in calling if name in turn.values}
        shifts = shifts if tree.calls else {reading.base}
        is_known = len(shifts) == 1 and not reading.clue.is_bit and name in function.targets | function.tested
        self.name = name if is_known else None
        self.shift = min(shifts, default=0)
        self.last_queens = self.find_last_queens()

    def column(self, turn: Turn) -> int | None:
        number = turn.values.get(self.name or "")
        return None if number is None else number - self.shift

    def next_row(self, call: Call) -> int:
        return 0 if call is self.tree.root else self.tree.row(call) + 1

    def orientation(self) -> Callable[[int, int], Square]:
        """Gives a square on the program's own board, which it may fill by columns, or from the far side."""
        last, reading = self.tree.size - 1, self.reading
        ways: list[Callable[[int, int], Square]] = [
            lambda line, col: (line, col),
            lambda line, col: (col, line),
            lambda line, col: (last - line, col),
            lambda line, col: (col, last - line),
        ]
        placed = [call for call in self.nodes[:200] if call.parent and call.loop]
        marks = [(reading.squares[call], new_marks(call, self.tree.size)) for call in placed]
        hits = [sum(way(*square) in squares for square, squares in marks) for way in ways]
        best = hits.index(max(hits))
        if 3 * hits[best] >= 2 * len(placed) and hits.count(hits[best]) == 1:
            return ways[best]
        # Without a board to go by, trust the names, as in `for row in range(n): solve(col + 1)`.
        falling = [name for name, start in depth_arguments(self.tree, -1).items() if start == last]
        lines = [reading.row_clue.name or ""] if reading.row_clue else [*depth_arguments(self.tree), *falling]
        own, *others = [name.lower() for name in [reading.clue.name or "", *lines]]
        by_columns = own == "r" or "row" in own or any(name == "c" or "col" in name for name in others)
        by_rows = "col" in own or any("row" in name for name in others)
        is_backwards = bool(falling) and lines == falling
        return ways[(by_columns and not by_rows) + 2 * is_backwards]

    def find_last_queens(self) -> dict[Call, list[int]]:
        """The queens of the last row that the search reaches, if the program counts or stores them without a call."""
        size, reading = self.tree.size, self.reading
        last_row = min(size - 1, max(map(self.next_row, self.nodes)))
        last = [call for call in self.nodes if self.next_row(call) == last_row and call.has_ended]
        if reading.row_clue or any(call.children for call in last):
            return {}
        # If the same loop does the last row, a turn accepts its queen on a line that a refusal never comes to.
        upper = [call for call in self.nodes if self.next_row(call) < last_row]
        refusing = {line for call in upper for turn in call.turns if not turn.calls for line in turn.lines}
        if last_row < size - 1:
            # The search ends too early. Its turns accept a queen if they begin to do what those with a call do.
            placing = {line for call in upper for turn in call.turns if turn.calls for line in turn.lines} - refusing

            def accepts(call: Call, turn: Turn) -> bool:
                has_crashed = turn is call.turn and turn.lines[-1] not in self.source.exits
                return bool(placing & set(turn.lines)) and self.is_safe(call, turn) and not has_crashed

            return self.columns_of(last, accepts)
        if self.name and any(call.turns for call in last):
            plain = [set(turn.lines) for call in last for turn in call.turns if not self.is_safe(call, turn)]
            refusing |= set.intersection(*plain) if plain else set()
            accepting = self.columns_of(last, lambda _, turn: bool(set(turn.lines) - refusing))
            if any(accepting.values()):
                return accepting
        # Otherwise the program must act in one way on the boards that have a safe square, and in another on the rest.
        ways: list[set[object]] = [set(), set()]
        for call in last:
            lines = frozenset(call.lines).union(*(turn.lines for turn in call.turns))
            ways[reading.safe[call] != 0].add((lines, call.effect()))
        if ways[0] & ways[1] and len(ways[0] | ways[1]) > 1:
            raise Unsure("makes no call for its last queen, and it is unclear which of those it accepts")
        if ways[0] & ways[1]:
            return {}
        return {call: [col for col in range(size) if reading.safe[call] >> col & 1] for call in last}

    def columns_of(self, calls: list[Call], accepts: Callable[[Call, Turn], bool]) -> dict[Call, list[int]]:
        return {
            call: [col for turn in call.turns if accepts(call, turn) and (col := self.column(turn)) is not None]
            for call in calls
        }

    def is_safe(self, call: Call, turn: Turn) -> bool:
        col = self.column(turn)
        return col is not None and col >= 0 and self.reading.safe[call] >> col & 1 == 1

    def deciding_line(self, lines: list[int]) -> int:
        """The last of these lines that does more than leave, such as the test before a `continue`."""
        return next((line for line in reversed(lines) if line not in self.source.exits), lines[-1] if lines else 0)

    def last_line(self, call: Call) -> int:
        return call.loop.head.start if call.loop else self.deciding_line(call.lines)

    def below(self, call: Call) -> Iterator[Step]:
        """The steps on the board of `call`, and on all boards that follow from it."""
        state = call.ready
        accepted = self.last_queens.get(call, [])
        row = self.next_row(call)
        if self.reading.row_clue:
            row = next((self.reading.squares[child][0] for child in call.children), -1)
        for turn in call.turns:
            col = self.column(turn)
            for child in turn.calls:
                yield from self.visit(child, state, turn.after or state, turn.line_after)
            state = turn.after or state
            if turn.calls or col is None or not (0 <= row < self.tree.size and 0 <= col < self.tree.size):
                continue
            if col in accepted:
                line = call.called_from if call.called_from in turn.lines else self.deciding_line(turn.lines)
                yield from self.last_queen((row, col), line, state)
            elif call.has_ended or turn is not call.turns[-1]:
                yield Step("reject", (row, col), self.deciding_line(turn.lines), state)
        if not (self.name and call.turns):
            for col in accepted:
                yield from self.last_queen((row, col), self.last_line(call), state)

    def last_queen(self, square: Square, line: int, state: Snapshot) -> Iterator[Step]:
        yield Step("place", square, line, state, line)
        yield Step("remove", square, line, state)

    def visit(self, call: Call, before: Snapshot, after: Snapshot, line_after: int) -> Iterator[Step]:
        square = self.reading.squares[call]
        if call not in self.reading.refused:
            yield Step("place", square, call.called_from, call.ready, self.last_line(call))
            yield from self.below(call)
            if call.has_ended:
                yield Step("remove", square, line_after or call.called_from, after)
        elif square[1] < self.tree.size:
            yield Step("reject", square, self.deciding_line(call.lines), before)

    def all(self) -> list[Step]:
        root = self.tree.root
        steps = self.below(root) if root else (step for call in self.tree.top for step in self.visit(call, {}, {}, 0))
        return [step._replace(square=self.turn_board(*step.square)) for step in steps]

    def not_restored(self) -> list[str]:
        """The variables that change as a queen is placed, and are not the same again once it is taken back."""
        changing, differing = set(), set()
        for call in self.nodes[:1000]:
            for turn in call.turns:
                differing |= differences(call.ready, turn.after or {})
            for child in [child for child in call.children if child not in self.reading.refused][:1]:
                changing |= differences(call.ready, child.ready)
        return sorted(changing & differing - self.nodes[0].function.tested)

    def as_json(self) -> dict[str, Any]:
        steps, root = self.all(), self.tree.root
        start = root.ready if root else {}
        snapshots = {id(state): state for state in [start, *(step.state for step in steps)]} if self.with_state else {}
        variables, states = self.show(list(snapshots.values()))
        numbers = {key: number for number, key in enumerate(snapshots)}
        return {
            "variables": variables,
            "states": states,
            "steps": [
                [event, *square, line, numbers.get(id(state)), last] for event, square, line, state, last in steps
            ],
            "not_restored": self.not_restored(),
        }

    def show(self, snapshots: list[Snapshot]) -> tuple[list[dict[str, Any]], list[list[int | None]]]:
        """Each variable that changes, with its distinct values, and for each snapshot the numbers of its values."""
        views = Views(self.tree.size, self.reading.base)
        variables: list[dict[str, Any]] = []
        columns = []
        names = {name: None for call in self.nodes[:50] for name in call.ready} if snapshots else {}
        for name in names:
            values = {value: None for state in snapshots if (value := state.get(name, self)) is not self}
            if len(values) < 2 or len(variables) == MOST_SHOWN:
                continue
            is_mask = self.source.is_mask(name)
            direction = self.direction(name, is_mask)
            is_narrow = all(type(value) is int and 0 <= value < 1 << self.tree.size for value in values)
            is_drawable = self.turn_board(0, 1) == (0, 1) and (is_narrow or direction != "")
            kind, view = views.choose(list(values), is_mask, is_drawable)
            shown = [{kind: view(value)} for value in values]
            variables.append({"name": name, "direction": direction if kind in ("set", "mask") else "", "values": shown})
            numbers = {value: number for number, value in enumerate(values)}
            columns.append([numbers.get(state.get(name, self)) for state in snapshots])
        return variables, [[column[at] for column in columns] for at in range(len(snapshots))]

    def direction(self, name: str, is_mask: bool) -> str:
        """Which lines of the board a set or a mask stands for. The first descent tells, when nothing is undone yet."""
        size, fitting = self.tree.size, list(DIRECTIONS)
        queens: list[Square] = []
        for call in self.nodes[1 if self.tree.root else 0 :]:
            if not call.loop or self.tree.row(call) != len(queens):
                break
            queens.append(self.turn_board(*self.reading.squares[call]))
            value = call.ready.get(name)
            for direction in list(fitting):
                keys = {DIRECTIONS[direction](*queen) for queen in queens}
                if is_mask and type(value) is int:
                    cols = [col for col in range(size) if DIRECTIONS[direction](len(queens), col) in keys]
                    fits = value & (1 << size) - 1 == sum(1 << col for col in cols) and self.turn_board(0, 1) == (0, 1)
                else:
                    fits = members(value) == sorted(keys)
                if not fits:
                    fitting.remove(direction)
        return fitting[0] if len(fitting) == 1 and queens else ""


def differences(before: Snapshot, after: Snapshot) -> set[str]:
    return {name for name, value in before.items() if not is_same(value, after.get(name, value))}


def new_marks(call: Call, size: int) -> set[Square]:
    """The squares on which a board of the program has got a mark for this call that no other square has got."""
    before = dict(grids(call.parent, size)) if call.parent else {}
    marks = set()
    for name, rows in grids(call, size):
        shift = len(rows) - size
        changed = {
            (row - shift, col - shift): cell
            for row, (line, old_line) in enumerate(zip(rows, before.get(name, [])))
            for col, (cell, old) in enumerate(zip(line, old_line))
            if cell != old
        }
        cells = list(changed.values())
        marks |= {square for square, cell in changed.items() if cells.count(cell) == 1}
    return marks
