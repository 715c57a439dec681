## Input

K = 회전 횟수 K
gear = 톱니바퀴 번호
way = 회전 방향

## Steps

legend = 1~4 톱니바퀴의 중심   N N극 톱니   S S극 톱니
status = { $command }번째 회전
started = 회전하기 전의 톱니바퀴입니다. 오른쪽 톱니가 다음 톱니바퀴의 왼쪽 톱니와 맞닿아 있고, 맞닿은 극이 다르면 회전이 전달됩니다.
turning = { $way ->
        [1] 시계
       *[other] 반시계
    } 방향으로
ordered = { $gear }번 톱니바퀴를 { turning } 돌립니다. { $turning ->
        [1] 따라 도는 톱니바퀴는 없습니다.
       *[other] 회전이 옆으로 전달되어 모두 { $turning }개가 회전합니다.
    }
turned = { $gear }번 톱니바퀴가 { turning } 회전합니다.
scored = 12시 방향의 S극을 세면 모두 { $score }점입니다.

## Facts

fact-gear = 톱니바퀴 번호
fact-way = 회전 방향(1은 시계 방향)
fact-turning = 함께 도는 톱니바퀴 수
fact-to_left = 왼쪽으로 따라 도는 톱니바퀴 수
fact-to_right = 오른쪽으로 따라 도는 톱니바퀴 수

## Pitfalls

poles-read-after-turning-mistake = 톱니바퀴를 돌린 뒤에 맞닿은 극을 비교하는 것처럼
poles-read-after-turning-rule = 맞닿은 극을 모두 먼저 비교하고, 그다음에 돌리세요.
turn-passes-still-gear-mistake = 돌지 않는 톱니바퀴 너머로도 회전이 전해지는 것처럼
turn-passes-still-gear-rule = 돌지 않는 톱니바퀴는 옆 톱니바퀴를 돌리지 못하므로 거기서 멈추세요.
only-neighbours-turn-mistake = 바로 옆 톱니바퀴까지만 회전이 전해지는 것처럼
only-neighbours-turn-rule = 따라 도는 톱니바퀴도 같은 규칙으로 그 옆의 톱니바퀴를 돌립니다.
first-gear-never-driven-mistake = 1번 톱니바퀴는 따라 돌지 않는 것처럼
first-gear-never-driven-rule = 회전은 왼쪽으로 1번 톱니바퀴까지 전해집니다.
way-not-reset-between-sides-mistake = 오른쪽 톱니바퀴의 방향을 왼쪽에서 마지막으로 돈 방향에 이어서 정하는 것처럼
way-not-reset-between-sides-rule = 왼쪽과 오른쪽 모두 처음 돌린 톱니바퀴의 방향에서 시작합니다.
way-reversed-once-mistake = 따라 도는 톱니바퀴가 모두 처음 것과 반대로 도는 것처럼
way-reversed-once-rule = 방향은 하나 건널 때마다 바뀌므로 두 칸 옆의 톱니바퀴는 처음 것과 같은 방향으로 돕니다.
equal-poles-drive-mistake = 맞닿은 극이 같을 때 따라 도는 것처럼
equal-poles-drive-rule = 맞닿은 극이 다를 때만 옆 톱니바퀴가 돕니다.
far-teeth-compared-mistake = 왼쪽 톱니가 오른쪽 톱니바퀴와 맞닿는 것처럼
far-teeth-compared-rule = 12시 방향을 0번으로 세면 2번 톱니가 오른쪽 톱니바퀴의 6번 톱니와 맞닿습니다.
ways-swapped-mistake = 1이 반시계 방향, -1이 시계 방향인 것처럼
ways-swapped-rule = 1은 시계 방향입니다. 마지막 톱니가 맨 앞으로 옵니다.
scores-one-to-four-mistake = 점수가 1, 2, 3, 4점인 것처럼
scores-one-to-four-rule = 12시 방향이 S극이면 왼쪽부터 1, 2, 4, 8점입니다.
