no-such-problem = { $error }
    다른 문제는 문제 폴더를 지정하거나 --generator와 --reference를 사용하세요.
no-checkout = --problems 또는 GRIDFUZZ_PROBLEMS로 지정한 { $folder } 폴더가 없습니다
get-checkout = testcase.ac에는 문제가 수천 개 더 있습니다. 번호로 사용하려면 다음 명령으로 내려받고
    {"  "}git clone --depth 1 https://github.com/testcase-ac/testcase-ac
    GRIDFUZZ_PROBLEMS에 그 폴더를 지정하거나 --problems testcase-ac를 붙이세요.
not-built-in = { $number }번은 내장 문제가 아닙니다. { $advice }
not-in-checkout = { $number }번은 내장 문제가 아니고, testcase.ac 폴더에도 정답 코드가 없습니다. --generator와 --reference를 사용하세요
other-judge = { $file } 경로는 다른 채점 사이트의 문제로 보입니다. 백준 문제라면 파일 앞에 문제를 적으세요
no-clue = { $file } 경로에서 문제 번호나 제목을 찾지 못했습니다. 파일 앞에 문제를 적으세요. `gridfuzz list`로 목록을 볼 수 있습니다
inferred = 파일 경로로 찾은 문제: { $problem }
