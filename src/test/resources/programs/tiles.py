import sys


def squeeze(line):
    tiles = [tile for tile in line if tile]
    result = []
    i = 0
    while i < len(tiles):
        if i + 1 < len(tiles) and tiles[i] == tiles[i + 1]:
            result.append(tiles[i] * 2)
            i += 2
        else:
            result.append(tiles[i])
            i += 1
    return result + [0] * (n - len(result))


def move(board, direction):
    lines = board if direction in "LR" else zip(*board)
    if direction in "LU":
        lines = [squeeze(line) for line in lines]
    else:
        lines = [squeeze(line[::-1])[::-1] for line in lines]
    return lines if direction in "LR" else [list(row) for row in zip(*lines)]


def search(board, depth):
    if depth == 5:
        return max(max(row) for row in board)
    return max(search(move(board, direction), depth + 1) for direction in "UDLR")


n = int(sys.stdin.readline())
print(search([list(map(int, sys.stdin.readline().split())) for _ in range(n)], 0))
