## Each completes "Wrong only when"

both = { $one }, and { $other }
on-best = { $clause } under the best choices
happens = the game has { $times ->
        [one] a step
       *[other] { $times } or more steps
    } like "{ $caption }"
never = the game has no step like "{ $caption }"
in-step = { $clause } in a step like "{ $caption }"
reaches = { $what } is { $bound } or { $sign ->
        [1] more
       *[other] less
    }
heads = the direction is { $way }
oblong = the board is not square
square = the board is square

## What a threshold is of

Row = the row
Column = the column
answer = the right answer
