## Input

N = 격자의 크기 N
M = 시전 횟수 M
d = 방향 d
s = 거리 s
shark-in-centre = 상어가 있는 가운데 칸은 0이어야 합니다
no-gaps = 칸의 번호 순서로 빈 칸 뒤에는 구슬이 올 수 없습니다
no-four-alike = 처음에는 같은 구슬이 4개 이상 연속할 수 없습니다
some-marble = 구슬이 하나도 없는 격자는 나올 수 있는지 문제에 적혀 있지 않아 다루지 않습니다

## Steps

legend = S 상어   1~3 구슬. 칸의 번호는 상어의 왼쪽에서 시작해 아래, 오른쪽, 위로 돕니다
status = { $spell }번째 블리자드, 점수 { $score }
started = 블리자드를 시전하기 전의 구슬입니다.
missed = { $heading } 방향으로 거리 { $distance }까지 얼음 파편을 던집니다. 맞은 구슬이 없습니다.
struck = { $heading } 방향으로 거리 { $distance }까지 얼음 파편을 던져 구슬 { $destroyed }개를 파괴합니다. 남은 구슬이 빈 칸을 채웁니다.
exploded = { $wave }번째 폭발: 빈 칸을 채우고 나니 4개 이상 연속하는 구슬 { $groups }묶음이 한꺼번에 폭발합니다.
regrouped = 그룹마다 구슬의 개수와 번호, 두 구슬로 변해 모두 { $marbles }개가 됩니다.
overflowed = 그룹마다 구슬의 개수와 번호, 두 구슬로 변합니다. 칸에 들어가지 못한 { $lost }개는 사라집니다.
emptied = 남은 구슬이 없습니다.

## Facts

fact-marbles = 구슬의 수
fact-distance = 블리자드의 거리
fact-destroyed = 얼음 파편에 한 번에 파괴된 구슬의 수
fact-wave = 블리자드 한 번에 이어진 폭발의 횟수
fact-groups = 한꺼번에 폭발한 묶음의 수
fact-longest = 폭발한 묶음의 길이
fact-at_start = 1번 칸에서 시작해 폭발한 묶음의 수
fact-at_end = 마지막 구슬과 함께 폭발한 묶음의 수
fact-lost = 칸에 들어가지 못한 구슬의 수

## Pitfalls

left-and-right-swapped-mistake = 방향 3이 오른쪽, 4가 왼쪽인 것처럼
left-and-right-swapped-rule = 방향은 1이 위, 2가 아래, 3이 왼쪽, 4가 오른쪽입니다.
struck-marbles-score-mistake = 얼음 파편에 파괴된 구슬도 점수에 넣는 것처럼
struck-marbles-score-rule = 폭발한 구슬만 셉니다.
one-wave-only-mistake = 블리자드 한 번에 폭발이 한 번만 일어나는 것처럼
one-wave-only-rule = 폭발하는 구슬이 없을 때까지 이동과 폭발을 반복합니다.
last-group-never-explodes-mistake = 맨 끝의 연속하는 구슬은 폭발하지 않는 것처럼
last-group-never-explodes-rule = 반복문이 끝난 뒤에 세고 있던 마지막 묶음도 확인하세요.
gaps-close-after-each-group-mistake = 한 묶음이 폭발할 때마다 구슬이 이동하는 것처럼
gaps-close-after-each-group-rule = 4개 이상 연속하는 구슬이 모두 한꺼번에 폭발한 뒤에 이동합니다.
five-needed-mistake = 구슬이 5개는 연속해야 폭발하는 것처럼
five-needed-rule = 4개만 연속해도 폭발합니다.
every-marble-scores-1-mistake = 폭발한 구슬이 모두 1점인 것처럼
every-marble-scores-1-rule = 폭발한 구슬은 자기 번호만큼 점수가 됩니다.
last-group-dropped-mistake = 구슬이 변화할 때 마지막 그룹이 사라지는 것처럼
last-group-dropped-rule = 마지막 그룹도 똑같이 구슬 두 개로 변합니다.
number-before-length-mistake = 그룹이 번호, 개수의 순서로 변하는 것처럼
number-before-length-rule = 구슬의 개수가 먼저이고 번호가 그다음입니다.
last-cell-left-empty-mistake = 변화한 구슬이 마지막 칸에는 들어가지 못하는 것처럼
last-cell-left-empty-rule = 구슬은 (1, 1)까지 N² - 1개가 들어갑니다.
one-marble-too-many-kept-mistake = 구슬이 N²개까지 들어가는 것처럼
one-marble-too-many-kept-rule = 한 칸에는 상어가 있으므로 구슬은 N² - 1개까지만 들어갑니다.
