"""A right solution to Snake. The tests plant their mistakes in copies of it."""

from collections import deque


def play():
    side = int(input())
    apples = {tuple(map(int, input().split())) for _ in range(int(input()))}
    turns = {}
    for _ in range(int(input())):
        time, hand = input().split()
        turns[int(time)] = hand
    body = deque([(1, 1)])
    down, right, time = 0, 1, 0
    while True:
        time += 1
        head = (body[0][0] + down, body[0][1] + right)
        if min(head) < 1 or max(head) > side or head in body:
            return time
        body.appendleft(head)
        if head in apples:
            apples.remove(head)
        else:
            body.pop()
        if time in turns:
            down, right = (-right, down) if turns[time] == "L" else (right, -down)


print(play())
