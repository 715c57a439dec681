## Input

M = 물고기의 수 M
S = 연습 횟수 S
d = 방향 d
too-many-fish = { $round }번째 연습 뒤에 물고기가 { $total }마리가 되지만, 물고기는 항상 1,000,000마리 이하여야 합니다

## Steps

legend = S 상어   ~ 물고기 냄새   → 물고기   3↑→ 물고기 3마리와 그 방향들
status = { $round }번째 연습, 물고기 { $total }마리
started = 연습을 시작하기 전의 격자입니다.
swam = 물고기가 갈 수 있는 칸을 향할 때까지 반시계 방향으로 돌고, 한 칸 이동합니다.
stuck = 물고기가 한 칸 이동합니다. 갈 곳이 없는 { $stuck }마리는 제자리에 있습니다.
roamed = 상어가 세 칸 이동해 { $cell } 칸에 갑니다. 먹은 물고기는 없습니다.
ate = 상어가 세 칸 이동해 { $cell } 칸에 가면서 물고기 { $eaten }마리를 먹습니다. 그 자리에 냄새가 남습니다.
cloned = 두 번 전 연습의 냄새가 사라지고, 연습을 시작할 때의 자리에 복제된 물고기가 나타납니다.

## Facts

fact-under_shark = 처음에 상어와 같은 칸에 있는 물고기의 수
fact-stuck = 이동하지 못하는 물고기의 수
fact-eaten = 연습 한 번에 먹힌 물고기의 수
fact-ties = 가장 많이 먹는 이동 방법의 수
fact-turned_back = 상어가 왔던 칸으로 되돌아간 이동의 수
fact-total = 물고기의 수

## Pitfalls

fish-turn-clockwise-mistake = 물고기가 시계 방향으로 도는 것처럼
fish-turn-clockwise-rule = 방향의 번호는 시계 방향이지만 물고기는 반시계 방향, 즉 번호가 줄어드는 쪽으로 돕니다.
fish-swim-to-shark-mistake = 물고기가 상어가 있는 칸으로도 가는 것처럼
fish-swim-to-shark-rule = 물고기는 냄새가 있는 칸뿐 아니라 상어가 있는 칸으로도 갈 수 없습니다.
shark-never-turns-back-mistake = 상어가 같은 칸에 두 번 들어갈 수 없는 것처럼
shark-never-turns-back-rule = 상, 하, 상처럼 되돌아가는 이동도 가능하고, 그것이 최선일 수도 있습니다.
shark-avoids-its-start-mistake = 상어가 출발한 칸으로 돌아올 수 없는 것처럼
shark-avoids-its-start-rule = 두 번째 이동으로 출발한 칸에 돌아올 수 있고, 그 칸의 물고기도 먹습니다.
fish-counted-twice-mistake = 상어가 두 번 들어간 칸의 물고기를 두 번 세는 것처럼
fish-counted-twice-rule = 물고기는 한 번만 먹히므로 같은 칸은 한 번만 세세요.
last-of-equal-ways-mistake = 먹는 수가 같으면 사전 순으로 가장 뒤인 방법을 고르는 것처럼
last-of-equal-ways-rule = 사전 순으로 가장 앞선 방법을 고릅니다. 더 많이 먹을 때만 갱신하세요.
down-before-left-mistake = 상어의 이동 순서가 상, 하, 좌, 우인 것처럼
down-before-left-rule = 사전 순은 상, 좌, 하, 우입니다.
empty-cells-smell-mistake = 상어가 지나간 모든 칸에 냄새가 남는 것처럼
empty-cells-smell-rule = 물고기가 먹힌 칸에만 냄새가 남습니다.
smell-not-renewed-mistake = 새 냄새가 그 칸의 예전 냄새와 함께 사라지는 것처럼
smell-not-renewed-rule = 냄새가 있던 칸에서 또 먹히면 냄새가 남는 기간을 처음부터 다시 셉니다.
smell-fades-early-mistake = 냄새가 다음 연습 한 번만 물고기를 막는 것처럼
smell-fades-early-rule = 냄새는 다음 두 번의 연습에서 물고기의 이동을 막습니다.
