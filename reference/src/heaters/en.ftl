## Input

R = the number of rows R
C = the number of columns C
K = the temperature K
W = the number of walls W
t = the wall's side t
faces-inwards = there is a cell in front of each heater
wall-inside = a wall stands between two cells of the board
front-open = no wall stands between a heater and the cell in front of it

## Steps

legend = 7 a temperature   →7 a heater   ?7 a watched cell   7_ a wall below   7| a wall on the right
status = Chocolates { $chocolates }, K = { $goal }
started = Every cell starts at 0.
blew = The heater on { $cell } blows { $heading }, and warms { $reached ->
        [one] one cell
       *[other] { $reached } cells
    }.
heated = All the heaters blow again.
mixed = A quarter of each difference passes to the colder neighbour, where there is no wall.
cooled = The outermost cells cool by 1. The coldest watched cell is at { $coldest }, so the test goes on.
warmed = The outermost cells cool by 1. The coldest watched cell is at { $coldest }, so the test ends.
given-up = It would take more than 100 chocolates.

## Facts

fact-watched = the number of watched cells
fact-walls = the number of walls
fact-reached = the number of cells that one heater warms
fact-walled = the number of cells with a wall in one heater's wind
fact-hottest = the highest temperature
fact-coldest = the temperature of the coldest watched cell
fact-chocolates = the number of chocolates

## Pitfalls

wind-goes-on-then-aside-mistake = a diagonal wind went first forwards and then to the side
wind-goes-on-then-aside-rule = A diagonal wind goes first to the side and then forwards. Those are the two walls that stop it.
wall-ahead-stops-all-wind-mistake = a wall straight ahead stopped the diagonal winds too
wall-ahead-stops-all-wind-rule = Each of the three ways has its own walls.
warmed-once-for-each-way-mistake = a cell were warmed each time that one heater's wind reaches it
warmed-once-for-each-way-rule = One heater warms a cell at most once in a round.
walls-one-sided-mistake = a wall blocked only from the cell that the input names
walls-one-sided-rule = A wall blocks both ways, so note it on both its cells.
second-wall-replaces-first-mistake = a cell could not have both a wall above and one on its right
second-wall-replaces-first-rule = The input can give one cell twice, with t = 0 and with t = 1. Keep both walls.
mixed-through-walls-mistake = heat passed through walls when the cells mix
mixed-through-walls-rule = Cells with a wall between them do not mix.
mixed-one-by-one-mistake = each pair of cells mixed after the one before it
mixed-one-by-one-rule = Work out every flow from the old temperatures, and then apply them all.
corners-cool-twice-mistake = the four corners cooled by 2
corners-cool-twice-rule = A corner is in an outer row and an outer column, but it cools only by 1.
cooled-below-zero-mistake = an outermost cell could cool below 0
cooled-below-zero-rule = A cell at 0 does not cool.
must-exceed-k-mistake = the watched cells had to be above K
must-exceed-k-rule = Exactly K is enough.
hundredth-round-not-played-mistake = 100 chocolates were already too many
hundredth-round-not-played-rule = The answer can be 100. Only more than that is 101.
