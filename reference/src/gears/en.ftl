## Input

K = the number of turns K
gear = the gear's number
way = the direction

## Steps

legend = 1-4 the middle of a gear   N a tooth with a north pole   S one with a south pole
status = Turn { $command }
started = The gears before the first turn. Each one's right tooth touches the next one's left tooth, and unlike poles there pass a turn on.
turning = { $way ->
        [1] clockwise
       *[other] counter-clockwise
    }
ordered = Gear { $gear } is to turn { turning }. { $turning ->
        [one] It drives no other gear.
       *[other] The turn is passed on, so { $turning } gears turn.
    }
turned = Gear { $gear } turns { turning }.
scored = The south poles on top score { $score } in all.

## Facts

fact-gear = the gear's number
fact-way = the direction (1 is clockwise)
fact-turning = the number of gears that turn together
fact-to_left = the number of gears driven to the left
fact-to_right = the number of gears driven to the right

## Pitfalls

poles-read-after-turning-mistake = the touching poles were compared after a gear has turned
poles-read-after-turning-rule = Compare all the touching poles first, and only then turn the gears.
turn-passes-still-gear-mistake = a turn passed on beyond a gear that stands still
turn-passes-still-gear-rule = A gear that does not turn drives nothing, so stop there.
only-neighbours-turn-mistake = a turn reached only the gears next to the chosen one
only-neighbours-turn-rule = A gear that is driven drives its other neighbour in the same way.
first-gear-never-driven-mistake = no gear could drive gear 1
first-gear-never-driven-rule = A turn passes leftwards all the way to gear 1.
way-not-reset-between-sides-mistake = the gears on the right went on from the direction of the last one on the left
way-not-reset-between-sides-rule = Each side starts from the chosen gear's own direction.
way-reversed-once-mistake = every driven gear turned against the chosen one
way-reversed-once-rule = The direction is reversed at each gear, so the next but one turns as the chosen one does.
equal-poles-drive-mistake = a gear drove its neighbour when their poles are the same
equal-poles-drive-rule = A neighbour turns only if the touching poles differ.
far-teeth-compared-mistake = a gear's left tooth touched its right neighbour
far-teeth-compared-rule = Counted from 0 at the top, a gear's tooth 2 touches tooth 6 of the gear on its right.
ways-swapped-mistake = 1 were counter-clockwise and -1 clockwise
ways-swapped-rule = 1 is clockwise: the last tooth of the list becomes the first.
scores-one-to-four-mistake = the gears scored 1, 2, 3 and 4
scores-one-to-four-rule = A south pole on top scores 1, 2, 4 and 8, from left to right.
