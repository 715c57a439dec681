## Input

N = 땅의 크기 N
M = 나무의 수 M
K = 햇수 K
z = 나이 z

## Steps

legend = /5 양분이 5인 칸   7/5 그 칸에 7살 나무 하나   7+2/5 7살 이하인 나무가 두 그루 더
status = { $year }년째, 나무 { $trees }그루
started = 나무를 심었습니다. 모든 칸의 양분은 5입니다.
grew = 봄: 어린 나무부터 나이만큼 양분을 먹고 한 살 자랍니다. 양분이 모자란 나무는 죽습니다.
rotted = 여름: 죽은 나무마다 나이의 절반(소수점 버림)이 그 칸의 양분이 됩니다.
seeded = 가을: 나이가 5의 배수인 나무마다 주변 여덟 칸에 1살 나무가 생깁니다.
fertilized = 겨울: 칸마다 A만큼 양분이 추가됩니다.

## Facts

fact-oldest = 가장 나이 많은 나무의 나이
fact-crowd = 한 칸에서 양분을 먹은 나무 수
fact-dead = 한 해에 한 칸에서 죽은 나무 수
fact-parents = 한 해에 한 칸에서 번식한 나무 수

## Pitfalls

x-is-the-column-mistake = 나무 위치의 x가 열인 것처럼
x-is-the-column-rule = 나무의 위치 (x, y)에서 x는 행, y는 열입니다.
starts-with-the-supply-mistake = 처음 양분이 A의 값인 것처럼
starts-with-the-supply-rule = 처음 양분은 모든 칸이 5입니다. A는 겨울마다 추가되는 양입니다.
saplings-eat-last-mistake = 한 칸에서 나이 많은 나무가 먼저 먹는 것처럼
saplings-eat-last-rule = 어린 나무부터 먹습니다. 새 나무는 목록의 앞에 넣으세요.
just-enough-starves-mistake = 양분이 나이와 같을 때도 나무가 죽는 것처럼
just-enough-starves-rule = 나무는 양분이 나이보다 적을 때만 죽습니다.
rots-in-spring-mistake = 다른 나무가 먹는 도중에 죽은 나무가 양분이 되는 것처럼
rots-in-spring-rule = 죽은 나무는 모든 나무의 차례가 끝난 뒤 여름에 양분이 됩니다.
starving-tree-eats-mistake = 죽는 나무가 남은 양분을 먹어 버리는 것처럼
starving-tree-eats-rule = 죽는 나무는 양분을 먹지 않으므로 양분은 칸에 그대로 남습니다.
ages-summed-then-halved-mistake = 죽은 나무의 나이를 모두 더한 뒤 2로 나누는 것처럼
ages-summed-then-halved-rule = 죽은 나무마다 따로 나이를 2로 나누고 소수점 아래를 버립니다.
only-first-dead-rots-mistake = 한 칸에서 처음 죽은 나무만 양분이 되는 것처럼
only-first-dead-rots-rule = 한 나무가 죽으면 그 뒤의 나무도 모두 죽고, 각각 양분이 됩니다.
one-parent-per-cell-mistake = 번식할 나무가 여럿이어도 한 칸에서 한 번만 번식하는 것처럼
one-parent-per-cell-rule = 나이가 5의 배수인 나무는 저마다 번식합니다.
seeds-only-at-five-mistake = 나무가 5살일 때만 번식하는 것처럼
seeds-only-at-five-rule = 나무는 나이가 5의 배수가 될 때마다 번식합니다.
four-neighbours-mistake = 상하좌우 네 칸에만 번식하는 것처럼
four-neighbours-rule = 대각선을 포함한 주변 여덟 칸에 번식합니다.
