## Input

R = 행의 수 R
C = 열의 수 C
T = 시간 T
one-purifier = -1은 1번 열에 위아래로 붙은 두 칸에만 있고, 그 위와 아래에 행이 2개 이상씩 있어야 합니다

## Steps

legend = P 공기청정기   12 칸에 있는 미세먼지의 양
status = { $time }초, 미세먼지의 합 { $total }
started = 공기청정기를 켜기 전의 방입니다.
spread = { $spreading }칸에서 미세먼지의 5분의 1씩이 인접한 칸으로 동시에 확산됩니다.
settled = 확산될 만큼 미세먼지가 많은 칸이 없습니다.
blew = 두 바람을 따라 미세먼지가 한 칸씩 이동합니다. 정화되는 먼지는 없습니다.
purified = 두 바람을 따라 미세먼지가 한 칸씩 이동합니다. 위에서 { $upper }, 아래에서 { $lower }만큼 정화됩니다.

## Facts

fact-rows_below = 공기청정기 아래에 있는 행의 수
fact-spreading = 1초에 확산이 일어나는 칸의 수
fact-thickest = 한 칸에 있는 미세먼지의 최댓값
fact-upper = 위쪽 바람으로 정화되는 미세먼지의 양
fact-lower = 아래쪽 바람으로 정화되는 미세먼지의 양

## Pitfalls

spread-one-by-one-mistake = 방금 확산되어 온 먼지가 같은 초에 또 확산되는 것처럼
spread-one-by-one-rule = 확산은 모든 칸에서 동시에 일어납니다. 확산 전의 양으로 계산하세요.
five-does-not-spread-mistake = 미세먼지가 정확히 5인 칸은 확산되지 않는 것처럼
five-does-not-spread-rule = 5인 칸에서는 인접한 칸마다 1씩 확산됩니다.
spreads-into-purifier-mistake = 미세먼지가 공기청정기로도 확산되는 것처럼
spreads-into-purifier-rule = 공기청정기 쪽으로는 확산되지 않고, 그만큼은 원래 칸에 남습니다.
four-shares-always-lost-mistake = 언제나 네 방향만큼 미세먼지가 줄어드는 것처럼
four-shares-always-lost-rule = 실제로 확산된 방향의 개수만큼만 줄어듭니다.
wind-before-spreading-mistake = 확산보다 공기청정기가 먼저 작동하는 것처럼
wind-before-spreading-rule = 매초 확산이 먼저 일어납니다.
lower-wind-reversed-mistake = 아래쪽 바람도 반시계 방향으로 도는 것처럼
lower-wind-reversed-rule = 두 바람 모두 오른쪽으로 나가므로 아래쪽 바람은 시계 방향으로 돕니다.
first-cell-not-cleared-mistake = 공기청정기 바로 오른쪽 칸의 먼지가 그대로 남는 것처럼
first-cell-not-cleared-rule = 공기청정기에서는 깨끗한 바람이 나오므로 그 두 칸은 0이 됩니다.
dust-passes-purifier-mistake = 공기청정기에 들어간 먼지가 다시 나오는 것처럼
dust-passes-purifier-rule = 공기청정기로 들어간 미세먼지는 모두 사라집니다.
purifier-summed-mistake = 공기청정기의 -1 두 개도 합에 넣는 것처럼
purifier-summed-rule = 미세먼지가 있는 칸만 더하세요.
