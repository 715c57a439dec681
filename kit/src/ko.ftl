unreadable = 읽을 수 없습니다: { $cause }
too-large = 크기가 { $limit } MiB를 넘습니다. 올바른 입력은 이보다 훨씬 작습니다
on-line = { $line }번째 줄: { $reason }
not-in-range = { $what }의 값이 "{ $found }"입니다. { $least } 이상 { $most } 이하의 정수여야 합니다
not-an-option = { $what }의 값이 "{ $found }"입니다. { $options } 중 하나여야 합니다
not-rising = { $what }의 값이 { $found }입니다. 바로 앞의 값인 { $previous }보다 커야 합니다
not-distinct = { $item }번째 항목의 "{ $found }" 값이 앞에도 나왔습니다. 모두 달라야 합니다
breaks-rule = "{ $found }" 부분이 조건에 어긋납니다. { $rule }
cell-breaks-rule = { $what }의 값이 "{ $found }"입니다. { $rule }
wrong-count = 값이 "{ $values }"인 칸이 { $found }개입니다. { $least }개여야 합니다
count-not-in-range = 값이 "{ $values }"인 칸이 { $found }개입니다. { $least }개 이상 { $most }개 이하여야 합니다
wrong-symbol = { $what }에 "{ $found }" 문자가 있습니다. { $options }만 올 수 있습니다
wrong-length = { $what }의 길이가 { $found }입니다. 길이는 { $length }이어야 합니다
missing = 입력이 여기서 끝났습니다. 빠진 값: { $what }
surplus = 입력이 이미 끝났는데 "{ $found }" 값이 더 있습니다. 위쪽의 개수를 확인하세요. 정답이라면 "답: 5"처럼 표시하세요
second-input = 입력이 여기서 끝났는데 다른 입력이 이어지는 것 같습니다. 한 번에 하나씩 넣어 주세요
after-heading = { $error } ({ $line }번째 줄 "{ $heading }"은(는) 제목으로 보고 건너뛰었습니다)

## What an error calls a value

value = { $item ->
        [0] { $name }
       *[other] { $item }번째 항목의 { $name }
    }
row = 행 번호
column = 열 번호
height = 높이
cell = { $row }행 { $column }열 칸
grid-row = { $row }번째 행

## Replays

Up = 위쪽
UpRight = 오른쪽 위
Right = 오른쪽
DownRight = 오른쪽 아래
Down = 아래쪽
DownLeft = 왼쪽 아래
Left = 왼쪽
UpLeft = 왼쪽 위
answered = 답은 { $answer }입니다.
answered-at-length = 모두 끝났습니다. 이 상태에서 답이 나옵니다.
answered-nothing = 모두 끝났고, 아무것도 출력하지 않습니다.
unbeaten = 더 좋은 선택이 없으므로 답은 { $answer }입니다.
beaten = 이 선택의 결과는 { $score }입니다. 더 좋은 선택이 있으므로 답은 { $answer }입니다.
in-vain = 이 선택으로는 성공하지 못합니다. 답은 { $answer }입니다.
