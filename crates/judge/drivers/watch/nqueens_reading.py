"""Works out which queen each recorded call stands for.

A *clue* gives a number for each call: a variable of the caller's loop, an argument, or an item of a list. A *reading*
takes one clue for the queen's column, and the call's depth for its row. The reading that fits the puzzle's rules best
is taken, but only if it is beyond doubt, since a wrong tree is worse than none.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import product
from typing import Any

from nqueens_calls import Call
from nqueens_variables import Copy, integers

Square = tuple[int, int]


class Unsure(Exception):
    """No reading is beyond doubt. The text says why, and reads on from the program's name."""


@dataclass
class Clue:
    # The variable that holds the number, if it is one of the caller's.
    name: str | None
    numbers: dict[Call, int]
    # Whether the source itself suggests that this is the column, as it does of the loop's variable.
    is_direct: bool
    is_bit: bool = False


@dataclass
class Tree:
    """A way to see the calls as one search. Its root is a call, or else the empty board above several calls."""

    root: Call | None
    top: list[Call]
    size: int
    # All calls below the root, each before its children.
    calls: list[Call] = field(init=False)

    def __post_init__(self) -> None:
        self.calls, waiting = [], self.top[::-1]
        while waiting:
            self.calls.append(call := waiting.pop())
            waiting += call.children[::-1]

    def row(self, call: Call) -> int:
        return call.depth - 1 if self.root else call.depth

    def families(self) -> Iterator[list[Call]]:
        yield self.top
        yield from (call.children for call in self.calls if call.children)


@dataclass
class Reading:
    tree: Tree
    clue: Clue
    # What the program calls the first column: 0 or 1.
    base: int
    squares: dict[Call, Square]
    # The clue for the row, if the search picks its rows and does not take them in order.
    row_clue: Clue | None = None
    # The calls whose queen is attacked, and those that refuse their queen at once.
    attacked: set[Call] = field(default_factory=set)
    refused: set[Call] = field(default_factory=set)
    # For each call, a mask of the safe squares in the row after its own.
    safe: dict[Call | None, int] = field(default_factory=dict)
    missed: int = 0

    def __post_init__(self) -> None:
        size = self.tree.size
        taken: dict[Call | None, tuple[int, ...]] = {self.tree.root: (0, 0, 0, 0)}
        self.safe[self.tree.root] = (1 << size) - 1
        for call in self.tree.calls:
            row, col = self.squares[call]
            before = taken[call.parent]
            own = (1 << row, 1 << col, 1 << row + col, 1 << size + 1 + col - row)
            if col >= size or any(map(int.__and__, before, own)):
                self.attacked.add(call)
            taken[call] = _, cols, rising, falling = tuple(map(int.__or__, before, own))
            free = ~(cols | rising >> row + 1 | falling >> max(size - row, 0))
            self.safe[call] = free & (1 << size) - 1 if row + 1 < size else 0
        self.find_refusals()
        for node, safe in self.safe.items():
            children = self.tree.top if node is None else node.children
            tried = {self.squares[child][1] for child in children if child not in self.refused}
            if node not in self.refused:
                self.missed += sum(safe >> col & 1 for col in range(size) if col not in tried)

    def find_refusals(self) -> None:
        """Some programs call first and test afterwards. They are known by attacked queens that never reach the loop."""
        tree = self.tree
        early = [call for call in self.attacked if tree.row(call) < tree.size - 1]
        paths = {tuple(call.lines) for call in early if not call.loop and not call.children}
        if paths:
            leaves = [call for call in tree.calls if not call.loop and not call.children]
            self.refused = {call for call in leaves if tuple(call.lines) in paths}
            # If one line both refuses a queen and accepts a full board, the path cannot tell the two apart.
            if all(call in self.refused for call in leaves):
                self.refused -= {call for call in leaves if tree.row(call) == tree.size - 1} - self.attacked
        elif len(early) > tree.size and not any(call.children for call in self.attacked):
            self.refused = set(self.attacked)

    @property
    def faults(self) -> int:
        return len(self.attacked - self.refused)

    def rank(self) -> tuple[int, bool, int]:
        return self.faults, not self.clue.is_direct, self.missed


def read(outermost: list[Call], size: int, is_told_size: bool) -> Reading:
    """The reading of the program's search. Of several searches, this takes the one that fits `size` best."""
    if not any(call.children for call in outermost):
        return read_first_row(outermost, size)
    readings, doubts = [], []
    for function in {id(call.function): call.function for call in outermost if call.children}.values():
        calls = [call for call in outermost if call.function is function]
        try:
            if function.is_cached:
                raise Unsure(f"remembers the results of `{function.name}`, so its calls are not its whole search")
            readings.append(read_function(calls, size, is_told_size))
        except Unsure as doubt:
            doubts.append(doubt)
    if not readings:
        raise doubts[0]
    return min(readings, key=lambda reading: (reading.faults > 0, -len(reading.tree.calls)))


def read_first_row(outermost: list[Call], size: int) -> Reading:
    """The reading of a search whose loop goes through the first row, and takes no square of it."""
    for root in outermost if len(outermost) == 1 < size else []:
        for name, base in product(sorted(root.function.targets | root.function.tested), (-1, 0, 1)):
            if [turn.values.get(name) for turn in root.turns] == list(range(base, base + size)):
                return Reading(Tree(root, [], size), Clue(name, {}, True), base, {})
    raise Unsure("makes no recursive call from within a loop")


def read_function(calls: list[Call], size: int, is_told_size: bool) -> Reading:
    roots = [call for call in calls if call.children][: size + 1]
    trees = [Tree(root, root.children, size) for root in roots if is_empty_board(root, roots, size)]
    if len(calls) <= size:
        trees.append(Tree(None, calls, size))
    widths = [own_size(tree, is_told_size) for tree in trees]
    fitting = [tree for tree, width in zip(trees, widths) if width == size]
    readings = sorted((reading for tree in fitting for reading in readings_of(tree)), key=Reading.rank)
    if readings and readings[0].faults > 0:
        readings = [*with_chosen_rows(readings[0].tree), *readings]
    name = calls[0].function.name
    if not readings and widths and widths[0] != size:
        raise Unsure(
            f"seems to search a board of N = {widths[0]}, whatever N it is given. "
            "Trace it at that N, or name a function that takes N with --function"
        )
    if not readings or not is_beyond_doubt(readings[0], readings[1:]):
        raise Unsure(f"has the recursive function `{name}`, but it is unclear which square each call stands for")
    return readings[0]


def own_size(tree: Tree, is_told_size: bool) -> int:
    """The N that the program searches, which may be a constant of its own. The span of its loop shows that."""
    nodes = [tree.root, *tree.calls] if tree.root else tree.calls
    turns = [turn for call in nodes[:1000] for turn in call.turns]
    function = nodes[0].function
    seen = [turn.values | (turn.calls[0].callers if turn.calls else {}) for turn in turns]
    spans = [{values[name] for values in seen if name in values} for name in sorted(function.targets)]
    for name in function.assigned - function.targets:
        spans.append({number for call in tree.calls if is_one_bit(number := call.callers.get(name, 0))})
    spans += [{values[name] for values in seen if name in values} for name in function.tested & function.assigned]
    widths = {len(span) for span in spans if span}
    if tree.size in widths or not widths:
        return tree.size
    # A faulty loop may be too short as well. But then its deepest calls look for another queen, as if there were room.
    deepest = max(map(tree.row, tree.calls)) + 1
    ends_there = not any(call.loop for call in tree.calls if tree.row(call) + 1 == deepest)
    if deepest in widths and deepest >= 4 and ends_there:
        return deepest
    return tree.size if is_told_size else max(widths)


def is_one_bit(number: int) -> bool:
    return number > 0 and number & (number - 1) == 0


def clues(tree: Tree, calls: list[Call]) -> Iterator[Clue]:
    """Each clue that has a number for all `calls`. Of the outermost calls, any variable may be one."""
    first = calls[0]
    function = first.function

    def clue(name: str | None, is_direct: bool, number_of: Callable[[Call], object]) -> Iterator[Clue]:
        numbers = {}
        for call in calls:
            if type(number := number_of(call)) is not int or not (0 <= number <= tree.size or is_one_bit(number)):
                return
            numbers[call] = number
        yield Clue(name, numbers, is_direct)
        if all(map(is_one_bit, numbers.values())):
            places = {call: number.bit_length() - 1 for call, number in numbers.items()}
            yield Clue(name, places, name not in function.targets, is_bit=True)

    def item(name: str, index: Callable[[Call], int]) -> Callable[[Call], object]:
        def of(call: Call) -> object:
            value = call.entry.get(name)
            items = value.items if isinstance(value, Copy) and value.shape == "list" else ()
            return items[index(call)] if -len(items) <= index(call) < len(items) else None

        return of

    for name in first.callers:
        if name in function.assigned or not first.parent:
            is_direct = name in function.targets or name in function.tested
            yield from clue(name, is_direct, lambda call, name=name: call.callers.get(name))  # type: ignore[misc]
    for name in first.arguments:
        yield from clue(None, False, lambda call, name=name: call.arguments.get(name))  # type: ignore[misc]
    for name, value in first.entry.items():
        if isinstance(value, Copy):
            for index in (tree.row, lambda call: tree.row(call) + 1, lambda _: -1):
                yield from (one for one in clue(None, True, item(name, index)) if not one.is_bit)


def readings_of(tree: Tree) -> Iterator[Reading]:
    """Each reading with the rows in order that is possible at all."""
    if max(map(tree.row, tree.calls)) >= tree.size:
        return
    inner = [call for call in tree.calls if call.parent]
    if not inner:
        return
    seen = []
    for clue, first in product(sorted(clues(tree, inner), key=lambda clue: not clue.is_direct), first_queens(tree)):
        numbers = first | clue.numbers
        base = base_of(tree, clue, set(numbers.values()))
        is_distinct = all(len({numbers[call] for call in family}) == len(family) for family in tree.families())
        offsets = {number - tree.row(call) for call, number in clue.numbers.items()}
        is_depth = len(offsets) == 1 and not (clue.is_direct and clue.name) and len(inner) > 1
        if base is not None and is_distinct and not is_depth:
            squares = {call: (tree.row(call), number - base) for call, number in numbers.items()}
            if squares not in seen:
                seen.append(squares)
                yield Reading(tree, clue, base, squares)


def first_queens(tree: Tree) -> list[dict[Call, int]]:
    """The possible columns of the outermost calls, if the search has no root and another loop places their queens."""
    if tree.root:
        return [{}]
    if len(tree.top) > 1:
        return [clue.numbers for clue in clues(tree, tree.top)]
    # Any number would fit a single call. So it must be given its queen just as the later calls are, or show it.
    [call] = tree.top
    columns = [clue.numbers[call] for clue in clues(tree, tree.calls) if clue.name is None]
    row, col = queen_before(call, tree.size) or (-1, -1)
    return [{call: col} for col in columns + [col] * (row == 0)]


def base_of(tree: Tree, clue: Clue, numbers: set[int]) -> int | None:
    """Whether these columns count from 0 or from 1. A faulty loop may run one column past the board."""
    low, high = min(numbers), max(numbers)
    last_column = tree.size if low > 0 else tree.size - 1
    is_loop_variable = clue.is_direct and clue.name is not None
    if low < 0 or high > last_column + is_loop_variable:
        return None
    counts_from_1 = tree.root is not None and list(depth_arguments(tree).values())[:1] == [1]
    if low == 0 and high == tree.size and counts_from_1:
        return None
    if low == 0 or clue.is_bit:
        return 0
    if high >= tree.size:
        return 1
    # Neither end of the board was used, so go by how the program counts its rows.
    return int(counts_from_1)


def depth_arguments(tree: Tree, step: int = 1) -> dict[str, int]:
    """The arguments that change by `step` with each level, and their values in the outermost call."""
    first = (tree.root or tree.top[0]).arguments
    return {
        name: start
        for name, start in first.items()
        if tree.calls and all(call.arguments.get(name) == start + step * call.depth for call in tree.calls)
    }


def grids(call: Call, size: int) -> Iterator[tuple[str, list[tuple[object, ...]]]]:
    """Each variable that looks like a whole board as the call reaches its loop, with its rows."""
    for name, value in call.ready.items():
        if isinstance(value, Copy) and value.shape == "list" and size <= len(value.items) <= size + 1:
            rows: list[Any] = [tuple(row) if type(row) is str else getattr(row, "items", 0) for row in value.items]
            if all(type(row) is tuple and len(row) == len(rows) for row in rows):
                yield name, rows


def queen_before(call: Call, size: int) -> Square | None:
    """The one square that is marked on a board or in a mask of the program as `call` begins, if there is just one."""
    for _, rows in grids(call, size):
        cells = [cell for row in rows for cell in row]
        rarest = min(cells, key=cells.count)
        if size > 1 and len(set(cells)) == 2 and cells.count(rarest) == 1:
            return divmod(cells.index(rarest), len(rows))
    full = (1 << size) - 1
    children = [integers(child.entry.items()) for child in call.children]
    for name, mask in integers(call.entry.items()).items():
        # The mask of the columns changes by one bit with each queen. It may hold the taken ones or the free ones.
        later = [numbers.get(name, mask) for numbers in children]
        is_mask = call.recording.source.is_mask(name) and name not in call.function.targets
        if is_mask and size > 2 and later and all(is_one_bit(mask ^ other) for other in later):
            for bits in filter(is_one_bit, (mask & full, ~mask & full)):
                return 0, bits.bit_length() - 1
    return None


def is_empty_board(root: Call, roots: list[Call], size: int) -> bool:
    """Whether `root` may be the empty board. It is not if another loop has placed the first queen."""
    for name, value in root.entry.items():
        # A list of one item may only be padding, to count from 1. But then all `roots` have the same item.
        values = {call.entry.get(name) for call in roots}
        singles = {one for one in values if isinstance(one, Copy) and one.shape != "pile" and len(one.items) == 1}
        if value in singles and len(singles) > 1:
            return False
    return queen_before(root, size) is None


def with_chosen_rows(tree: Tree) -> Iterator[Reading]:
    """Readings without a fault in which a second variable gives the row, as in a search for the tightest row."""
    if not tree.root or len(tree.calls) < 2 * tree.size:
        return
    every = [
        Clue(name, {call: call.callers.get(name, -1) for call in tree.calls}, name in tree.root.function.targets)
        for name in tree.top[0].callers
    ]
    every = [clue for clue in every if all(0 <= number < tree.size for number in clue.numbers.values())]
    for rows, cols in product(every, every):
        squares = {call: (rows.numbers[call], cols.numbers[call]) for call in tree.calls}
        if cols.is_direct and all(len({squares[call] for call in kin}) == len(kin) for kin in tree.families()):
            reading = Reading(tree, cols, 0, squares, rows)
            if not reading.attacked:
                yield reading
                return


def is_beyond_doubt(best: Reading, others: list[Reading]) -> bool:
    tree = best.tree
    if best.row_clue:
        return True
    # A program may run the same search twice, so only readings that differ in their squares are rivals.
    own = [best.squares[call] for call in tree.calls]
    rivals = [other for other in others if [other.squares[call] for call in other.tree.calls] != own]
    if any(rival.rank() == best.rank() for rival in rivals):
        return False
    if hides_steps(best) or (best.faults or best.missed) and has_other_row(tree):
        return False
    if best.faults == 0:
        # Hardly any numbers but the columns keep to the rules, unless there are only a few of them.
        return best.clue.is_direct or len(tree.calls) >= tree.size + 2
    # The program places attacked queens, so the rules cannot vouch for the reading. The source must.
    columns = [[best.squares[call][1] for call in family] for family in tree.families()]
    is_index = all(cols == list(range(len(cols))) for cols in columns) and len(set(map(len, columns))) > 1
    is_index = is_index and all(turn.calls for call in [tree.root, *tree.calls] if call for turn in call.turns)
    is_close = any(rival.clue.is_direct and rival.tree is tree and rival.faults < 2 * best.faults for rival in rivals)
    return best.clue.is_direct and not (is_index and not best.refused or is_close or has_sound_list(tree))


def has_sound_list(tree: Tree) -> bool:
    """Whether a list holds queens that keep to the rules. `readings_of` skips it if a square is tried twice."""
    for clue in clues(tree, tree.calls):
        if clue.is_direct and clue.name is None and not clue.is_bit:
            base = min(clue.numbers.values())
            squares = {call: (tree.row(call), number - base) for call, number in clue.numbers.items()}
            if not Reading(tree, clue, base, squares).attacked:
                return True
    return False


def has_other_row(tree: Tree) -> bool:
    """Whether an argument looks like the row but does not follow the depth, as after a call with the wrong row."""
    outermost = tree.root or tree.top[0]
    return (
        bool(tree.calls)
        and not depth_arguments(tree)
        and any(
            start in (0, 1) and start != tree.size and not outermost.recording.source.is_mask(name)
            for name, start in outermost.arguments.items()
            if all(0 <= call.arguments.get(name, -1) <= tree.size + 1 for call in tree.calls)
        )
    )


def hides_steps(reading: Reading) -> bool:
    """Whether the calls that end the search early may stand for more than an empty board and their own queens."""
    tree = reading.tree
    ends = [call for call in tree.calls if not call.loop and call not in reading.refused and call.has_ended]
    early = [call for call in ends if tree.row(call) < tree.size - 1]
    # If they differ in what they give, they have searched the last rows by other means.
    if len({call.effect() for call in early if tree.row(call) == tree.size - 3}) > 1 and len(early) == len(ends):
        return True
    # If the rows are counted from one too late, the search may have begun in the second row.
    late = reading.base + 1 in depth_arguments(tree).values()
    late = late or tree.size - 2 + reading.base in depth_arguments(tree, -1).values()
    return tree.root is not None and late and len(early) == len(ends) and reading.missed > 0
