# 사이클의 수
import sys

sys.setrecursionlimit(2_000_000)


def follow(cell, stamp):
    if stamps[cell]:
        return stamps[cell] == stamp
    stamps[cell] = stamp
    return follow(cell + steps[arrows[cell]], stamp)


n, m = map(int, sys.stdin.readline().split())
arrows = "".join(sys.stdin.read().split())
steps = {"U": -m, "D": m, "L": -1, "R": 1}
stamps = [0] * (n * m)
print(sum(follow(cell, cell + 1) for cell in range(n * m)))
