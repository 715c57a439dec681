## Input

N = 격자 크기의 지수 N
Q = 시전 횟수 Q
L = 단계 L

## Steps

legend = 12 칸에 있는 얼음의 양
status = { $storm }번째 파이어스톰
started = 파이어스톰을 시전하기 전의 얼음판입니다.
turned = 단계 { $level }: { $side } × { $side } 부분 격자를 각각 시계 방향으로 90도 돌립니다.
held = 녹는 얼음이 없습니다.
melted = 얼음이 있는 이웃이 3개보다 적은 { $melting }칸에서 얼음이 동시에 1씩 줄어듭니다.
measured = 남은 얼음의 합은 { $total }, 가장 큰 덩어리는 { $largest }칸입니다.
thawed = 얼음이 남지 않아 덩어리도 없습니다.

## Facts

fact-level = 파이어스톰의 단계
fact-melting = 한 번에 얼음이 줄어드는 칸의 수
fact-emptied = 한 번에 얼음이 다 녹는 칸의 수
fact-total = 남은 얼음의 합
fact-largest = 가장 큰 덩어리의 칸 수
fact-lumps = 덩어리의 수

## Pitfalls

turned-counter-clockwise-mistake = 부분 격자가 반시계 방향으로 도는 것처럼
turned-counter-clockwise-rule = 시계 방향으로 돕니다. 첫 열을 아래에서 위로 읽은 것이 첫 행이 됩니다.
quarters-moved-whole-mistake = 부분 격자를 넷으로 나눈 조각이 돌지 않고 자리만 바꾸는 것처럼
quarters-moved-whole-rule = 부분 격자 전체가 칸 단위로 회전합니다.
level-0-melts-nothing-mistake = 단계가 0이면 아무 일도 없는 것처럼
level-0-melts-nothing-rule = 단계가 0이면 움직이는 칸은 없지만 얼음은 똑같이 녹습니다.
melted-one-by-one-mistake = 방금 다 녹은 칸을 곧바로 빈 칸으로 세는 것처럼
melted-one-by-one-rule = 녹을 칸을 모두 찾은 뒤에 한꺼번에 줄이세요.
ice-below-zero-mistake = 얼음이 없는 칸도 계속 줄어드는 것처럼
ice-below-zero-rule = 얼음의 양은 0보다 작아지지 않습니다.
outside-counts-as-ice-mistake = 격자 밖에도 얼음이 있는 것처럼
outside-counts-as-ice-rule = 격자 안의 칸만 셉니다. 그래서 모서리 칸은 언제나 녹습니다.
lumps-joined-at-corners-mistake = 대각선으로 닿은 칸도 한 덩어리인 것처럼
lumps-joined-at-corners-rule = 상하좌우로 인접한 칸만 연결됩니다.
lone-cell-is-no-lump-mistake = 한 칸짜리 얼음은 덩어리가 아닌 것처럼
lone-cell-is-no-lump-rule = 이웃에 얼음이 없는 칸도 크기 1인 덩어리입니다.
no-ice-gives-1-mistake = 얼음이 없는 칸도 크기 1인 덩어리인 것처럼
no-ice-gives-1-rule = 얼음이 하나도 없으면 가장 큰 덩어리는 0입니다.
lump-with-most-ice-mistake = 얼음의 양이 가장 많은 덩어리가 가장 큰 덩어리인 것처럼
lump-with-most-ice-rule = 덩어리의 크기는 칸의 개수입니다.
