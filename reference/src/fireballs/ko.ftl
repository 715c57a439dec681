## Input

N = 격자의 크기 N
M = 파이어볼의 수 M
K = 이동 횟수 K
m = 질량 m
s = 속력 s
d = 방향 d

## Steps

legend = 7→2 질량 7, 속력 2로 오른쪽을 향하는 파이어볼   7↑→↓←2 화살표마다 하나씩 네 개
status = { $moves }번째 이동, 질량의 합 { $total }
started = 이동을 명령하기 전의 파이어볼입니다.
flew = 파이어볼이 이동합니다. 경계를 넘으면 반대편에서 나옵니다.
split = { $cells }칸에서 파이어볼이 합쳐진 뒤 네 개로 나뉩니다.
burnt-out = { $cells }칸에서 파이어볼이 합쳐진 뒤 네 개로 나뉩니다. 그중 { $vanished }칸에서는 질량이 0이 되어 소멸합니다.

## Facts

fact-balls = 파이어볼의 수
fact-cells = 한 번의 이동으로 파이어볼이 합쳐지는 칸의 수
fact-crowd = 한 칸에 모인 파이어볼의 수
fact-mixed = 홀수 방향과 짝수 방향이 섞여 합쳐지는 칸의 수
fact-vanished = 한 번의 이동으로 파이어볼이 소멸하는 칸의 수

## Pitfalls

speed-stored-modulo-n-mistake = 속력을 N으로 나눈 나머지로 바꿔 저장하는 것처럼
speed-stored-modulo-n-rule = 나머지는 이동할 때만 쓰세요. 합칠 때는 원래 속력으로 평균을 냅니다.
negative-place-mirrored-mistake = N을 더해도 음수인 좌표에서 부호만 떼는 것처럼
negative-place-mirrored-rule = 속력은 N의 몇 배일 수도 있습니다. N으로 나눈 나머지만큼 옮기세요.
parity-of-the-sum-mistake = 방향의 합이 짝수이면 모두 홀수이거나 모두 짝수인 것처럼
parity-of-the-sum-rule = 방향을 하나씩 확인하세요. 1, 1, 2는 합이 짝수이지만 홀짝이 섞여 있습니다.
all-odd-is-mixed-mistake = 방향이 모두 홀수일 때 1, 3, 5, 7로 나뉘는 것처럼
all-odd-is-mixed-rule = 모두 홀수일 때도 모두 짝수일 때처럼 0, 2, 4, 6이 됩니다.
only-last-pair-compared-mistake = 한 칸에 모인 방향 중 마지막 두 개만 비교하는 것처럼
only-last-pair-compared-rule = 그 칸에 모인 모든 방향의 홀짝이 같은지 확인하세요.
each-mass-divided-mistake = 질량을 각각 5로 나눈 뒤에 더하는 것처럼
each-mass-divided-rule = 질량을 모두 더한 뒤에 한 번만 나눕니다.
speed-divided-by-four-mistake = 속력의 합을 언제나 4로 나누는 것처럼
speed-divided-by-four-rule = 합쳐진 파이어볼의 개수로 나눕니다.
massless-fireballs-stay-mistake = 질량이 0인 파이어볼도 계속 날아가는 것처럼
massless-fireballs-stay-rule = 질량이 0이면 소멸합니다. 남겨 두면 다른 파이어볼과 합쳐져 질량을 깎습니다.
