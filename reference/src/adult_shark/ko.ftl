## Input

N = 격자의 크기 N
M = 상어의 수 M
k = 냄새의 지속 시간 k
direction = 방향
priority = 우선순위의 방향
each-shark-once = 1부터 M까지의 번호가 한 번씩만 나와야 합니다
room-to-move = 처음에는 모든 상어 옆에 빈칸이 있어야 합니다

## Steps

legend = 2→ 오른쪽을 보는 2번 상어   2:3 2번 상어의 냄새(방금 이동하기 직전에 남은 시간 3)
status = { $time }초, 상어 { $sharks }마리
started = 모든 상어가 자기 자리에 냄새를 뿌립니다.
moved = 모든 상어가 우선순위에 따라 냄새가 없는 칸으로 이동합니다.
retreated = 상어가 이동합니다. { $retreating }마리는 냄새 없는 칸이 없어 자기 냄새가 있는 칸으로 갑니다.
met = 한 칸에 모인 상어 중 번호가 가장 작은 상어만 남고 { $driven_out }마리가 쫓겨납니다.
alone = 상어가 한 마리만 남았습니다.
gave-up = 시간이 다 지났는데도 상어가 { $sharks }마리 남아 있습니다.
fact-sharks = 상어의 수
fact-lifetime = 냄새의 지속 시간 k
fact-time = 끝난 시각
fact-retreating = 동시에 자기 냄새로 돌아간 상어의 수
fact-driven_out = 1초 동안 쫓겨난 상어의 수
fact-crowd = 한 칸에 모인 상어의 수

## Pitfalls

second-1000-too-late-mistake = 정확히 1,000초에 끝나도 -1인 것처럼
second-1000-too-late-rule = 1000도 답이 될 수 있습니다. 1,000초가 지난 뒤에도 다른 상어가 남아 있을 때만 -1입니다.
second-1001-counts-mistake = 1,001초에 끝나도 되는 것처럼
second-1001-counts-rule = 1,000초가 지난 뒤에도 다른 상어가 남아 있으면 -1입니다.
scent-fades-early-mistake = 냄새가 1초 일찍 사라지는 것처럼
scent-fades-early-rule = 냄새는 뿌린 뒤 k번째 이동의 방향을 정할 때까지 남아 있습니다.
scent-fades-late-mistake = 냄새가 1초 늦게 사라지는 것처럼
scent-fades-late-rule = 냄새는 상어가 k번 이동하고 나면 바로 사라집니다.
own-scent-not-renewed-mistake = 자기 냄새가 있는 칸에는 냄새를 새로 뿌리지 않는 것처럼
own-scent-not-renewed-rule = 이동할 때마다 그 칸의 냄새는 다시 k가 됩니다.
scent-leaves-with-shark-mistake = 쫓겨난 상어의 냄새가 함께 사라지는 것처럼
scent-leaves-with-shark-rule = 쫓겨난 상어의 냄새도 시간이 다 될 때까지 남습니다.
scent-left-at-once-mistake = 다음 상어가 방향을 정하기 전에 냄새를 뿌리는 것처럼
scent-left-at-once-rule = 모든 상어가 동시에 이동한 다음에 냄새를 뿌립니다.
retreat-ignores-priority-mistake = 자기 냄새로 돌아갈 때는 위, 아래, 왼쪽, 오른쪽 순서로 고르는 것처럼
retreat-ignores-priority-rule = 자기 냄새가 있는 칸 중에서도 그 상어의 우선순위를 따릅니다.
retreat-takes-last-option-mistake = 자기 냄새가 있는 칸 중 우선순위가 가장 낮은 칸으로 가는 것처럼
retreat-takes-last-option-rule = 냄새 없는 칸을 계속 찾는 동안, 자기 냄새가 있는 칸은 처음 찾은 것을 기억하세요.
retreat-keeps-heading-mistake = 자기 냄새로 돌아갈 때는 보는 방향이 그대로인 것처럼
retreat-keeps-heading-rule = 상어는 언제나 방금 이동한 방향을 봅니다.
highest-number-stays-mistake = 한 칸에 모이면 번호가 가장 큰 상어가 남는 것처럼
highest-number-stays-rule = 번호가 가장 작은 상어가 남습니다.
