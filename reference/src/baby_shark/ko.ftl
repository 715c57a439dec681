## Input

N = 공간의 크기 N

## Steps

legend = S 아기 상어   1~6 그 크기의 물고기
legend-Prey = 작음: 먹이
legend-Neutral = 같음: 지나갈 수 있음
legend-Solid = 큼: 지나갈 수 없음
status = { $time }초, 크기 { $size }, 먹은 수 { $meals }/{ $size }
started = 크기가 { $size }인 아기 상어가 { $cell } 칸에서 출발합니다.
chose-nearest = 가장 가까운 먹이는 거리가 { $distance }인 { $cell } 칸의 물고기입니다.
chose-by-detour = 가장 가까운 먹이는 { $cell } 칸의 물고기입니다. 막힌 칸을 돌아가야 하므로 거리는 { $distance }입니다.
broke-tie = 거리가 { $distance }인 먹이가 { $tied }마리입니다. { $in_row ->
        [1] 가장 위에 있는
       *[other] 가장 위쪽 줄에서 가장 왼쪽인
    } { $cell } 칸을 고릅니다.
chose-otherwise = 상어가 { $cell } 칸의 물고기를 고르고, 그 거리를 { $distance }칸으로 셉니다.
ate = 상어가 { $cell } 칸의 물고기를 먹습니다.
grew = 상어가 { $cell } 칸의 물고기를 먹고 자랍니다. 이제 크기는 { $size }입니다.
stopped = 상어보다 작은 물고기가 없습니다. { $time }초에 끝납니다.
stopped-cut-off = 작은 물고기가 남아 있지만 상어가 가지 못합니다. { $time }초에 끝납니다.

## Facts

fact-size = 상어의 크기
fact-fish = 먹은 물고기의 크기
fact-distance = 먹이까지의 거리
fact-detour = 돌아가느라 늘어난 거리
fact-food = 먹으러 갈 수 있는 물고기 수
fact-tied = 거리가 같은 가장 가까운 먹이 수
fact-in_row = 고른 먹이와 같은 행에 있는 같은 거리의 먹이 수
fact-met_before = 위, 왼쪽, 오른쪽, 아래 순서로 탐색할 때 고를 먹이보다 먼저 만나는 같은 거리의 먹이 수

## Pitfalls

marker-is-wall-mistake = 시작 칸의 9가 크기 9인 물고기로 남아 있는 것처럼
marker-is-wall-rule = 9는 상어의 처음 위치를 표시할 뿐입니다. 그 칸은 0으로 바꾸세요.
marker-eaten-mistake = 크기가 10이 된 상어가 시작 칸의 9를 먹을 수 있는 것처럼
marker-eaten-rule = 상어는 9보다 커질 수 있고, 9는 물고기가 아닙니다. 그 칸은 0으로 바꾸세요.
eats-itself-mistake = 크기가 10이 된 상어가 자기 칸의 9를 끝없이 먹는 것처럼
eats-itself-rule = 상어는 9보다 커질 수 있으므로 상어의 위치는 물고기 배열과 따로 저장하세요.
first-fish-found-mistake = 위, 왼쪽, 오른쪽, 아래 순서의 BFS에서 처음 만난 물고기를 먹는 것처럼
first-fish-found-rule = 탐색 방향의 순서만으로는 우선순위를 지킬 수 없습니다. 가장 가까운 물고기를 모두 모은 뒤 가장 위, 가장 왼쪽을 고르세요.
first-fish-counter-clockwise-mistake = 위, 왼쪽, 아래, 오른쪽 순서의 BFS에서 처음 만난 물고기를 먹는 것처럼
first-fish-counter-clockwise-rule = 탐색 방향의 순서를 바꿔도 해결되지 않습니다. 가장 가까운 물고기를 모두 모은 뒤 가장 위, 가장 왼쪽을 고르세요.
left-before-top-mistake = 거리가 같을 때 위쪽보다 왼쪽을 먼저 보는 것처럼
left-before-top-rule = 거리가 같으면 행을 먼저 비교하고, 행도 같을 때만 열을 비교합니다.
bottom-before-top-mistake = 거리가 같을 때 가장 아래 물고기를 고르는 것처럼
bottom-before-top-rule = 거리가 같으면 가장 위, 즉 행 번호가 가장 작은 물고기를 먹습니다.
right-before-left-mistake = 거리와 행이 같을 때 가장 오른쪽 물고기를 고르는 것처럼
right-before-left-rule = 거리와 행이 같으면 가장 왼쪽 물고기를 먹습니다.
column-not-compared-mistake = 거리와 행이 같을 때 BFS에서 먼저 만난 물고기를 고르는 것처럼
column-not-compared-rule = 열도 비교해야 합니다. 벽을 돌아가면 오른쪽 물고기를 왼쪽보다 먼저 만날 수 있습니다.
tie-key-times-ten-mistake = 거리가 같을 때 행 × 10 + 열이 가장 작은 물고기를 고르는 것처럼
tie-key-times-ten-rule = 열은 20개까지 있으므로 행과 열을 따로 비교하세요.
position-before-distance-mistake = 거리와 상관없이 가장 위의 물고기를 고르는 것처럼
position-before-distance-rule = 거리를 가장 먼저 비교합니다. 행과 열은 거리가 같을 때만 봅니다.
distance-ignores-walls-mistake = 거리가 행의 차와 열의 차의 합(맨해튼 거리)인 것처럼
distance-ignores-walls-rule = 거리는 큰 물고기를 피해서 가는 최단 경로의 길이입니다.
choice-ignores-walls-mistake = 사이에 무엇이 있든 맨해튼 거리가 가장 가까운 물고기를 고르는 것처럼
choice-ignores-walls-rule = 가장 가까운 물고기는 큰 물고기를 피해 가는 경로가 가장 짧은 물고기입니다.
larger-fish-crossed-mistake = 상어가 자기보다 큰 물고기를 지나갈 수 있는 것처럼
larger-fish-crossed-rule = 큰 물고기가 있는 칸은 지나갈 수 없고, 길이 없는 물고기는 먹을 수 없습니다.
unreachable-fish-ends-game-mistake = 갈 수 없는 먹이가 하나라도 있으면 끝나는 것처럼
unreachable-fish-ends-game-rule = 갈 수 없는 물고기는 건너뜁니다. 갈 수 있는 먹이가 하나도 없을 때만 끝납니다.
equal-fish-block-mistake = 크기가 같은 물고기를 지나갈 수 없는 것처럼
equal-fish-block-rule = 크기가 같은 물고기는 먹을 수 없지만 지나갈 수는 있습니다.
equal-fish-eaten-mistake = 크기가 같은 물고기도 먹을 수 있는 것처럼
equal-fish-eaten-rule = 상어는 자기보다 작은 물고기만 먹습니다.
never-eats-mistake = 상어가 먹이를 전혀 찾지 못해 답이 항상 0인 것처럼
never-eats-rule = 상어의 처음 크기는 1이 아니라 2이므로, 갈 수 있는 크기 1의 물고기는 처음부터 먹을 수 있습니다.
meal-count-not-reset-mistake = 상어가 자란 뒤에도 먹은 수를 이어서 세는 것처럼
meal-count-not-reset-rule = 크기가 커질 때마다 먹은 수는 0부터 다시 셉니다.
grows-a-meal-late-mistake = 자기 크기보다 한 마리 더 먹어야 자라는 것처럼
grows-a-meal-late-rule = 자기 크기와 같은 수의 물고기를 먹는 즉시 크기가 1 커집니다.
size-stops-at-six-mistake = 상어가 크기 6까지만 자라는 것처럼
size-stops-at-six-rule = 상어의 크기에는 제한이 없고, 크기 6인 물고기는 크기 7부터 먹을 수 있습니다.
