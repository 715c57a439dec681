## Input

r = the row r
c = the column c
k = the number k

## Steps

legend = 7 a number of the array, blank for 0
legend-Actor = the cell (r, c)
status = Second { $time }, waiting for { $wanted } on { $target }
started = The array before the first operation.
sorted-rows = Operation R: each row becomes its numbers with their counts, the rarest first. The array is now { $rows } × { $columns }.
sorted-columns = Operation C: each column becomes its numbers with their counts, the rarest first. The array is now { $rows } × { $columns }.
found = The cell { $cell } holds { $wanted }.
gave-up = The time is up, and the cell has never held the number.

## Facts

fact-rows = the number of rows
fact-columns = the number of columns
fact-lost = the number of rows or columns lost in one operation
fact-time = the second in which k appears
fact-wanted = the number k that appears

## Pitfalls

ninety-nine-seconds-mistake = the 100th second did not count
ninety-nine-seconds-rule = The array after 100 operations is checked too, so the answer can be 100.
hundred-and-one-seconds-mistake = a 101st second were allowed
hundred-and-one-seconds-rule = If 100 operations are not enough, the answer is -1.
start-not-checked-mistake = the array were first checked after one operation
start-not-checked-rule = If the cell holds k from the start, the answer is 0.
square-sorts-columns-mistake = a square array got operation C
square-sorts-columns-rule = With as many rows as columns, the operation is R.
operations-alternate-mistake = R and C simply took turns
operations-alternate-rule = The array's shape decides each operation, so the same one can come twice in a row.
old-tail-kept-mistake = a line that gets shorter kept its old numbers at the end
old-tail-kept-rule = Everything after a line's new pairs is 0.
stops-at-a-zero-mistake = a line ended at its first 0
stops-at-a-zero-rule = A 0 can stand in the middle of a line. Skip it, and count what follows.
zeros-counted-mistake = 0 were counted like any number
zeros-counted-rule = A 0 is only filling, and gets no pair.
hundred-not-counted-mistake = the number 100 were left out of the counts
hundred-not-counted-rule = The numbers go up to 100, so a table of counts needs 101 entries.
sorted-by-number-mistake = the pairs were sorted by number alone
sorted-by-number-rule = The pairs are sorted by count first, and by number only among equal counts.
larger-number-first-mistake = the larger of two equally frequent numbers came first
larger-number-first-rule = Among equal counts, the smaller number comes first.
