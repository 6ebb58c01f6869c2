"""Right searches in many styles. Each function counts the solutions, or finds one, and is run with --function."""

from concurrent.futures import ThreadPoolExecutor


def is_safe(queens, col):
    return all(abs(col - other) not in (0, len(queens) - row) for row, other in enumerate(queens))


def shifting_masks(n):
    def count(columns, left, right):
        if columns == (1 << n) - 1:
            return 1
        total, free = 0, (1 << n) - 1 & ~(columns | left | right)
        while free:
            bit = free & -free
            free ^= bit
            total += count(columns | bit, (left | bit) >> 1, (right | bit) << 1)
        return total

    return count(0, 0, 0)


def masks_below_a_loop(n):
    def count(columns, left, right):
        total, free = int(columns == (1 << n) - 1), (1 << n) - 1 & ~(columns | left | right)
        while free:
            bit = free & -free
            free ^= bit
            total += count(columns | bit, (left | bit) >> 1, (right | bit) << 1)
        return total

    total = 0
    for col in range(n):
        total += count(1 << col, 1 << col >> 1, 1 << col << 1)
    return total


def named_sets(n):
    used = {"columns": set(), "diagonals": set()}

    def count(row):
        total = int(row == n)
        for col in range(n):
            diagonals = {row + col, col - row - n}
            if col not in used["columns"] and not diagonals & used["diagonals"]:
                used["columns"].add(col)
                used["diagonals"] |= diagonals
                total += count(row + 1)
                used["columns"].discard(col)
                used["diagonals"] -= diagonals
        return total

    return count(0)


def comprehension(n, queens=()):
    if len(queens) == n:
        return 1
    return sum(comprehension(n, (*queens, col)) for col in range(n) if is_safe(queens, col))


def generator(n):
    def extend(queens):
        if len(queens) == n:
            yield queens
        for col in range(n):
            if is_safe(queens, col):
                yield from extend([*queens, col])

    return sum(1 for _ in extend([]))


def from_one(n):
    x = [0] * (n + 1)

    def place(k):
        total = 0
        for x[k] in range(1, n + 1):
            if is_safe(x[1:k], x[k]):
                total += 1 if k == n else place(k + 1)
        return total

    return place(1)


def no_last_call(n):
    found = []

    def place(queens):
        for col in range(n):
            if is_safe(queens, col):
                if len(queens) == n - 1:
                    found.append([*queens, col])
                else:
                    place([*queens, col])

    place([])
    return len(found)


def last_row_at_once(n):
    def count(queens):
        free = [col for col in range(n) if is_safe(queens, col)]
        if len(queens) == n - 1:
            return len(free)
        total = 0
        for at in range(len(free)):
            total += count([*queens, free[at]])
        return total

    return count([])


def last_row_by_side_effect(n):
    found = []

    def place(queens):
        free = [[*queens, col] for col in range(n) if is_safe(queens, col)]
        if len(queens) == n - 1:
            found.extend(free)
            return
        for board in free:
            place(board)

    place([])
    return len(found)


def tests_after_the_call(n):
    def count(queens):
        if queens and not is_safe(queens[:-1], queens[-1]):
            return 0
        if len(queens) == n:
            return 1
        total = 0
        for col in range(n):
            total += count([*queens, col])
        return total

    return count([])


def call_is_a_queen(n):
    queens = []

    def visit(row, col):
        if not is_safe(queens, col):
            return 0
        if row == n - 1:
            return 1
        queens.append(col)
        total = 0
        for below in range(n):
            total += visit(row + 1, below)
        queens.pop()
        return total

    return sum(visit(0, first) for first in range(n))


def two_functions(n):
    def fill(queens):
        if len(queens) == n:
            return 1
        total = 0
        for col in range(n):
            total += attempt(queens, col)
        return total

    def attempt(queens, col):
        return fill([*queens, col]) if is_safe(queens, col) else 0

    return fill([])


def swaps(n):
    order = list(range(n))

    def count(row):
        total = int(row == n)
        for other in range(row, n):
            order[row], order[other] = order[other], order[row]
            if is_safe(order[:row], order[row]):
                total += count(row + 1)
            order[row], order[other] = order[other], order[row]
        return total

    return count(0)


def by_columns(n):
    grid = [[0] * n for _ in range(n)]

    def count(j):
        total = int(j == n)
        for i in range(n if j < n else 0):
            if not any(grid[a][b] and abs(a - i) in (0, j - b) for a in range(n) for b in range(j)):
                grid[i][j] = 1
                total += count(j + 1)
                grid[i][j] = 0
        return total

    return count(0)


def from_the_bottom(n):
    queens = [0] * n

    def count(row):
        total = int(row < 0)
        for col in range(n if row >= 0 else 0):
            if is_safe(queens[:row:-1], col):
                queens[row] = col
                total += count(row - 1)
        return total

    return count(n - 1)


def counts_attacks(n):
    attacks = [[0] * n for _ in range(n)]

    def mark(row, col, change):
        for below in range(row + 1, n):
            for at in {col, col + below - row, col - below + row} & set(range(n)):
                attacks[below][at] += change

    def count(row):
        if row == n:
            return 1
        total = 0
        for col in range(n):
            if attacks[row][col] == 0:
                mark(row, col, 1)
                total += count(row + 1)
                mark(row, col, -1)
        return total

    return count(0)


def on_one_line(n, queens=()):
    total = 0
    for col in range(n):
        total += is_safe(queens, col) and (len(queens) == n - 1 or on_one_line(n, (*queens, col)))
    return total


def on_a_thread(n):
    with ThreadPoolExecutor() as pool:
        return pool.submit(comprehension, n).result()


def two_rows_at_once(n, queens=()):
    if len(queens) == n - 2:
        return sum(is_safe(queens, a) and is_safe((*queens, a), b) for a in range(n) for b in range(n))
    total = 0
    for col in range(n):
        if is_safe(queens, col):
            total += two_rows_at_once(n, (*queens, col))
    return total


def first_only(n, queens=()):
    if len(queens) == n:
        return list(queens)
    for col in range(n):
        if is_safe(queens, col) and (found := first_only(n, (*queens, col))):
            return found
    return None


def mirrored(n):
    def count(queens):
        if len(queens) == n:
            return 1
        total = 0
        for col in range(n):
            if is_safe(queens, col):
                total += count([*queens, col])
        return total

    total = 0
    for first in range((n + 1) // 2):
        total += count([first]) * (1 if 2 * first + 1 == n else 2)
    return total


def looks_ahead(n):
    def count(row, free):
        total = int(row == n)
        for col in free[0] if free else ():
            rest = [[c for c in cols if abs(c - col) not in (0, down)] for down, cols in enumerate(free[1:], 1)]
            if all(rest):
                total += count(row + 1, rest)
        return total

    return count(0, [list(range(n))] * n)


def tightest_row(n):
    def count(free):
        if not free:
            return 1
        total, row = 0, min(free, key=lambda row: len(free[row]))
        for col in free[row]:
            total += count({r: [c for c in free[r] if abs(c - col) not in (0, abs(r - row))] for r in free if r != row})
        return total

    return count({row: list(range(n)) for row in range(n)})


def tests_full_boards(n, queens=()):
    if len(queens) == n:
        return int(all(is_safe(queens[:row], queens[row]) for row in range(n)))
    total = 0
    for col in range(n):
        if col not in queens:
            total += tests_full_boards(n, (*queens, col))
    return total


def without_recursion(n):
    boards = [[]]
    for _ in range(n):
        boards = [[*queens, col] for queens in boards for col in range(n) if is_safe(queens, col)]
    return len(boards)
