## Input

N = the number of rows N
M = the number of columns M
D = the archers' range D

## Steps

legend = A-C archers   e enemy   x killed   # castle
status = Round { $round }, kills { $kills }
placed = The archers stand under columns { $a }, { $b }, { $c }, with range { $range }.
held-fire = { $archer } has no target.
aimed = { $archer } aims at { $cell }, { $tied ->
        [one] { $distance } away
       *[other] { $passed ->
            [0] the leftmost
           *[other] which is not the leftmost
        } of { $tied } enemies { $distance } away
    }.
shot = { $fallen ->
        [one] The target falls.
       *[other] The { $fallen } targets fall together.
    }
shared = { $arrows } arrows fly, but a target is shared, so only { $fallen ->
        [one] one enemy falls
       *[other] { $fallen } enemies fall
    }.
advanced = The enemies move down a row.
escaped = The enemies move down a row. { $count ->
        [one] One leaves the field, and is no kill.
       *[other] { $count } leave the field, and are no kills.
    }

## Facts

fact-distance = the distance to a target
fact-aside = the number of columns between an archer and its target
fact-tied = the number of enemies that tie for nearest
fact-lower_left = the number of enemies in range that are below a target and to its left
fact-enemies = the number of enemies
fact-arrows = the number of arrows in one round
fact-fallen = the number of kills in one round
fact-round = the round of a kill
fact-count = the number of enemies that leave the field together
fact-a = the first archer's column
fact-c = the last archer's column

## Pitfalls

target-removed-at-once-mistake = each target fell before the next archer aims
target-removed-at-once-rule = All three archers aim on the same board, so several may choose one enemy. Remove the targets afterwards.
shared-target-counted-twice-mistake = every arrow were a kill, even on a shared target
shared-target-counted-twice-rule = An enemy that several archers hit counts once.
idle-archer-ends-volley-mistake = an archer without a target stopped those to its right from shooting
idle-archer-ends-volley-rule = Each archer shoots whether or not the others have a target.
idle-archer-hits-corner-mistake = an archer without a target shot the top left cell
idle-archer-hits-corner-rule = An archer with no enemy in range does not shoot. Index (0, 0) is a real cell, so it cannot stand for "none".
ties-to-the-right-mistake = the rightmost of the nearest enemies were shot
ties-to-the-right-rule = Of several nearest enemies, the leftmost is shot.
ties-to-lowest-row-mistake = the lowest of the nearest enemies were shot
ties-to-lowest-row-rule = Of several nearest enemies, the leftmost is shot, even if another is in a lower row.
ties-to-highest-row-mistake = the highest of the nearest enemies were shot
ties-to-highest-row-rule = Of several nearest enemies, the leftmost is shot, even if a scan from the top meets another first.
ties-to-last-scanned-mistake = the last of the nearest enemies in reading order were shot
ties-to-last-scanned-rule = When distances are equal, compare the columns: the leftmost is shot.
search-left-right-up-mistake = the target were the first enemy that a search left, right and then up meets
search-left-right-up-rule = Of several nearest enemies, the leftmost is shot. A breadth-first search must go left, up and then right.
nearest-row-before-distance-mistake = an enemy in a lower row came before a nearer one
nearest-row-before-distance-rule = The nearest enemy in range is shot, whichever row it is in.
leftmost-before-nearest-mistake = the leftmost enemy in range were shot, however far
leftmost-before-nearest-rule = Distance comes first. The column only breaks a tie.
range-exclusive-mistake = an enemy exactly D away were out of range
range-exclusive-rule = An archer reaches every enemy at distance D or less.
range-one-longer-mistake = the range were D + 1
range-one-longer-rule = Distance counts from the archer's own cell under the field, so the cell just above it is 1 away.
euclidean-distance-mistake = distance were measured along a straight line
euclidean-distance-rule = The distance is the difference in rows plus the difference in columns.
field-not-restored-mistake = only the first placement met any enemies
field-not-restored-rule = Every placement starts from the field as it was given. Play on a deep copy.
first-column-unused-mistake = no archer could stand under the first column
first-column-unused-rule = An archer may stand under any of the M columns, the first one too.
last-column-unused-mistake = no archer could stand under the last column
last-column-unused-rule = An archer may stand under any of the M columns, the last one too.
archers-among-n-columns-mistake = the archers chose among N columns
archers-among-n-columns-rule = The field has N rows and M columns, so the archers choose among M places.
m-rounds-mistake = the game lasted at most M rounds
m-rounds-rule = The top row takes N rounds to leave the field, and N may be more than M.
last-round-skipped-mistake = the game ended after N - 1 rounds
last-round-skipped-rule = In round N the top row's enemies stand in the bottom row, and can still be shot.
enemies-move-first-mistake = the enemies moved before the first shot
enemies-move-first-rule = In each round the archers shoot first, and then the enemies move.
castle-row-in-play-mistake = an enemy in the castle's row could still be shot
castle-row-in-play-rule = An enemy that moves into the castle's row is gone at once.
top-row-not-cleared-mistake = the top row's enemies left copies behind when they move
top-row-not-cleared-rule = After the enemies move down, the top row is empty.
removal-skips-next-enemy-mistake = the enemy listed after one that leaves the field did not move
removal-skips-next-enemy-rule = Every enemy moves in every round. Removing from a list while looping over it skips the next item.
range-capped-at-n-mistake = no arrow flew further than N
range-capped-at-n-rule = Columns count towards the distance too, so an enemy in range may be more than N away.
archers-share-visited-mistake = an archer's search could not enter the cells that an earlier archer's had visited
archers-share-visited-rule = Each archer looks for its target afresh. Clear the visited array for every archer.
