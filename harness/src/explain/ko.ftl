## Each completes "Wrong only when"

both = { $one }, 그리고 { $other }
on-best = 최선의 선택을 따라갈 때 { $clause }
happens = "{ $caption }" 같은 단계가 { $times ->
        [one] 있는
       *[other] { $times }번 이상 있는
    } 경우
never = "{ $caption }" 같은 단계가 없는 경우
in-step = "{ $caption }" 같은 단계에서 { $clause }
reaches = { $what } 값이 { $bound } { $sign ->
        [1] 이상
       *[other] 이하
    }인 경우
heads = 방향이 { $way }인 경우
oblong = 격자가 정사각형이 아닌 경우
square = 격자가 정사각형인 경우

## What a threshold is of

Row = 행 번호
Column = 열 번호
answer = 정답
