## Input

a = 물고기 번호
b = 물고기 방향

## Steps

legend = S→ 상어와 방향   7↖ 물고기의 번호와 방향
status = 먹은 물고기 { $meals }마리, 합 { $sum }
ate = { $number ->
        [0] 상어가 빈 칸 { $cell }에 멈추고
       *[other] 상어가 { $cell } 칸의 { $number }번 물고기를 먹고
    } { $heading } 방향을 봅니다.
arrival = { $cell } { $other ->
        [0] 칸에 들어갑니다
       *[other] 칸의 { $other }번 물고기와 자리를 바꿉니다
    }.
swam = { $number }번 물고기가 { $heading } 방향으로 가서 { arrival }
turned = { $number }번 물고기는 { $faced } 방향으로 갈 수 없으므로 { $heading } 방향으로 돌아 { arrival }
turned-from-shark = { $number }번 물고기는 앞에 상어가 있으므로 { $heading } 방향으로 돌아 { arrival }
looked = 상어가 갈 수 있는 칸은 { $options }개입니다.
faces-wall = 상어의 앞이 벽이므로 상어는 집으로 갑니다.
nowhere-to-land = 상어가 먹으러 갈 물고기가 없으므로 상어는 집으로 갑니다.

## Facts

fact-number = 물고기 번호
fact-steps = 상어가 한 번에 움직인 행과 열의 합
fact-meals = 먹은 물고기 수
fact-turns = 물고기가 45도씩 돈 횟수
fact-options = 상어가 갈 수 있는 칸 수
fact-ahead = 상어 앞에 있는 칸 수

## Pitfalls

at-most-two-steps-mistake = 상어가 최대 두 칸만 이동할 수 있는 것처럼
at-most-two-steps-rule = 상어는 한 칸, 두 칸 또는 세 칸 이동할 수 있습니다.
stops-at-empty-cell-mistake = 상어가 빈 칸을 지나갈 수 없는 것처럼
stops-at-empty-cell-rule = 상어는 빈 칸에 멈출 수 없을 뿐, 지나갈 수는 있습니다.
lands-on-empty-cell-mistake = 상어가 빈 칸에 멈출 수 있는 것처럼
lands-on-empty-cell-rule = 상어는 물고기가 있는 칸에만 멈출 수 있습니다.
nearest-fish-only-mistake = 상어가 항상 가장 가까운 물고기를 먹는 것처럼
nearest-fish-only-rule = 상어는 물고기를 지나칠 수 있으므로 앞에 있는 물고기를 모두 시도해야 합니다.
greedy-choice-mistake = 상어가 항상 번호가 가장 큰 물고기를 먹는 것처럼
greedy-choice-rule = 작은 물고기를 먹어야 합이 더 커질 수도 있으므로 앞에 있는 물고기를 모두 시도해야 합니다.
shark-keeps-direction-mistake = 상어가 처음 방향을 끝까지 유지하는 것처럼
shark-keeps-direction-rule = 상어는 물고기를 먹을 때마다 그 물고기의 방향을 가집니다.
turn-not-kept-mistake = 물고기가 이동한 뒤 원래 방향으로 돌아가는 것처럼
turn-not-kept-rule = 물고기는 회전한 방향을 그대로 유지합니다.
directions-not-swapped-mistake = 두 물고기가 번호만 바꾸고 방향은 칸에 남기는 것처럼
directions-not-swapped-rule = 자리를 바꿀 때 방향도 물고기를 따라갑니다.
turns-clockwise-mistake = 물고기가 시계 방향으로 회전하는 것처럼
turns-clockwise-rule = 물고기는 반시계 방향, 즉 다음 번호의 방향으로 회전합니다.
turns-add-up-mistake = 물고기가 45도, 90도, 135도씩 점점 크게 회전하는 것처럼
turns-add-up-rule = 회전은 매번 45도입니다. 반복 변수는 이미 회전한 방향이 아니라 원래 방향에 더하세요.
at-most-five-turns-mistake = 물고기가 다섯 번까지만 회전하는 것처럼
at-most-five-turns-rule = 구석에서 상어 옆에 있는 물고기는 여섯 번 회전하기도 합니다. 여덟 방향을 모두 확인하세요.
last-fish-never-moves-mistake = 16번 물고기가 움직이지 않는 것처럼
last-fish-never-moves-rule = 살아 있는 물고기는 1번부터 16번까지 모두 이동합니다.
fish-avoid-empty-cells-mistake = 물고기가 빈 칸(상어가 떠난 칸)으로 갈 수 없는 것처럼
fish-avoid-empty-cells-rule = 물고기가 갈 수 없는 곳은 상어가 있는 칸과 공간 밖뿐입니다. 상어가 떠난 칸의 표시는 지우세요.
fish-ignore-shark-mistake = 물고기가 상어가 있는 칸으로 갈 수 있는 것처럼
fish-ignore-shark-rule = 물고기는 벽과 마찬가지로 상어를 만나도 회전합니다.
start-cell-stays-closed-mistake = 왼쪽 위 칸에는 끝까지 물고기가 갈 수 없는 것처럼
start-cell-stays-closed-rule = 상어가 떠나면 왼쪽 위 칸도 다른 빈 칸과 같습니다.
eaten-fish-still-moves-mistake = 먹힌 물고기도 계속 이동하며 자리를 바꾸는 것처럼
eaten-fish-still-moves-rule = 먹힌 물고기는 사라집니다. 물고기가 이동할 때 그 번호는 건너뛰세요.
meal-not-undone-mistake = 한 분기에서 먹은 물고기가 다음 분기에서도 없는 것처럼
meal-not-undone-rule = 상어의 선택지는 모두 같은 상태에서 시작합니다. 탐색한 뒤에는 먹은 물고기를 되돌리세요.
moves-not-undone-mistake = 한 분기의 물고기 이동이 다음 분기에도 남는 것처럼
moves-not-undone-rule = 상어의 선택지는 모두 같은 상태에서 시작합니다. 복사본으로 탐색하거나 이동을 모두 되돌리세요.
turns-not-undone-mistake = 한 분기의 물고기 회전이 다음 분기에도 남는 것처럼
turns-not-undone-rule = 방향도 복원해야 합니다. 얕은 복사를 하면 물고기 객체는 여전히 공유됩니다.
first-meal-not-counted-mistake = 처음 먹은 물고기를 세지 않는 것처럼
first-meal-not-counted-rule = 왼쪽 위 칸의 물고기도 합에 들어갑니다.
ends-only-facing-wall-mistake = 상어의 바로 앞이 벽일 때만 답을 갱신하는 것처럼
ends-only-facing-wall-rule = 앞에 빈 칸만 있어도 상어는 집으로 가고, 그때의 합도 답의 후보입니다.
three-empty-cells-not-an-end-mistake = 상어의 세 칸 이동 중 공간을 벗어나는 것이 있을 때만 답을 갱신하는 것처럼
three-empty-cells-not-an-end-rule = 앞의 세 칸이 모두 빈 칸이어도 상어는 집으로 가고, 그때의 합도 답의 후보입니다.
