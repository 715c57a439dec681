## Input

N = 교실의 크기 N
pupil = 학생의 번호
liked = 좋아하는 학생의 번호
likes-others = 자기 자신을 좋아하는 학생은 없습니다

## Steps

legend = 7 7번 학생의 자리
status = 지금까지 만족도의 합 { $total }
started = 모든 자리가 비어 있습니다.
seated-by-friends = { $pupil }번 학생이 좋아하는 학생이 가장 많이({ $friends }명) 인접한 { $cell } 칸에 앉습니다.
seated-by-room = 좋아하는 학생이 { $friends }명 인접한 칸이 여러 개라, { $pupil }번 학생이 그중 빈칸이 가장 많이({ $free }개) 인접한 { $cell } 칸에 앉습니다.
seated-by-place = 인접한 좋아하는 학생({ $friends }명)과 빈칸({ $free }개)이 모두 같은 칸이 여러 개라, { $pupil }번 학생이 행과 열이 가장 작은 { $cell } 칸에 앉습니다.
counted = { $pupil }번 학생 옆에 좋아하는 학생이 { $friends }명 있어 만족도는 { $points }입니다.
fact-pupil = 학생의 번호
fact-friends = 인접한 좋아하는 학생의 수
fact-free = 고른 자리에 인접한 빈칸의 수

## Pitfalls

best-starts-at-zero-mistake = 좋아하는 학생도 빈칸도 인접하지 않은 자리는 고를 수 없는 것처럼
best-starts-at-zero-rule = 가장 좋은 자리도 둘 다 0일 수 있으므로 최댓값을 -1에서 시작하세요.
free-count-not-reset-mistake = 좋아하는 학생이 더 많은 칸을 찾아도 빈칸 수의 최댓값이 그대로 남는 것처럼
free-count-not-reset-rule = 더 좋은 칸을 찾으면 두 값을 모두 그 칸의 값으로 바꾸세요.
free-seats-ignored-mistake = 인접한 빈칸의 수는 따지지 않는 것처럼
free-seats-ignored-rule = 좋아하는 학생의 수가 같으면 인접한 빈칸이 가장 많은 칸을 고릅니다.
wall-counts-as-free-mistake = 교실 밖도 빈칸인 것처럼
wall-counts-as-free-rule = 교실 안의 칸만 셉니다. 배열 테두리의 0을 빈칸으로 세지 마세요.
room-before-friends-mistake = 좋아하는 학생보다 빈칸의 수가 먼저인 것처럼
room-before-friends-rule = 좋아하는 학생의 수가 먼저이고, 같을 때만 빈칸의 수를 봅니다.
counted-on-sitting-down-mistake = 자리에 앉는 순간에 만족도를 구하는 것처럼
counted-on-sitting-down-rule = 좋아하는 학생이 나중에 앉을 수 있으므로 배치가 모두 끝난 뒤에 구하세요.
