## Input

R = the number of rows R
C = the number of columns C
M = the number of sharks M
s = the speed s
d = the direction d
z = the size z

## Steps

legend = A the angler's column   7→2 a shark of size 7, heading right at speed 2
status = Second { $time }, caught { $total }
started = The angler waits to the left of column 1.
missed = The angler steps right, and finds no shark in that column.
caught = The angler steps right, and catches the topmost shark of that column: size { $size }, on { $cell }.
swam = The sharks swim. One that would leave the water turns round and goes on.
met = Where sharks end up on one cell the largest eats the others, so { $eaten ->
        [one] one is
       *[other] { $eaten } are
    } gone.

## Facts

fact-sharks = the number of sharks
fact-size = the size of a caught shark
fact-in_column = the number of sharks in the angler's column
fact-turns = the number of times that one shark turns round in a second
fact-fastest = the highest speed
fact-still = the number of sharks with speed 0
fact-facing_out = the number of sharks that stop on the edge, facing out
fact-eaten = the number of sharks eaten in a second
fact-crowd = the number of sharks on one cell

## Pitfalls

lap-two-cells-long-mistake = a shark were back where it began after 2R or 2C cells
lap-two-cells-long-rule = A lap is 2(R - 1) cells up and down, and 2(C - 1) left and right.
lap-of-other-side-mistake = R and C were swapped in the length of a lap
lap-of-other-side-rule = A lap is 2(R - 1) cells up and down, and 2(C - 1) left and right.
turn-costs-a-cell-mistake = turning at the edge used up one cell of a shark's speed
turn-costs-a-cell-rule = Turning is free: a shark of speed s always swims s cells.
turn-not-kept-mistake = a shark began each second in its first direction
turn-not-kept-rule = A shark that has turned keeps its new direction for the next second.
left-and-right-swapped-mistake = direction 3 were left and 4 were right
left-and-right-swapped-rule = The directions are 1 up, 2 down, 3 right and 4 left.
eaten-before-moving-mistake = a shark could meet one that has not moved yet
eaten-before-moving-rule = Sharks eat only after all have moved, so move them onto a new board.
last-arrival-survives-mistake = the last shark to reach a cell replaced the others
last-arrival-survives-rule = Of the sharks on one cell the largest survives, whichever came first.
sizes-add-up-mistake = a shark grew by what it eats
sizes-add-up-rule = A shark's size never changes.
whole-column-caught-mistake = the angler caught every shark of the column
whole-column-caught-rule = The angler catches only the topmost shark of the column.
sharks-move-first-mistake = the sharks moved before the angler catches
sharks-move-first-rule = In each second the angler catches first, and then the sharks move.
r-seconds-mistake = the angler walked R columns
r-seconds-rule = The angler visits all C columns.
