## Input

N = the number of blocks N
t = the block's kind t
x = the row x
y = the column y

## Steps

legend = o the block on the red board   7 a tile of block 7 (the last two digits)   - a pale cell. Green is below red, and blue to its right.
status = Block { $blocks }, score { $score }
started = The boards are empty.
dropped = The block slides down into the green board, and right into the blue one.
cleared = The { $blue ->
        [0] green
       *[other] blue
    } board has { $lines ->
        [one] a full line, which vanishes for a point
       *[other] { $lines } full lines, which vanish for a point each
    }.
closed-up = The lines behind close the gap, just as they are.
fell = Each block moves on until a tile or the edge stops it.
overflowed = The { $blue ->
        [0] green
       *[other] blue
    } board has tiles on { $pale ->
        [one] one pale line, so its farthest line goes
       *[other] { $pale } pale lines, so as many of its farthest lines go
    } and the rest move along.
fact-blocks = the number of blocks
fact-lines = the number of lines that are full at once
fact-line = the number of a full line
fact-pale = the number of pale lines with a tile
fact-drops = the distance that blocks fall in all after a line has gone
fact-refilled = the number of lines that falling blocks fill

## Pitfalls

other-monominodomino-mistake = this were the other of the problems 19235 and 20061
other-monominodomino-rule = When a line has gone, in 20061 the lines behind it move just as they are. In 19235 each block falls as far as it can.
lands-under-a-ledge-mistake = a block could pass through tiles to a gap behind them
lands-under-a-ledge-rule = A block stops at the first tile in its way, so search from the red side.
domino-breaks-on-landing-mistake = the two tiles of a new block slid separately
domino-breaks-on-landing-rule = A block stops as soon as either of its tiles is stopped.
pale-lines-first-mistake = the pale lines were dealt with before the full ones
pale-lines-first-rule = Clear all the full lines first. Only tiles that are still on pale lines then count.
second-full-line-missed-mistake = a block could clear only one line of a board
second-full-line-missed-rule = Two lines can be full at once. Look again at a line that has moved into a cleared one's place.
one-point-for-two-lines-mistake = two lines that vanish together scored one point
one-point-for-two-lines-rule = Each line scores a point.
pale-tiles-stay-behind-mistake = tiles on pale lines did not move when a full line goes
pale-tiles-stay-behind-rule = The tiles on lines 0 and 1 move along with the others.
one-pale-line-at-most-mistake = only one line went when both pale lines hold tiles
one-pale-line-at-most-rule = One line goes for each pale line with a tile.
pale-tiles-counted-mistake = a line went for each tile on the pale lines
pale-tiles-counted-rule = Count the pale lines that hold a tile, not the tiles.
line-0-not-emptied-mistake = line 0 kept its tiles when the lines move along
line-0-not-emptied-rule = After copying each line to the next, empty line 0.
