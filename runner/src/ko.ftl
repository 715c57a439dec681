unknown-language = "{ $name }" 언어는 지원하지 않습니다. 다음 중에서 골라 주세요: { $known }.
unknown-extension = { $path } 파일의 언어를 이름만으로는 알 수 없습니다. 확장자를 붙이거나 --lang 옵션으로 다음 중 하나를 지정해 주세요: { $known }.
unreadable-source = { $path } 파일을 읽을 수 없습니다: { $reason }. 경로와 파일 권한을 확인해 주세요.
oversized-source = { $path } 파일은 { $limit } MiB보다 커서 소스 파일이 아닌 것 같습니다. 경로를 확인해 주세요.
empty-source = { $path } 파일이 비어 있습니다. 편집기에서 저장한 뒤 다시 실행해 주세요.
binary-source = { $path } 파일은 텍스트 파일이 아닙니다. 소스 파일을 지정하거나, 컴파일된 프로그램이라면 앞에 --를 붙여 주세요.
empty-command = 실행할 명령이 없습니다. -- 뒤에 명령을 적어 주세요.
missing-command = { $name } 프로그램을 찾을 수 없습니다. 철자와 실행 권한을 확인해 주세요. 현재 폴더의 프로그램은 ./이름 형태로 적습니다.
missing-toolchain = { $language } 프로그램을 실행하려면 { $tool } 명령이 필요한데 PATH에 없습니다. { $key ->
        [gcc] GCC나 Clang을 설치하거나(Ubuntu: sudo apt install g++, macOS: xcode-select --install, Windows: MSYS2의 MinGW-w64) { $variable } 환경 변수에 컴파일러를 지정해 주세요.
        [rustc] https://rustup.rs 에서 Rust를 설치해 주세요.
        [python] Python 3을 설치해 주세요(Ubuntu: sudo apt install python3, 그 밖에는 https://www.python.org).
        [pypy] PyPy를 설치하거나(Ubuntu: sudo apt install pypy3, 그 밖에는 https://pypy.org) --lang python으로 실행해 주세요.
        [jdk] JDK를 설치하거나(Ubuntu: sudo apt install default-jdk, 그 밖에는 https://adoptium.net) JAVA_HOME에 JDK 경로를 지정해 주세요.
        [node] Node.js를 설치해 주세요(Ubuntu: sudo apt install nodejs, 그 밖에는 https://nodejs.org).
        [kotlin] https://kotlinlang.org 에서 Kotlin 명령줄 컴파일러를 설치해 주세요.
       *[go] Go를 설치해 주세요(Ubuntu: sudo apt install golang-go, 그 밖에는 https://go.dev).
    }
no-kotlin-library = kotlinc 근처에서 kotlin-stdlib.jar 파일을 찾을 수 없습니다. lib/kotlin-stdlib.jar 파일이 들어 있는 폴더를 KOTLIN_HOME에 지정해 주세요.
bad-variable = { $variable } 환경 변수가 "{ $value }"(으)로 설정되어 있지만 그런 프로그램이 없습니다. 값을 고치거나 변수를 지워 주세요.
broken-toolchain = 코드와 관계없는 이유로 { $tool } 실행에 실패했습니다. 제대로 설치되어 있는지 확인해 주세요. 출력된 내용:
    { $output }
compiler-output = { $output }
compiler-overran = { $tool } 실행에 시간이나 메모리가 너무 많이 들어 중단했습니다. 초깃값을 준 아주 큰 배열이나 끝나지 않는 템플릿이 흔한 원인입니다.
no-main = { $path } 파일에 main 메서드가 없습니다. public static void main(String[] args)를, Kotlin이라면 fun main()을 추가해 주세요.
cannot-start = { $tool } 프로그램을 시작할 수 없습니다: { $reason }. 이 컴퓨터용 프로그램인지, 실행 권한이 있는지 확인해 주세요.
system-error = 프로그램을 빌드하거나 실행하지 못했습니다: { $reason }. 디스크에 여유 공간이 있는지, 임시 폴더에 쓸 수 있는지 확인해 주세요.
interrupted = 중단되었습니다.
reads-local-file = { $line ->
        [0] 프로그램이
       *[other] { $line }번째 줄에서
    } 로컬 파일({ $file })을 읽고 있어 입력을 그 경로로 전달합니다. 제출하기 전에 지워 주세요.
writes-local-file = { $line ->
        [0] 프로그램이
       *[other] { $line }번째 줄에서
    } 로컬 파일({ $file })에 쓰고 있어 임시 파일로 대신합니다. 제출하기 전에 지워 주세요.
one-file = 프로그램이 다른 파일({ $other })을 쓰고 있지만 채점기에는 파일 하나만 낼 수 있습니다. 제출하기 전에 한 파일로 합쳐 주세요.
never-reads = 프로그램이 입력을 전혀 읽지 않습니다. 예제를 코드 안에 적어 두었다면 표준 입력을 읽도록 바꿔 주세요.
thread-exception = { $line ->
        [0] 예외가
       *[other] { $line }번째 줄에서 예외가
    } 발생해 스레드가 끝났습니다: { $cause }
java-class = 채점기는 package 선언 없이 public class { $class } 안에 public static void main(String[] args)가 있는 코드만 받습니다. 제출하기 전에 고쳐 주세요.
java-release = { $release ->
        [newer] 채점기의 Java 11이나 15보다 새로운 기능을 쓰고 있습니다. 제출하기 전에 그 기능을 빼 주세요.
       *[other] Java 11에서는 컴파일 에러가 납니다. 제출할 때 언어로 Java { $release } 버전을 골라 주세요.
    }
link-error = { $output }
    채점기와 마찬가지로 이 파일 하나만 빌드합니다. 필요한 정의를 모두 이 파일에 넣거나 다른 소스를 #include해 주세요.
missing-module = { $module } 모듈이 설치되어 있지 않아 프로그램을 실행할 수 없습니다. 채점기에는 표준 라이브러리만 있으니 import를 지우거나 철자를 확인해 주세요. 꼭 필요하다면 모듈을 설치해 주세요.
inherited-limit = 셸에서 물려받은 제한(ulimit { $flag })이 채점기보다 엄격한 상태에서 실행이 실패해 판정할 수 없습니다. 이 제한이 없는 셸에서 gridfuzz를 실행해 주세요.
other-standard = { $path } 파일은 { $usual }에서는 컴파일 에러가 나고 { $standard }에서는 컴파일됩니다. 제출할 때 언어를 { $standard }(으)로 골라 주세요.
not-warm-uses = 프로그램이 { $name } 기능을 사용해서 입력마다 새 프로세스로 실행합니다. 그만큼 느려집니다.
not-warm-thread = 프로그램이 끝날 때 아직 실행 중인 스레드가 있어 입력마다 새 프로세스로 실행합니다. 그만큼 느려집니다.
not-warm-differs = 프로세스를 재사용했더니 결과가 달라져 입력마다 새 프로세스로 실행합니다. 그만큼 느려집니다.
not-warm-failed = 프로세스를 재사용해서는 실행할 수 없어 입력마다 새 프로세스로 실행합니다. 그만큼 느려집니다.
