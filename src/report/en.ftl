verdict-PASS = No counterexample
verdict-WA = Wrong answer
verdict-PE = Presentation error
verdict-RE = Runtime error
verdict-TLE = Time limit exceeded
verdict-MLE = Memory limit exceeded
verdict-OLE = Output limit exceeded
verdict-CE = Compile error

subtitle = { $program } on { $problem }: { $runs ->
        [one] 1 input
       *[other] { $runs } inputs
    } in { $seconds } s, seed { $seed }
subtitle-unbuilt = { $program }

input = Input
expected = Expected
actual = Actual
right-answer = Right answer
standard-output = Standard output
standard-error = Standard error
standard-error-end = Standard error, the last { $count } lines
blank-line = <- blank line
no-output = <- printed nothing
differs = <- differs
first-difference = <- first difference: line { $line }, column { $column }
more-lines = ({ $count } more { $count ->
        [one] line
       *[other] lines
    })
saved = Saved
rerun = Rerun
run = Run once
replay = Replay

slowest = The slowest run took { $milliseconds } ms, { $percent }% of the { $limit } s limit.
no-proof = This is no proof that the program is right. A longer --time searches further.
few-distinct = Only { $distinct } of the { $runs } inputs { $distinct ->
        [one] was
       *[other] were
    } distinct: the generator repeats itself. More varied inputs would test more.
stopped-early = The hunt was stopped before it had finished, so this proves nothing.

crashed = The program crashed: { $cause }
crash-line = at line { $number }: { $text }
timed-out = The program did not finish within the limit of { $limit } s.
busy-line = It was busy at line { $number }: { $text }
endless-loop = This input is tiny, so look for an endless loop, or for a search that keeps coming back to the same states.
too-slow = This input is large, so the program is most likely too slow rather than stuck. Look for work that it repeats.
also-times-out = The program also runs out of time on a large input, which a hunt will show once this is mended.
pypy-passes = CPython is too slow here, but PyPy passes this input in { $seconds } s: hunt with --lang pypy, and submit as PyPy3.
pypy-fails = This was CPython, and PyPy fails this input too: { $verdict }.
recursion-limit = Python stops at about 1,000 nested calls. If the recursion does end, call sys.setrecursionlimit(10**6) first, or use a loop.
try-pypy = This was CPython. If you submit as PyPy3, add --lang pypy.
out-of-memory = The program needed more than the limit of { $limit } MB.
flooded = The program printed far too much. Look for an endless loop or a debug print.
first-fault = The first fault that a checked build sees on this input: { $cause }
spacing-differs = Only the spacing differs. The judge ignores spaces at the end of a line, but counts all others, and blank lines.
not-utf8 = Outputs are compared byte for byte, and bytes that are not UTF-8 are shown as in \xB3. Korean saved as CP949 is not the same as Korean in UTF-8.
try-multi = The program expects the exam's format: T, then T cases. To test that, add --multi. On the judge the input is one case, with no T.
buried = The right answer is there, but among other output. Remove the debug prints: the judge allows no extra text.
wrong-under-prints = The output has more lines than the answer, and the right answer is not among them. Removing debug prints will not be enough.
fails-a-sample = The program fails official sample { $number }.
flaky = This failure comes and goes: { $failures } of { $runs } runs on this input failed. Look for an uninitialised value, randomness or the order of a set.
not-minimal = Shrinking was cut short, so a smaller input may fail too. A rerun goes on from this one, and --shrink-time 60 gives it a minute.
unvalidated = There is no validator, so whether the inputs are legal is unchecked.
shortest-found = This is the shortest failing input that was found. With --validator it would be shrunk.

hazard = Hazard
hazard-input = Input
hazard-fault = A checked build stops: { $cause }
hazard-luck = The judge's -O2 build gives the right answer here, but only by luck: this is undefined behaviour.
hazard-answer = The judge's -O2 build gives the right answer here and a checked build does not, so the answer depends on undefined behaviour, most likely an uninitialised value.
hazard-slow = The program did not finish within { $limit } s, but this input asks more than the judge's data does. --time-limit gives it longer.
try-strict = With --strict, a hazard counts as a failure.
