## Input

N = the land's side N
L = the least difference L
R = the greatest difference R
too-many-days = people move for more than 2,000 days, but they never do in a legal input

## Steps

legend = 30 a country of 30 people
status = Days so far: { $days }, L = { $least }, R = { $most }
started = The populations before the first day.
opened = Borders open where the difference is from L to R, which makes { $unions ->
        [one] one union
       *[other] { $unions } unions
    }.
moved = Each country of a union gets that union's mean, rounded down.
settled = No border opens, so nobody moves again.
fact-days = the number of days
fact-unions = the number of unions on one day
fact-largest = the size of a day's largest union

## Pitfalls

gap-of-l-closed-mistake = a difference of exactly L kept a border closed
gap-of-l-closed-rule = A border opens at a difference from L to R, both included.
gap-of-r-closed-mistake = a difference of exactly R kept a border closed
gap-of-r-closed-rule = A border opens at a difference from L to R, both included.
right-and-down-only-mistake = a union spread only to the right and downwards
right-and-down-only-rule = A union can bend back up or to the left, so search in all four directions.
empty-country-skipped-mistake = a country of 0 people never joined a union
empty-country-skipped-rule = A country of 0 people is a country like any other.
compared-with-first-country-mistake = each country were compared with the one where the search began
compared-with-first-country-rule = Compare the two countries on either side of each border.
touching-unions-merge-mistake = two unions that touch were one
touching-unions-merge-rule = Only an open border joins two countries, even if each has another that is open.
one-mean-for-all-mistake = all the unions of a day shared one mean
one-mean-for-all-rule = Each union has its own total and its own mean.
one-union-a-day-mistake = only the first union moved on each day
one-union-a-day-rule = All the unions move on the same day.
unions-counted-mistake = each union added a day to the count
unions-counted-rule = A day counts once, however many unions move on it.
mean-rounded-to-nearest-mistake = the mean were rounded to the nearest number
mean-rounded-to-nearest-rule = The mean is rounded down.
