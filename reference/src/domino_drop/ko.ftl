## Input

N = 블록을 놓은 횟수 N
t = 블록의 종류 t
x = 행 번호 x
y = 열 번호 y

## Steps

legend = o 빨간색 보드에 놓은 블록   7 7번째 블록의 타일(끝 두 자리)   - 연한 칸. 아래쪽이 초록색 보드, 오른쪽이 파란색 보드입니다.
status = { $blocks }번째 블록, { $score }점
started = 보드가 모두 비어 있습니다.
dropped = 블록이 아래쪽 초록색 보드와 오른쪽 파란색 보드로 이동합니다.
cleared = { $blue ->
        [0] 초록색 보드의 행
       *[other] 파란색 보드의 열
    } { $lines }개가 가득 차서 사라지고 { $lines }점을 얻습니다.
closed-up = 사라진 줄 수만큼 뒤에 있던 줄이 모양 그대로 이동합니다.
fell = 각 블록이 다른 블록이나 경계를 만날 때까지 이동합니다.
overflowed = { $blue ->
        [0] 초록색
       *[other] 파란색
    } 보드의 연한 칸 { $pale }줄에 타일이 있어, 끝의 { $pale }줄이 사라지고 나머지가 그만큼 이동합니다.
fact-blocks = 블록의 개수
fact-lines = 한 번에 가득 찬 줄의 수
fact-line = 가득 찬 줄의 번호
fact-pale = 타일이 있는 연한 줄의 수
fact-drops = 줄이 사라진 뒤 블록들이 떨어진 거리의 합
fact-refilled = 떨어진 블록으로 다시 가득 찬 줄의 수

## Pitfalls

other-monominodomino-mistake = 19235번과 20061번의 규칙이 서로 바뀐 것처럼
other-monominodomino-rule = 줄이 사라지면 20061번에서는 뒤의 줄이 모양 그대로 이동하고, 19235번에서는 블록마다 갈 수 있는 데까지 떨어집니다.
lands-under-a-ledge-mistake = 블록이 타일을 통과해 그 너머의 빈칸에 들어가는 것처럼
lands-under-a-ledge-rule = 블록은 처음 만나는 타일 앞에서 멈춥니다. 빨간색 보드 쪽에서부터 찾으세요.
domino-breaks-on-landing-mistake = 새 블록의 두 타일이 따로 이동하는 것처럼
domino-breaks-on-landing-rule = 두 타일 중 하나라도 막히면 블록 전체가 멈춥니다.
pale-lines-first-mistake = 가득 찬 줄보다 연한 칸을 먼저 처리하는 것처럼
pale-lines-first-rule = 가득 찬 줄을 모두 없앤 뒤에도 연한 칸에 남아 있는 타일만 처리합니다.
second-full-line-missed-mistake = 블록 하나로 보드마다 한 줄만 사라지는 것처럼
second-full-line-missed-rule = 두 줄이 한꺼번에 찰 수 있습니다. 사라진 자리로 옮겨 온 줄도 다시 확인하세요.
one-point-for-two-lines-mistake = 두 줄이 함께 사라져도 1점인 것처럼
one-point-for-two-lines-rule = 사라진 줄마다 1점입니다.
pale-tiles-stay-behind-mistake = 가득 찬 줄이 사라질 때 연한 칸의 타일은 이동하지 않는 것처럼
pale-tiles-stay-behind-rule = 0번과 1번 줄의 타일도 함께 이동합니다.
one-pale-line-at-most-mistake = 연한 칸 두 줄에 타일이 있어도 한 줄만 사라지는 것처럼
one-pale-line-at-most-rule = 타일이 있는 연한 줄의 수만큼 사라집니다.
pale-tiles-counted-mistake = 연한 칸에 있는 타일의 수만큼 줄이 사라지는 것처럼
pale-tiles-counted-rule = 타일의 수가 아니라 타일이 있는 줄의 수를 세세요.
line-0-not-emptied-mistake = 줄을 옮긴 뒤에도 0번 줄에 타일이 남는 것처럼
line-0-not-emptied-rule = 줄을 한 칸씩 옮긴 뒤에는 0번 줄을 비우세요.
