//! Grades a student's program on one test. `run` and `stress` share this, and its options.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result};
use serde_json::json;

use crate::cases::Test;
use crate::checker::Fault;
use crate::problems::Problem;
use crate::runner::{Limits, MIB, Program, Verdict};
use crate::text::{decode, first_difference, first_different_line};

/// Twice the expected answer is allowed too, if that is more.
const OUTPUT_LIMIT: u64 = 64 * MIB;

#[derive(clap::Args)]
pub struct Options {
    #[arg(value_name = "NAME", value_parser = crate::commands::problem_name())]
    pub problem: &'static Problem,
    /// Take the tests from this folder: each .in file with its .out or .ans
    #[arg(long, value_name = "DIR")]
    pub data: Option<PathBuf>,
    /// Processor time for each test
    #[arg(long, value_name = "SECONDS", default_value = "1", value_parser = seconds)]
    time_limit: Duration,
    /// Peak memory for each test
    #[arg(long, value_name = "MIB", default_value_t = 256)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=1 << 20))]
    memory_limit: u64,
    /// The program reads NAME.in and writes NAME.out
    #[arg(long)]
    files: bool,
    /// Accept whatever the checker accepts, not only the expected answer
    #[arg(long)]
    any: bool,
    /// Print the result as JSON
    #[arg(long)]
    pub json: bool,
    /// The program to grade, with its arguments
    #[arg(last = true, required = true, value_name = "COMMAND")]
    command: Vec<OsString>,
}

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected seconds, from 0.001 to 86400")
}

pub struct Grader<'a> {
    options: &'a Options,
    program: Program,
    /// `NAME.in` and `NAME.out`.
    file_names: [String; 2],
}

pub struct Grade {
    pub verdict: Verdict,
    pub reason: String,
    pub time: Duration,
    pub memory: u64,
    pub output: String,
}

impl<'a> Grader<'a> {
    pub fn new(options: &'a Options) -> Result<Self> {
        let file_names = ["in", "out"].map(|ending| format!("{}.{ending}", options.problem.name));
        let mut command = options.command.clone();
        command[0] = find_program(command[0].as_ref())?.into();
        // The program runs in a fresh folder, where it cannot overwrite a coach's NAME.out by
        // mistake. Its arguments must still name the same files from there.
        for argument in &mut command[1..] {
            let is_ours = file_names.iter().any(|name| **argument == **name);
            if Path::new(argument).exists() && !is_ours {
                *argument = std::path::absolute(&argument)?.into();
            }
        }
        let input_files = options.files.then(|| file_names[0].clone()).into_iter().collect();
        let program = Program { command, gets_stdin: !options.files, input_files };
        Ok(Self { options, program, file_names })
    }

    pub fn grade(&self, test: &Test) -> Result<Grade> {
        let limits = Limits {
            time: self.options.time_limit,
            memory: self.options.memory_limit * MIB,
            output: OUTPUT_LIMIT.max(2 * test.expected.len() as u64),
        };
        let mut run = self.program.run(&test.input, limits)?;
        let answer_file = &self.file_names[1];
        let output = if self.options.files { run.file(answer_file)? } else { Some(run.stdout()?) };
        let output = output.map(decode);
        let (verdict, reason) = match (run.failure.take(), &output) {
            (Some(failure), _) => failure,
            (None, None) => (Verdict::WrongAnswer, format!("it did not write {answer_file}")),
            (None, Some(output)) if self.options.any => self.ask_checker(test, output),
            (None, Some(output)) => self.compare(test, output),
        };
        let output = output.unwrap_or_default();
        Ok(Grade { verdict, reason, time: run.time, memory: run.memory, output })
    }

    /// A line to add when a program has failed without a word, as one that wants files does.
    pub fn hint(&self, grade: &Grade) -> Option<String> {
        let may_want_files = matches!(grade.verdict, Verdict::WrongAnswer | Verdict::RuntimeError);
        let [input, output] = &self.file_names;
        (may_want_files && grade.output.is_empty() && !self.options.files)
            .then(|| format!("It printed nothing. If it uses {input} and {output}, add --files.\n"))
    }

    fn ask_checker(&self, test: &Test, output: &str) -> (Verdict, String) {
        match self.options.problem.check(&test.input, output, &test.expected) {
            Ok(_) => (Verdict::Accepted, String::new()),
            Err(rejection) if rejection.fault == Fault::Judge => (Verdict::Fail, rejection.reason),
            Err(rejection) => (Verdict::WrongAnswer, rejection.reason),
        }
    }

    fn compare(&self, test: &Test, output: &str) -> (Verdict, String) {
        let Some(difference) = first_difference(output, &test.expected) else {
            let note = first_different_line(output, &test.expected).map(|line| {
                format!("line {line} is spaced differently, which Luogu and Hydro refuse")
            });
            return (Verdict::Accepted, note.unwrap_or_default());
        };
        let difference = difference.description;
        let reason = match self.ask_checker(test, output) {
            (Verdict::Accepted, _) => {
                format!("{difference}; but it is right, and --any accepts it")
            }
            (Verdict::Fail, doubt) => format!("{difference}; the checker doubts the test: {doubt}"),
            (_, reason) => reason,
        };
        (Verdict::WrongAnswer, reason)
    }
}

impl Grade {
    pub fn has_passed(&self) -> bool {
        self.verdict == Verdict::Accepted
    }

    pub fn to_json(&self, case: &str) -> serde_json::Value {
        json!({
            "case": case,
            "verdict": self.verdict.code(),
            "seconds": self.time.as_secs_f64(),
            "memory_bytes": self.memory,
            "reason": self.reason,
        })
    }
}

fn find_program(name: &Path) -> Result<PathBuf> {
    let found = which::which(name).ok().with_context(|| {
        let shown = name.display();
        if !name.is_file() {
            format!("cannot find the program {shown}")
        } else if which::which(Path::new(".").join(name)).is_ok() {
            format!("{shown} is not on PATH; for the one in this folder, write ./{shown}")
        } else {
            format!("{shown} cannot be run; compile it, or put its interpreter before it")
        }
    })?;
    Ok(std::path::absolute(found)?)
}
