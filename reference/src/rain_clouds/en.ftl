## Input

N = the side N
M = the number of moves M
d = the direction d
s = the distance s

## Steps

legend = 12 the water in a basket   ~12 the same under a cloud
status = Move { $moves }, water { $total }
started = Four clouds form in the bottom left corner.
drifted = The clouds drift { $heading } by { $distance }. One that leaves the board comes back on the other side.
cloudless = There is no cloud to move.
rained = Each cloud rains 1 into its basket, and vanishes.
copied = Each of those baskets gains 1 for every diagonal neighbour with water.
formed = Where it has not just rained, a basket with 2 or more gives 2 to a new cloud. That makes { $clouds ->
        [one] one cloud
       *[other] { $clouds } clouds
    }.

## Facts

fact-distance = the distance of a move
fact-wrapped = the number of clouds that cross an edge in one move
fact-laps = the number of whole laps of the board in one move
fact-were_dry = the number of empty baskets that it rains into
fact-gain = the water that is copied to one basket
fact-fullest = the water in a basket after copying
fact-clouds = the number of new clouds
fact-drained = the number of baskets that new clouds empty

## Pitfalls

directions-off-by-one-mistake = the directions were numbered from 0
directions-off-by-one-rule = Direction 1 is left, and the numbers go on clockwise to 8.
negative-place-mirrored-mistake = a row or column that is still negative after adding N just lost its sign
negative-place-mirrored-rule = The distance can be many times N, so take it modulo N before you move.
copied-before-all-rain-mistake = water were copied before all the clouds have rained
copied-before-all-rain-rule = All the clouds rain first. A basket that has just got its first water counts for its neighbours.
copying-wraps-mistake = diagonal neighbours were counted across the edges
copying-wraps-rule = Only the clouds wrap round. Copying stops at the edge.
dry-baskets-copied-mistake = empty diagonal baskets counted too
dry-baskets-copied-rule = Only a diagonal basket with water adds 1.
clouds-form-where-it-rained-mistake = a cloud could form where one has just vanished
clouds-form-where-it-rained-rule = No cloud forms on a cell where it rained in the same move.
cells-before-drift-barred-mistake = no cloud could form where the clouds were before they moved
cells-before-drift-barred-rule = The barred cells are those where it rained, after the move.
cloud-needs-three-mistake = a cloud needed more than 2 of water
cloud-needs-three-rule = Exactly 2 is enough for a cloud.
