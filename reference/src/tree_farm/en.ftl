## Input

N = the side N
M = the number of trees M
K = the number of years K
z = the age z

## Steps

legend = /5 a cell with 5 food   7/5 and a tree of age 7   7+2/5 and two more trees, none older
status = Year { $year }, trees { $trees }
started = The trees are planted, and every cell has 5 food.
grew = Spring: from the youngest up, each tree eats its age and grows a year older. One that finds too little dies.
rotted = Summer: each tree that has died gives its cell half its age as food, rounded down.
seeded = Autumn: each tree whose age is a multiple of 5 puts a tree of age 1 on the eight cells around it.
fertilized = Winter: each cell gets its food from A.

## Facts

fact-oldest = the age of the oldest tree
fact-crowd = the number of trees that eat on one cell
fact-dead = the number of trees that die on one cell in a year
fact-parents = the number of trees that seed from one cell in a year

## Pitfalls

x-is-the-column-mistake = a tree's x were its column
x-is-the-column-rule = In a tree's position (x, y), x is the row and y is the column.
starts-with-the-supply-mistake = each cell started with its food from A
starts-with-the-supply-rule = Every cell starts with 5. A is only what each winter adds.
saplings-eat-last-mistake = the older trees of a cell ate first
saplings-eat-last-rule = The youngest tree eats first, so new trees go to the front of the list.
just-enough-starves-mistake = a tree died when the food equals its age
just-enough-starves-rule = A tree dies only if the food is less than its age.
rots-in-spring-mistake = a dead tree became food while the others are still eating
rots-in-spring-rule = Dead trees become food in summer, after every tree has had its turn.
starving-tree-eats-mistake = a starving tree ate what is left
starving-tree-eats-rule = A tree that dies eats nothing, and the food stays on its cell.
ages-summed-then-halved-mistake = the ages of the dead trees were added up before halving
ages-summed-then-halved-rule = Each dead tree's age is halved and rounded down by itself.
only-first-dead-rots-mistake = only the first tree to die on a cell became food
only-first-dead-rots-rule = Once one tree starves so do all the older ones, and each of them becomes food.
one-parent-per-cell-mistake = a cell seeded only once, however many of its trees are of age
one-parent-per-cell-rule = Each tree whose age is a multiple of 5 seeds by itself.
seeds-only-at-five-mistake = a tree seeded only at age 5
seeds-only-at-five-rule = A tree seeds at every multiple of 5.
four-neighbours-mistake = a tree seeded only the four cells at its sides
four-neighbours-rule = A tree seeds all eight cells around it.
