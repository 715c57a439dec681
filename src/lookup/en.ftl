no-such-problem = { $error }
    For any other problem, give its folder, or --generator and --reference.
no-checkout = { $folder }, which --problems or GRIDFUZZ_PROBLEMS names, is not a folder
get-checkout = testcase.ac has thousands more problems. To use them by number:
    {"  "}git clone --depth 1 https://github.com/testcase-ac/testcase-ac
    and set GRIDFUZZ_PROBLEMS to that folder, or add --problems testcase-ac.
not-built-in = problem { $number } is not built in. { $advice }
not-in-checkout = problem { $number } is not built in, and the testcase.ac checkout has no right solution for it. Give --generator and --reference
other-judge = the path of { $file } names another judge. If the problem is Baekjoon's, name it before the file
no-clue = the path of { $file } has no problem's number or title. Name the problem before the file; `gridfuzz list` shows them all
inferred = by the file's path, the problem is { $problem }
