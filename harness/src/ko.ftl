unknown-problem = "{ $name }" 문제는 없습니다. `gridfuzz list`로 전체 목록을 볼 수 있습니다
mistyped-problem = "{ $name }" 문제는 없습니다. 혹시 "{ $nearest }"인가요?
case-count = 테스트 케이스의 수 T
in-case = { $case }번째 케이스, { $error }
