note = note:
error = error:
cannot-print = the result cannot be written: { $cause }
cannot-open = it cannot be opened: { $cause }
cannot-save = nothing can be saved in { $path }: { $cause }
in-file = { $file }: { $error }
standard-input = standard input
paste-input = paste the input, then press Ctrl-D (on Windows, Ctrl-Z and Enter)
legal = legal
illegal = illegal:
pairs-saved = saved { $count ->
        [one] 1 pair
       *[other] { $count } pairs
    } of .in and .out files in { $folder }
solver-agrees = the solver agrees with the reference on { $runs } inputs (seed { $seed })
list-name = Name
list-number = Number
list-title = Title
list-limits = Limits
list-pitfalls = Pitfalls
pitfall-mistake = Mistake: as if { $mistake }.
pitfall-rule = Rule: { $rule }
mistaken = With the mistake
never-ends = (never ends)
nothing-to-run = there is no program to run. Give its source file, or a command after --
one-input-only = run takes one input, after the source. `gridfuzz test` runs a folder of them
no-such-case = there is no case { $case }: the cases of this input go from 1 to { $count }
unknown-pitfall = { $problem } has no pitfall "{ $id }". `gridfuzz pitfalls { $problem }` lists them
mistyped-pitfall = { $problem } has no pitfall "{ $id }". Did you mean { $near }? `gridfuzz pitfalls { $problem }` lists them all
no-validator = this problem has no validator, so nothing can say whether an input is legal
none-listed = no built-in problem has "{ $words }" in its name, number or title
