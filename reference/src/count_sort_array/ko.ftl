## Input

r = 행 r
c = 열 c
k = 찾는 수 k

## Steps

legend = 7 배열의 수(0은 빈칸)
legend-Actor = (r, c) 칸
status = { $time }초, { $target } 칸에서 찾는 수 { $wanted }
started = 연산을 적용하기 전의 배열입니다.
sorted-rows = R 연산: 행마다 적게 나온 수부터 수와 등장 횟수를 적습니다. 배열은 { $rows } × { $columns } 크기가 됩니다.
sorted-columns = C 연산: 열마다 적게 나온 수부터 수와 등장 횟수를 적습니다. 배열은 { $rows } × { $columns } 크기가 됩니다.
found = { $cell } 칸에 찾는 수({ $wanted })가 있습니다.
gave-up = 시간이 다 될 때까지 그 칸에 찾는 수가 나오지 않았습니다.

## Facts

fact-rows = 행의 수
fact-columns = 열의 수
fact-lost = 연산 한 번에 줄어든 행이나 열의 수
fact-time = k가 나온 시각
fact-wanted = 찾아낸 수 k

## Pitfalls

ninety-nine-seconds-mistake = 100초째는 확인하지 않는 것처럼
ninety-nine-seconds-rule = 연산을 100번 한 배열도 확인하므로 답이 100일 수 있습니다.
hundred-and-one-seconds-mistake = 101초까지 기다리는 것처럼
hundred-and-one-seconds-rule = 연산 100번으로 안 되면 답은 -1입니다.
start-not-checked-mistake = 연산을 한 번 한 뒤부터 확인하는 것처럼
start-not-checked-rule = 처음부터 그 칸이 k이면 답은 0입니다.
square-sorts-columns-mistake = 행과 열의 수가 같을 때 C 연산을 하는 것처럼
square-sorts-columns-rule = 행과 열의 수가 같으면 R 연산입니다.
operations-alternate-mistake = R 연산과 C 연산을 번갈아 하는 것처럼
operations-alternate-rule = 연산은 매번 배열의 모양으로 정하므로 같은 연산이 연달아 나올 수 있습니다.
old-tail-kept-mistake = 짧아진 줄의 뒤쪽에 예전 수가 남는 것처럼
old-tail-kept-rule = 정렬한 결과 뒤의 칸은 모두 0으로 채웁니다.
stops-at-a-zero-mistake = 0이 나오면 그 줄이 끝나는 것처럼
stops-at-a-zero-rule = 줄 중간에도 0이 있을 수 있습니다. 0은 건너뛰고 뒤의 수를 계속 세세요.
zeros-counted-mistake = 0도 다른 수처럼 세는 것처럼
zeros-counted-rule = 0은 빈자리를 채울 뿐이므로 세지 않습니다.
hundred-not-counted-mistake = 수 100은 세지 않는 것처럼
hundred-not-counted-rule = 수는 100까지 나오므로 횟수를 세는 배열은 101칸이어야 합니다.
sorted-by-number-mistake = 수의 크기로만 정렬하는 것처럼
sorted-by-number-rule = 등장 횟수로 먼저 정렬하고, 횟수가 같을 때만 수로 정렬합니다.
larger-number-first-mistake = 등장 횟수가 같으면 큰 수가 먼저인 것처럼
larger-number-first-rule = 등장 횟수가 같으면 작은 수가 먼저입니다.
