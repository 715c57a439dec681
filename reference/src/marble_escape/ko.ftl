## Input

N = 보드의 세로 크기 N
M = 보드의 가로 크기 M
walled = 보드의 가장자리는 모두 "#"이어야 합니다

## Steps

legend = R 빨간 구슬   B 파란 구슬   O 구멍   # 벽
status = { $tilts }번 기울임
started = 기울이기 전의 보드입니다.
rolled = 보드를 { $heading }으로 기울입니다. 구슬이 더 갈 수 없을 때까지 구릅니다.
touched = 보드를 { $heading }으로 기울입니다. 뒤에 있는 구슬이 앞의 구슬에 닿아 멈춥니다.
red-fell = 보드를 { $heading }으로 기울이자 빨간 구슬이 구멍에 빠집니다.
blue-fell = 보드를 { $heading }으로 기울이자 파란 구슬이 구멍에 빠집니다.
both-fell = 보드를 { $heading }으로 기울이자 두 구슬이 모두 구멍에 빠져 있습니다.

## Facts

fact-tilts = 기울인 횟수
fact-red = 빨간 구슬이 구른 거리
fact-blue = 파란 구슬이 구른 거리

## Pitfalls

eleven-tilts-mistake = 11번까지 기울일 수 있는 것처럼
eleven-tilts-rule = 10번 이하로 빼낼 수 없으면 답은 -1입니다.
nine-tilts-mistake = 10번째 기울이기는 세지 않는 것처럼
nine-tilts-rule = 10번까지 기울일 수 있으므로 답이 10일 수 있습니다.
no-limit-on-tilts-mistake = 횟수 제한 없이 기울일 수 있는 것처럼
no-limit-on-tilts-rule = 10번 이하로 빼낼 수 없으면 답은 -1입니다.
both-falling-wins-mistake = 두 구슬이 동시에 빠져도 성공인 것처럼
both-falling-wins-rule = 파란 구슬이 빠지면 빨간 구슬과 상관없이 실패입니다.
red-first-wins-mistake = 빨간 구슬이 빠지는 순간 기울이기가 끝나는 것처럼
red-first-wins-rule = 빨간 구슬이 빠진 뒤에도 파란 구슬은 계속 구릅니다. 파란 구슬도 빠지면 실패입니다.
blue-may-fall-mistake = 파란 구슬이 빠진 뒤에도 게임이 계속되는 것처럼
blue-may-fall-rule = 파란 구슬이 빠지면 그 순서로 기울이는 것은 실패입니다.
marbles-share-a-cell-mistake = 두 구슬이 한 칸에 있을 수 있는 것처럼
marbles-share-a-cell-rule = 뒤에 있는 구슬은 앞의 구슬 바로 전 칸에서 멈춥니다.
red-rolls-first-mistake = 파란 구슬이 비키기 전에 빨간 구슬이 먼저 구르는 것처럼
red-rolls-first-rule = 두 구슬은 동시에 움직이므로 뒤의 구슬이 앞의 구슬을 따라갑니다.
wrong-marble-steps-back-mistake = 함께 구른 두 구슬의 앞뒤가 바뀌는 것처럼
wrong-marble-steps-back-rule = 더 많이 구른 구슬이 뒤에 있던 구슬이므로 그 구슬이 한 칸 앞에서 멈춥니다.
only-red-remembered-mistake = 빨간 구슬의 위치만 같으면 같은 상태인 것처럼
only-red-remembered-rule = 상태는 두 구슬의 위치를 함께 봐야 합니다. 파란 구슬만 움직이는 기울이기가 필요할 수 있습니다.
