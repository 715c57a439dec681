## Input

N = the side N
M = the number of fireballs M
K = the number of moves K
m = the mass m
s = the speed s
d = the direction d

## Steps

legend = 7→2 a fireball of mass 7, heading right at speed 2   7↑→↓←2 four such, one for each arrow
status = Move { $moves }, mass { $total }
started = The fireballs before the first move.
flew = The fireballs fly. One that leaves the board comes back on the other side.
split = On { $cells ->
        [one] one cell
       *[other] { $cells } cells
    } fireballs merge, and split into four.
burnt-out = On { $cells ->
        [one] one cell
       *[other] { $cells } cells
    } fireballs merge, and split into four. On { $vanished } the parts have no mass, and vanish.

## Facts

fact-balls = the number of fireballs
fact-cells = the number of cells where fireballs merge in one move
fact-crowd = the number of fireballs on one cell
fact-mixed = the number of cells where odd and even directions meet
fact-vanished = the number of cells where fireballs vanish in one move

## Pitfalls

speed-stored-modulo-n-mistake = each speed were replaced by its remainder modulo N
speed-stored-modulo-n-rule = The remainder will do for a move, but a merge takes the mean of the real speeds.
negative-place-mirrored-mistake = a row or column that is still negative after adding N just lost its sign
negative-place-mirrored-rule = A speed can be many times N, so take it modulo N for the move.
parity-of-the-sum-mistake = an even sum of directions meant that all are odd or all even
parity-of-the-sum-rule = Look at each direction: 1, 1 and 2 have an even sum, but are mixed.
all-odd-is-mixed-mistake = the parts flew diagonally when all the directions are odd
all-odd-is-mixed-rule = All odd gives 0, 2, 4 and 6, just as all even does.
only-last-pair-compared-mistake = only the last two directions on a cell were compared
only-last-pair-compared-rule = All the directions on the cell must be odd, or all even.
each-mass-divided-mistake = each mass were divided by 5 before they are added
each-mass-divided-rule = Add the masses first, and divide once.
speed-divided-by-four-mistake = the sum of the speeds were divided among the four parts
speed-divided-by-four-rule = Divide it by the number of fireballs that merge.
massless-fireballs-stay-mistake = fireballs of mass 0 flew on
massless-fireballs-stay-rule = They vanish. Otherwise they would make others merge and lose mass.
