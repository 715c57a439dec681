## Input

N = the side N
bare-centre = the centre cell holds no sand

## Steps

legend = T the tornado   12 the sand on a cell
status = Move { $moves }, sand lost { $lost }
started = The tornado starts in the centre.
passed = The tornado moves { $heading } to { $cell }, where there is no sand.
scattered = The tornado moves { $heading } to { $cell } and scatters its { $amount } of sand, of which α gets { $rest }.
spilled = The tornado moves { $heading } to { $cell } and scatters its { $amount } of sand, of which α gets { $rest }. In all, { $lost } leaves the board.
lapped = The tornado goes once round, as far as { $cell }.

## Facts

fact-amount = the sand on the cell that the tornado enters
fact-rest = the sand that goes to α
fact-lost = the sand that leaves the board in one move

## Pitfalls

alpha-is-55-percent-mistake = α got 55% of the sand
alpha-is-55-percent-rule = α gets all that the rounded shares leave, which is often more than 55%.
alpha-keeps-lost-shares-mistake = shares that leave the board were not taken off what α gets
alpha-keeps-lost-shares-rule = Take all nine shares off, wherever they land.
lost-alpha-not-counted-mistake = the sand for α did not count when α is off the board
lost-alpha-not-counted-rule = When α is off the board, its sand is part of the answer too.
shares-rounded-to-nearest-mistake = shares were rounded to the nearest whole number
shares-rounded-to-nearest-rule = Each share is rounded down.
divided-before-multiplying-mistake = the sand were divided by 100 before it is multiplied by the percentage
divided-before-multiplying-rule = Multiply first: 10% of 50 is 5, but 50 / 100 * 10 is 0 in whole numbers.
sand-overwritten-mistake = sand that lands replaced what lay there
sand-overwritten-rule = Sand that lands is added to the cell's own.
up-and-down-patterns-swapped-mistake = the patterns for moving up and down were swapped
up-and-down-patterns-swapped-rule = In every direction the 5% and 10% cells are ahead of the tornado, and the 1% cells behind it.
last-row-skipped-mistake = the tornado stopped in the top right corner
last-row-skipped-rule = After the legs of length N - 1 to the right and up, a third goes left along the top row.
last-cell-skipped-mistake = the sand on (1, 1) were not scattered
last-cell-skipped-rule = The tornado scatters the sand of (1, 1) before it vanishes.
