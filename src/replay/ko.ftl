step = { $step }/{ $last }단계
case = 케이스 #{ $number }
answer = 정답
right-rules = 올바른 규칙
mistaken-rules = 실수한 풀이
part-here = 여기서 달라집니다
right-game = 내 프로그램의 실행 과정이 아니라 올바른 규칙대로 진행한 과정입니다. 단계마다 프로그램의 상태를 출력해 비교해 보세요.
comes-out-otherwise = 같은 단계인데 결과가 다릅니다.
total-differs = "{ $right }" 대신 "{ $mistaken }"입니다.
size-differs = 보드 크기가 { $right } 대신 { $mistaken }입니다.
cell-differs = { $cell } 칸이 { $right } 대신 { $mistaken }입니다.
label = "{ $label }"
no-label = 빈칸
more-cells-differ = 그 밖에 { $count }칸이 더 다릅니다.
already-over = 이쪽은 이미 끝났습니다.

mark-Focus = 고른 칸, 바뀐 칸
mark-Option = 후보
mark-Hit = 충돌, 제거
mark-Trail = 지나간 칸

windowed = 보드가 { $rows }행 { $columns }열이라 움직임이 있는 부분만 그립니다. 전체를 보려면 --all을 붙이세요.
folded-quiet = ... 별일 없는 { $count }단계 생략 (모두 보려면 --all)
folded-alike = ... 양쪽이 같은 { $count }단계 생략 (모두 보려면 --all)
folded = ... { $count }단계 생략 (모두 보려면 --all)

part = { $step }단계부터 진행이 달라지고, 답도 다릅니다.
part-harmlessly = { $step }단계부터 진행이 달라지지만, 이 입력에서는 답이 같습니다.
part-for-ever = { $step }단계부터 진행이 달라집니다. 실수한 풀이는 끝나지 않으므로 앞부분만 보여 줍니다.
only-answers-part = 보이는 진행은 양쪽이 모두 같고, 답만 다릅니다.
never-part = 끝까지 진행이 같습니다. 이 입력에서는 이 실수가 드러나지 않습니다.
