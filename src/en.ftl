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
no-such-case = there is no case { $case }: the cases of this input go from 1 to { $count }
unknown-pitfall = { $problem } has no pitfall "{ $id }". `gridfuzz pitfalls { $problem }` lists them
mistyped-pitfall = { $problem } has no pitfall "{ $id }". Did you mean { $near }? `gridfuzz pitfalls { $problem }` lists them all
no-validator = this problem has no validator, so nothing can say whether an input is legal
none-listed = no built-in problem has "{ $words }" in its name, number or title
