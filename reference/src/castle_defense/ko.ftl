## Input

N = 행의 수 N
M = 열의 수 M
D = 궁수의 공격 거리 제한 D

## Steps

legend = A~C 궁수   e 적   x 제거된 적   # 성
status = { $round }턴, 제거한 적 { $kills }명
placed = 궁수를 { $a }, { $b }, { $c }열 아래에 배치합니다. 공격 거리 제한은 { $range }입니다.
held-fire = { $archer }는 표적이 없습니다.
aimed = { $archer }는 거리가 { $distance }인 { $tied ->
        [1] { $cell }
       *[other] 적 { $tied }명 중 가장 { $passed ->
            [0] 왼쪽인
           *[other] 왼쪽이 아닌
        } { $cell }
    } 칸을 겨눕니다.
shot = 공격받은 적 { $fallen }명이 제거됩니다.
shared = 화살은 { $arrows }발이지만 표적이 겹쳐서 적은 { $fallen }명만 제거됩니다.
advanced = 적이 한 칸 아래로 이동합니다.
escaped = 적이 한 칸 아래로 이동합니다. 격자판을 벗어난 { $count }명은 제거한 수에 넣지 않습니다.

## Facts

fact-distance = 표적까지의 거리
fact-aside = 궁수와 표적의 열 차이
fact-tied = 거리가 같은 가장 가까운 적의 수
fact-lower_left = 사정거리 안에서 표적의 왼쪽 아래에 있는 적의 수
fact-enemies = 적의 수
fact-arrows = 한 턴에 쏜 화살 수
fact-fallen = 한 턴에 제거한 적의 수
fact-round = 적을 제거한 턴
fact-count = 한꺼번에 격자판을 벗어난 적의 수
fact-a = 첫 번째 궁수의 열
fact-c = 마지막 궁수의 열

## Pitfalls

target-removed-at-once-mistake = 다음 궁수가 겨누기 전에 표적이 제거되는 것처럼
target-removed-at-once-rule = 세 궁수는 동시에 공격하므로 같은 적을 고를 수 있습니다. 표적을 모두 정한 뒤에 제거하세요.
shared-target-counted-twice-mistake = 같은 적을 맞혀도 화살마다 한 명씩 세는 것처럼
shared-target-counted-twice-rule = 여러 궁수가 같은 적을 맞혀도 제거한 적은 한 명입니다.
idle-archer-ends-volley-mistake = 표적이 없는 궁수가 있으면 그 오른쪽 궁수들도 쏘지 않는 것처럼
idle-archer-ends-volley-rule = 다른 궁수에게 표적이 없어도 각 궁수는 자기 표적을 쏩니다.
idle-archer-hits-corner-mistake = 표적이 없는 궁수가 왼쪽 위 칸을 쏘는 것처럼
idle-archer-hits-corner-rule = 사거리 안에 적이 없으면 쏘지 않습니다. 인덱스 (0, 0)은 실제 칸이므로 "없음"의 뜻으로 쓸 수 없습니다.
ties-to-the-right-mistake = 가장 가까운 적 중 가장 오른쪽을 쏘는 것처럼
ties-to-the-right-rule = 가장 가까운 적이 여럿이면 가장 왼쪽을 쏩니다.
ties-to-lowest-row-mistake = 가장 가까운 적 중 가장 아래쪽을 쏘는 것처럼
ties-to-lowest-row-rule = 가장 가까운 적이 여럿이면 더 아래에 있는 적이 있어도 가장 왼쪽을 쏩니다.
ties-to-highest-row-mistake = 가장 가까운 적 중 가장 위쪽을 쏘는 것처럼
ties-to-highest-row-rule = 가장 가까운 적이 여럿이면 위에서부터 훑을 때 먼저 만나는 적이 아니라 가장 왼쪽을 쏩니다.
ties-to-last-scanned-mistake = 가장 가까운 적 중 마지막으로 훑은 적을 쏘는 것처럼
ties-to-last-scanned-rule = 거리가 같으면 열을 비교해서 가장 왼쪽을 쏘아야 합니다.
search-left-right-up-mistake = 왼쪽, 오른쪽, 위 순서로 탐색해서 처음 만난 적을 쏘는 것처럼
search-left-right-up-rule = 가장 가까운 적이 여럿이면 가장 왼쪽을 쏩니다. BFS는 왼쪽, 위, 오른쪽 순서여야 합니다.
nearest-row-before-distance-mistake = 더 가까운 적보다 더 아래 행의 적을 먼저 쏘는 것처럼
nearest-row-before-distance-rule = 행과 상관없이 사거리 안에서 가장 가까운 적을 쏩니다.
leftmost-before-nearest-mistake = 거리와 상관없이 사거리 안의 가장 왼쪽 적을 쏘는 것처럼
leftmost-before-nearest-rule = 거리가 먼저이고, 열은 거리가 같을 때만 비교합니다.
range-exclusive-mistake = 거리가 정확히 D인 적은 쏠 수 없는 것처럼
range-exclusive-rule = 거리가 D 이하인 적은 모두 쏠 수 있습니다.
range-one-longer-mistake = 공격 거리 제한이 D + 1인 것처럼
range-one-longer-rule = 거리는 격자판 아래의 궁수 칸에서부터 잽니다. 바로 위 칸의 거리가 1입니다.
euclidean-distance-mistake = 거리를 직선 거리로 재는 것처럼
euclidean-distance-rule = 거리는 행의 차와 열의 차를 더한 값입니다.
field-not-restored-mistake = 첫 번째 배치에서만 적이 있는 것처럼
field-not-restored-rule = 모든 배치는 처음 격자판에서 시작합니다. 깊은 복사본으로 시뮬레이션하세요.
first-column-unused-mistake = 첫 열에는 궁수를 둘 수 없는 것처럼
first-column-unused-rule = 궁수는 첫 열을 포함해 M개의 열 어디에나 둘 수 있습니다.
last-column-unused-mistake = 마지막 열에는 궁수를 둘 수 없는 것처럼
last-column-unused-rule = 궁수는 마지막 열을 포함해 M개의 열 어디에나 둘 수 있습니다.
archers-among-n-columns-mistake = 궁수의 자리를 N개의 열에서 고르는 것처럼
archers-among-n-columns-rule = 격자판은 N행 M열이므로 궁수의 자리는 M개입니다.
m-rounds-mistake = 게임이 M턴 안에 끝나는 것처럼
m-rounds-rule = 맨 위 행의 적이 격자판을 벗어나려면 N턴이 걸리고, N은 M보다 클 수 있습니다.
last-round-skipped-mistake = 게임이 N - 1턴 만에 끝나는 것처럼
last-round-skipped-rule = N번째 턴에는 맨 위 행에 있던 적이 맨 아래 행에 있고, 아직 쏠 수 있습니다.
enemies-move-first-mistake = 첫 공격 전에 적이 먼저 이동하는 것처럼
enemies-move-first-rule = 매 턴 궁수가 먼저 공격하고, 그다음에 적이 이동합니다.
castle-row-in-play-mistake = 성이 있는 행에 온 적도 쏠 수 있는 것처럼
castle-row-in-play-rule = 성이 있는 행으로 이동한 적은 바로 게임에서 제외됩니다.
top-row-not-cleared-mistake = 맨 위 행의 적이 이동한 뒤에도 그 자리에 남는 것처럼
top-row-not-cleared-rule = 적이 아래로 이동하고 나면 맨 위 행은 비어 있습니다.
removal-skips-next-enemy-mistake = 격자판을 벗어난 적의 바로 다음 적은 이동하지 않는 것처럼
removal-skips-next-enemy-rule = 매 턴 모든 적이 이동합니다. 리스트를 순회하면서 원소를 지우면 다음 원소를 건너뜁니다.
range-capped-at-n-mistake = 거리가 N보다 먼 적은 쏠 수 없는 것처럼
range-capped-at-n-rule = 거리에는 열의 차도 들어가므로 사거리 안의 적이 N보다 멀리 있을 수 있습니다.
archers-share-visited-mistake = 앞의 궁수가 방문한 칸은 다음 궁수가 탐색하지 못하는 것처럼
archers-share-visited-rule = 궁수마다 표적을 새로 찾습니다. 방문 배열은 궁수마다 초기화하세요.
