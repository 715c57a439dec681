building = 컴파일 중
searching = 반례 찾는 중
checking = 검사 빌드 실행
shrinking = 반례 줄이는 중
diagnosing = 원인 찾는 중
count-and-rate = { $runs }회 실행, 초당 { $rate }회
given-input-passes = --from으로 준 입력은 맞게 풀어서 다른 입력을 계속 찾았습니다
watching = { $file } 파일이 저장되기를 기다립니다. 끝내려면 Ctrl-C를 누르세요
no-source = 테스트할 프로그램이 없습니다. 마지막에 소스 파일을 적거나 -- 뒤에 명령을 적으세요
no-such-problem = { $error }
    다른 문제는 문제 폴더를 지정하거나 --generator와 --reference를 사용하세요.
only-for-custom = { $problem } 문제는 내장 문제라서 --validator와 --checker를 쓸 수 없습니다. 같은 이름의 폴더는 앞에 ./를 붙여 경로로 적으세요
only-for-builtin = --multi와 --size는 내장 문제 전용입니다. 여기서는 생성기가 입력의 모양을 정합니다
limit-assumed = 문제에 시간 제한이 없어서 임의로 정한 제한입니다. --time-limit으로 바꿀 수 있습니다.
no-verdict = 입력을 하나도 채점하기 전에 중단되어 결과가 없습니다
