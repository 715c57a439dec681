behaves-as-if = 이 프로그램은 { $mistake } 동작합니다 (비교한 입력 { $probes }개 모두에서 그 실수와 출력이 같습니다).
rule = 규칙: { $rule }
leftover-state = 케이스를 하나씩 넣으면 모두 맞습니다. 앞 케이스의 상태가 남아 있으니, 케이스마다 전역 변수를 모두 초기화하세요.
resembles = 이 프로그램은 { $mistake } 동작하는 것 같습니다. 이 입력과, 틀린 입력 { $failures }개 중 { $shared }개에서 그 실수와 같은 오답이 나옵니다. 다른 실수도 함께 있습니다.
constant = 어떤 입력을 넣어도 출력이 { $output }입니다 (입력 { $probes }개). 입력을 제대로 읽는지, 출력하는 값을 갱신하는지 확인하세요.
always-silent = 어떤 입력을 넣어도 아무것도 출력하지 않습니다 (입력 { $probes }개). 답을 출력하는 줄까지 실행되는지 확인하세요.
surplus = 입력 { $probes }개 중 { $longer }개에서 정답보다 많은 내용을 출력합니다. 디버깅용 출력을 지우거나 표준 에러로 보내세요.
off = 정답보다 { $by }만큼 { $sign ->
        [1] 큽니다
       *[other] 작습니다
    }
always-off = 출력이 언제나 { $off } (입력 { $failures }개).
off-when-wrong = 틀릴 때는 출력이 언제나 { $off } (틀린 입력 { $failures }개).
only-when = { $words }에만 틀립니다. 그런 입력 { $meeting }개 중 { $failing }개에서 틀렸고, 나머지 { $others }개에서는 모두 맞았습니다.

twin = 입력을 조금만 고치면 이 프로그램도 맞습니다: { $changes }.
twin-with-answer = 입력을 조금만 고치면 이 프로그램도 맞습니다: { $changes } (정답 { $answer }).
line-changed = { $line }번째 줄 "{ $from }" → "{ $to }"
line-removed = { $line }번째 줄 "{ $from }" 삭제
two-changes = { $one }, { $other }
