building = 컴파일 중
searching = 반례 찾는 중
checking = 검사 빌드 실행
shrinking = 반례 줄이는 중
diagnosing = 원인 찾는 중
count-and-rate = { $runs }회 실행, 초당 { $rate }회
given-input-passes = --from으로 준 입력은 맞게 풀어서 다른 입력을 계속 찾았습니다
watching = { $file } 파일이 저장되기를 기다립니다. 끝내려면 Ctrl-C를 누르세요
