#!/usr/bin/env bash
# Runs cargo-mutants on the solvers. A mutant counts as caught only if the first 1,000 inputs of a
# hunt of its own problem show it. Arguments go to `cargo mutants`.
set -uo pipefail
cd "$(dirname "$0")/.." || exit
# Building dominates, and only the reference needs optimizing.
export CARGO_PROFILE_DEV_OPT_LEVEL=0 RUST_BACKTRACE=0
# A mutant may allocate without end.
ulimit -v 16000000

for file in solvers/src/*.rs; do
    module=$(basename "$file" .rs)
    problem=${module//_/-}
    # Code that the solvers share is tried on them all.
    filter=$([[ -d reference/src/$module ]] && echo "$problem")::solver_agrees
    mkdir -p "mutants.out/$module"
    cargo mutants -p gridfuzz-solvers -f "$file" -f "solvers/src/$module/*.rs" \
        --output "mutants.out/$module" --baseline skip --timeout 20 \
        --test-package gridfuzz-harness --cargo-arg=--test=problems "$@" -- -- "$filter"
done
wc -l mutants.out/*/mutants.out/{caught,timeout,missed}.txt
