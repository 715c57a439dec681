## Input

N = the board's side N
M = the number of sharks M
k = the life of a scent k
direction = the direction
priority = the direction in a priority
each-shark-once = each number from 1 to M is on the board exactly once
room-to-move = every shark starts beside an empty cell

## Steps

legend = 2→ shark 2, heading right   2:3 its scent, which the last move found with 3 moves left
status = Second { $time }, sharks: { $sharks }
started = Each shark leaves its scent where it starts.
moved = Each shark moves to a cell with no scent, by its priority.
retreated = The sharks move. { $retreating ->
        [one] One finds no cell without a scent, and goes back to its own
       *[other] { $retreating } find no cell without a scent, and go back to their own
    }.
met = Where sharks meet the lowest number stays, so { $driven_out ->
        [one] one is
       *[other] { $driven_out } are
    } driven out.
alone = Only one shark is left.
gave-up = Time is up, and { $sharks } sharks are still there.
fact-sharks = the number of sharks
fact-lifetime = the life of a scent k
fact-time = the last second
fact-retreating = the number of sharks that go back to their own scent at once
fact-driven_out = the number of sharks driven out in one second
fact-crowd = the number of sharks on one cell

## Pitfalls

second-1000-too-late-mistake = a game that ends in second 1,000 gave -1
second-1000-too-late-rule = 1000 is a possible answer. Give -1 only if other sharks are left after that second.
second-1001-counts-mistake = second 1,001 still counted
second-1001-counts-rule = If other sharks are left after second 1,000, the answer is -1.
scent-fades-early-mistake = a scent were gone a second early
scent-fades-early-rule = A scent is still there when the sharks choose their k-th move after it.
scent-fades-late-mistake = a scent lasted a second too long
scent-fades-late-rule = A scent is gone as soon as the sharks have made k moves.
own-scent-not-renewed-mistake = a shark that returns to its scent did not renew it
own-scent-not-renewed-rule = Every move leaves a fresh scent that lasts for k moves.
scent-leaves-with-shark-mistake = the scents of a shark vanished when it is driven out
scent-leaves-with-shark-rule = They stay until their time is up.
scent-left-at-once-mistake = a shark left its scent before the next one has chosen
scent-left-at-once-rule = All the sharks move at the same time, and only then leave their scents.
retreat-ignores-priority-mistake = a shark went back to its own scent in the order up, down, left, right
retreat-ignores-priority-rule = The shark's priority decides among the cells with its own scent too.
retreat-takes-last-option-mistake = a shark took the last of the cells with its own scent
retreat-takes-last-option-rule = Keep the first such cell, while you go on looking for one with no scent.
retreat-keeps-heading-mistake = a shark that goes back to its own scent kept its heading
retreat-keeps-heading-rule = A shark always heads the way that it has just moved.
highest-number-stays-mistake = the highest number stayed on a shared cell
highest-number-stays-rule = The shark with the lowest number stays.
