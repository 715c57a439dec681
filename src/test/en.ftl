no-folder = the folder { $folder } cannot be read: { $cause }. Name the folder of the test cases after the program
no-pairs = { $folder } has no test case. A case is two files, such as 1.in and 1.out
no-answer = not judged: there is no .out file
nothing-judged = no .in file has an .out file of the same name, so nothing was judged
stopped = stopped before every case had run
actual = Actual
total = Passed { $passed } of { $judged }{ $unjudged ->
        [0] {""}
       *[other] , with { $unjudged } not judged
    }.
