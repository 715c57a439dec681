## Input

N = the side N
M = the number of spells M
d = the direction d
s = the distance s
shark-in-centre = the shark's cell in the centre is 0
no-gaps = along the spiral no marble comes after an empty cell
no-four-alike = along the spiral no four marbles in a row have one number
some-marble = a board without marbles is left out, since the statement does not say whether it can occur

## Steps

legend = S the shark   1-3 a marble. The spiral goes left from the shark, then down, right and up
status = Spell { $spell }, score { $score }
started = The marbles before the first spell.
missed = Ice flies { $heading } as far as { $distance }, and hits no marble.
struck = Ice flies { $heading } as far as { $distance }, and destroys { $destroyed ->
        [one] one marble
       *[other] { $destroyed } marbles
    }. The others will close up.
exploded = Wave { $wave }: with the gaps closed, { $groups ->
        [one] one group of four or more explodes
       *[other] { $groups } groups of four or more explode at once
    }.
regrouped = Each group becomes two marbles, its length and its number. That makes { $marbles }.
overflowed = Each group becomes two marbles, its length and its number. The last { $lost } do not fit, and are lost.
emptied = No marble is left.

## Facts

fact-marbles = the number of marbles
fact-distance = the distance of a spell
fact-destroyed = the number of marbles that one spell destroys
fact-wave = the number of waves of explosions after one spell
fact-groups = the number of groups that explode at once
fact-longest = the length of a group that explodes
fact-at_start = the number of exploding groups that begin on cell 1
fact-at_end = the number of exploding groups that hold the last marble
fact-lost = the number of marbles that do not fit

## Pitfalls

left-and-right-swapped-mistake = direction 3 were right and 4 were left
left-and-right-swapped-rule = The directions are 1 up, 2 down, 3 left and 4 right.
struck-marbles-score-mistake = the marbles that the ice destroys scored too
struck-marbles-score-rule = Only marbles that explode score.
one-wave-only-mistake = marbles exploded only once for each spell
one-wave-only-rule = Close the gaps and look again, until nothing explodes.
last-group-never-explodes-mistake = the last group of the spiral could not explode
last-group-never-explodes-rule = After the loop over the marbles, check the group that is still open.
gaps-close-after-each-group-mistake = the gaps closed after each single group
gaps-close-after-each-group-rule = All groups of four or more explode together, and only then do the marbles move.
five-needed-mistake = it took five marbles to explode
five-needed-rule = Four in a row are enough.
every-marble-scores-1-mistake = every marble that explodes scored 1
every-marble-scores-1-rule = A marble scores its own number.
last-group-dropped-mistake = the last group vanished when the marbles change
last-group-dropped-rule = The last group becomes two marbles like any other.
number-before-length-mistake = a group became its number and then its length
number-before-length-rule = The length comes first, and then the number.
last-cell-left-empty-mistake = no new marble could go on the last cell
last-cell-left-empty-rule = There is room for N² - 1 marbles, the last of them on (1, 1).
one-marble-too-many-kept-mistake = there were room for N² marbles
one-marble-too-many-kept-rule = The shark takes a cell, so only N² - 1 marbles fit.
