no-folder = { $folder } 폴더를 읽을 수 없습니다: { $cause }. 프로그램 뒤에 테스트 케이스 폴더를 지정하세요
no-pairs = { $folder } 폴더에 테스트 케이스가 없습니다. 1.in과 1.out처럼 파일 두 개가 한 케이스입니다
no-answer = .out 파일이 없어 채점하지 않음
nothing-judged = 이름이 같은 .out 파일이 있는 .in 파일이 없어서 아무것도 채점하지 못했습니다
stopped = 모든 케이스를 실행하기 전에 중단했습니다
actual = 내 출력
total = { $judged }개 중 { $passed }개 통과{ $unjudged ->
        [0] {""}
       *[other] , { $unjudged }개는 채점하지 않음
    }.
