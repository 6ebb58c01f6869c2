class Solution:
    def solveNQueens(self, n):
        self.columns = self.rising = self.falling = 0
        self.board = []
        self.boards = []
        self.extend(n, 0)
        return self.boards

    def extend(self, n, row):
        if row == n:
            self.boards.append(list(self.board))
            return
        col = -1
        while col < n - 1:
            col += 1
            up, down = row + col, row - col + n
            if self.columns >> col & 1 or self.rising >> up & 1 or self.falling >> down & 1:
                continue
            self.columns |= 1 << col
            self.rising |= 1 << up
            self.falling |= 1 << down
            self.board.append("." * col + "Q" + "." * (n - col - 1))
            self.extend(n, row + 1)
            self.board.pop()
            self.columns &= ~(1 << col)
            self.rising &= ~(1 << up)
            self.falling &= ~(1 << down)
