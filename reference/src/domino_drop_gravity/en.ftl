tiles-fall-alone-mistake = the two tiles of a domino fell separately
tiles-fall-alone-rule = A domino falls as one piece, and stops when either tile is stopped.
blocks-fall-one-cell-mistake = a block fell one cell at most
blocks-fall-one-cell-rule = A block falls until a tile or the edge stops it.
no-chain-reaction-mistake = a line that falling blocks fill stayed where it is
no-chain-reaction-rule = Clear and let fall again, until no line is full.
falls-between-full-lines-mistake = blocks fell after the first of two full lines has gone
falls-between-full-lines-rule = All the full lines vanish before anything falls.
