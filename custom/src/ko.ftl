reference = 정답 코드({ $file })
generator = 생성기({ $file })
validator = 검증기({ $file })
checker = 채점기({ $file })
with-seed = 시드 { $seed }의 { $tool }

cause = { $cause }
crashed-at = { $cause }, { $line }번째 줄
timed-out = { $limit }초 안에 끝나지 않음
out-of-memory = 메모리를 { $limit } MB 넘게 사용함
flooded = { $limit } MB 넘게 출력함
too-large = 크기가 { $limit } MB를 넘습니다
unreadable = { $file } 파일을 읽을 수 없습니다: { $cause }

bad-metadata = { $file } 파일의 형식이 잘못되었습니다: { $cause }
no-reference = { $folder } 폴더는 문제 폴더가 아닙니다. correct.* 또는 correct_*.* 이름의 정답 코드가 없습니다. 문제 하나의 폴더를 지정하거나 --generator와 --reference를 사용하세요.
no-inputs = { $folder } 폴더에 생성기도 입력 파일도 없어서 시도할 입력이 없습니다.
no-checker = 스페셜 저지 문제(isSpecialJudge)인데 채점기가 없어서 채점할 수 없습니다. --checker로 채점기를 지정하세요. 답이 실수라면 --error로 허용 오차를 지정해도 됩니다.
no-generator = 이 폴더에는 생성기가 없어서 고정된 입력만 시도합니다

cannot-build = { $tool } 빌드에 실패했습니다:
    { $cause }
no-testlib = { $tool }에 필요한 testlib.h를 찾지 못했습니다. --include DIR로 그 파일이 있는 폴더를 지정하세요.
fails-on = { $tool } 실행에 실패했습니다({ $how }). 내 코드의 잘못이 아닙니다. 입력:
    { $input }
contradicts = { $tool }의 출력이 { $file }의 답과 달라서 믿을 수 없습니다. 내 코드의 잘못이 아닙니다.
limit-too-tight = 이 컴퓨터에서는 { $tool }도 문제의 제한을 넘기므로 이 제한으로는 채점할 수 없습니다. { $option } 옵션으로 제한을 늘리세요.
generator-fails = { $run } 실행에 실패했습니다({ $how }). 내 코드의 잘못이 아닙니다.
generates-illegal = { $run }가 조건에 맞지 않는 입력을 만들었습니다: { $objection }. 둘 중 하나를 고쳐야 하며, 내 코드의 잘못이 아닙니다. 입력:
    { $input }
constant = { $tool }가 시드 { $seeds }개에 모두 같은 입력을 출력했습니다. srand(atoi(argv[1]))나 random.seed(sys.argv[1])처럼 첫 번째 인자를 난수 시드로 사용하세요.
ignores-the-seed = { $tool }가 같은 시드에 다른 입력을 출력하므로 --seed로 이번 탐색을 재현할 수 없습니다. 첫 번째 인자를 시드로 사용하세요
generator-retired = 생성기 하나를 제외했습니다: { $fault }
no-generator-works = 이 폴더에 쓸 수 있는 생성기가 없어서 계속할 수 없습니다. 내 코드의 잘못이 아닙니다.
input-skipped = 고정 입력 하나를 건너뛰었습니다: { $fault }
rejected = { $tool }가 거부했습니다({ $how })
illegal-file = { $file }: { $error }
refuses-the-answer = { $tool }가 정답마저 틀렸다고 하므로 둘 중 하나가 잘못되었습니다. 내 코드의 잘못이 아닙니다. 채점기의 인자는 입력, 채점할 출력, 정답 파일 순서입니다. { $reason }
    입력:
    { $input }
checker-says = 채점기 메시지: { $reason }
case-differs = 대소문자만 다릅니다.
rounding-differs = 소수점 아래 자릿수만 다릅니다. 오차를 허용하는 문제라면 --error { $error }처럼 허용 오차를 지정하세요.
