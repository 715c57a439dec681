## Input

N = 격자의 크기 N
bare-centre = 가운데 칸의 모래는 0이어야 합니다

## Steps

legend = T 토네이도   12 칸에 있는 모래의 양
status = { $moves }번째 이동, 밖으로 나간 모래 { $lost }
started = 토네이도가 가운데 칸에서 출발합니다.
passed = 토네이도가 { $heading } 방향으로 { $cell } 칸에 갑니다. 그 칸에는 모래가 없습니다.
scattered = 토네이도가 { $heading } 방향으로 { $cell } 칸에 가서 모래 { $amount }만큼을 흩날립니다. α로는 { $rest }만큼 갑니다.
spilled = 토네이도가 { $heading } 방향으로 { $cell } 칸에 가서 모래 { $amount }만큼을 흩날립니다. α로는 { $rest }만큼 가고, 격자 밖으로 모두 { $lost }만큼 나갑니다.
lapped = 토네이도가 한 바퀴를 돌아 { $cell } 칸까지 갑니다.

## Facts

fact-amount = 토네이도가 들어간 칸의 모래 양
fact-rest = α로 가는 모래의 양
fact-lost = 한 번의 이동으로 격자 밖에 나간 모래의 양

## Pitfalls

alpha-is-55-percent-mistake = α로 모래의 55%가 가는 것처럼
alpha-is-55-percent-rule = α로는 비율대로 보내고 남은 모래가 전부 갑니다. 소수점을 버리므로 55%보다 많을 수 있습니다.
alpha-keeps-lost-shares-mistake = 격자 밖으로 나간 모래는 α의 몫에서 빼지 않는 것처럼
alpha-keeps-lost-shares-rule = 격자 안이든 밖이든 비율이 적힌 아홉 칸의 모래를 모두 빼세요.
lost-alpha-not-counted-mistake = α가 격자 밖일 때 그 모래를 세지 않는 것처럼
lost-alpha-not-counted-rule = α가 격자 밖이면 그 모래도 답에 더합니다.
shares-rounded-to-nearest-mistake = 비율만큼의 모래를 반올림하는 것처럼
shares-rounded-to-nearest-rule = 소수점 아래는 칸마다 버립니다.
divided-before-multiplying-mistake = 모래를 100으로 먼저 나눈 뒤에 비율을 곱하는 것처럼
divided-before-multiplying-rule = 먼저 곱하세요. 50의 10%는 5이지만 정수로 50 / 100 * 10은 0입니다.
sand-overwritten-mistake = 날아온 모래가 원래 있던 모래를 덮어쓰는 것처럼
sand-overwritten-rule = 날아온 모래는 그 칸에 있던 모래에 더합니다.
up-and-down-patterns-swapped-mistake = 위로 갈 때와 아래로 갈 때의 비율 표가 바뀐 것처럼
up-and-down-patterns-swapped-rule = 어느 방향이든 5%와 10% 칸은 토네이도의 앞에, 1% 칸은 뒤에 있습니다.
last-row-skipped-mistake = 토네이도가 오른쪽 위 끝에서 멈추는 것처럼
last-row-skipped-rule = 오른쪽과 위로 N - 1칸씩 간 뒤에 맨 윗줄을 따라 왼쪽으로 한 번 더 갑니다.
last-cell-skipped-mistake = (1, 1)의 모래는 흩날리지 않는 것처럼
last-cell-skipped-rule = 토네이도는 (1, 1)의 모래까지 흩날린 뒤에 소멸합니다.
