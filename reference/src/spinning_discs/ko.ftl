## Input

N = 원판의 개수 N
M = 원판 하나에 적힌 수의 개수 M
T = 회전 횟수 T
x = 원판 번호 x
d = 회전 방향 d
k = 회전하는 칸 수 k

## Steps

legend = i행이 i번째 원판입니다. 오른쪽이 시계 방향이고, 행의 양 끝은 서로 인접합니다.
status = { $spins }번째 회전, 합 { $sum }
started = 회전하기 전의 원판입니다.
spun-clockwise = 번호가 { $every }의 배수인 원판을 시계 방향으로 { $places }칸 돌립니다.
spun-back = 번호가 { $every }의 배수인 원판을 반시계 방향으로 { $places }칸 돌립니다.
erased = 인접하면서 같은 수 { $erased }개를 지웁니다.
levelled = 인접하면서 같은 수가 없습니다. 평균 { $sum }/{ $count }보다 큰 수에서는 1을 빼고, 작은 수에는 1을 더합니다.
nothing-left = 남은 수가 없어 평균을 구하지 않고 넘어갑니다.
fact-every = 회전의 x
fact-places = 회전의 k
fact-discs = 한 번에 도는 원판의 수
fact-erased = 한 번에 지운 수의 개수
fact-at_seam = M번째와 1번째 자리 사이에서 짝을 이룬 수의 개수
fact-count = 평균을 구한 수의 개수
fact-at_mean = 평균과 같은 수의 개수

## Pitfalls

mean-rounded-down-mistake = 평균의 소수점을 버리는 것처럼
mean-rounded-down-rule = 평균은 실수입니다. 평균이 3.5이면 3은 평균보다 작습니다. 수 × 개수를 합과 비교하세요.
mean-itself-raised-mistake = 평균과 같은 수에도 1을 더하는 것처럼
mean-itself-raised-rule = 평균과 같은 수는 그대로 둡니다.
erased-count-in-mean-mistake = 합을 N × M으로 나눠 평균을 구하는 것처럼
erased-count-in-mean-rule = 평균은 남아 있는 수만으로 구합니다.
erased-places-raised-mistake = 지운 자리를 0으로 보고 1을 더하는 것처럼
erased-places-raised-rule = 지운 자리는 계속 비어 있습니다.
erased-places-match-mistake = 지운 자리끼리도 인접한 같은 수인 것처럼
erased-places-match-rule = 남아 있는 수끼리만 비교합니다. 같은 수가 없으면 평균에 따라 수를 바꿉니다.
erased-pair-by-pair-mistake = 같은 수 한 쌍을 찾자마자 지우는 것처럼
erased-pair-by-pair-rule = 인접하면서 같은 수를 모두 찾은 다음 한꺼번에 지우세요.
disc-has-ends-mistake = 원판의 1번째 수와 M번째 수가 인접하지 않은 것처럼
disc-has-ends-rule = 원판은 둥글기 때문에 (i, 1)과 (i, M)은 인접합니다.
last-disc-beside-first-mistake = N번째 원판과 1번째 원판이 인접한 것처럼
last-disc-beside-first-rule = 양 끝이 이어지는 것은 한 원판 안에서만입니다.
multiples-by-doubling-mistake = x, 2x, 4x, 8x번 원판만 도는 것처럼
multiples-by-doubling-rule = 3x를 포함한 모든 배수가 돕니다. 매번 x를 더하세요.
last-disc-never-turns-mistake = N번째 원판은 돌지 않는 것처럼
last-disc-never-turns-rule = x의 배수에는 N도 들어갈 수 있습니다.
directions-swapped-mistake = d = 0이 반시계 방향인 것처럼
directions-swapped-rule = d = 0은 시계 방향이고, j번째 수가 j + k번째 자리로 갑니다.
