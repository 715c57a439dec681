#!/bin/sh
# Outlives gridfuzz by a moment, to kill its process groups and remove the folders given as
# arguments. Standard input lists the groups: "TICKET GROUP" adds one and "TICKET" drops it.
# The input ends when gridfuzz does, however that happens.

trap '' HUP INT QUIT TERM
groups=
while read -r ticket group; do
    if [ -n "$group" ]; then
        groups="$groups $ticket:$group"
    else
        kept=
        for entry in $groups; do
            [ "${entry%:*}" = "$ticket" ] || kept="$kept $entry"
        done
        groups=$kept
    fi
done

for entry in $groups; do
    kill -s KILL -- "-${entry#*:}"
done
PATH=/usr/bin:/bin:$PATH
# A dying process may still add a file, and a program may have taken permissions away.
rm -rf -- "$@" || { sleep 1; chmod -R u+rwx -- "$@"; rm -rf -- "$@"; }
