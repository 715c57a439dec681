## Input

N = 드래곤 커브의 개수 N
column = 시작 점의 x
row = 시작 점의 y
d = 시작 방향 d
g = 세대 g
stays-inside = 커브의 모든 점은 x와 y가 0 이상 100 이하여야 합니다

## Steps

legend = o 커브가 지나는 점. 점 (x, y)는 y + 1행 x + 1열에 있습니다
legend-Actor = 방금 그린 커브
legend-Piece = 앞서 그린 커브
status = 그린 커브 { $curves }개
drawn = x = { $x }, y = { $y }에서 { $heading }으로 시작하는 { $generation }세대 커브를 그립니다.
counted = 네 꼭짓점이 모두 커브 위에 있는 정사각형은 { $squares }개입니다. 각각 왼쪽 위 꼭짓점에 표시했습니다.

## Facts

fact-x = 시작 점의 x
fact-y = 시작 점의 y
fact-generation = 커브의 세대
fact-squares = 정사각형의 수
fact-near_edge = x = 0이나 y = 0에 닿은 정사각형의 수
fact-bottom_edge = y = 100에 닿은 정사각형의 수
fact-right_edge = x = 100에 닿은 정사각형의 수
fact-visits = 커브가 한 점을 지나는 횟수

## Pitfalls

x-is-the-row-mistake = 시작 점의 x와 y가 바뀐 것처럼
x-is-the-row-rule = 첫 번째 수 x는 오른쪽으로 커지므로 열입니다.
up-and-down-swapped-mistake = 방향 1이 아래, 3이 위인 것처럼
up-and-down-swapped-rule = 방향은 0이 오른쪽, 1이 위(y 감소), 2가 왼쪽, 3이 아래(y 증가)입니다.
turned-counter-clockwise-mistake = 세대마다 반시계 방향으로 돌려 붙이는 것처럼
turned-counter-clockwise-rule = 끝 점을 기준으로 시계 방향으로 돌리므로, 방향이 d인 선분은 (d + 1) mod 4가 되어 붙습니다.
directions-not-reversed-mistake = 이전 세대의 방향을 처음부터 순서대로 쓰는 것처럼
directions-not-reversed-rule = 새 부분은 끝 점에서 시작하므로 이전 세대의 방향을 뒤에서부터 씁니다.
one-generation-short-mistake = 커브를 g - 1번만 늘리는 것처럼
one-generation-short-rule = 0세대는 선분 하나이고, g세대는 선분 2^g개입니다.
start-not-marked-mistake = 시작 점이 커브에 속하지 않는 것처럼
start-not-marked-rule = 모든 선분의 양 끝이 커브에 속합니다. 시작 점도 표시하세요.
end-not-marked-mistake = 끝 점이 커브에 속하지 않는 것처럼
end-not-marked-rule = 모든 선분의 양 끝이 커브에 속합니다. 끝 점도 표시하세요.
grid-ends-at-99-mistake = 좌표가 99까지인 것처럼
grid-ends-at-99-rule = 좌표는 0부터 100까지이므로 점은 101 × 101개, 정사각형은 100 × 100개입니다.
grid-starts-at-1-mistake = 좌표가 1부터 시작하는 것처럼
grid-starts-at-1-rule = x = 0이나 y = 0에 닿은 정사각형도 셉니다.
sides-needed-mistake = 정사각형의 네 변이 모두 커브여야 하는 것처럼
sides-needed-rule = 네 꼭짓점만 커브 위에 있으면 됩니다.
visits-add-up-mistake = 두 번 지난 점은 세지 않는 것처럼
visits-add-up-rule = 커브는 서로 겹치거나 자신과 맞닿을 수 있습니다. 몇 번을 지나든 커브 위의 점입니다.
