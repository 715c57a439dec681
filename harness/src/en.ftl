unknown-problem = there is no problem "{ $name }". `gridfuzz list` shows them all
mistyped-problem = there is no problem "{ $name }". Did you mean "{ $nearest }"?
case-count = the number of cases T
in-case = case { $case }, { $error }
