## Input

R = 행의 수 R
C = 열의 수 C
M = 상어의 수 M
s = 속력 s
d = 이동 방향 d
z = 크기 z

## Steps

legend = A 낚시왕이 있는 열   7→2 크기 7, 속력 2로 오른쪽을 보는 상어
status = { $time }초, 잡은 크기의 합 { $total }
started = 낚시왕이 1번 열의 왼쪽에서 기다립니다.
missed = 낚시왕이 오른쪽으로 한 칸 갑니다. 그 열에는 상어가 없습니다.
caught = 낚시왕이 오른쪽으로 한 칸 가서, 그 열에서 땅과 가장 가까운 { $cell } 칸의 상어(크기 { $size })를 잡습니다.
swam = 상어가 이동합니다. 경계를 넘으려는 상어는 방향을 바꿔 계속 갑니다.
met = 한 칸에 모인 상어 중 가장 큰 상어가 나머지를 잡아먹어 { $eaten }마리가 사라집니다.

## Facts

fact-sharks = 상어의 수
fact-size = 잡은 상어의 크기
fact-in_column = 낚시왕의 열에 있는 상어 수
fact-turns = 상어 하나가 1초에 방향을 바꾼 횟수
fact-fastest = 가장 빠른 속력
fact-still = 속력이 0인 상어 수
fact-facing_out = 경계에서 바깥을 보고 멈춘 상어 수
fact-eaten = 1초에 잡아먹힌 상어 수
fact-crowd = 한 칸에 모인 상어 수

## Pitfalls

lap-two-cells-long-mistake = 상어가 2R칸이나 2C칸마다 제자리로 돌아오는 것처럼
lap-two-cells-long-rule = 왕복 한 번은 위아래로 2(R - 1)칸, 좌우로 2(C - 1)칸입니다.
lap-of-other-side-mistake = 왕복 거리를 구할 때 R과 C가 바뀐 것처럼
lap-of-other-side-rule = 왕복 한 번은 위아래로 2(R - 1)칸, 좌우로 2(C - 1)칸입니다.
turn-costs-a-cell-mistake = 경계에서 방향을 바꾸는 데 한 칸을 쓰는 것처럼
turn-costs-a-cell-rule = 방향을 바꾸는 것은 이동이 아닙니다. 속력이 s인 상어는 언제나 s칸을 갑니다.
turn-not-kept-mistake = 상어가 매초 처음 방향으로 출발하는 것처럼
turn-not-kept-rule = 방향을 바꾼 상어는 다음 초에도 바뀐 방향으로 갑니다.
left-and-right-swapped-mistake = 방향 3이 왼쪽, 4가 오른쪽인 것처럼
left-and-right-swapped-rule = 방향은 1이 위, 2가 아래, 3이 오른쪽, 4가 왼쪽입니다.
eaten-before-moving-mistake = 아직 이동하지 않은 상어와도 마주치는 것처럼
eaten-before-moving-rule = 모든 상어가 이동을 마친 뒤에 잡아먹습니다. 새 격자판으로 옮기세요.
last-arrival-survives-mistake = 칸에 마지막으로 도착한 상어가 남는 것처럼
last-arrival-survives-rule = 한 칸에 모인 상어 중에서는 도착 순서와 상관없이 가장 큰 상어가 남습니다.
sizes-add-up-mistake = 상어가 잡아먹은 만큼 커지는 것처럼
sizes-add-up-rule = 상어의 크기는 변하지 않습니다.
whole-column-caught-mistake = 낚시왕이 그 열의 상어를 모두 잡는 것처럼
whole-column-caught-rule = 낚시왕은 그 열에서 땅과 가장 가까운 한 마리만 잡습니다.
sharks-move-first-mistake = 낚시왕이 잡기 전에 상어가 먼저 이동하는 것처럼
sharks-move-first-rule = 매초 낚시왕이 먼저 잡고, 그다음에 상어가 이동합니다.
r-seconds-mistake = 낚시왕이 R개의 열만 지나는 것처럼
r-seconds-rule = 낚시왕은 C개의 열을 모두 지납니다.
