no-path = { $path } 경로를 읽을 수 없습니다: { $cause }
unreadable = 일부를 읽을 수 없습니다: { $cause }
git-fails = git으로 { $revision } 이후의 변경 사항을 알아낼 수 없습니다: { $cause }
nothing-hunted = 채점한 파일이 없습니다. BOJ_3190.java처럼 경로에 문제 번호나 제목이 있어야 합니다. 내장 문제는 `gridfuzz list`로 볼 수 있습니다
own-fault = 이 파일을 검사하다가 gridfuzz에 오류가 났습니다. gridfuzz의 버그입니다
stopped = 탐색이 끝나기 전에 중단했습니다
index-saved = 목록 페이지를 { $path }에 저장했습니다

no-clue = 경로에 문제 번호나 제목이 없습니다
other-judge = 다른 채점 사이트의 문제입니다
unknown = { $number }번은 내장 문제도 아니고 testcase.ac 폴더에도 없습니다
unfit = 시도한 { $problem } 입력을 모두 틀립니다. 첫 입력: { $how }
differs = { $line ->
        [1] {""}
       *[other] { $line }번째 줄의{" "}
    }정답은 "{ $expected }"인데 출력은 "{ $actual }"입니다.
empty = 빈 파일입니다.
prints-nothing = 아무것도 출력하지 않습니다.
crashes = 비정상 종료({ $cause })

heading-unfit = 미완성이거나 다른 문제의 풀이
heading-unusable = 문제 폴더를 사용할 수 없는 파일
heading-error = 검사하지 못한 파일
heading-apart = 결과가 없는 파일
column-verdict = 결과
column-problem = 문제
column-file = 파일
counts = 실패 { $wrong }개, { $unbuilt ->
        [0] {""}
       *[other] 컴파일 에러 { $unbuilt }개,{" "}
    }통과 { $passed }개{ $remembered ->
        [0] {""}
       *[other] ({ $remembered }개는 지난번 통과 후 그대로)
    }, { $seconds }초 걸렸습니다.
count-no-clue = 경로에 문제 번호나 제목이 없는 { $count }개는 건너뛰었습니다.
count-other-judge = 다른 채점 사이트의 풀이 { $count }개는 건너뛰었습니다.
count-unknown = gridfuzz에 없는 문제의 풀이 { $count }개는 건너뛰었습니다.
count-unfit = 미완성이거나 다른 문제의 풀이인 { $count }개는 건너뛰었습니다.
count-unusable = 문제 폴더를 사용할 수 없는 { $count }개는 건너뛰었습니다.
count-error = 검사할 수 없는 { $count }개는 건너뛰었습니다.
count-waiting = { $count }개를 남기고 중단했습니다.
