## Input

N = 격자의 크기 N
M = 이동 횟수 M
d = 방향 d
s = 거리 s

## Steps

legend = 12 바구니에 있는 물의 양   ~12 구름이 있는 칸
status = { $moves }번째 이동, 물의 합 { $total }
started = 왼쪽 아래 네 칸에 비구름이 생깁니다.
drifted = 구름이 { $heading } 방향으로 { $distance }칸 이동합니다. 경계를 넘은 구름은 반대편에서 나옵니다.
cloudless = 이동할 구름이 없습니다.
rained = 구름마다 비가 내려 물이 1 늘고, 구름은 사라집니다.
copied = 비가 내린 칸마다 물이 있는 대각선 바구니의 수만큼 물이 늘어납니다.
formed = 방금 비가 내린 칸을 빼고, 물이 2 이상인 칸에서 물이 2 줄며 구름이 생깁니다. 새 구름은 { $clouds }개입니다.

## Facts

fact-distance = 구름의 이동 거리
fact-wrapped = 한 번에 경계를 넘는 구름의 수
fact-laps = 한 번의 이동으로 격자를 도는 바퀴 수
fact-were_dry = 비가 내린 빈 바구니의 수
fact-gain = 물복사버그로 한 칸에 늘어난 물의 양
fact-fullest = 물복사버그 뒤 한 바구니에 든 물의 양
fact-clouds = 새로 생긴 구름의 수
fact-drained = 구름이 생기며 비게 된 바구니의 수

## Pitfalls

directions-off-by-one-mistake = 방향의 번호가 0부터 시작하는 것처럼
directions-off-by-one-rule = 방향은 1이 왼쪽이고 시계 방향으로 8까지 이어집니다.
negative-place-mirrored-mistake = N을 더해도 음수인 좌표에서 부호만 떼는 것처럼
negative-place-mirrored-rule = 거리는 N의 몇 배일 수도 있습니다. 거리를 N으로 나눈 나머지만큼 옮기세요.
copied-before-all-rain-mistake = 비가 다 내리기 전에 물복사버그를 쓰는 것처럼
copied-before-all-rain-rule = 모든 구름에서 비가 내린 뒤에 복사합니다. 방금 물이 생긴 바구니도 셉니다.
copying-wraps-mistake = 물복사버그가 경계 너머의 대각선 칸도 세는 것처럼
copying-wraps-rule = 경계를 넘는 것은 구름의 이동뿐입니다.
dry-baskets-copied-mistake = 물이 없는 대각선 바구니도 세는 것처럼
dry-baskets-copied-rule = 물이 있는 대각선 바구니만 셉니다.
clouds-form-where-it-rained-mistake = 방금 구름이 사라진 칸에도 구름이 생기는 것처럼
clouds-form-where-it-rained-rule = 이번 이동에서 비가 내린 칸에는 구름이 생기지 않습니다.
cells-before-drift-barred-mistake = 구름이 이동하기 전에 있던 칸에 구름이 못 생기는 것처럼
cells-before-drift-barred-rule = 구름이 못 생기는 칸은 이동한 뒤에 비가 내린 칸입니다.
cloud-needs-three-mistake = 물이 2보다 많아야 구름이 생기는 것처럼
cloud-needs-three-rule = 물이 정확히 2인 칸에도 구름이 생깁니다.
