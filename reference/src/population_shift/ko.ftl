## Input

N = 땅의 크기 N
L = 인구 차이의 하한 L
R = 인구 차이의 상한 R
too-many-days = 인구 이동이 2,000일 넘게 이어집니다. 2,000일 이하여야 합니다

## Steps

legend = 30 인구가 30명인 나라
status = 지금까지 { $days }일, L = { $least }, R = { $most }
started = 인구 이동이 시작되기 전의 인구입니다.
opened = 인구 차이가 L 이상 R 이하인 국경선이 열려 연합이 { $unions }개 생깁니다.
moved = 연합에 속한 나라의 인구가 그 연합의 평균이 됩니다. 소수점은 버립니다.
settled = 열리는 국경선이 없으므로 인구 이동이 끝납니다.
fact-days = 인구 이동이 일어난 날수
fact-unions = 하루에 생긴 연합의 수
fact-largest = 그날 가장 큰 연합의 크기

## Pitfalls

gap-of-l-closed-mistake = 인구 차이가 정확히 L이면 국경선이 열리지 않는 것처럼
gap-of-l-closed-rule = 인구 차이가 L 이상 R 이하이면 국경선이 열립니다. L과 R도 포함합니다.
gap-of-r-closed-mistake = 인구 차이가 정확히 R이면 국경선이 열리지 않는 것처럼
gap-of-r-closed-rule = 인구 차이가 L 이상 R 이하이면 국경선이 열립니다. L과 R도 포함합니다.
right-and-down-only-mistake = 연합이 오른쪽과 아래쪽으로만 이어지는 것처럼
right-and-down-only-rule = 연합은 위쪽이나 왼쪽으로도 이어지므로 네 방향을 모두 탐색하세요.
empty-country-skipped-mistake = 인구가 0명인 나라는 연합에 들지 못하는 것처럼
empty-country-skipped-rule = 인구가 0명인 나라도 다른 나라와 똑같이 연합을 이룹니다.
compared-with-first-country-mistake = 탐색을 시작한 나라와 인구를 비교하는 것처럼
compared-with-first-country-rule = 국경선을 맞댄 두 나라의 인구를 비교하세요.
touching-unions-merge-mistake = 맞닿은 두 연합이 하나로 합쳐지는 것처럼
touching-unions-merge-rule = 두 나라에 각각 열린 국경선이 있어도, 둘 사이의 국경선이 열려야 서로 이어집니다.
one-mean-for-all-mistake = 그날의 모든 연합이 평균 하나를 함께 쓰는 것처럼
one-mean-for-all-rule = 인구의 합과 평균은 연합마다 따로 구합니다.
one-union-a-day-mistake = 하루에 첫 번째 연합만 이동하는 것처럼
one-union-a-day-rule = 모든 연합이 같은 날에 이동합니다.
unions-counted-mistake = 연합 하나마다 하루씩 세는 것처럼
unions-counted-rule = 연합이 여러 개여도 하루로 셉니다.
mean-rounded-to-nearest-mistake = 평균을 반올림하는 것처럼
mean-rounded-to-nearest-rule = 평균의 소수점은 버립니다.
