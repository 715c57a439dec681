## Input

R = 행의 개수 R
C = 열의 개수 C
N = 막대를 던진 횟수 N
nothing-floats = 바닥과 이어져 있지 않은데, 처음에는 공중에 뜬 클러스터가 없어야 합니다
clusters-fall = { $throw }번째 막대에 클러스터가 둘 이상 동시에 떨어집니다. 한 번에 하나만 떨어져야 합니다
cluster-hooks = { $throw }번째 막대에 떨어진 클러스터가 안쪽 칸으로만 걸립니다. 어느 한 열의 맨 아래 칸이 바닥이나 미네랄에 닿아야 합니다. 미네랄 2(18500)에서는 가능한 입력입니다

## Steps

legend = x 미네랄   o 떨어지는 클러스터
status = { $throw }번째 막대
started = 막대를 던지기 전의 동굴입니다. 맨 아래 행이 높이 1입니다.
broke = 높이 { $height }에서 { $heading }으로 날아간 막대가 { $cell } 칸의 미네랄을 부숩니다.
missed = 높이 { $height }에서 { $heading }으로 날아간 막대가 아무것도 맞히지 못합니다.
loosened = { $cells }칸짜리 클러스터가 바닥과 끊어져 떨어집니다.
fall = { $rows }칸
landed-on-floor = { fall } 떨어져 바닥에 닿습니다.
landed-on-mineral = { fall } 떨어져 미네랄 위에 놓입니다. { $cell } 칸이 더 내려갈 수 없습니다.
landed-on-ledge = { fall } 떨어집니다. 맨 아래 행의 밑은 비어 있지만 { $cell } 칸이 미네랄에 닿아 클러스터 전체가 멈춥니다.
landed-on-hook = { fall } 떨어집니다. 각 열의 맨 아래 칸 밑은 모두 비어 있지만 안쪽의 { $cell } 칸이 미네랄에 걸립니다.
stopped-in-air = { fall } 떨어진 뒤 공중에서 멈춥니다.

## Facts

fact-height = 막대의 높이
fact-flown = 막대가 맞히기 전에 지난 칸 수
fact-cells = 떨어지는 클러스터의 칸 수
fact-rows = 클러스터가 떨어진 칸 수
fact-hung = 부서진 칸에 매달려 있던 클러스터 수
fact-above_lowest = 클러스터의 맨 아래 행에서 걸린 칸까지의 높이
fact-depth = 바닥까지 가장 먼 경로의 길이

## Pitfalls

fall-capped-at-width-mistake = 클러스터가 한 번에 C칸까지만 떨어지는 것처럼
fall-capped-at-width-rule = 클러스터는 R - 1칸까지 떨어질 수 있습니다. 최소 낙하 거리의 초깃값은 C가 아니라 R로 잡으세요.
falls-one-row-mistake = 막대를 던질 때마다 클러스터가 한 칸만 떨어지는 것처럼
falls-one-row-rule = 클러스터는 다음 막대를 던지기 전에 끝까지 떨어집니다.
lowest-row-only-mistake = 클러스터의 맨 아래 행만 닿을 수 있는 것처럼
lowest-row-only-rule = 더 높은 칸이 먼저 미네랄에 닿을 수 있고, 그러면 클러스터 전체가 멈춥니다.
falls-through-mineral-mistake = 바닥에 닿아야만 낙하가 멈추는 것처럼
falls-through-mineral-rule = 한 칸이라도 다른 미네랄 위에 놓이면 클러스터가 멈춥니다.
stopped-by-own-cells-mistake = 클러스터가 자기 아래쪽 칸에 걸리는 것처럼
stopped-by-own-cells-rule = 아래쪽 칸도 함께 떨어집니다. 낙하 거리를 재기 전에 클러스터를 동굴에서 지우세요.
stops-at-side-contact-mistake = 떨어지던 클러스터가 옆의 미네랄에 붙는 것처럼
stops-at-side-contact-rule = 바로 아래에 바닥이나 미네랄이 있을 때만 낙하가 멈춥니다.
lands-on-column-top-mistake = 위에 다른 미네랄이 있으면 클러스터가 떨어지지 않는 것처럼
lands-on-column-top-rule = 그 열에서 가장 높은 미네랄이 아니라, 각 칸 아래의 첫 미네랄까지 거리를 재야 합니다.
cells-moved-top-down-mistake = 클러스터를 위 칸부터 옮기다가 이미 옮긴 칸을 지우는 것처럼
cells-moved-top-down-rule = 클러스터의 칸은 사라지지 않습니다. 전부 지운 뒤에 다시 그리거나 아래 칸부터 옮기세요.
cells-fall-separately-mistake = 클러스터의 칸들이 따로따로 떨어지는 것처럼
cells-fall-separately-rule = 클러스터의 모양은 변하지 않습니다. 모든 칸이 같은 거리만큼 떨어집니다.
no-fall-on-empty-floor-mistake = 맨 아래 행이 비면 아무것도 떨어지지 않는 것처럼
no-fall-on-empty-floor-rule = 맨 아래 행의 마지막 미네랄이 부서지면 남은 미네랄 전체가 떨어집니다.
one-grounded-cluster-mistake = 바닥에 닿은 클러스터가 가장 왼쪽 하나뿐인 것처럼
one-grounded-cluster-rule = 바닥에 닿은 클러스터는 여러 개일 수 있습니다. 맨 아래 행의 모든 미네랄에서 탐색하세요.
floor-searched-to-r-mistake = 맨 아래 행이 R칸뿐인 것처럼
floor-searched-to-r-rule = 동굴은 R행 C열이고, 클러스터는 C개의 열 어디에나 서 있을 수 있습니다.
rows-searched-to-c-mistake = 바닥에서 탐색할 때 행의 범위를 R이 아니라 C와 비교하는 것처럼
rows-searched-to-c-rule = 행은 R까지, 열은 C까지입니다. 탐색의 범위 검사를 확인하세요.
empty-floor-cells-hold-mistake = 높이 2의 미네랄은 아래가 비어 있어도 떨어지지 않는 것처럼
empty-floor-cells-hold-rule = 맨 아래 행에서 미네랄이 있는 칸에서만 탐색을 시작하세요.
only-above-hit-falls-mistake = 부서진 칸 위의 클러스터만 떨어지는 것처럼
only-above-hit-falls-rule = 부서진 칸의 옆이나 아래에 있는 클러스터도 떨어질 수 있습니다.
nothing-below-hit-falls-mistake = 부서진 칸 아래의 클러스터는 떨어지지 않는 것처럼
nothing-below-hit-falls-rule = 클러스터가 부서진 칸에 매달려 있었을 수도 있습니다. 네 방향을 모두 확인하세요.
corners-connect-mistake = 대각선으로 닿은 칸도 이어져 있는 것처럼
corners-connect-rule = 상하좌우로 맞닿은 칸만 같은 클러스터입니다.
gravity-only-at-end-mistake = 막대를 모두 던진 뒤에야 클러스터가 떨어지는 것처럼
gravity-only-at-end-rule = 끊어진 클러스터는 다음 막대를 던지기 전에 바로 떨어집니다.
always-from-left-mistake = 막대를 항상 왼쪽에서 던지는 것처럼
always-from-left-rule = 막대는 왼쪽과 오른쪽에서 번갈아 던집니다.
starts-from-right-mistake = 첫 막대를 오른쪽에서 던지는 것처럼
starts-from-right-rule = 첫 막대는 왼쪽에서 던집니다.
miss-keeps-turn-mistake = 빗나가면 같은 쪽에서 다시 던지는 것처럼
miss-keeps-turn-rule = 아무것도 맞히지 못해도 차례는 넘어갑니다.
height-from-top-mistake = 높이를 위에서부터 세는 것처럼
height-from-top-rule = 높이 1은 맨 아래 행입니다. 위에서 0부터 세면 높이 h는 R - h번 행입니다.
stick-misses-first-column-mistake = 오른쪽에서 던진 막대가 첫 열에는 닿지 않는 것처럼
stick-misses-first-column-rule = 막대는 맨 왼쪽 열까지 C개의 열을 모두 지납니다.
stick-limited-to-r-columns-mistake = 막대가 왼쪽 R개의 열만 지나는 것처럼
stick-limited-to-r-columns-rule = 한 행은 R칸이 아니라 C칸입니다.
stick-breaks-whole-row-mistake = 막대가 그 행의 미네랄을 모두 부수는 것처럼
stick-breaks-whole-row-rule = 막대는 처음 만난 미네랄에서 멈춥니다.
