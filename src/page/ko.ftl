replay-title = { $title } 과정 보기
replay-subtitle = { $number }번 문제
input = 입력
copy = 복사
copied = 복사됨
nothing-printed = 아무것도 출력하지 않았습니다.
lines-left-out = { $count }줄 생략

replay = 단계별 과정
needs-script = 재생하려면 JavaScript가 필요합니다. 미리보기 화면이라면 브라우저에서 파일을 여세요.
which-case = 케이스
more-cases = 이 페이지에는 처음 { $count }개 케이스만 있습니다. 나머지는 `gridfuzz replay --multi --case N` 명령으로 볼 수 있습니다.
previous-event = 이전 주요 단계
back = 한 단계 뒤로
play = 재생, 일시 정지
forward = 한 단계 앞으로
next-event = 다음 주요 단계
step = 단계
speed = 재생 속도
go-to-parting = 달라지는 곳으로
overview = 보드 전체입니다. 보고 싶은 곳을 누르세요.
keys = ← → 한 단계씩 · Shift + ← → 주요 단계로 · Space 재생 · Home, End

page-saved = 페이지를 { $path }에 저장했습니다
not-a-page = { $path }은(는) gridfuzz가 만든 페이지가 아니므로 덮어쓰지 않습니다. --html에 replay.html 같은 새 이름을 주세요
cannot-write = 페이지를 { $path }에 저장할 수 없습니다: { $cause }
