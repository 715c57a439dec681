## Input

R = the number of rows R
C = the number of columns C
T = the number of seconds T
one-purifier = -1 is on just two cells, one above the other in column 1, with two rows or more above and below them

## Steps

legend = P the purifier   12 the dust on a cell
status = Second { $time }, dust { $total }
started = The room before the first second.
spread = { $spreading ->
        [one] One cell gives a fifth of its
       *[other] { $spreading } cells give a fifth of their
    } dust to each neighbour.
settled = No cell has enough dust to spread.
blew = Both winds move the dust on by one cell, and none reaches the purifier.
purified = Both winds move the dust on by one cell. The purifier takes { $upper } from above and { $lower } from below.

## Facts

fact-rows_below = the number of rows below the purifier
fact-spreading = the number of cells that spread in one second
fact-thickest = the most dust on a cell
fact-upper = the dust that the upper wind brings to the purifier
fact-lower = the dust that the lower wind brings to the purifier

## Pitfalls

spread-one-by-one-mistake = dust that has just arrived spread again in the same second
spread-one-by-one-rule = All the cells spread at once, so work out the shares from the old board.
five-does-not-spread-mistake = a cell with exactly 5 did not spread
five-does-not-spread-rule = A cell with 5 gives 1 to each neighbour.
spreads-into-purifier-mistake = dust spread into the purifier
spreads-into-purifier-rule = Nothing spreads towards the purifier, and the cell keeps that share.
four-shares-always-lost-mistake = a cell always lost four shares
four-shares-always-lost-rule = A cell loses one share for each neighbour that gets one.
wind-before-spreading-mistake = the purifier blew before the dust spreads
wind-before-spreading-rule = In each second the dust spreads first.
lower-wind-reversed-mistake = the lower wind went counter-clockwise
lower-wind-reversed-rule = Both winds leave the purifier to the right, so the lower one goes clockwise.
first-cell-not-cleared-mistake = the cells on the purifier's right kept their dust
first-cell-not-cleared-rule = The purifier blows clean air, so those two cells become 0.
dust-passes-purifier-mistake = dust came out of the purifier again
dust-passes-purifier-rule = Dust that enters the purifier is gone.
purifier-summed-mistake = the purifier's two -1s were part of the sum
purifier-summed-rule = Add up only the dust.
