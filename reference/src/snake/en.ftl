## Input

N = the board's side N
K = the number of apples K
L = the number of turns L
X = the time X
C = the direction C
no-apple-on-start = the snake's start cell never holds an apple

## Steps

legend = → head and heading   o body   t tail   @ apple
status = Second { $time }, length { $length }
started = The snake starts on (1, 1), heading right.
crawled = The head moves to { $cell }. The snake eats nothing.
ate = The head moves to { $cell } and the snake eats an apple, so the tail stays and the snake grows.
turned = Second { $time } is over, so the command { $hand } turns the snake to head { $heading }.
hit-wall = The head would move to { $cell }, which is off the board. The game ends.
bit-body = The head runs into { $cell }, which counts as part of the snake. The game ends.
bit-tail = The head bites the tail on { $cell }: the head moves first, so the tail is still there. The game ends.
cut-short = The game stops with the snake still alive.

## Facts

fact-time = the second
fact-length = the snake's length
fact-turns_left = the number of turns still to come

## Pitfalls

start-cell-not-body-mistake = the start cell were not part of the snake
start-cell-not-body-rule = The snake occupies (1, 1) from the start, until its tail leaves that cell.
tail-moves-first-mistake = the tail moved away before the head arrives
tail-moves-first-rule = The head moves first, so stepping onto the tail's cell ends the game.
tail-moves-late-mistake = the snake were one cell longer than it is
tail-moves-late-rule = The snake starts with length 1, and its tail's cell is freed in the same second as the move.
tail-never-moves-mistake = every cell that the snake has visited stayed part of it
tail-never-moves-rule = A move without an apple frees the tail's cell.
never-bites-mistake = the snake could pass through itself
never-bites-rule = Moving onto any cell of the snake ends the game.
no-bite-after-last-turn-mistake = only a wall could stop the snake after its last turn
no-bite-after-last-turn-rule = The run after the last turn follows the same rules, so it can end in a bite too.
start-cell-never-freed-mistake = the start cell stayed deadly for ever
start-cell-never-freed-rule = Once the tail has left (1, 1), that cell is as free as any other.
apple-stays-mistake = an apple could be eaten again
apple-stays-rule = An eaten apple is gone for good.
eats-a-second-late-mistake = the snake ate from the cell that its head leaves, a second late
eats-a-second-late-rule = Look for the apple on the cell that the head enters: the snake grows in that very second.
apples-transposed-mistake = each apple's column came before its row
apples-transposed-rule = An apple's line gives its row first, then its column.
apples-from-zero-mistake = the apples' rows and columns were counted from 0
apples-from-zero-rule = Rows and columns count from 1: the top left cell is (1, 1).
board-one-short-mistake = the last row and column were walls
board-one-short-rule = Row N and column N are on the board.
board-one-long-mistake = the board had one more row and column
board-one-long-rule = The board has N rows and N columns; row N + 1 and column N + 1 are walls.
turns-before-moving-mistake = the snake turned before the move of second X
turns-before-moving-rule = A turn listed for X comes after the move of second X.
turns-a-second-late-mistake = the snake turned one second late
turns-a-second-late-rule = A turn listed for X already steers the move of second X + 1.
times-as-gaps-mistake = each time counted from the turn before it
times-as-gaps-rule = Every time X counts from the start of the game.
last-turn-ignored-mistake = the last turn were not in the list
last-turn-ignored-rule = All L turns apply, the last one too.
no-turn-after-meal-mistake = the snake could not turn in a second when it eats
no-turn-after-meal-rule = A listed turn happens whether or not the move found an apple.
left-and-right-swapped-mistake = L turned right and D turned left
left-and-right-swapped-rule = L is a quarter turn counter-clockwise, and D a quarter turn clockwise.
negative-direction-index-mistake = a left turn while heading right went down, as when index -1 becomes 1
negative-direction-index-rule = A left turn while heading right goes up. Compute it as (d + 3) % 4, which is never negative.
stops-after-last-turn-mistake = the game ended with the last turn
stops-after-last-turn-rule = After the last turn the snake goes straight on until it dies.
silent-after-last-turn-mistake = nothing needed printing when the snake outlives its last turn
silent-after-last-turn-rule = After the last turn, keep the snake going straight until it dies, and print that second.
stops-at-n-squared-mistake = no game lasted more than N × N seconds
stops-at-n-squared-rule = A snake can cross the same cells many times, so only death ends the game.
last-leg-ends-at-n-squared-mistake = the run after the last turn were over by second N × N + 1
last-leg-ends-at-n-squared-rule = Turns can come later than second N × N, and the snake lives for up to N seconds after the last one.
fatal-second-not-counted-mistake = the fatal second did not count
fatal-second-not-counted-rule = The answer is the second in which the snake dies.
