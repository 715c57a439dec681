"""A right solution to Baby Shark, written as a student would."""

import sys
from collections import deque

n = int(sys.stdin.readline())
sea = [list(map(int, sys.stdin.readline().split())) for _ in range(n)]
row, column = next((r, c) for r in range(n) for c in range(n) if sea[r][c] == 9)
sea[row][column] = 0
size, meals, seconds = 2, 0, 0
while True:
    steps = [[-1] * n for _ in range(n)]
    steps[row][column] = 0
    food: list[tuple[int, int, int]] = []
    queue = deque([(row, column)])
    while queue:
        r, c = queue.popleft()
        if 0 < sea[r][c] < size:
            food.append((steps[r][c], r, c))
        for y, x in ((r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c)):
            if 0 <= y < n and 0 <= x < n and steps[y][x] < 0 and sea[y][x] <= size:
                steps[y][x] = steps[r][c] + 1
                queue.append((y, x))
    if not food:
        break
    distance, row, column = min(food)
    seconds += distance
    sea[row][column] = 0
    meals += 1
    if meals == size:
        size, meals = size + 1, 0
print(seconds)
