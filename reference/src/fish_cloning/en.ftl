## Input

M = the number of fish M
S = the number of rounds S
d = the direction d
too-many-fish = after round { $round } there are { $total } fish, but there are never more than 1,000,000

## Steps

legend = S the shark   ~ a smell   → a fish   3↑→ three fish, with these headings
status = Round { $round }, fish { $total }
started = The board before the first round.
swam = Each fish turns counter-clockwise until it can move, and swims one cell.
stuck = The fish swim one cell, but { $stuck ->
        [one] one has nowhere to go and stays
       *[other] { $stuck } have nowhere to go and stay
    }.
roamed = The shark makes three moves to { $cell }, and eats nothing.
ate = The shark makes three moves to { $cell }, and eats { $eaten } fish on the way, which leaves a smell.
cloned = The smell of two rounds ago is gone, and the copies appear where the fish began this round.

## Facts

fact-under_shark = the number of fish that start on the shark's cell
fact-stuck = the number of fish that cannot move
fact-eaten = the number of fish eaten in a round
fact-ties = the number of the shark's best ways
fact-turned_back = the number of ways on which the shark turns back
fact-total = the number of fish

## Pitfalls

fish-turn-clockwise-mistake = the fish turned clockwise
fish-turn-clockwise-rule = The directions are numbered clockwise, but a fish turns counter-clockwise, to the next lower number.
fish-swim-to-shark-mistake = a fish could move to the shark's cell
fish-swim-to-shark-rule = A fish avoids the shark's cell as it does a smell.
shark-never-turns-back-mistake = the shark could not enter a cell twice
shark-never-turns-back-rule = A way such as up, down, up is allowed, and can be the best.
shark-avoids-its-start-mistake = the shark could not return to the cell where it began
shark-avoids-its-start-rule = The second move may lead back to the start, and eats the fish there.
fish-counted-twice-mistake = the fish of a cell that the shark enters twice counted twice
fish-counted-twice-rule = Fish are eaten once, so count each cell of a way once.
last-of-equal-ways-mistake = the shark took the last of equally good ways
last-of-equal-ways-rule = Of equal ways the first is taken, so replace the best only with a strictly better one.
down-before-left-mistake = the shark's moves were ordered up, down, left, right
down-before-left-rule = The order is up, left, down, right.
empty-cells-smell-mistake = every cell of the shark's way smelled
empty-cells-smell-rule = Only a cell where fish were eaten smells.
smell-not-renewed-mistake = a new smell vanished together with an older one on its cell
smell-not-renewed-rule = Fish that are eaten on a smelly cell leave a fresh smell, which lasts its full time.
smell-fades-early-mistake = a smell kept the fish away for only one round
smell-fades-early-rule = A smell keeps the fish away in both of the next two rounds.
