n = int(input())
columns = [False] * (n + 1)
rising = [False] * (2 * n + 1)
falling = [False] * (2 * n + 1)
board = []
boards = []


def is_taken(i, j):
    return columns[j] or rising[i + j] or falling[i - j + n]


def extend(i):
    if i == n + 1:
        boards.append(board[:])
        return
    for j in range(1, n + 1):
        if is_taken(i, j):
            continue
        columns[j] = True
        rising[i + j] = True
        falling[i - j + n] = True
        board.append(j)
        extend(i + 1)
        board.pop()
        columns[j] = False
        rising[i + j] = False
        falling[i - j + n] = False


extend(1)
for found in boards:
    print(found)
