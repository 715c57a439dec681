## Input

N = the map's side N
M = the number of passengers M
fuel = the fuel at the start
on-the-road = the taxi, the passengers and their destinations are never on a wall
goes-somewhere = a passenger's destination differs from the start

## Steps

legend = T taxi   2 passenger 2, waiting   X the rider's destination   # wall
status = Fuel { $fuel }, waiting: { $waiting }
started = The taxi and the passengers at the start.
fetched = The taxi fetches passenger { $number } from { $cell }, at distance { $distance }. Among the nearest, the topmost and then the leftmost comes first.
boarded-here = Passenger { $number } waits on the taxi's own cell, and gets in.
delivered = The trip to { $cell } takes { $trip } of the fuel, and earns twice that.
just-delivered = The fuel runs out just on arrival at { $cell }, which is no failure. The trip earns twice { $trip }.
nobody-in-reach = The taxi can reach none of those who are waiting.
too-far = The next passenger is on { $cell }, at distance { $distance }, and the fuel is not enough.
no-way = No way leads to the destination { $cell }.
ran-dry = The destination { $cell } is at distance { $trip }, and the fuel is not enough.
fact-passengers = the number of waiting passengers
fact-distance = the distance to a passenger
fact-rivals = the number of other passengers who are just as near
fact-trip = the length of a trip
fact-fuel = the fuel after a trip
fact-same_goal = the number of waiting passengers with the same destination

## Pitfalls

empty-on-arrival-fails-mistake = arriving with no fuel left were a failure
empty-on-arrival-fails-rule = Running out just at the destination is a success.
fuel-checked-after-refill-mistake = the refill came before the fuel is checked
fuel-checked-after-refill-rule = The fuel must last for the whole trip before any is earned.
passenger-here-missed-mistake = a passenger on the taxi's own cell could not be seen
passenger-here-missed-rule = That passenger is at distance 0. One trip can end where another starts.
first-passenger-found-mistake = the first passenger that the search meets were taken
first-passenger-found-rule = No order of directions gives the tie rule. Collect all the nearest, and compare rows and then columns.
column-before-row-mistake = the column decided a tie before the row
column-before-row-rule = Among the nearest, the lowest row wins, and then the lowest column.
ties-by-input-order-mistake = the order of the input decided a tie
ties-by-input-order-rule = Among the nearest, the lowest row wins, and then the lowest column.
nearest-through-walls-mistake = the nearest passenger were chosen without regard to walls
nearest-through-walls-rule = A distance is the length of the shortest way round the walls.
stranded-passengers-ignored-mistake = passengers who cannot be reached could be left out
stranded-passengers-ignored-rule = If any passenger cannot be reached, the answer is -1.
unreachable-goal-is-free-mistake = a destination that is walled off were at distance 0
unreachable-goal-is-free-rule = If no way leads to a destination, the answer is -1.
shared-goal-overwritten-mistake = a cell could be the destination of only one passenger
shared-goal-overwritten-rule = Only the starts all differ. Keep each destination with its passenger, not on the map.
