//! The command line, and a module for each subcommand.

mod check;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::Parser;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::dice::Size;
use crate::problems::{PROBLEMS, Problem};

/// Checks, generates, grades, stress-tests and exports the searchbook problems
#[derive(Parser)]
#[command(name = "judge", version)]
enum Command {
    /// Accept any right answer, as a testlib checker
    Check(check::Arguments),
    /// Print a valid input
    Gen {
        #[arg(value_name = "NAME", value_parser = problem_name())]
        problem: &'static Problem,
        /// The same seed always gives the same input; six in a row give every kind
        #[arg(long, value_name = "S")]
        seed: u64,
        #[arg(long, default_value = "small")]
        size: Size,
    },
}

fn problem_name() -> impl TypedValueParser<Value = &'static Problem> {
    PossibleValuesParser::new(PROBLEMS.iter().map(|problem| problem.name))
        .map(|name| Problem::named(&name).expect("it is one of the names"))
}

pub fn main() -> ExitCode {
    match Command::parse() {
        Command::Check(arguments) => check::main(&arguments),
        Command::Gen { problem, seed, size } => {
            let written = io::stdout().write_all(problem.generate(seed, size).text.as_bytes());
            ExitCode::from(u8::from(written.is_err()))
        }
    }
}
