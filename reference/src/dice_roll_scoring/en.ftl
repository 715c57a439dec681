## Input

N = the number of rows N
M = the number of columns M
K = the number of moves K

## Steps

legend = 4→ the die, heading east, on a cell that holds 4
status = Move { $moves }, score { $score }. Faces: bottom { $bottom }, east { $east }, south { $south }
started = The die starts on (1, 1), heading east.
rolled = The die rolls { $heading } to { $cell }.
bounced = There is no cell ahead, so the die turns round and rolls { $heading } to { $cell }.
scored = The cell holds { $number } and its region has size { $size }, which scores { $number } × { $size }.
turned-clockwise = The bottom face is { $face } and the cell holds { $number }, so the die turns clockwise to head { $heading }.
turned-back = The bottom face is { $face } and the cell holds { $number }, so the die turns counter-clockwise to head { $heading }.
kept-on = The bottom face equals the cell's number, so the die keeps its heading.
fact-moves = the number of moves
fact-number = the number on the die's cell
fact-size = the size of a region
fact-score = the score
fact-face = the bottom face

## Pitfalls

top-face-compared-mistake = the die steered by its top face
top-face-compared-rule = Compare the bottom face with the cell's number.
turns-swapped-mistake = the two turns were swapped
turns-swapped-rule = The die turns clockwise if its bottom face is the greater.
equal-face-turns-mistake = the die turned counter-clockwise when the numbers are equal
equal-face-turns-rule = If the bottom face equals the cell's number, the heading stays.
north-and-south-swapped-mistake = the die tipped north when it rolls south, and south when north
north-and-south-swapped-rule = The face in front goes to the bottom. At the start 2 faces north and 5 south.
bounce-not-kept-mistake = the die took up its old heading again after turning at the edge
bounce-not-kept-rule = The reversed heading stays, and the next turn starts from it.
tips-before-bounce-mistake = the faces changed by the heading from before the turn at the edge
tips-before-bounce-rule = Turn round first, and then tip the die the way that it really goes.
lone-cell-scores-nothing-mistake = a cell with no equal neighbour scored 0
lone-cell-scores-nothing-rule = The die's own cell counts, so a region has at least one.
start-counted-twice-mistake = the die's own cell were counted twice
start-counted-twice-rule = Mark the first cell as visited before the search begins.
depth-for-size-mistake = the depth of the search were the size of the region
depth-for-size-rule = Count every cell that can be reached, on all branches.
