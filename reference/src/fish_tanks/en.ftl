## Input

N = the number of tanks N
K = the spread K
not-yet-level = tanks that already differ by at most K are left out, since no sample shows whether their answer is 0 or 1

## Steps

legend = 12 the fish in a tank, seen from the side
status = Round { $round }, spread { $spread }
started = The tanks stand in a row.
fed = The fewest fish in a tank is { $fewest }, and { $fed ->
        [one] one tank gets
       *[other] { $fed } tanks each get
    } one more.
rolled = The tanks on the left are lifted, turned a quarter clockwise, and put on the rest.
shared = A fifth of each difference passes between tanks that touch: { $moved } fish in all.
lined-up = The stacks are put in a row from the left, each from the floor up.
folded = The left half makes a half turn, onto the right half.
levelled = The fullest and the emptiest tank now differ by K or less.

## Facts

fact-spread = the spread at the start
fact-fewest = the fewest fish in a tank
fact-fed = the number of tanks that get a fish in one round
fact-is_flush = the number of rolls that cover the whole floor
fact-moved = the number of fish that pass between tanks at once
fact-slack = how far the last spread is below K

## Pitfalls

one-tank-fed-mistake = only one of the emptiest tanks got a fish
one-tank-fed-rule = Every tank with the fewest fish gets one.
exact-fit-not-rolled-mistake = the lifted tanks needed a spare tank on the floor
exact-fit-not-rolled-rule = They are still lifted if they cover the rest of the floor exactly.
rolled-counter-clockwise-mistake = the lifted tanks turned counter-clockwise
rolled-counter-clockwise-rule = They turn clockwise: the rightmost stack comes to lie lowest.
shared-one-by-one-mistake = each pair of tanks shared after the one before it
shared-one-by-one-rule = Work out every flow from the old numbers, and then apply them all.
negative-difference-floored-mistake = a negative difference were rounded away from 0
negative-difference-floored-rule = Divide the size of the difference. In Python, -1 // 5 is -1.
difference-of-five-ignored-mistake = a difference of exactly 5 moved no fish
difference-of-five-ignored-rule = A difference of 5 moves one fish.
lined-up-from-the-top-mistake = each stack were put in the row from the top down
lined-up-from-the-top-rule = The lowest tank of a stack comes first.
fold-only-mirrors-mistake = the second fold swapped only left and right
fold-only-mirrors-rule = A half turn swaps top and bottom as well.
spread-must-be-below-k-mistake = the spread had to be less than K
spread-must-be-below-k-rule = A spread of exactly K is enough.
