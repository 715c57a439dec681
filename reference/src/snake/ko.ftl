## Input

N = 보드의 크기 N
K = 사과의 개수 K
L = 방향 전환 횟수 L
X = 시각 X
C = 방향 C
no-apple-on-start = 뱀의 시작 칸에는 사과가 없어야 합니다

## Steps

legend = → 머리와 방향   o 몸   t 꼬리   @ 사과
status = { $time }초, 길이 { $length }
started = 뱀이 (1, 1)에서 오른쪽을 보고 출발합니다.
crawled = 머리가 { $cell } 칸으로 갑니다. 사과는 먹지 않습니다.
ate = 머리가 { $cell } 칸으로 가고 사과를 먹습니다. 꼬리는 그대로이고 뱀이 길어집니다.
turned = { $time }초가 끝났으므로 { $hand } 명령으로 돌아 { $heading } 방향을 봅니다.
hit-wall = 머리가 갈 { $cell } 칸은 보드 밖입니다. 게임이 끝납니다.
bit-body = 머리가 몸으로 취급되는 { $cell } 칸에 부딪힙니다. 게임이 끝납니다.
bit-tail = 머리가 { $cell } 칸에서 꼬리에 부딪힙니다. 머리가 먼저 움직이므로 꼬리는 아직 그 칸에 있습니다. 게임이 끝납니다.
cut-short = 뱀이 살아 있는데 게임이 멈춥니다.

## Facts

fact-time = 시각
fact-length = 뱀의 길이
fact-turns_left = 남은 방향 전환 횟수

## Pitfalls

start-cell-not-body-mistake = 시작 칸이 뱀의 몸이 아닌 것처럼
start-cell-not-body-rule = (1, 1)은 처음부터 꼬리가 그 칸을 떠날 때까지 뱀의 몸입니다.
tail-moves-first-mistake = 머리보다 꼬리가 먼저 움직이는 것처럼
tail-moves-first-rule = 머리가 먼저 움직이므로 꼬리가 있는 칸으로 가도 게임이 끝납니다.
tail-moves-late-mistake = 뱀이 실제보다 한 칸 더 긴 것처럼
tail-moves-late-rule = 뱀의 처음 길이는 1이고, 꼬리 칸은 머리가 움직인 바로 그 초에 비워집니다.
tail-never-moves-mistake = 지나간 칸이 모두 몸으로 남는 것처럼
tail-never-moves-rule = 사과를 먹지 않은 이동에서는 꼬리 칸이 비워집니다.
never-bites-mistake = 뱀이 자기 몸을 통과할 수 있는 것처럼
never-bites-rule = 몸이 있는 칸으로 가면 게임이 끝납니다.
no-bite-after-last-turn-mistake = 마지막 방향 전환 뒤에는 벽에만 부딪히는 것처럼
no-bite-after-last-turn-rule = 마지막 방향 전환 뒤에도 규칙은 같으므로 자기 몸에 부딪힐 수 있습니다.
start-cell-never-freed-mistake = 시작 칸이 끝까지 막혀 있는 것처럼
start-cell-never-freed-rule = 꼬리가 (1, 1)을 떠나면 그 칸도 빈 칸입니다.
apple-stays-mistake = 먹은 사과를 또 먹을 수 있는 것처럼
apple-stays-rule = 한 번 먹은 사과는 사라집니다.
eats-a-second-late-mistake = 머리가 떠나는 칸의 사과를 1초 늦게 먹는 것처럼
eats-a-second-late-rule = 사과는 머리가 들어가는 칸에서 확인하세요. 뱀은 바로 그 초에 길어집니다.
apples-transposed-mistake = 사과의 위치가 열, 행 순서로 주어지는 것처럼
apples-transposed-rule = 사과의 위치는 행이 먼저, 열이 나중입니다.
apples-from-zero-mistake = 사과의 행과 열을 0부터 세는 것처럼
apples-from-zero-rule = 행과 열은 1부터 셉니다. 왼쪽 위 칸이 (1, 1)입니다.
board-one-short-mistake = 마지막 행과 열이 벽인 것처럼
board-one-short-rule = N행과 N열도 보드 안입니다.
board-one-long-mistake = 보드에 행과 열이 하나씩 더 있는 것처럼
board-one-long-rule = 보드는 N행 N열이고, N + 1행과 N + 1열은 벽입니다.
turns-before-moving-mistake = X초의 이동 전에 방향을 바꾸는 것처럼
turns-before-moving-rule = X초의 방향 전환은 X초의 이동이 끝난 뒤에 일어납니다.
turns-a-second-late-mistake = 방향을 1초 늦게 바꾸는 것처럼
turns-a-second-late-rule = X초의 방향 전환은 X + 1초의 이동부터 바로 적용됩니다.
times-as-gaps-mistake = 시각 X가 직전 방향 전환부터의 간격인 것처럼
times-as-gaps-rule = 시각 X는 모두 게임 시작부터 센 시간입니다.
last-turn-ignored-mistake = 마지막 방향 전환이 없는 것처럼
last-turn-ignored-rule = 방향 전환 L개는 마지막 것까지 모두 적용됩니다.
no-turn-after-meal-mistake = 사과를 먹은 초에는 방향을 바꾸지 않는 것처럼
no-turn-after-meal-rule = 방향 전환은 사과를 먹었는지와 상관없이 일어납니다.
left-and-right-swapped-mistake = L이 오른쪽, D가 왼쪽인 것처럼
left-and-right-swapped-rule = L은 반시계 방향, D는 시계 방향으로 90도 도는 것입니다.
negative-direction-index-mistake = 오른쪽으로 가다 왼쪽으로 돌면 (인덱스 -1이 1이 되어) 아래로 가는 것처럼
negative-direction-index-rule = 오른쪽으로 가다 왼쪽으로 돌면 위로 갑니다. 음수가 나오지 않게 (d + 3) % 4로 계산하세요.
stops-after-last-turn-mistake = 마지막 방향 전환에서 게임이 끝나는 것처럼
stops-after-last-turn-rule = 마지막 방향 전환 뒤에도 뱀은 부딪힐 때까지 직진합니다.
silent-after-last-turn-mistake = 마지막 방향 전환까지 뱀이 살아 있으면 출력하지 않아도 되는 것처럼
silent-after-last-turn-rule = 마지막 방향 전환 뒤에도 뱀이 부딪힐 때까지 직진시키고 그 시각을 출력하세요.
stops-at-n-squared-mistake = 게임이 N × N초 안에 반드시 끝나는 것처럼
stops-at-n-squared-rule = 뱀은 같은 칸을 여러 번 지날 수 있으므로 부딪혀야만 게임이 끝납니다.
last-leg-ends-at-n-squared-mistake = 마지막 방향 전환 뒤의 직진이 N × N + 1초까지는 끝나는 것처럼
last-leg-ends-at-n-squared-rule = 방향 전환은 N × N초 뒤에도 올 수 있고, 뱀은 마지막 방향 전환 뒤로 최대 N초를 더 갑니다.
fatal-second-not-counted-mistake = 부딪힌 초를 세지 않는 것처럼
fatal-second-not-counted-rule = 답은 뱀이 부딪힌 바로 그 초입니다.
