## Input

N = 행의 수 N
M = 열의 수 M
K = 회전 연산의 개수 K
s = 회전 범위 s

## Steps

legend = 7 배열의 수
status = 남은 회전 { $unused }개
started = 회전하기 전의 배열입니다.
rotated = { $cell } 칸을 중심으로 범위가 { $reach }인 정사각형의 테두리가 겹마다 한 칸씩 돕니다.
summed = { $row }행의 합({ $sum })이 가장 작습니다.

## Facts

fact-rotations = 회전 연산의 개수
fact-overlaps = 서로 겹치는 정사각형 쌍의 수
fact-reach = 회전 연산의 s
fact-sum = 행의 합의 최솟값
fact-row = 합이 가장 작은 행의 번호

## Pitfalls

given-order-only-mistake = 입력에 주어진 순서대로만 회전하는 것처럼
given-order-only-rule = 회전 순서는 마음대로 정할 수 있습니다. K!가지 순서를 모두 시도하세요.
array-not-restored-mistake = 앞의 순서로 돌리고 난 배열에서 다음 순서를 시작하는 것처럼
array-not-restored-rule = 모든 순서는 입력 배열에서 시작합니다. 각 행까지 깊은 복사를 하세요.
scored-after-each-rotation-mistake = 회전을 다 쓰기 전의 배열도 답이 되는 것처럼
scored-after-each-rotation-rule = 모든 회전을 한 번씩 쓴 뒤의 배열만 답이 됩니다.
counter-clockwise-mistake = 반시계 방향으로 도는 것처럼
counter-clockwise-rule = 시계 방향으로 돕니다. 윗줄은 오른쪽으로 갑니다.
corner-lost-mistake = 테두리의 왼쪽 위 수가 사라지는 것처럼
corner-lost-rule = 한 테두리의 수는 동시에 움직입니다. 첫 수를 저장해 두었다가 한 칸 오른쪽에 넣으세요.
outer-ring-only-mistake = 가장 바깥 테두리만 도는 것처럼
outer-ring-only-rule = s겹의 테두리가 모두 한 칸씩 돕니다.
innermost-ring-left-out-mistake = 가장 안쪽 테두리는 돌지 않는 것처럼
innermost-ring-left-out-rule = s겹의 테두리가 모두 돕니다. 제자리에 있는 것은 중심뿐입니다.
last-row-left-out-mistake = 마지막 행의 합은 보지 않는 것처럼
last-row-left-out-rule = 배열의 값은 N개 행의 합 중 최솟값입니다.
n-columns-summed-mistake = 한 행에 수가 N개뿐인 것처럼
n-columns-summed-rule = 배열은 N행이고, 한 행에는 수가 M개 있습니다.
