## Input

N = 보드의 크기 N

## Steps

legend = 8 그 값을 가진 블록
legend-Actor = 가장 큰 블록
status = { $moves }번 이동, 가장 큰 블록 { $largest }
started = 이동하기 전의 보드입니다.
slid = 블록을 { $heading }으로 밉니다.
merged = 블록을 { $heading }으로 밀자 { $merges }쌍이 합쳐집니다.
doubled = 블록을 { $heading }으로 밀자 { $merges }쌍이 합쳐지고, 가장 큰 블록이 두 배가 됩니다.

## Facts

fact-tiles = 처음 블록의 수
fact-moves = 이동 횟수
fact-merges = 한 번의 이동에서 합쳐지는 쌍의 수

## Pitfalls

four-moves-mistake = 네 번까지만 이동할 수 있는 것처럼
four-moves-rule = 다섯 번까지 이동할 수 있고, 다섯 번째 이동 뒤의 보드도 확인합니다.
six-moves-mistake = 여섯 번까지 이동할 수 있는 것처럼
six-moves-rule = 이동은 최대 다섯 번입니다.
five-moves-needed-mistake = 보드가 바뀌는 이동을 다섯 번 채워야만 답이 되는 것처럼
five-moves-needed-rule = 다섯 번보다 적게 이동해도 됩니다. 아무것도 움직이지 않는 보드도 그대로 답이 될 수 있습니다.
only-merged-tiles-count-mistake = 합쳐서 만든 블록만 답이 되는 것처럼
only-merged-tiles-count-rule = 처음부터 있던 블록이 가장 클 수도 있습니다.
board-not-restored-mistake = 앞 방향을 시도하고 난 보드에서 다음 방향을 시도하는 것처럼
board-not-restored-rule = 네 방향 모두 같은 보드에서 시작합니다. 각 행까지 깊은 복사를 하세요.
merged-tile-merges-again-mistake = 합쳐진 블록이 같은 이동에서 또 합쳐지는 것처럼
merged-tile-merges-again-rule = 블록은 한 번의 이동에서 한 번만 합쳐집니다. 2 2 4를 왼쪽으로 밀면 4 4입니다.
merges-from-the-back-mistake = 같은 블록 셋 중 뒤의 둘이 합쳐지는 것처럼
merges-from-the-back-rule = 이동하는 쪽에 가까운 둘이 합쳐집니다. 2 2 2를 왼쪽으로 밀면 4 2입니다.
one-merge-per-line-mistake = 한 번의 이동에 한 줄에서 한 쌍만 합쳐지는 것처럼
one-merge-per-line-rule = 한 줄에서 여러 쌍이 합쳐질 수 있습니다. 2 2 4 4를 왼쪽으로 밀면 4 8입니다.
gap-prevents-merging-mistake = 사이에 빈 칸이 있으면 합쳐지지 않는 것처럼
gap-prevents-merging-rule = 블록은 부딪칠 때까지 미끄러집니다. 2 0 2를 왼쪽으로 밀면 4입니다.
merges-past-other-tiles-mistake = 다른 블록을 건너뛰어 합쳐지는 것처럼
merges-past-other-tiles-rule = 사이에 다른 블록이 있으면 합쳐지지 않습니다. 2 4 2는 그대로입니다.
