behaves-as-if = 이 프로그램은 { $mistake } 동작합니다 (입력 { $probes }개 중 { $probes }개에서 같은 답).
rule = 규칙: { $rule }
leftover-state = 케이스를 하나씩 넣으면 모두 맞습니다. 앞 케이스의 상태가 남아 있으니, 케이스마다 전역 변수를 모두 초기화하세요.
