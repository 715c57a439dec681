unknown-language = There is no language called "{ $name }". Choose one of: { $known }.
unknown-extension = The name of { $path } does not tell its language. Give it the usual extension, or pass --lang with one of: { $known }.
unreadable-source = Cannot read { $path }: { $reason }. Check the path and the file's permissions.
oversized-source = { $path } is larger than { $limit } MiB, so it is probably not a source file. Check the path.
empty-source = { $path } is empty. Save the file in your editor and try again.
binary-source = { $path } is not a text file. Give the source file, or put -- before a compiled program.
empty-command = There is no command to run. Write it after --.
missing-command = Cannot find a program called { $name }. Check the spelling and that it is executable; one in this folder is written ./NAME.
missing-toolchain = { $language } programs need { $tool }, which is not on PATH. { $key ->
        [gcc] Install GCC or Clang (Ubuntu: sudo apt install g++; macOS: xcode-select --install; Windows: MSYS2's MinGW-w64), or point { $variable } at your compiler.
        [rustc] Install Rust from https://rustup.rs.
        [python] Install Python 3 (Ubuntu: sudo apt install python3; elsewhere: https://www.python.org).
        [pypy] Install PyPy (Ubuntu: sudo apt install pypy3; elsewhere: https://pypy.org), or pass --lang python.
        [jdk] Install a JDK (Ubuntu: sudo apt install default-jdk; elsewhere: https://adoptium.net), or point JAVA_HOME at one.
        [node] Install Node.js (Ubuntu: sudo apt install nodejs; elsewhere: https://nodejs.org).
        [kotlin] Install the Kotlin command-line compiler from https://kotlinlang.org.
       *[go] Install Go (Ubuntu: sudo apt install golang-go; elsewhere: https://go.dev).
    }
no-kotlin-library = Cannot find kotlin-stdlib.jar near kotlinc. Point KOTLIN_HOME at the folder that holds lib/kotlin-stdlib.jar.
bad-variable = { $variable } is set to "{ $value }", but there is no such program. Correct it or unset it.
broken-toolchain = { $tool } failed for a reason that is not in your program. Check that it is installed completely. It said:
    { $output }
compiler-output = { $output }
compiler-overran = { $tool } was stopped because it took too much time or memory. A huge initialised array or a runaway template is the usual cause.
no-main = { $path } has no main method. Add public static void main(String[] args), or fun main() in Kotlin.
cannot-start = Cannot start { $tool }: { $reason }. Check that it is a program for this machine and that you may run it.
system-error = The program could not be built or run: { $reason }. Check that the disk has room and that the temporary folder is writable.
interrupted = Interrupted.
reads-local-file = { $line ->
        [0] The program
       *[other] Line { $line }
    } reads the local file { $file }, so each input is given through that path. Remove it before you submit.
writes-local-file = { $line ->
        [0] The program
       *[other] Line { $line }
    } writes to the local file { $file }, so a scratch file stands in for it. Remove it before you submit.
one-file = The program uses { $other }, but the judge takes one file. Put everything in it before you submit.
never-reads = The program never reads its input. If a sample is written into it, read standard input instead.
thread-exception = An exception ended a thread{ $line ->
        [0] {""}
       *[other] {" "}at line { $line }
    }: { $cause }
java-class = The judge wants public class { $class } with public static void main(String[] args), and no package line. Change that before you submit.
java-release = { $release ->
        [newer] The program needs a newer Java than the judge's 11 or 15. Avoid the newer features before you submit.
       *[other] The program does not compile as Java 11. Choose Java { $release } when you submit.
    }
link-error = { $output }
    Only this one file is built, as on the judge. Define everything in it, or #include the other source.
missing-module = The module { $module } is not installed here, so the program cannot run. The judge has only the standard library: remove the import or check its spelling, or else install the module.
inherited-limit = A run failed under a limit that gridfuzz inherited (ulimit { $flag }) and that is tighter than the judge's, so there is no verdict. Run gridfuzz from a shell without that limit.
other-standard = { $path } builds as { $standard } but not as { $usual }. Choose { $standard } when you submit.
not-warm-uses = Each input gets a new process, which is slower, because the program uses { $name }.
not-warm-thread = Each input gets a new process, which is slower, because a thread is still running when the program ends.
not-warm-differs = Each input gets a new process, which is slower, because the program gave another result in a reused one.
not-warm-failed = Each input gets a new process, which is slower, because the program could not be run in a reused one.
