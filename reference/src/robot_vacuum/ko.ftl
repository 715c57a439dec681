## Input

N = 방의 세로 크기 N
M = 방의 가로 크기 M
d = 방향 d
walled = 방의 가장자리는 모두 벽(1)이어야 합니다
robot-on-floor = 로봇 청소기가 있는 칸은 빈 칸(0)이어야 합니다

## Steps

legend = → 청소기와 바라보는 방향   ~ 청소하지 않은 칸   # 벽
status = 청소한 칸 { $cleaned }개
started = 청소기가 { $cell } 칸에서 { $heading }을 보고 있습니다.
cleaned = { $cell } 칸을 청소합니다.
advanced = 왼쪽으로 { $turns }번 돌자 앞에 청소하지 않은 칸이 있어 { $heading }으로 전진합니다.
reversed = 주변에 청소할 칸이 없어 { $heading }을 본 채로 { $cell } 칸으로 후진합니다.
stopped = 주변에 청소할 칸이 없고 후진도 할 수 없어 멈춥니다.

## Facts

fact-turns = 전진하기 전에 회전한 횟수
fact-dirty = 주변의 청소하지 않은 칸 수
fact-reversals = 연달아 후진한 횟수
fact-left = 청소하지 못하고 남은 칸 수

## Pitfalls

turns-right-mistake = 청소기가 시계 방향으로 도는 것처럼
turns-right-rule = 청소기는 반시계 방향으로 돕니다. 방향 d는 (d + 3) mod 4가 됩니다.
looks-ahead-first-mistake = 앞 칸을 청소할 수 있으면 돌지 않고 전진하는 것처럼
looks-ahead-first-rule = 먼저 돌고 나서 앞을 봅니다. 원래 보던 칸은 네 칸 중 마지막으로 확인합니다.
three-looks-mistake = 세 번만 돌아보고 포기하는 것처럼
three-looks-rule = 네 번째로 돌면 원래 보던 칸을 확인합니다. 청소할 칸이 그 칸뿐일 수 있습니다.
east-and-west-swapped-mistake = 방향 1이 서쪽, 3이 동쪽인 것처럼
east-and-west-swapped-rule = 방향은 0이 북쪽, 1이 동쪽, 2가 남쪽, 3이 서쪽입니다.
clean-cell-blocks-mistake = 청소한 칸이 벽인 것처럼
clean-cell-blocks-rule = 청소한 칸으로도 후진할 수 있습니다. 청소한 칸은 벽과 다른 값으로 표시하세요.
reversing-turns-round-mistake = 후진할 때 뒤로 돌아서는 것처럼
reversing-turns-round-rule = 후진해도 바라보는 방향은 바뀌지 않습니다.
reversing-counts-mistake = 후진해서 들어간 칸을 다시 세는 것처럼
reversing-counts-rule = 한 칸은 한 번만 청소하고 한 번만 셉니다.
start-left-dirty-mistake = 시작 칸을 세기만 하고 청소했다고 표시하지 않는 것처럼
start-left-dirty-rule = 시작 칸도 청소하므로 그 칸으로 다시 전진하는 일은 없습니다.
search-goes-on-mistake = 멈춘 뒤에도 되돌아가 다른 방향을 시도하는 것처럼
search-goes-on-rule = 청소기는 한 경로만 따라가므로 청소하지 못한 칸이 남을 수 있습니다. 재귀 호출로 이동했다면 바로 반환하세요.
