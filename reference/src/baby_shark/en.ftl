## Input

N = the board's side N

## Steps

legend = S shark   1-6 a fish of that size
legend-Prey = smaller: food
legend-Neutral = equal: can be crossed
legend-Solid = larger: blocks the way
status = Second { $time }, size { $size }, meals { $meals } of { $size }
started = The shark starts on { $cell } with size { $size }.
chose-nearest = The nearest food is on { $cell }, at distance { $distance }.
chose-by-detour = The nearest food is on { $cell }, at distance { $distance } by the way round what blocks the shark.
broke-tie = { $tied } fish are at distance { $distance }; { $in_row ->
        [one] the topmost
       *[other] of the topmost ones the leftmost
    }, on { $cell }, wins.
chose-otherwise = The shark goes for the fish on { $cell }, and counts its distance as { $distance }.
ate = The shark eats the fish on { $cell }.
grew = The shark eats the fish on { $cell }, and grows to size { $size }.
stopped = No smaller fish is left. The game ends at second { $time }.
stopped-cut-off = Smaller fish are left, but the shark gets to none. The game ends at second { $time }.

## Facts

fact-size = the shark's size
fact-fish = the size of the eaten fish
fact-distance = the distance to a meal
fact-detour = the extra length of a way round
fact-food = the number of fish that the shark could go and eat
fact-tied = the number of fish that tie for nearest
fact-in_row = the number of tied fish in the winner's row
fact-met_before = the number of tied fish that a search up, left, right, down meets before the winner

## Pitfalls

marker-is-wall-mistake = the 9 stayed on the start cell as a fish of size 9
marker-is-wall-rule = The 9 only marks where the shark starts. Set that cell to 0.
marker-eaten-mistake = a shark of size 10 could eat the 9 on its start cell
marker-eaten-rule = The shark can outgrow 9, and the 9 is no fish. Set that cell to 0.
eats-itself-mistake = a shark of size 10 ate its own 9 for ever
eats-itself-rule = The shark can outgrow 9, so keep its position off the board of fish.
first-fish-found-mistake = the shark took the first fish that an up, left, right, down search meets
first-fish-found-rule = No order of directions settles ties. Collect all the nearest fish, then take the topmost and leftmost.
first-fish-counter-clockwise-mistake = the shark took the first fish that an up, left, down, right search meets
first-fish-counter-clockwise-rule = Changing the order of directions will not help. Collect all the nearest fish, then take the topmost and leftmost.
left-before-top-mistake = the leftmost of the nearest fish came before the topmost
left-before-top-rule = Among the nearest fish the row decides first, and only then the column.
bottom-before-top-mistake = the lowest of the nearest fish won
bottom-before-top-rule = Among the nearest fish the topmost wins: the one with the smallest row.
right-before-left-mistake = the rightmost fish won a tie within a row
right-before-left-rule = Among the nearest fish in the topmost row, the leftmost wins.
column-not-compared-mistake = a tie within a row went to the fish that the search meets first
column-not-compared-rule = Compare the columns too: round a wall, the search can meet the right fish before the left one.
tie-key-times-ten-mistake = ties went to the lowest row × 10 + column
tie-key-times-ten-rule = A board has up to 20 columns, so compare the row and the column separately.
position-before-distance-mistake = the topmost fish in reach won, however far away
position-before-distance-rule = The distance decides first. Row and column only settle ties.
distance-ignores-walls-mistake = the distance were the difference in rows plus the difference in columns
distance-ignores-walls-rule = The distance is the length of the shortest path that avoids larger fish.
choice-ignores-walls-mistake = the shark chose the fish that looks nearest, whatever is in between
choice-ignores-walls-rule = The nearest fish is the one with the shortest path round larger fish.
larger-fish-crossed-mistake = the shark could swim through larger fish
larger-fish-crossed-rule = A larger fish is a wall, and food with no way to it is not eaten.
unreachable-fish-ends-game-mistake = one smaller fish out of reach ended the game
unreachable-fish-ends-game-rule = Fish out of reach are passed over. The game ends only when no food is in reach.
equal-fish-block-mistake = a fish of the shark's size were a wall
equal-fish-block-rule = The shark can swim through a fish of its own size.
equal-fish-eaten-mistake = a fish of the shark's size were food
equal-fish-eaten-rule = The shark eats only fish that are smaller than itself.
never-eats-mistake = the shark never found any food, so that the answer is always 0
never-eats-rule = The shark starts at size 2, not 1, so it can eat any fish of size 1 that it can reach.
meal-count-not-reset-mistake = the count of meals went on after the shark grows
meal-count-not-reset-rule = Each time the shark grows, its count of meals starts again from 0.
grows-a-meal-late-mistake = the shark needed one meal more than its size to grow
grows-a-meal-late-rule = The shark grows as soon as it has eaten as many fish as its size.
size-stops-at-six-mistake = the shark never grew past size 6
size-stops-at-six-rule = The shark's size has no limit, and it needs size 7 to eat a fish of size 6.
