# `just` lists the recipes. Paths are taken from the folder that you call it in.

set positional-arguments

manifest := quote(justfile_directory() / "Cargo.toml")
judge := "cargo run --quiet --release --manifest-path " + manifest + " --package searchbook-judge --"

[private]
default:
    @just --justfile {{ quote(justfile()) }} --list --unsorted

# Accept any right answer: just check ex4_1 a.in student.out a.out
[no-cd, no-exit-message]
check name input output answer:
    @{{ judge }} check "$@"

# Print a valid input: just gen ex4_1 --seed 7 --size medium
[no-cd, no-exit-message]
gen name *options:
    @{{ judge }} gen "$@"
