## Input

N = the board's side N
M = the number of colours M

## Steps

legend = 2 a block of colour 2   * rainbow   # black
status = Score { $score }
started = The board before the first round.
removed-largest = The largest group has size { $size }. It goes, for { $size } × { $size } points.
removed-by-rainbows = Of the groups of size { $size }, that with the most rainbow blocks ({ $rainbows }) goes.
removed-by-anchor = Groups tie on size ({ $size }) and rainbow blocks ({ $rainbows }). That whose anchor { $anchor } has the highest row, and then column, goes.
fell = Every block but the black ones falls as far as it can.
turned = The board turns a quarter counter-clockwise.
no-group = No group is left.
fact-size = the size of a removed group
fact-rainbows = the number of rainbow blocks in a removed group
fact-rivals = the number of other groups of the same size
fact-farthest = the longest fall of a block
fact-score = the score

## Pitfalls

rainbows-not-shared-mistake = a rainbow block belonged only to the first group that reaches it
rainbows-not-shared-rule = A rainbow block can be in a group of each colour, so unmark it after each search.
rainbows-alone-count-mistake = rainbow blocks alone made a group
rainbows-alone-count-rule = A group needs at least one coloured block.
lone-block-counts-mistake = a single block were a group
lone-block-counts-rule = A group has at least two blocks.
two-coloured-blocks-needed-mistake = a group needed two coloured blocks
two-coloured-blocks-needed-rule = One coloured block and one rainbow block are a group.
rainbow-count-ignored-mistake = rainbow blocks did not break a tie
rainbow-count-ignored-rule = Among the largest groups, that with the most rainbow blocks wins.
rainbow-as-anchor-mistake = a rainbow block could be a group's anchor
rainbow-as-anchor-rule = The anchor is the first coloured block, by row and then column.
last-block-as-anchor-mistake = a group's anchor were its last coloured block
last-block-as-anchor-rule = Within a group the anchor has the lowest row and column. Between groups the highest wins.
first-anchor-wins-mistake = the anchor with the lowest row and column won a tie
first-anchor-wins-rule = The anchor with the highest row wins, and then the highest column.
black-blocks-fall-mistake = black blocks fell too
black-blocks-fall-rule = Gravity does not move black blocks.
falls-through-black-mistake = blocks fell through black ones
falls-through-black-rule = A falling block stops on a black one.
turns-clockwise-mistake = the board turned clockwise
turns-clockwise-rule = It turns counter-clockwise: the last column becomes the first row.
