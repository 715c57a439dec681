building = Building
searching = Searching
checking = Checked build
shrinking = Shrinking
diagnosing = Diagnosing
count-and-rate = { $runs } runs, { $rate } a second
given-input-passes = the program is right on the input given with --from, so the hunt went on
watching = waiting for { $file } to be saved. Ctrl-C ends this
