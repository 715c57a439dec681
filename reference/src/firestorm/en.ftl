## Input

N = the exponent N
Q = the number of storms Q
L = the level L

## Steps

legend = 12 the ice on a cell
status = Storm { $storm }
started = The ice before the first storm.
turned = Level { $level }: each block of { $side } × { $side } turns a quarter clockwise.
held = No ice melts.
melted = Ice with fewer than three icy neighbours goes down by 1, on { $melting ->
        [one] one cell
       *[other] { $melting } cells at once
    }.
measured = The ice adds up to { $total }, and the largest lump has { $largest ->
        [one] one cell
       *[other] { $largest } cells
    }.
thawed = No ice is left, so there is no lump.

## Facts

fact-level = the level of a storm
fact-melting = the number of cells that melt in one storm
fact-emptied = the number of cells that lose their last ice in one storm
fact-total = the ice that is left
fact-largest = the number of cells of the largest lump
fact-lumps = the number of lumps

## Pitfalls

turned-counter-clockwise-mistake = the blocks turned counter-clockwise
turned-counter-clockwise-rule = A block turns clockwise: its first column, read upwards, becomes its first row.
quarters-moved-whole-mistake = the four quarters of a block changed places without turning
quarters-moved-whole-rule = The whole block turns, cell by cell.
level-0-melts-nothing-mistake = a storm of level 0 did nothing
level-0-melts-nothing-rule = At level 0 nothing moves, but the ice still melts.
melted-one-by-one-mistake = a cell that has just melted away already counted as bare
melted-one-by-one-rule = Find all the cells that melt first, and only then take their ice.
ice-below-zero-mistake = a cell without ice could go on melting
ice-below-zero-rule = The ice of a cell never goes below 0.
outside-counts-as-ice-mistake = there were ice beyond the edge
outside-counts-as-ice-rule = Only cells of the board count, so a corner always melts.
lumps-joined-at-corners-mistake = cells that touch at a corner were one lump
lumps-joined-at-corners-rule = Only cells that share a side are joined.
lone-cell-is-no-lump-mistake = a single cell of ice were no lump
lone-cell-is-no-lump-rule = A cell with ice and no icy neighbour is a lump of 1.
no-ice-gives-1-mistake = a cell without ice were a lump of 1
no-ice-gives-1-rule = If no ice is left, the largest lump is 0.
lump-with-most-ice-mistake = the largest lump were the one with the most ice
lump-with-most-ice-rule = The largest lump is the one with the most cells.
