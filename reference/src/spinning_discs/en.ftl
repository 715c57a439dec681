## Input

N = the number of discs N
M = the count M of numbers on a disc
T = the number of spins T
x = the disc number x
d = the direction d
k = the number of places k

## Steps

legend = Row i is disc i. Clockwise is to the right, and the two ends of a row are neighbours.
status = Spin { $spins }, sum { $sum }
started = The discs before the first spin.
spun-clockwise = Each disc whose number is a multiple of { $every } turns clockwise by { $places }.
spun-back = Each disc whose number is a multiple of { $every } turns counter-clockwise by { $places }.
erased = { $erased } numbers have an equal neighbour, and are erased.
levelled = No neighbours are equal. The mean is { $sum }/{ $count }: numbers above it lose 1, and those below it gain 1.
nothing-left = No number is left, so there is no mean and nothing happens.
fact-every = the x of a spin
fact-places = the k of a spin
fact-discs = the number of discs that turn together
fact-erased = the count of numbers erased at once
fact-at_seam = the count of numbers that match across places M and 1
fact-count = the count of numbers in a mean
fact-at_mean = the count of numbers that equal the mean

## Pitfalls

mean-rounded-down-mistake = the mean were rounded down
mean-rounded-down-rule = The mean is exact: 3 is below a mean of 3.5. Compare number × count with the sum.
mean-itself-raised-mistake = a number equal to the mean gained 1
mean-itself-raised-rule = A number equal to the mean stays as it is.
erased-count-in-mean-mistake = the sum were divided by N × M
erased-count-in-mean-rule = The mean is that of the numbers that are left.
erased-places-raised-mistake = an erased place were a 0 that gains 1
erased-places-raised-rule = An erased place stays empty.
erased-places-match-mistake = two erased places counted as equal neighbours
erased-places-match-rule = Only numbers that are left can be equal. If none are, they move towards the mean.
erased-pair-by-pair-mistake = each pair were erased as soon as it is found
erased-pair-by-pair-rule = Find all the equal neighbours first, and then erase them together.
disc-has-ends-mistake = places 1 and M of a disc were not neighbours
disc-has-ends-rule = A disc is a ring, so (i, 1) is beside (i, M).
last-disc-beside-first-mistake = disc N were beside disc 1
last-disc-beside-first-rule = Only the places on a disc wrap round. The discs do not.
multiples-by-doubling-mistake = only the discs x, 2x, 4x, 8x and so on turned
multiples-by-doubling-rule = Every multiple turns, 3x too: add x each time.
last-disc-never-turns-mistake = disc N never turned
last-disc-never-turns-rule = The multiples of x go up to N itself.
directions-swapped-mistake = d = 0 were counter-clockwise
directions-swapped-rule = d = 0 is clockwise, which takes place j to place j + k.
