## Input

N = 체스판의 크기 N
K = 말의 개수 K
direction = 이동 방향

## Steps

legend = R 빨간색   B 파란색   1→3↑ 오른쪽을 보는 1번 말 위에 위쪽을 보는 3번 말
status = { $turn }번째 턴
started = 첫 턴을 시작하기 전입니다.
moved = { $piece }번 말이 흰색인 { $cell } 칸으로 이동합니다. 위에 있는 말도 함께 갑니다.
moved-to-red = { $piece }번 말이 빨간색인 { $cell } 칸으로 이동하고, 이동한 말의 순서가 뒤집힙니다.
bounced = { $piece }번 말의 앞이 파란색이거나 체스판 밖이라, 방향을 바꿔 흰색인 { $cell } 칸으로 이동합니다.
bounced-to-red = { $piece }번 말의 앞이 파란색이거나 체스판 밖이라, 방향을 바꿔 빨간색인 { $cell } 칸으로 이동합니다. 이동한 말의 순서가 뒤집힙니다.
stuck = { $piece }번 말은 길이 막혀 방향만 바꾸고 제자리에 있습니다.
piled-up = 한 칸에 말이 { $height }개 쌓여 게임이 바로 끝납니다.
gave-up = 1,000번째 턴이 지나도 게임이 끝나지 않았습니다.
fact-pieces = 말의 개수
fact-turn = 게임이 끝난 턴
fact-height = 한 칸에 쌓인 말의 수
fact-load = 함께 이동한 말의 수
fact-left = 떠난 칸에 남은 말의 수
fact-below = 도착한 칸에 있던 말의 수

## Pitfalls

checked-after-the-turn-mistake = 턴이 끝난 뒤에만 쌓인 말을 확인하는 것처럼
checked-after-the-turn-rule = 말이 4개 이상 쌓이는 순간 끝나므로 말 하나를 옮길 때마다 확인하세요.
exactly-four-mistake = 말이 정확히 4개 쌓여야 끝나는 것처럼
exactly-four-rule = 한 번에 5개나 6개가 쌓일 수도 있고, 그때도 게임이 끝납니다.
only-bottom-piece-moves-mistake = 가장 아래에 있는 말만 이동하는 것처럼
only-bottom-piece-moves-rule = 어느 높이에 있든 모든 말이 자기 차례에 이동합니다.
whole-stack-moves-mistake = 아래에 있는 말까지 함께 이동하는 것처럼
whole-stack-moves-rule = 위에 올려져 있는 말만 함께 이동합니다.
red-reverses-whole-stack-mistake = 빨간색 칸에 원래 있던 말까지 뒤집히는 것처럼
red-reverses-whole-stack-rule = 이동한 말만 순서를 뒤집어 원래 있던 말 위에 올립니다.
red-ignored-after-bounce-mistake = 방향을 바꾼 뒤에 가는 칸은 빨간색이어도 흰색인 것처럼
red-ignored-after-bounce-rule = 방향을 바꾼 뒤의 이동에서도 빨간색 칸이면 순서를 뒤집습니다.
bounce-without-moving-mistake = 길이 막힌 말은 방향만 바꾸는 것처럼
bounce-without-moving-rule = 방향을 바꾼 뒤, 그쪽도 막혀 있지 않다면 한 칸 이동합니다.
stuck-piece-turns-back-mistake = 양쪽이 막힌 말은 방향이 그대로인 것처럼
stuck-piece-turns-back-rule = 이동하지 못해도 방향은 한 번 반대로 바뀝니다.
stuck-on-red-reverses-mistake = 빨간색 칸에 그대로 있는 말도 뒤집히는 것처럼
stuck-on-red-reverses-rule = 순서는 빨간색 칸으로 이동했을 때만 뒤집힙니다.
riders-turn-too-mistake = 위에 있는 말도 함께 방향을 바꾸는 것처럼
riders-turn-too-rule = 방향은 지금 차례인 말만 바꿉니다.
