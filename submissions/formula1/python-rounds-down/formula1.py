"""Formula 1, optional version."""
import sys

with open("pista.txt") as file:
    TRACK = file.read().splitlines()[::-1]


def cell(x, y):
    return TRACK[y][x] if 0 <= y < len(TRACK) and 0 <= x < len(TRACK[0]) else "#"


def first_obstacle(x, y, dx, dy):
    n = max(abs(dx), abs(dy), 1)
    path = (cell(x + i * dx // n, y + i * dy // n) for i in range(1, n + 1))
    return next((c for c in path if c != " "), " ")


def show(cars):
    rows = [list(row) for row in TRACK]
    for letter, x, y, _, _ in cars:
        rows[y][x] = letter
    for row in reversed(rows):
        print("".join(row))


def main():
    n, x, y, rest = sys.stdin.read().split(None, 3)
    n, x, y, rest = int(n), int(x), int(y), "".join(rest.split())
    keys = (key for key in rest[n:] if key in "123456789q")
    cars = [(letter, x, y, 0, 0) for letter in rest[:n] if cell(x, y) != "#"]
    while True:
        show(cars)
        left, won = [], False
        for letter, x, y, dx, dy in cars:
            key = next(keys, "q")
            if key == "q":
                return
            row, column = divmod(int(key) - 1, 3)
            dx, dy = dx + column - 1, dy + row - 1
            met = first_obstacle(x, y, dx, dy)
            won = won or met in "|@"
            if met == " ":
                left.append((letter, x + dx, y + dy, dx, dy))
        cars = left
        if won or not cars:
            return


main()
