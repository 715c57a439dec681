no-folder = the folder { $folder } cannot be read: { $cause }. Name the folder of the test cases after the program
no-pairs = { $folder } has no test case. A case is two files, such as 1.in and 1.out, input1.txt and output1.txt, or in/1.txt and out/1.txt
no-answer = not judged: it has no answer file
nothing-judged = no input has an answer, so nothing was judged. An answer is named as its input is, with "out" or "ans" for "in"
stopped = stopped before every case had run
actual = Actual
total = Passed { $passed } of { $judged }{ $unjudged ->
        [0] {""}
       *[other] , with { $unjudged } not judged
    }.
unpack = { $file } is an archive, whose cases cannot be run: unpack it first
unreadable = left out, since it cannot be read: { $cause }
left-out = { $count ->
        [one] 1 file is
       *[other] { $count } files are
    } left out, as neither an input nor an input's answer: { $files }
