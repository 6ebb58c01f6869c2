class Solution:
    def solveNQueens(self, n):
        columns, rising, falling = set(), set(), set()
        board = [["."] * n for _ in range(n)]
        boards = []

        def extend(row):
            if row == n:
                boards.append([line[:] for line in board])
                return
            for col in range(n):
                if col in columns or row + col in rising or row - col in falling:
                    continue
                columns.add(col)
                rising.add(row + col)
                falling.add(row - col)
                board[row][col] = "Q"
                extend(row + 1)
                board[row][col] = "."
                columns.discard(col)
                rising.discard(row + col)
                falling.discard(row - col)

        extend(0)
        return [["".join(line) for line in found] for found in boards]
