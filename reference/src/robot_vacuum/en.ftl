## Input

N = the number of rows N
M = the number of columns M
d = the direction d
walled = the whole rim of the room is wall (1)
robot-on-floor = the robot starts on an empty cell (0)

## Steps

legend = → the robot and its heading   ~ not cleaned yet   # wall
status = Cleaned { $cleaned }
started = The robot stands on { $cell }, facing { $heading }.
cleaned = The robot cleans { $cell }.
advanced = The robot turns left { $turns ->
        [one] once
       *[other] { $turns } times
    }, faces a dirty cell, and moves { $heading } onto it.
reversed = No neighbour is dirty, so the robot backs up to { $cell }, still facing { $heading }.
stopped = No neighbour is dirty and the robot cannot back up, so it stops.

## Facts

fact-turns = the number of turns before a move
fact-dirty = the number of dirty neighbours
fact-reversals = the number of times in a row that the robot backs up
fact-left = the number of cells left dirty

## Pitfalls

turns-right-mistake = the robot turned clockwise
turns-right-rule = The robot turns counter-clockwise, from direction d to (d + 3) mod 4.
looks-ahead-first-mistake = the robot went straight on whenever the cell ahead is dirty
looks-ahead-first-rule = The robot turns before it looks, so the cell ahead is the last of the four.
three-looks-mistake = the robot gave up after three turns
three-looks-rule = The fourth turn brings the cell ahead into view again, and it may be the only dirty one.
east-and-west-swapped-mistake = direction 1 were west and 3 were east
east-and-west-swapped-rule = The directions are 0 north, 1 east, 2 south and 3 west.
clean-cell-blocks-mistake = a cleaned cell were a wall
clean-cell-blocks-rule = The robot may back up onto a cleaned cell, so mark those differently from walls.
reversing-turns-round-mistake = the robot turned round to back up
reversing-turns-round-rule = The robot keeps its heading when it backs up.
reversing-counts-mistake = a cell counted again when the robot backs up onto it
reversing-counts-rule = Each cell is cleaned and counted only once.
start-left-dirty-mistake = the first cell were counted but left dirty
start-left-dirty-rule = The robot cleans the cell that it starts on, and never goes forwards onto it again.
search-goes-on-mistake = the robot went back to try the other directions after it has stopped
search-goes-on-rule = The robot follows one path, and may leave dirty cells. A recursion must return once it has moved.
