//! The coach's tool: it checks, generates, grades, stress-tests and exports the 13 problems.

#![expect(dead_code, reason = "the other subcommands use these")]

mod checker;
mod commands;
mod dice;
mod problems;
mod text;

fn main() -> std::process::ExitCode {
    commands::main()
}
