behaves-as-if = Your program behaves as if { $mistake } (same answers on { $probes } of { $probes } inputs).
rule = Rule: { $rule }
leftover-state = Each case alone is answered rightly, so state is left over between cases. Reset every global at the start of a case.
resembles = It looks as if { $mistake }: that gives your answer here, and on { $shared } of the { $failures } inputs that you got wrong. Something else is wrong too.
constant = Your program prints { $output } for every input ({ $probes } tried). Check that it reads the input, and that what it prints is ever updated.
always-silent = Your program prints nothing for any input ({ $probes } tried). Check that it reaches the line that prints the answer.
surplus = Your program prints more than the answer, on { $longer } of { $probes } inputs. Remove any debugging prints, or send them to standard error.
off = { $by } too { $sign ->
        [1] high
       *[other] low
    }
always-off = Your answer is always { $off } ({ $failures } inputs tried).
off-when-wrong = Whenever your answer is wrong, it is { $off } ({ $failures } such inputs tried).
only-when = Wrong only when { $words }: on { $failing } of { $meeting } such inputs, and on none of { $others } others.

twin = One change makes the difference: your program is right { $changes }.
twin-with-answer = One change makes the difference: your program is right { $changes }, where the answer is { $answer }.
line-changed = with "{ $to }" in place of "{ $from }" on line { $line }
line-removed = without line { $line }, "{ $from }"
two-changes = { $one } and { $other }
