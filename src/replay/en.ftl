step = Step { $step } of { $last }
case = Case #{ $number }
answer = Answer
right-rules = Right rules
mistaken-rules = With the mistake
part-here = They part here
right-game = This is the game by the right rules, not a trace of your program. Print your program's state at each step, and compare.
comes-out-otherwise = The same step comes out otherwise.
total-differs = It has "{ $mistaken }", not "{ $right }".
size-differs = The board is { $mistaken }, not { $right }.
cell-differs = { $cell } holds { $mistaken }, where it should hold { $right }.
label = "{ $label }"
no-label = nothing
more-cells-differ = { $count ->
        [one] One more cell differs.
       *[other] { $count } more cells differ.
    }
already-over = This game is already over.

mark-Focus = chosen or changed
mark-Option = could be chosen
mark-Hit = hit
mark-Trail = passed or left

windowed = The board is { $rows } by { $columns }, so only the part around the action is drawn. --all draws it whole.
folded-quiet = ... { $count } uneventful { $count ->
        [one] step
       *[other] steps
    } (--all shows every step)
folded-alike = ... { $count } { $count ->
        [one] step
       *[other] steps
    } alike on both sides (--all shows every step)
folded = ... { $count } more { $count ->
        [one] step
       *[other] steps
    } (--all shows every step)

part = The two games part at step { $step }, and their answers differ.
part-harmlessly = The two games part at step { $step }, but on this input the answer is the same.
part-for-ever = The two games part at step { $step }. The mistaken one never ends, so only its beginning is shown.
only-answers-part = Every step shown is the same in both games. Only the answers differ.
never-part = The two games never part: this input does not show the mistake.
