## Input

N = the number of rows N
M = the number of columns M
K = the number of commands K
command = the command
start-is-zero = the cell that the die starts on holds 0

## Steps

legend = D the die   1-9 a cell's number, blank for 0
faces = north { $north }, south { $south }, east { $east }, west { $west }
status = Top { $top }, bottom { $bottom }, { $faces }
started = The die stands on { $cell }, with 0 on every face.
ignored = Rolling { $heading } would leave the map, so nothing happens and nothing is printed.
rolled = The die rolls { $heading }. The cell and the bottom are both 0. The top, { $top }, is printed.
stamped = The die rolls { $heading } onto a 0, which gets a copy of the bottom, { $bottom }. The top, { $top }, is printed.
picked-up = The die rolls { $heading }, and the cell's { $number } moves to the bottom. The top, { $top }, is printed.
overwritten = The die rolls { $heading }, and the cell's { $number } replaces the bottom's { $bottom }. The top, { $top }, is printed.

## Facts

fact-number = the number on a cell that the die rolls onto
fact-bottom = the number on the face that lands
fact-top = a printed number

## Pitfalls

x-is-the-column-mistake = the start's x were its column
x-is-the-column-rule = In the start (x, y), x is the row and y is the column.
ignored-command-turns-the-die-mistake = the die turned over even when it cannot move
ignored-command-turns-the-die-rule = A command that would leave the map is ignored, so check the edge before the faces move.
die-leaves-the-map-mistake = an ignored command still changed the die's position
die-leaves-the-map-rule = After a command that would leave the map, the die is where it was.
cell-keeps-its-number-mistake = a cell kept the number that the die takes
cell-keeps-its-number-rule = A cell whose number goes to the die becomes 0.
stamp-clears-the-bottom-mistake = the bottom became 0 when it is copied to a cell
stamp-clears-the-bottom-rule = The die keeps a number that it copies to a cell.
stamp-taken-back-mistake = a cell with 0 never kept the bottom's number
stamp-taken-back-rule = A cell with 0 gets a copy of the bottom. Only one of the two trades happens in a roll.
south-rolls-like-north-mistake = the faces moved the same way for north and for south
south-rolls-like-north-rule = A roll to the south undoes a roll to the north.
top-overwritten-too-soon-mistake = the old top were lost in a roll
top-overwritten-too-soon-rule = Four faces move at once, so save one before overwriting it.
