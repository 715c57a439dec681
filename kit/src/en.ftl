unreadable = it cannot be read: { $cause }
too-large = it is over { $limit } MiB, far more than any legal input
on-line = line { $line }: { $reason }
not-in-range = { $what } is "{ $found }", but it must be a whole number from { $least } to { $most }
not-an-option = { $what } is "{ $found }", but it must be one of { $options }
not-rising = { $what } is { $found }, but it must be greater than the one before it, { $previous }
not-distinct = entry { $item } has "{ $found }" like an earlier one, but no two may have the same
breaks-rule = it reads "{ $found }", but { $rule }
cell-breaks-rule = { $what } is "{ $found }", but { $rule }
wrong-count = the number of cells that hold "{ $values }" is { $found }, but it must be { $least }
count-not-in-range = the number of cells that hold "{ $values }" is { $found }, but it must be from { $least } to { $most }
wrong-symbol = { $what } has "{ $found }", but only { $options } are allowed
wrong-length = { $what } has length { $found }, but it must have length { $length }
missing = the input ends here, but { $what } is missing
surplus = "{ $found }" is surplus: the input was already complete. Check the counts above it, or label it if it is the answer ("answer: 5")
second-input = the input ends here, and another seems to follow. Give one at a time
after-heading = { $error } (line { $line }, "{ $heading }", was taken for a heading)

## What an error calls a value

value = { $item ->
        [0] { $name }
       *[other] { $name } of entry { $item }
    }
row = the row
column = the column
height = the height
cell = the cell in row { $row }, column { $column }
grid-row = row { $row }

## Replays

Up = up
UpRight = up and right
Right = right
DownRight = down and right
Down = down
DownLeft = down and left
Left = left
UpLeft = up and left
answered = The answer is { $answer }.
answered-at-length = The game is over, and this gives the answer.
answered-nothing = The game is over, and nothing is printed.
unbeaten = No other choice does better, so the answer is { $answer }.
beaten = These choices score { $score }. Others do better, so the answer is { $answer }.
in-vain = These choices do not succeed. The answer is { $answer }.
