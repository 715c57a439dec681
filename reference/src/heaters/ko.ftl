## Input

R = 행의 수 R
C = 열의 수 C
K = 기준 온도 K
W = 벽의 개수 W
t = 벽의 위치 t
faces-inwards = 온풍기 앞에는 칸이 있어야 합니다
wall-inside = 벽은 격자 안의 두 칸 사이에 있어야 합니다
front-open = 온풍기와 그 앞 칸 사이에는 벽이 없어야 합니다

## Steps

legend = 7 온도   →7 온풍기   ?7 조사하는 칸   7_ 아래에 벽   7| 오른쪽에 벽
status = 초콜릿 { $chocolates }개, K = { $goal }
started = 처음에는 모든 칸의 온도가 0입니다.
blew = { $cell } 칸의 온풍기가 { $heading } 방향으로 바람을 내보내 { $reached }칸을 데웁니다.
heated = 모든 온풍기에서 다시 바람이 나옵니다.
mixed = 벽이 없는 인접한 칸끼리 온도 차이의 4분의 1이 낮은 쪽으로 옮겨 갑니다.
cooled = 가장 바깥쪽 칸이 1씩 식습니다. 조사하는 칸의 최저 온도가 { $coldest }도여서 테스트를 계속합니다.
warmed = 가장 바깥쪽 칸이 1씩 식습니다. 조사하는 칸의 최저 온도가 { $coldest }도여서 테스트를 마칩니다.
given-up = 먹어야 하는 초콜릿이 100개를 넘습니다.

## Facts

fact-watched = 조사하는 칸의 수
fact-walls = 벽의 개수
fact-reached = 온풍기 하나가 데우는 칸의 수
fact-walled = 온풍기 하나의 바람이 닿는 칸 중 벽이 있는 칸의 수
fact-hottest = 가장 높은 온도
fact-coldest = 조사하는 칸의 최저 온도
fact-chocolates = 먹은 초콜릿의 개수

## Pitfalls

wind-goes-on-then-aside-mistake = 대각선 바람이 앞으로 간 다음 옆으로 가는 것처럼
wind-goes-on-then-aside-rule = 대각선 바람은 옆으로 간 다음 앞으로 갑니다. 그 길에 있는 두 벽을 확인하세요.
wall-ahead-stops-all-wind-mistake = 정면의 벽이 대각선 바람까지 막는 것처럼
wall-ahead-stops-all-wind-rule = 세 갈래의 바람은 각자 자기 길에 있는 벽에만 막힙니다.
warmed-once-for-each-way-mistake = 같은 온풍기의 바람이 닿을 때마다 온도가 오르는 것처럼
warmed-once-for-each-way-rule = 한 번의 바람에서 온풍기 하나는 한 칸을 한 번만 데웁니다.
walls-one-sided-mistake = 벽이 입력에 적힌 칸 쪽에서만 막는 것처럼
walls-one-sided-rule = 벽은 양쪽에서 막습니다. 두 칸 모두에 기록하세요.
second-wall-replaces-first-mistake = 한 칸의 위와 오른쪽에 벽이 함께 있을 수 없는 것처럼
second-wall-replaces-first-rule = 같은 칸이 t = 0과 t = 1로 두 번 주어질 수 있습니다. 두 벽을 모두 기록하세요.
mixed-through-walls-mistake = 온도 조절이 벽을 넘어서도 일어나는 것처럼
mixed-through-walls-rule = 사이에 벽이 있는 두 칸은 온도가 조절되지 않습니다.
mixed-one-by-one-mistake = 온도 조절이 한 쌍씩 차례로 일어나는 것처럼
mixed-one-by-one-rule = 조절 전의 온도로 변화량을 모두 구한 뒤에 한꺼번에 반영하세요.
corners-cool-twice-mistake = 네 모서리 칸이 2씩 식는 것처럼
corners-cool-twice-rule = 모서리 칸은 바깥쪽 행과 열에 모두 속하지만 1만 감소합니다.
cooled-below-zero-mistake = 가장 바깥쪽 칸이 0도 아래로도 식는 것처럼
cooled-below-zero-rule = 온도가 0인 칸은 감소하지 않습니다.
must-exceed-k-mistake = 조사하는 칸의 온도가 K보다 높아야 하는 것처럼
must-exceed-k-rule = 정확히 K여도 됩니다.
hundredth-round-not-played-mistake = 초콜릿이 100개일 때도 101을 출력하는 것처럼
hundredth-round-not-played-rule = 답은 100일 수도 있습니다. 100을 넘을 때만 101입니다.
