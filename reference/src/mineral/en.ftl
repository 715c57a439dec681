## Input

R = the number of rows R
C = the number of columns C
N = the number of throws N
nothing-floats = no cluster floats at the start, and this one is not connected to the floor
clusters-fall = throw { $throw } makes two or more clusters fall, but a throw drops at most one
cluster-hooks = throw { $throw } leaves a cluster hanging by an inner cell, but a cluster always lands on the lowest cell of one of its columns. Mineral 2 (18500) allows this

## Steps

legend = x mineral   o falling cluster
status = Throw { $throw }
started = The cave before the first throw. Height 1 is the bottom row.
broke = A stick flies { $heading } at height { $height }, and breaks the mineral on { $cell }.
missed = A stick flies { $heading } at height { $height }, and hits nothing.
loosened = { $cells ->
        [one] One cell is
       *[other] A cluster of { $cells } cells is
    } no longer connected to the floor, so it falls.
fall = It falls { $rows ->
        [one] one row
       *[other] { $rows } rows
    }
landed-on-floor = { fall } and reaches the floor.
landed-on-mineral = { fall } and lands on mineral: its cell on { $cell } can go no lower.
landed-on-ledge = { fall }. Its lowest row is still free, but its cell on { $cell } lands on mineral, and that stops the whole cluster.
landed-on-hook = { fall }. The lowest cell of every column is still free, but its inner cell on { $cell } catches on mineral.
stopped-in-air = { fall } and stops with nothing under it.

## Facts

fact-height = the height of a throw
fact-flown = the number of cells that a stick crosses before it hits
fact-cells = the size of a falling cluster
fact-rows = the number of rows that a cluster falls
fact-hung = the number of falling clusters that hung from the broken cell
fact-above_lowest = the height of the cell that stops a cluster, above the cluster's lowest row
fact-depth = the longest way to the floor

## Pitfalls

fall-capped-at-width-mistake = no cluster could fall more than C rows at once
fall-capped-at-width-rule = A cluster can fall up to R - 1 rows, so start the search for the shortest drop from R, not from C.
falls-one-row-mistake = a cluster fell only one row after each throw
falls-one-row-rule = A cluster falls all the way before the next throw.
lowest-row-only-mistake = only the lowest row of a cluster could land
lowest-row-only-rule = A higher cell can meet a ledge first, and that stops the whole cluster.
falls-through-mineral-mistake = only the floor stopped a fall
falls-through-mineral-rule = A cluster also stops as soon as one of its cells is on top of other mineral.
stopped-by-own-cells-mistake = a cluster could land on its own lower cells
stopped-by-own-cells-rule = The lower cells fall too. Take the cluster out of the cave before measuring its fall.
stops-at-side-contact-mistake = a falling cluster stuck to mineral at its side
stops-at-side-contact-rule = Only the floor or mineral directly below stops a fall.
lands-on-column-top-mistake = a cluster could not fall while other mineral is above it
lands-on-column-top-rule = What counts is the first mineral below each cell, not the highest mineral of its column.
cells-moved-top-down-mistake = a cluster's cells were moved from the top down, each erasing one already moved
cells-moved-top-down-rule = A cluster keeps all its cells. Erase the whole of it before drawing it lower, or move it from the bottom up.
cells-fall-separately-mistake = each cell of a loose cluster fell on its own
cells-fall-separately-rule = A cluster keeps its shape: all its cells fall the same distance.
no-fall-on-empty-floor-mistake = nothing fell once the bottom row is empty
no-fall-on-empty-floor-rule = When a stick breaks the last mineral of the bottom row, all that is left falls.
one-grounded-cluster-mistake = only the leftmost cluster on the floor were standing on it
one-grounded-cluster-rule = Several clusters can stand on the floor. Search from every mineral of the bottom row.
floor-searched-to-r-mistake = the bottom row had only R columns
floor-searched-to-r-rule = The cave has R rows and C columns, and a cluster can stand in any of the C columns.
rows-searched-to-c-mistake = the search from the floor compared a row with C, not with R
rows-searched-to-c-rule = Rows go up to R and columns up to C. Check the bounds test of the search.
empty-floor-cells-hold-mistake = mineral at height 2 never fell, even with nothing under it
empty-floor-cells-hold-rule = Start the search only from cells of the bottom row that hold mineral.
only-above-hit-falls-mistake = only the cluster above the broken cell could fall
only-above-hit-falls-rule = A cluster beside or below the broken cell can come loose too.
nothing-below-hit-falls-mistake = a cluster below the broken cell could not fall
nothing-below-hit-falls-rule = A cluster can hang from the broken cell, so check all four of its neighbours.
corners-connect-mistake = cells that touch at a corner were connected
corners-connect-rule = Only cells that share a side are in the same cluster.
gravity-only-at-end-mistake = clusters fell only after the last throw
gravity-only-at-end-rule = A loose cluster falls at once, before the next throw.
always-from-left-mistake = every stick came from the left
always-from-left-rule = The sticks come from the left and the right in turn.
starts-from-right-mistake = the first stick came from the right
starts-from-right-rule = The first stick comes from the left.
miss-keeps-turn-mistake = the same side threw again after a miss
miss-keeps-turn-rule = A stick that hits nothing still uses up its side's turn.
height-from-top-mistake = heights were counted from the top
height-from-top-rule = Height 1 is the bottom row: height h is row R - h, counted from 0 at the top.
stick-misses-first-column-mistake = a stick from the right never reached the first column
stick-misses-first-column-rule = A stick crosses all C columns, the leftmost too.
stick-limited-to-r-columns-mistake = a stick flew through only the first R columns
stick-limited-to-r-columns-rule = A row has C cells, not R.
stick-breaks-whole-row-mistake = a stick broke all the mineral in its row
stick-breaks-whole-row-rule = A stick stops at the first mineral that it meets.
