reference = the reference { $file }
generator = the generator { $file }
validator = the validator { $file }
checker = the checker { $file }
with-seed = { $tool } with the seed { $seed }

cause = { $cause }
crashed-at = { $cause }, at line { $line }
timed-out = it did not finish within { $limit } s
out-of-memory = it needed more than { $limit } MB
flooded = it printed more than { $limit } MB
too-large = it is larger than { $limit } MB
unreadable = { $file } cannot be read: { $cause }

bad-metadata = { $file } is not valid: { $cause }
no-reference = { $folder } is not a problem folder: it has no right solution named correct.* or correct_*.*. Give the folder of one problem, or use --generator and --reference.
no-inputs = { $folder } has no generator and no input file, so there is nothing to try.
no-checker = This problem has several right answers (isSpecialJudge) but no checker, so no output can be judged. Give one with --checker, or for real numbers a tolerance with --error.
no-generator = this folder has no generator, so only its fixed inputs are tried

cannot-build = { $tool } cannot be built:
    { $cause }
no-testlib = { $tool } needs testlib.h, which was not found. Give the folder that holds it with --include DIR.
fails-on = { $tool } failed ({ $how }). This says nothing about your program. The input was:
    { $input }
contradicts = { $tool } does not give the answer in { $file }, so it cannot be trusted. This says nothing about your program.
limit-too-tight = On this machine even { $tool } breaks the problem's limit, so yours cannot be judged by it. Raise it with { $option }.
generator-fails = { $run } failed ({ $how }). This says nothing about your program.
generates-illegal = { $run } made an illegal input: { $objection }. One of the two needs mending; this says nothing about your program. The input was:
    { $input }
constant = { $tool } printed the same input for { $seeds } seeds. It should seed its random numbers with its first argument, as in srand(atoi(argv[1])) or random.seed(sys.argv[1]).
ignores-the-seed = { $tool } prints different inputs for the same seed, so --seed cannot repeat this hunt. Seed it with its first argument
generator-retired = one generator was given up: { $fault }
no-generator-works = None of this folder's generators works, so the hunt cannot go on. This says nothing about your program.
input-skipped = one fixed input was left out: { $fault }
rejected = { $tool } rejects it ({ $how })
illegal-file = { $file }: { $error }
refuses-the-answer = { $tool } refuses the expected answer itself, so one of the two is wrong. This says nothing about your program. Its arguments are the files of the input, the output to judge and the answer, in that order. { $reason }
    The input was:
    { $input }
checker-says = The checker says: { $reason }
case-differs = Only the letter case differs.
rounding-differs = Only the rounding differs. If the problem allows an error, give it as in --error { $error }.
