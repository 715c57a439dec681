## Input

N = 격자의 크기 N
M = 색상의 개수 M

## Steps

legend = 2 색이 2인 일반 블록   * 무지개 블록   # 검은색 블록
status = { $score }점
started = 오토 플레이를 시작하기 전의 격자입니다.
removed-largest = 크기가 가장 큰 그룹({ $size }개)을 제거하고 { $size } × { $size }점을 얻습니다.
removed-by-rainbows = 크기가 { $size }인 그룹 중 무지개 블록이 가장 많은({ $rainbows }개) 그룹을 제거합니다.
removed-by-anchor = 크기({ $size })와 무지개 블록 수({ $rainbows })가 같은 그룹 중 기준 블록 { $anchor }의 행, 열이 가장 큰 그룹을 제거합니다.
fell = 검은색 블록을 뺀 모든 블록이 아래로 떨어집니다.
turned = 격자가 반시계 방향으로 90도 회전합니다.
no-group = 남은 블록 그룹이 없습니다.
fact-size = 제거한 그룹의 크기
fact-rainbows = 제거한 그룹의 무지개 블록 수
fact-rivals = 크기가 같은 다른 그룹의 수
fact-farthest = 블록이 떨어진 가장 긴 거리
fact-score = 점수

## Pitfalls

rainbows-not-shared-mistake = 무지개 블록이 처음 찾은 그룹에만 속하는 것처럼
rainbows-not-shared-rule = 무지개 블록은 여러 색의 그룹에 속할 수 있으므로 탐색이 끝날 때마다 방문 표시를 지우세요.
rainbows-alone-count-mistake = 무지개 블록만으로도 그룹이 되는 것처럼
rainbows-alone-count-rule = 그룹에는 일반 블록이 적어도 하나 있어야 합니다.
lone-block-counts-mistake = 블록 하나도 그룹인 것처럼
lone-block-counts-rule = 그룹의 블록은 2개 이상이어야 합니다.
two-coloured-blocks-needed-mistake = 일반 블록이 2개 이상이어야 그룹인 것처럼
two-coloured-blocks-needed-rule = 일반 블록 하나와 무지개 블록 하나도 그룹입니다.
rainbow-count-ignored-mistake = 크기가 같을 때 무지개 블록의 수를 따지지 않는 것처럼
rainbow-count-ignored-rule = 크기가 같으면 무지개 블록이 가장 많은 그룹을 고릅니다.
rainbow-as-anchor-mistake = 무지개 블록도 기준 블록이 될 수 있는 것처럼
rainbow-as-anchor-rule = 기준 블록은 일반 블록 중에서 행, 열이 가장 작은 블록입니다.
last-block-as-anchor-mistake = 그룹에서 행, 열이 가장 큰 일반 블록이 기준 블록인 것처럼
last-block-as-anchor-rule = 그룹 안에서는 행, 열이 가장 작은 블록이 기준이고, 그룹끼리는 기준 블록이 가장 큰 쪽을 고릅니다.
first-anchor-wins-mistake = 기준 블록의 행, 열이 가장 작은 그룹을 고르는 것처럼
first-anchor-wins-rule = 기준 블록의 행이 가장 큰 그룹, 그다음 열이 가장 큰 그룹을 고릅니다.
black-blocks-fall-mistake = 검은색 블록도 떨어지는 것처럼
black-blocks-fall-rule = 검은색 블록은 중력의 영향을 받지 않습니다.
falls-through-black-mistake = 블록이 검은색 블록을 통과해 떨어지는 것처럼
falls-through-black-rule = 떨어지는 블록은 검은색 블록 위에서 멈춥니다.
turns-clockwise-mistake = 격자가 시계 방향으로 회전하는 것처럼
turns-clockwise-rule = 반시계 방향입니다. 마지막 열이 첫 행이 됩니다.
