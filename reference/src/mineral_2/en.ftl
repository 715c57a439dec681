column-bottoms-only-mistake = only the lowest cell of each column of a cluster could land
column-bottoms-only-rule = A C-shaped cluster can catch on a ledge by its upper arm, so measure the fall from every cell.
