## Input

N = the room's side N
pupil = the pupil's number
liked = the liked pupil's number
likes-others = no pupil likes themselves

## Steps

legend = 7 the seat of pupil 7
status = Contentment so far: { $total }
started = Every seat is free.
seated-by-friends = Pupil { $pupil } takes { $cell }, the one free seat with the most liked neighbours: { $friends }.
seated-by-room = Several seats have the most liked neighbours, { $friends }. Pupil { $pupil } takes { $cell }, which has the most free ones: { $free }.
seated-by-place = Several seats tie on liked neighbours ({ $friends }) and free ones ({ $free }). Pupil { $pupil } takes the first by row and column, { $cell }.
counted = Pupil { $pupil } likes { $friends } of the neighbours, which adds { $points }.
fact-pupil = a pupil's number
fact-friends = the number of liked neighbours
fact-free = the number of free seats beside the chosen one

## Pitfalls

best-starts-at-zero-mistake = a seat with no liked neighbour and no free one could never be chosen
best-starts-at-zero-rule = The best seat can have 0 of both, so start the best counts at -1.
free-count-not-reset-mistake = the record of free neighbours were kept when a seat with more liked ones is found
free-count-not-reset-rule = When a seat takes the lead, take both of its counts.
free-seats-ignored-mistake = free neighbours did not break a tie
free-seats-ignored-rule = Among seats with the most liked neighbours, that with the most free ones wins.
wall-counts-as-free-mistake = the cells beyond the wall were free seats
wall-counts-as-free-rule = Only cells inside the room count, so do not count a border of zeros.
room-before-friends-mistake = free neighbours mattered more than liked ones
room-before-friends-rule = Liked neighbours come first, and free ones only break a tie.
counted-on-sitting-down-mistake = contentment were counted as each pupil sits down
counted-on-sitting-down-rule = Count it when everybody is seated, since a liked pupil may come later.
