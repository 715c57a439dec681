## Input

N = the number of curves N
column = the start's x
row = the start's y
d = the direction d
g = the generation g
stays-inside = every point of a curve has x and y from 0 to 100

## Steps

legend = o a point on a curve; the point (x, y) is in column x + 1 and row y + 1
legend-Actor = the latest curve
legend-Piece = an earlier curve
status = Curves drawn: { $curves }
drawn = A curve of generation { $generation } starts at x = { $x }, y = { $y }, heading { $heading }.
counted = Each square with all four corners on curves is marked at its top left one: { $squares } in all.

## Facts

fact-x = a start's x
fact-y = a start's y
fact-generation = a curve's generation
fact-squares = the number of squares
fact-near_edge = the number of squares that touch x = 0 or y = 0
fact-bottom_edge = the number of squares that touch y = 100
fact-right_edge = the number of squares that touch x = 100
fact-visits = the number of times that the curves pass one point

## Pitfalls

x-is-the-row-mistake = a start's x and y were swapped
x-is-the-row-rule = The first number, x, grows to the right, so it is the column.
up-and-down-swapped-mistake = direction 1 were down and 3 were up
up-and-down-swapped-rule = The directions are 0 right, 1 up (y falls), 2 left and 3 down (y grows).
turned-counter-clockwise-mistake = each generation were turned counter-clockwise
turned-counter-clockwise-rule = The curve turns clockwise about its end, so a segment in direction d comes back as (d + 1) mod 4.
directions-not-reversed-mistake = a generation repeated the earlier directions from first to last
directions-not-reversed-rule = The new half starts at the end, so it takes the earlier directions from last to first.
one-generation-short-mistake = a curve were doubled only g - 1 times
one-generation-short-rule = Generation 0 is one segment, and generation g has 2^g.
start-not-marked-mistake = a curve's start were not on it
start-not-marked-rule = Both ends of every segment are on the curve, the very first point too.
end-not-marked-mistake = a curve's end were not on it
end-not-marked-rule = Both ends of every segment are on the curve, the very last point too.
grid-ends-at-99-mistake = the coordinates ended at 99
grid-ends-at-99-rule = The coordinates go from 0 to 100, so there are 101 × 101 points and 100 × 100 squares.
grid-starts-at-1-mistake = the coordinates started at 1
grid-starts-at-1-rule = The squares that touch x = 0 or y = 0 count too.
sides-needed-mistake = a square needed its four sides on curves
sides-needed-rule = Only the four corners of a square must be on curves.
visits-add-up-mistake = a point that is passed twice no longer counted
visits-add-up-rule = Curves may overlap and touch themselves. A point is on a curve however often it is passed.
