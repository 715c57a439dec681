## Input

N = 지도의 세로 크기 N
M = 지도의 가로 크기 M
K = 명령의 개수 K
command = 명령
start-is-zero = 주사위를 놓은 칸은 0이어야 합니다

## Steps

legend = D 주사위   1-9 칸에 쓰인 수(0은 빈칸)
faces = 북 { $north }, 남 { $south }, 동 { $east }, 서 { $west }
status = 윗면 { $top }, 바닥면 { $bottom }, { $faces }
started = 모든 면이 0인 주사위가 { $cell } 칸에 있습니다.
ignored = { $heading }으로 굴리면 지도를 벗어나므로 명령을 무시하고 출력도 하지 않습니다.
rolled = 주사위를 { $heading }으로 굴립니다. 칸과 바닥면이 모두 0입니다. 윗면({ $top })을 출력합니다.
stamped = 주사위를 { $heading }으로 굴립니다. 칸이 0이므로 바닥면의 수({ $bottom })를 칸에 복사합니다. 윗면({ $top })을 출력합니다.
picked-up = 주사위를 { $heading }으로 굴립니다. 칸의 수({ $number })가 바닥면으로 옮겨집니다. 윗면({ $top })을 출력합니다.
overwritten = 주사위를 { $heading }으로 굴립니다. 칸의 수({ $number })가 바닥면의 수({ $bottom })를 덮어씁니다. 윗면({ $top })을 출력합니다.

## Facts

fact-number = 주사위가 도착한 칸의 수
fact-bottom = 바닥에 닿는 면의 수
fact-top = 출력하는 수

## Pitfalls

x-is-the-column-mistake = 시작 좌표의 x가 열인 것처럼
x-is-the-column-rule = 시작 좌표 (x, y)에서 x는 행, y는 열입니다.
ignored-command-turns-the-die-mistake = 이동하지 못할 때도 주사위의 면이 돌아가는 것처럼
ignored-command-turns-the-die-rule = 지도를 벗어나는 명령은 무시합니다. 면을 바꾸기 전에 경계부터 확인하세요.
die-leaves-the-map-mistake = 무시한 명령에도 주사위의 좌표가 바뀌는 것처럼
die-leaves-the-map-rule = 지도를 벗어나는 명령 뒤에도 주사위는 원래 칸에 있습니다.
cell-keeps-its-number-mistake = 주사위가 가져간 수가 칸에도 남는 것처럼
cell-keeps-its-number-rule = 수를 주사위에 넘겨준 칸은 0이 됩니다.
stamp-clears-the-bottom-mistake = 바닥면의 수를 칸에 복사하면 바닥면이 0이 되는 것처럼
stamp-clears-the-bottom-rule = 칸에 복사한 수는 주사위에도 그대로 남습니다.
stamp-taken-back-mistake = 0인 칸에 바닥면의 수가 남지 않는 것처럼
stamp-taken-back-rule = 0인 칸에는 바닥면의 수가 복사됩니다. 한 번 굴릴 때 두 가지 복사 중 하나만 일어납니다.
south-rolls-like-north-mistake = 북쪽과 남쪽으로 굴릴 때 면이 똑같이 움직이는 것처럼
south-rolls-like-north-rule = 북쪽으로 굴린 뒤 남쪽으로 굴리면 모든 면이 제자리로 돌아옵니다.
top-overwritten-too-soon-mistake = 굴릴 때 원래 윗면의 수가 사라지는 것처럼
top-overwritten-too-soon-rule = 네 면이 동시에 움직입니다. 덮어쓰기 전에 한 면을 따로 저장하세요.
