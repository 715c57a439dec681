## Input

N = the number of rows N
M = the number of columns M
walled = the whole rim of the board is "#"

## Steps

legend = R red marble   B blue marble   O hole   # wall
status = Tilt { $tilts }
started = The board before the first tilt.
rolled = The board tilts { $heading }, and the marbles roll as far as they can.
touched = The board tilts { $heading }. The marble behind comes to rest against the one in front.
red-fell = The board tilts { $heading }, and the red marble falls into the hole.
blue-fell = The board tilts { $heading }, and the blue marble falls into the hole.
both-fell = The board tilts { $heading }, and both marbles are in the hole.

## Facts

fact-tilts = the number of tilts
fact-red = the distance that the red marble rolls
fact-blue = the distance that the blue marble rolls

## Pitfalls

eleven-tilts-mistake = an eleventh tilt were allowed
eleven-tilts-rule = If ten tilts are not enough, the answer is -1.
nine-tilts-mistake = the tenth tilt did not count
nine-tilts-rule = Ten tilts are allowed, so the answer can be 10.
no-limit-on-tilts-mistake = any number of tilts were allowed
no-limit-on-tilts-rule = If ten tilts are not enough, the answer is -1.
both-falling-wins-mistake = it were a success when both marbles fall in one tilt
both-falling-wins-rule = A tilt in which the blue marble falls is a failure, whatever the red one does.
red-first-wins-mistake = a tilt were over as soon as the red marble falls
red-first-wins-rule = The blue marble rolls on after the red one has fallen. If it falls too, the tilt is a failure.
blue-may-fall-mistake = the game went on after the blue marble has fallen
blue-may-fall-rule = Once the blue marble has fallen, that series of tilts has failed.
marbles-share-a-cell-mistake = both marbles could stand on one cell
marbles-share-a-cell-rule = The marble behind stops one cell before the one in front.
red-rolls-first-mistake = the red marble rolled before the blue one moves out of its way
red-rolls-first-rule = The marbles roll at once, so the one behind follows the one in front.
wrong-marble-steps-back-mistake = the marbles changed places when they roll together
wrong-marble-steps-back-rule = The marble that has rolled further was behind, so it is the one that stops a cell short.
only-red-remembered-mistake = a position were the same whenever the red marble is on the same cell
only-red-remembered-rule = A position is the cells of both marbles together. A tilt that moves only the blue one can matter.
