## Input

N = the board's side N
K = the number of pieces K
direction = the direction

## Steps

legend = R red   B blue   1→3↑ piece 1, heading right, under piece 3, heading up
status = Turn { $turn }
started = The pieces before the first turn.
moved = Piece { $piece } moves to the white cell { $cell }, with any pieces above it.
moved-to-red = Piece { $piece } moves to the red cell { $cell }, so the pieces that moved are put down in reverse.
bounced = Piece { $piece } faces blue or the edge, so it turns round and moves to the white cell { $cell }.
bounced-to-red = Piece { $piece } faces blue or the edge, so it turns round and moves to the red cell { $cell }. The pieces that moved are put down in reverse.
stuck = Piece { $piece } is blocked, so it turns round and stays where it is.
piled-up = { $height } pieces stand on one cell, so the game ends at once.
gave-up = Turn 1,000 is over, and the game has not ended.
fact-pieces = the number of pieces
fact-turn = the last turn
fact-height = the height of a stack
fact-load = the number of pieces that move together
fact-left = the number of pieces left behind
fact-below = the number of pieces already on the new cell

## Pitfalls

checked-after-the-turn-mistake = the stacks were checked only at the end of a turn
checked-after-the-turn-rule = The game ends as soon as four pieces are stacked, so check after each move.
exactly-four-mistake = only a stack of exactly four ended the game
exactly-four-rule = A stack can jump to five or six pieces, which ends the game too.
only-bottom-piece-moves-mistake = only the bottom piece of a stack could move
only-bottom-piece-moves-rule = Every piece moves in its turn, wherever it is in a stack.
whole-stack-moves-mistake = a piece took along those below it too
whole-stack-moves-rule = A piece carries only those above it.
red-reverses-whole-stack-mistake = a red cell also reversed the pieces that were already on it
red-reverses-whole-stack-rule = Only the pieces that moved are reversed, and they go on top.
red-ignored-after-bounce-mistake = a red cell were white for a piece that has just turned round
red-ignored-after-bounce-rule = The move after turning round is an ordinary one, so a red cell reverses the pieces.
bounce-without-moving-mistake = a blocked piece only turned round
bounce-without-moving-rule = After turning round a piece moves one cell, unless that way is blocked too.
stuck-piece-turns-back-mistake = a piece that is blocked both ways kept its direction
stuck-piece-turns-back-rule = It turns round once, even though it cannot move.
stuck-on-red-reverses-mistake = pieces that stay on a red cell were reversed
stuck-on-red-reverses-rule = Pieces are reversed only when they move to a red cell.
riders-turn-too-mistake = the pieces above turned round as well
riders-turn-too-rule = Only the piece whose move it is turns round.
