## Input

N = the number of rows N
M = the number of columns M
K = the number of rotations K
s = the reach s

## Steps

legend = 7 a number of the array
status = Rotations left: { $unused }
started = The array before the first rotation.
rotated = In the square of reach { $reach } around { $cell }, each ring moves on by one cell.
summed = Row { $row } has the lowest sum, { $sum }.

## Facts

fact-rotations = the number of rotations
fact-overlaps = the number of pairs of squares that overlap
fact-reach = a rotation's s
fact-sum = the lowest sum of a row
fact-row = the row with the lowest sum

## Pitfalls

given-order-only-mistake = the rotations had to come in the order of the input
given-order-only-rule = The rotations may come in any order, so try all K! of them.
array-not-restored-mistake = each order started from the array that the one before has left
array-not-restored-rule = Each order starts from the array of the input, so copy it, rows included.
scored-after-each-rotation-mistake = the array's value counted before all the rotations are used
scored-after-each-rotation-rule = Every rotation is used exactly once, and only the array at the end counts.
counter-clockwise-mistake = the rings moved counter-clockwise
counter-clockwise-rule = The rings move clockwise: the top row goes to the right.
corner-lost-mistake = a ring's top left number were lost
corner-lost-rule = All the numbers of a ring move at once, so save the first and put it one cell to the right.
outer-ring-only-mistake = only the outermost ring of a square moved
outer-ring-only-rule = All s rings of the square move, each by one cell.
innermost-ring-left-out-mistake = the ring next to the centre did not move
innermost-ring-left-out-rule = All s rings of the square move. Only the centre stays.
last-row-left-out-mistake = the last row were not summed
last-row-left-out-rule = The array's value is the lowest sum of all N rows.
n-columns-summed-mistake = a row had only N numbers
n-columns-summed-rule = The array has N rows of M numbers each.
