## Input

N = 어항의 수 N
K = 목표 차이 K
not-yet-level = 처음부터 차이가 K 이하인 입력은 답이 0인지 1인지 예제로 알 수 없어 다루지 않습니다

## Steps

legend = 12 어항에 든 물고기의 수(옆에서 본 모습)
status = { $round }번째 정리, 최대와 최소의 차이 { $spread }
started = 어항이 바닥에 일렬로 놓여 있습니다.
fed = 물고기가 { $fewest }마리로 가장 적은 어항 { $fed }개에 한 마리씩 넣습니다.
rolled = 왼쪽의 어항을 들어 시계 방향으로 90도 돌리고 나머지 어항 위에 올립니다.
shared = 인접한 어항끼리 차이의 5분의 1만큼, 모두 { $moved }마리가 옮겨 갑니다.
lined-up = 왼쪽부터, 아래에서 위의 순서로 어항을 다시 일렬로 놓습니다.
folded = 왼쪽 절반을 180도 돌려 오른쪽 절반 위에 올립니다.
levelled = 가장 많은 어항과 가장 적은 어항의 차이가 K 이하가 되었습니다.

## Facts

fact-spread = 처음의 최대와 최소의 차이
fact-fewest = 가장 적은 어항의 물고기 수
fact-fed = 한 번에 물고기를 넣는 어항의 수
fact-is_flush = 바닥의 어항을 딱 맞게 덮는 공중 부양의 수
fact-moved = 한 번의 조절로 옮겨 가는 물고기의 수
fact-slack = 마지막 차이가 K보다 작은 정도

## Pitfalls

one-tank-fed-mistake = 가장 적은 어항 중 하나에만 물고기를 넣는 것처럼
one-tank-fed-rule = 물고기가 가장 적은 어항 모두에 한 마리씩 넣습니다.
exact-fit-not-rolled-mistake = 올려놓은 뒤에도 바닥에 어항이 남아야 하는 것처럼
exact-fit-not-rolled-rule = 남은 바닥의 어항을 딱 맞게 덮을 때도 올려놓습니다.
rolled-counter-clockwise-mistake = 들어 올린 어항이 반시계 방향으로 도는 것처럼
rolled-counter-clockwise-rule = 시계 방향으로 돕니다. 가장 오른쪽 줄이 맨 아래에 놓입니다.
shared-one-by-one-mistake = 물고기 조절이 한 쌍씩 차례로 일어나는 것처럼
shared-one-by-one-rule = 조절 전의 수로 이동량을 모두 구한 뒤에 한꺼번에 반영하세요.
negative-difference-floored-mistake = 음수인 차이를 5로 나눌 때 내림하는 것처럼
negative-difference-floored-rule = 차이의 절댓값을 나누세요. 파이썬에서 -1 // 5는 -1입니다.
difference-of-five-ignored-mistake = 차이가 정확히 5일 때는 물고기가 옮겨 가지 않는 것처럼
difference-of-five-ignored-rule = 차이가 5이면 한 마리가 옮겨 갑니다.
lined-up-from-the-top-mistake = 쌓인 어항을 위에서부터 내려놓는 것처럼
lined-up-from-the-top-rule = 아래에 있는 어항부터 놓습니다.
fold-only-mirrors-mistake = 두 번째로 접을 때 좌우만 뒤집는 것처럼
fold-only-mirrors-rule = 180도 돌리면 위아래도 뒤집힙니다.
spread-must-be-below-k-mistake = 차이가 K보다 작아야 하는 것처럼
spread-must-be-below-k-rule = 차이가 정확히 K여도 끝납니다.
