## Input

N = 세로 크기 N
M = 가로 크기 M
K = 이동 횟수 K

## Steps

legend = 4→ 4가 적힌 칸에서 동쪽을 향한 주사위
status = { $moves }번째 이동, { $score }점. 아랫면 { $bottom }, 동쪽 면 { $east }, 남쪽 면 { $south }
started = 주사위가 (1, 1)에서 동쪽을 향해 출발합니다.
rolled = 주사위가 { $heading }으로 굴러 { $cell } 칸에 갑니다.
bounced = 앞에 칸이 없어 방향을 반대로 바꾸고, { $heading }으로 굴러 { $cell } 칸에 갑니다.
scored = 칸의 수는 { $number }, 같은 수로 이어진 칸은 { $size }개이므로 { $number } × { $size }점을 얻습니다.
turned-clockwise = 아랫면은 { $face }, 칸의 수는 { $number }입니다. 시계 방향으로 돌아 { $heading }을 향합니다.
turned-back = 아랫면은 { $face }, 칸의 수는 { $number }입니다. 반시계 방향으로 돌아 { $heading }을 향합니다.
kept-on = 아랫면과 칸의 수가 같아 방향을 바꾸지 않습니다.
fact-moves = 이동 횟수
fact-number = 주사위가 놓인 칸의 수
fact-size = 같은 수로 이어진 칸의 개수
fact-score = 점수
fact-face = 아랫면의 수

## Pitfalls

top-face-compared-mistake = 윗면의 수로 방향을 정하는 것처럼
top-face-compared-rule = 아랫면의 수를 칸의 수와 비교합니다.
turns-swapped-mistake = 시계 방향과 반시계 방향이 바뀐 것처럼
turns-swapped-rule = 아랫면의 수가 더 크면 시계 방향으로 돕니다.
equal-face-turns-mistake = 두 수가 같아도 반시계 방향으로 도는 것처럼
equal-face-turns-rule = 아랫면과 칸의 수가 같으면 방향은 그대로입니다.
north-and-south-swapped-mistake = 남쪽과 북쪽으로 구를 때 면이 반대로 바뀌는 것처럼
north-and-south-swapped-rule = 구르는 쪽의 면이 아랫면이 됩니다. 처음에는 2가 북쪽, 5가 남쪽입니다.
bounce-not-kept-mistake = 경계에서 방향을 바꿔 구른 뒤 원래 방향으로 돌아가는 것처럼
bounce-not-kept-rule = 반대로 바꾼 방향이 그대로 이동 방향이 됩니다.
tips-before-bounce-mistake = 경계에서 방향을 바꾸기 전의 방향으로 면이 바뀌는 것처럼
tips-before-bounce-rule = 방향을 먼저 바꾸고, 실제로 가는 방향으로 주사위를 굴리세요.
lone-cell-scores-nothing-mistake = 같은 수가 인접하지 않은 칸은 0점인 것처럼
lone-cell-scores-nothing-rule = 주사위가 놓인 칸도 세므로 칸의 개수는 1 이상입니다.
start-counted-twice-mistake = 주사위가 놓인 칸을 두 번 세는 것처럼
start-counted-twice-rule = 탐색을 시작하기 전에 시작 칸을 방문한 것으로 표시하세요.
depth-for-size-mistake = 탐색의 깊이를 칸의 개수로 쓰는 것처럼
depth-for-size-rule = 갈 수 있는 칸을 갈래에 상관없이 모두 세세요.
