## Input

N = the side N

## Steps

legend = 8 a tile of that value
legend-Actor = the largest tile
status = Move { $moves }, largest tile { $largest }
started = The board before the first move.
slid = The tiles slide { $heading }.
merged = The tiles slide { $heading }, and { $merges ->
        [one] one pair merges
       *[other] { $merges } pairs merge
    }.
doubled = The tiles slide { $heading }, and { $merges ->
        [one] one pair merges
       *[other] { $merges } pairs merge
    }. The largest tile has doubled.

## Facts

fact-tiles = the number of tiles at the start
fact-moves = the number of moves
fact-merges = the number of pairs that merge in one move

## Pitfalls

four-moves-mistake = only four moves were allowed
four-moves-rule = Five moves are allowed, and the board after the fifth counts.
six-moves-mistake = a sixth move were allowed
six-moves-rule = At most five moves are allowed.
five-moves-needed-mistake = only a board after five moves that change something counted
five-moves-needed-rule = Fewer moves are allowed too. A board on which nothing moves counts as it is.
only-merged-tiles-count-mistake = only a tile made by merging could be the answer
only-merged-tiles-count-rule = The largest tile may be one that was there from the start.
board-not-restored-mistake = each direction were tried on the board that the one before has left
board-not-restored-rule = Each of the four directions starts from the same board, so copy it, rows included.
merged-tile-merges-again-mistake = a merged tile could merge again in the same move
merged-tile-merges-again-rule = A tile merges at most once in a move: 2 2 4 moved left gives 4 4.
merges-from-the-back-mistake = of three equal tiles the two at the back merged
merges-from-the-back-rule = The pair nearest to the edge that they move towards merges: 2 2 2 moved left gives 4 2.
one-merge-per-line-mistake = only one pair of a line merged in a move
one-merge-per-line-rule = Every pair of a line merges: 2 2 4 4 moved left gives 4 8.
gap-prevents-merging-mistake = equal tiles with a gap between them did not merge
gap-prevents-merging-rule = Tiles slide until they meet: 2 0 2 moved left gives 4.
merges-past-other-tiles-mistake = equal tiles merged across another tile
merges-past-other-tiles-rule = A different tile between them keeps them apart: 2 4 2 stays as it is.
