## Input

a = the fish's number
b = the fish's direction

## Steps

legend = S→ shark and its direction   7↖ fish with its number and direction
status = Meals { $meals }, sum { $sum }
ate = { $number ->
        [0] The shark lands on the empty cell { $cell }
       *[other] The shark eats fish { $number } on { $cell }
    } and faces { $heading }.
arrival = { $other ->
        [0] moves to { $cell }
       *[other] swaps with fish { $other } on { $cell }
    }.
swam = Fish { $number } goes { $heading }, and { arrival }
turned = Fish { $number } cannot go { $faced }, so it turns to go { $heading }, and { arrival }
turned-from-shark = Fish { $number } faces the shark, so it turns to go { $heading }, and { arrival }
looked = { $options ->
        [one] The shark can go to only one cell.
       *[other] The shark can go to any of { $options } cells.
    }
faces-wall = The shark faces the wall, so it goes home.
nowhere-to-land = The shark has no fish to land on, so it goes home.

## Facts

fact-number = the fish's number
fact-steps = the length of a move of the shark, in rows and columns
fact-meals = the number of meals
fact-turns = the number of 45° turns of a fish
fact-options = the number of the shark's options
fact-ahead = the number of cells ahead of the shark

## Pitfalls

at-most-two-steps-mistake = the shark could move at most two cells
at-most-two-steps-rule = The shark can move one, two or three cells.
stops-at-empty-cell-mistake = the shark could not pass over an empty cell
stops-at-empty-cell-rule = The shark passes over empty cells. It only cannot land on one.
lands-on-empty-cell-mistake = the shark could land on an empty cell
lands-on-empty-cell-rule = The shark can only land on a cell with a fish.
nearest-fish-only-mistake = the shark always ate the nearest fish ahead
nearest-fish-only-rule = The shark may pass over fish, so every fish ahead must be tried.
greedy-choice-mistake = the shark always ate the largest fish ahead
greedy-choice-rule = A smaller fish may lead to a larger sum, so every fish ahead must be tried.
shark-keeps-direction-mistake = the shark kept its first direction for ever
shark-keeps-direction-rule = The shark takes the direction of each fish that it eats.
turn-not-kept-mistake = a fish went back to its old direction after moving
turn-not-kept-rule = A fish keeps the direction that it turned to.
directions-not-swapped-mistake = two fish swapped their numbers but left their directions behind
directions-not-swapped-rule = When two fish swap places, each takes its own direction along.
turns-clockwise-mistake = the fish turned clockwise
turns-clockwise-rule = A fish turns counter-clockwise, which is to the next code.
turns-add-up-mistake = a fish turned by 45°, then 90°, then 135° and so on
turns-add-up-rule = Each turn is 45°. Add the loop's counter to the original direction, not to the one already turned.
at-most-five-turns-mistake = a fish gave up after five turns
at-most-five-turns-rule = A fish in a corner beside the shark may need six turns. Try all eight directions.
last-fish-never-moves-mistake = fish 16 never moved
last-fish-never-moves-rule = Every living fish from 1 to 16 moves, the last one too.
fish-avoid-empty-cells-mistake = a fish could not move to an empty cell, such as one that the shark has left
fish-avoid-empty-cells-rule = Only the shark's cell and the outside are closed to a fish. Clear the shark's mark when it moves on.
fish-ignore-shark-mistake = a fish could move onto the shark's cell
fish-ignore-shark-rule = A fish turns away from the shark as it does from a wall.
start-cell-stays-closed-mistake = the top left cell stayed closed to the fish for ever
start-cell-stays-closed-rule = The top left cell is open like any other once the shark has left it.
eaten-fish-still-moves-mistake = an eaten fish went on moving and swapping
eaten-fish-still-moves-rule = An eaten fish is gone. Skip its number when the fish move.
meal-not-undone-mistake = a fish eaten in one branch of the search stayed eaten in the next
meal-not-undone-rule = Each of the shark's options starts from the same board. Put the fish back after trying it.
moves-not-undone-mistake = the fish's moves in one branch of the search carried over to the next
moves-not-undone-rule = Each of the shark's options starts from the same board. Search on a copy, or undo every move.
turns-not-undone-mistake = the fish's turns in one branch of the search carried over to the next
turns-not-undone-rule = Directions must be restored too. A shallow copy of the board still shares its fish.
first-meal-not-counted-mistake = the first fish did not count
first-meal-not-counted-rule = The fish on the top left cell is part of the sum.
ends-only-facing-wall-mistake = a line counted only if it ends with the shark right at a wall
ends-only-facing-wall-rule = The hunt also ends when only empty cells lie ahead, and that sum counts too.
three-empty-cells-not-an-end-mistake = a line counted only if one of the shark's three steps leaves the board
three-empty-cells-not-an-end-rule = With three empty cells ahead the hunt ends too, and that sum counts.
