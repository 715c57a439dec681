## Input

N = 지도의 크기 N
M = 승객의 수 M
fuel = 초기 연료
on-the-road = 택시와 출발지, 목적지는 모두 빈칸에 있어야 합니다
goes-somewhere = 승객의 출발지와 목적지는 달라야 합니다

## Steps

legend = T 택시   2 기다리는 2번 승객   X 태운 승객의 목적지   # 벽
status = 연료 { $fuel }, 기다리는 승객 { $waiting }명
started = 택시와 승객의 처음 위치입니다.
fetched = 거리가 { $distance }인 { $cell } 칸으로 가서 { $number }번 승객을 태웁니다. 거리가 같으면 행 번호, 열 번호가 작은 승객이 먼저입니다.
boarded-here = 택시와 같은 칸에 있는 { $number }번 승객을 바로 태웁니다.
delivered = 목적지인 { $cell } 칸까지 연료를 { $trip }만큼 쓰고, 그 두 배를 충전합니다.
just-delivered = 목적지인 { $cell } 칸에 도착하는 순간 연료가 바닥나므로 실패가 아닙니다. { $trip }의 두 배를 충전합니다.
nobody-in-reach = 남은 승객에게 가는 길이 없습니다.
too-far = 다음 승객이 있는 { $cell } 칸까지의 거리가 { $distance }인데 연료가 모자랍니다.
no-way = 목적지인 { $cell } 칸으로 가는 길이 없습니다.
ran-dry = 목적지인 { $cell } 칸까지의 거리가 { $trip }인데 연료가 모자랍니다.
fact-passengers = 기다리는 승객의 수
fact-distance = 승객까지의 거리
fact-rivals = 거리가 같은 다른 승객의 수
fact-trip = 목적지까지의 거리
fact-fuel = 충전한 뒤의 연료
fact-same_goal = 목적지가 같은 남은 승객의 수

## Pitfalls

empty-on-arrival-fails-mistake = 도착하는 순간 연료가 0이 되면 실패인 것처럼
empty-on-arrival-fails-rule = 목적지에 도착하는 순간 연료가 바닥나는 것은 실패가 아닙니다.
fuel-checked-after-refill-mistake = 충전한 뒤에 연료를 확인하는 것처럼
fuel-checked-after-refill-rule = 충전하기 전의 연료로 목적지까지 갈 수 있어야 합니다.
passenger-here-missed-mistake = 택시와 같은 칸에 있는 승객을 보지 못하는 것처럼
passenger-here-missed-rule = 그 승객까지의 거리는 0입니다. 한 승객의 목적지가 다른 승객의 출발지일 수도 있습니다.
first-passenger-found-mistake = 탐색에서 처음 만난 승객을 태우는 것처럼
first-passenger-found-rule = 탐색 방향의 순서로는 우선순위를 맞출 수 없습니다. 가장 가까운 승객을 모두 모아 행, 열 순으로 비교하세요.
column-before-row-mistake = 거리가 같을 때 행보다 열을 먼저 비교하는 것처럼
column-before-row-rule = 거리가 같으면 행 번호가 작은 승객, 그다음 열 번호가 작은 승객입니다.
ties-by-input-order-mistake = 거리가 같으면 먼저 입력된 승객을 태우는 것처럼
ties-by-input-order-rule = 거리가 같으면 행 번호가 작은 승객, 그다음 열 번호가 작은 승객입니다.
nearest-through-walls-mistake = 벽을 무시한 거리로 승객을 고르는 것처럼
nearest-through-walls-rule = 거리는 벽을 피해 가는 최단 경로의 길이입니다.
stranded-passengers-ignored-mistake = 갈 수 없는 곳의 승객은 태우지 않아도 되는 것처럼
stranded-passengers-ignored-rule = 태우러 갈 수 없는 승객이 한 명이라도 있으면 -1입니다.
unreachable-goal-is-free-mistake = 벽에 막힌 목적지까지의 거리가 0인 것처럼
unreachable-goal-is-free-rule = 목적지로 가는 길이 없으면 -1입니다.
shared-goal-overwritten-mistake = 한 칸이 한 승객만의 목적지인 것처럼
shared-goal-overwritten-rule = 서로 다른 것은 출발지뿐입니다. 목적지는 지도에 적지 말고 승객마다 저장하세요.
