building = Building
searching = Searching
checking = Checked build
shrinking = Shrinking
diagnosing = Diagnosing
count-and-rate = { $runs } runs, { $rate } a second
given-input-passes = the program is right on the input given with --from, so the hunt went on
watching = waiting for { $file } to be saved. Ctrl-C ends this
no-source = there is no program to test. Give its source file last, or a command after --
no-such-problem = { $error }
    For any other problem, give its folder, or --generator and --reference.
only-for-custom = { $problem } is built in, and takes no --validator or --checker. For a folder of that name, write it as a path, with ./ before it
only-for-builtin = --multi and --size are for built-in problems. Here the generator decides what an input looks like
limit-assumed = The problem states no limit, so this one is assumed. --time-limit sets another.
no-verdict = the hunt was stopped before it had judged an input, so there is no verdict
