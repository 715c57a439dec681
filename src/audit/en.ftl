no-path = { $path } cannot be read: { $cause }
unreadable = a part of it cannot be read: { $cause }
git-fails = git cannot tell what has changed since { $revision }: { $cause }
nothing-hunted = no file got a verdict. A solution needs its problem's number or title in its path, as in BOJ_3190.java, and `gridfuzz list` shows the built-in problems
own-fault = gridfuzz itself failed on this file, which is a bug in gridfuzz
stopped = stopped before the search had ended
index-saved = saved the index as { $path }

no-clue = the path has no problem's number or title
other-judge = the path names another judge
unknown = problem { $number } is neither built in nor in a testcase.ac checkout
unfit = It fails every input of { $problem } that was tried. The first: { $how }
differs = { $line ->
        [1] It prints
       *[other] Line { $line } is
    } "{ $actual }" where "{ $expected }" is right.
empty = The file is empty.
prints-nothing = It prints nothing.
crashes = It crashes with { $cause }

heading-unfit = Unfinished, or not for this problem
heading-unusable = The problem's folder cannot be used
heading-error = Could not be hunted
heading-apart = Without a verdict
column-verdict = Verdict
column-problem = Problem
column-file = File
counts = { $wrong } failed, { $unbuilt ->
        [0] {""}
       *[other] { $unbuilt } did not compile,{" "}
    }{ $passed } passed{ $remembered ->
        [0] {""}
       *[other] {" "}({ $remembered } unchanged since an earlier pass)
    }, in { $seconds } s.
count-no-clue = Skipped { $count } with no problem's number or title in the path.
count-other-judge = Skipped { $count } for other judges.
count-unknown = Skipped { $count } whose problem gridfuzz does not have.
count-unfit = Skipped { $count } as unfinished, or not for their problem.
count-unusable = Skipped { $count } whose problem's folder cannot be used.
count-error = Skipped { $count } that could not be hunted.
count-waiting = Stopped with { $count } still to do.
