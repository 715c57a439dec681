no-folder = { $folder } 폴더를 읽을 수 없습니다: { $cause }. 프로그램 뒤에 테스트 케이스 폴더를 지정하세요
no-pairs = { $folder } 폴더에 테스트 케이스가 없습니다. 1.in과 1.out, input1.txt와 output1.txt, in/1.txt와 out/1.txt처럼 파일 두 개가 한 케이스입니다
no-answer = 정답 파일이 없어 채점하지 않음
nothing-judged = 정답 파일이 있는 입력이 없어서 아무것도 채점하지 못했습니다. 정답 파일의 이름은 입력 파일 이름의 "in"을 "out"이나 "ans"로 바꾼 것입니다
stopped = 모든 케이스를 실행하기 전에 중단했습니다
actual = 내 출력
total = { $judged }개 중 { $passed }개 통과{ $unjudged ->
        [0] {""}
       *[other] , { $unjudged }개는 채점하지 않음
    }.
unpack = { $file } 파일은 압축 파일이라 실행할 수 없습니다. 먼저 압축을 푸세요
unreadable = 읽을 수 없어서 제외했습니다: { $cause }
left-out = 입력도 정답도 아닌 파일 { $count }개는 제외했습니다: { $files }
