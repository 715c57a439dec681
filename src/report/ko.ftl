verdict-PASS = 반례를 찾지 못했습니다
verdict-WA = 틀렸습니다
verdict-PE = 출력 형식이 잘못되었습니다
verdict-RE = 런타임 에러
verdict-TLE = 시간 초과
verdict-MLE = 메모리 초과
verdict-OLE = 출력 초과
verdict-CE = 컴파일 에러

subtitle = { $program }, { $problem }: 입력 { $runs }개, { $seconds }초, 시드 { $seed }
subtitle-unbuilt = { $program }

input = 반례
expected = 정답
actual = 내 출력
no-output = <- 출력 없음
differs = <- 다름
first-difference = <- 처음 다른 곳: { $line }번째 줄 { $column }번째 칸
more-lines = ({ $count }줄 생략)
saved = 저장
rerun = 다시 실행
replay = 과정 보기

slowest = 가장 느린 실행은 { $milliseconds }ms로, 시간 제한 { $limit }초의 { $percent }%입니다.
no-proof = 맞는 풀이라는 증명은 아닙니다. --time으로 시간을 늘리면 더 오래 찾습니다.
few-distinct = 입력 { $runs }개 중 서로 다른 것은 { $distinct }개뿐입니다. 생성기가 같은 입력을 반복합니다. 입력이 더 다양해야 제대로 검사할 수 있습니다.
stopped-early = 끝까지 찾기 전에 중단되었으므로 맞는 풀이라고 할 수 없습니다.

crashed = 프로그램이 비정상 종료했습니다: { $cause }
crash-line = { $number }번째 줄: { $text }
timed-out = 시간 제한 { $limit }초 안에 끝나지 않았습니다.
try-pypy = Python 3 기준입니다. PyPy3로 제출한다면 --lang pypy를 붙이세요.
out-of-memory = 메모리 제한 { $limit }MB를 넘었습니다.
flooded = 출력이 너무 많습니다. 무한 루프나 디버그 출력이 없는지 확인하세요.
first-fault = 이 입력에서 검사 빌드가 처음 발견한 오류: { $cause }
spacing-differs = 공백만 다릅니다. 채점 서버는 줄 끝의 공백만 무시하고, 그 밖의 공백과 빈 줄은 그대로 비교합니다.
not-utf8 = 출력은 바이트 단위로 비교하며, UTF-8이 아닌 바이트는 \xB3처럼 표시합니다. 같은 한글도 CP949와 UTF-8은 서로 다른 출력입니다.
try-multi = 답 앞에 "#1"을 출력하고 있습니다. 테스트 케이스가 T개인 형식이라면 --multi를 붙이세요.
buried = 정답은 들어 있지만 다른 출력과 섞여 있습니다. 디버그 출력을 지우세요. 정답 외의 출력이 있으면 틀립니다.
fails-a-sample = 이 프로그램은 예제도 통과하지 못합니다.
flaky = 실행할 때마다 결과가 다릅니다. 이 입력으로 { $runs }번 실행해 { $failures }번 실패했습니다. 초기화하지 않은 값, 난수, set의 순서를 확인하세요.
not-minimal = 반례를 줄이다가 중단했으므로 더 작은 반례가 있을 수 있습니다. 다시 실행하면 이어서 줄입니다.
unvalidated = 검증기가 없어서 입력이 문제의 조건에 맞는지는 확인하지 않았습니다.
shortest-found = 찾은 반례 중 가장 짧은 것입니다. --validator를 주면 더 작게 줄입니다.

hazard = 위험 요소
hazard-input = 입력
hazard-fault = 검사 빌드가 오류를 발견했습니다: { $cause }
hazard-luck = 채점 서버의 -O2 빌드는 이 입력에서 정답을 내지만, 정의되지 않은 동작(UB)이라 운이 좋았을 뿐입니다.
hazard-answer = 이 입력에서 채점 서버의 -O2 빌드는 정답을 내지만 검사 빌드는 틀립니다. 초기화하지 않은 값 같은 정의되지 않은 동작(UB)에 답이 달려 있습니다.
hazard-slow = { $limit }초 안에 끝나지 않았지만, 이 입력은 채점 데이터보다 무겁습니다. --time-limit으로 시간을 늘릴 수 있습니다.
try-strict = --strict를 붙이면 위험 요소도 실패로 처리합니다.
