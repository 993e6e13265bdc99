//! `judge compare`: a teacher's copy of one of the book's listings, beside our program.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use regex_lite::Regex;

use crate::cases::read;
use crate::problems::Problem;
use crate::runner::{Limits, MIB, Program, Run, find_solver};
use crate::show::{self, Side};
use crate::text::decode;
use crate::{grade, pascal};

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(value_name = "NAME", value_parser = super::problem_name())]
    problem: &'static Problem,
    /// The listing, in Turbo Pascal
    #[arg(value_name = "FILE.pas")]
    listing: PathBuf,
    /// Use this input in place of the book's example
    #[arg(long, value_name = "FILE")]
    input: Option<PathBuf>,
    /// Processor time for the listing
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = grade::seconds)]
    time_limit: Duration,
}

pub fn main(Arguments { problem, listing, input, time_limit }: &Arguments) -> Result<bool> {
    let title = listing.display().to_string();
    let habits = Habits::of(&decode(read(listing)?));
    ensure!(
        habits.reads_input || input.is_none(),
        "{title} has its data built in, so --input is no use"
    );
    let input = input.as_deref().map_or(Ok(problem.book.into()), read)?;
    let ours = Program::at(find_solver(problem)?).answer(&input)?;

    let compiled = pascal::compile(listing, &["-Mtp"])?;
    let input_files = habits.file_names.clone();
    let program = Program { input_files, ..Program::at(compiled.path.clone()) };
    // A wait for Enter ends at once, since stdin is a file.
    let run =
        program.run(&input, Limits { time: *time_limit, output: 64 * MIB, ..Limits::GENEROUS })?;
    let theirs = habits.output(&run, &input).context("cannot read the listing's output")?;

    let mut report = String::new();
    if let Some((verdict, reason)) = &run.failure {
        report += &format!("{title}: {}: {reason}\n", verdict.code());
    }
    if let Some(diff) = show::diff(&loosely(&title, &theirs), &loosely(problem.name, &ours)) {
        report += &match problem.check(&input, &theirs, &ours) {
            Ok(_) => format!("{diff}The checker accepts the listing's answer too.\n"),
            Err(rejection) => format!("{diff}The checker refuses it: {}\n", rejection.reason),
        };
        if !habits.reads_input {
            report += "The listing reads no input. Ours was given the book's example.\n";
        }
    }
    let is_same = report.is_empty();
    if is_same {
        report = format!(
            "{title} prints the same as {}, apart from prompts and spacing.\n",
            problem.name
        );
    }
    show::print(&report)?;
    Ok(is_same)
}

/// What a listing's source tells about how it reads and writes.
struct Habits {
    reads_input: bool,
    /// Each of these is given the input; one that then changes is output.
    file_names: Vec<String>,
    prompts: Vec<String>,
}

impl Habits {
    fn of(source: &str) -> Self {
        let pattern = |pattern| Regex::new(pattern).expect("the pattern is valid");
        // Strings stay as they are, and comments go.
        let source =
            pattern(r"(?s)('[^'\n]*')|\{.*?\}|\(\*.*?\*\)|//[^\n]*").replace_all(source, "$1");
        let captures = |text| {
            let pattern = pattern(text);
            pattern.captures_iter(&source).map(|found| found[1].to_owned()).unique().collect_vec()
        };
        let mut file_names = captures(r"'([^'\s]+\.[A-Za-z]{1,3})'");
        file_names.retain(|name| Path::new(name).file_name().is_some_and(|last| **name == *last));
        // A string that is written just before a value is read, or that asks for a key.
        let mut prompts =
            captures(r"(?i)\bwrite(?:ln)?\s*\(\s*'([^'\n]+)'\s*\)\s*;\s*read(?:ln)?\s*\(");
        prompts.extend(captures(r"(?i)\bwrite(?:ln)?\s*\(\s*'( *(?:press|请按|按)[^'\n]*)'"));
        let reads_input = pattern(r"(?i)\bread(ln)?\s*\(\s*\w").is_match(&source);
        Self { reads_input, file_names, prompts }
    }

    /// The screen less its prompts, and then the files that were written.
    fn output(&self, run: &Run, input: &[u8]) -> Result<String> {
        let mut text = decode(run.stdout()?);
        for prompt in &self.prompts {
            // Only at the start of a line: a prompt may be as short as `=`.
            let lines = text.split_inclusive('\n');
            text = lines.map(|line| line.trim_start_matches(prompt)).collect();
        }
        for name in &self.file_names {
            text.extend(run.file(name)?.filter(|contents| contents != input).map(decode));
        }
        Ok(text)
    }
}

/// Empty lines do not count, and a space counts only between two digits.
fn loosely<'a>(title: &str, text: &'a str) -> Side<'a> {
    let squeeze = |line: &str| {
        line.split_whitespace().fold(String::new(), |squeezed, word| {
            let is_digit = |symbol: char| symbol.is_ascii_digit();
            let parts_numbers = squeezed.ends_with(is_digit) && word.starts_with(is_digit);
            squeezed + if parts_numbers { " " } else { "" } + word
        })
    };
    let lines =
        (1..).zip(text.split_inclusive('\n')).map(|(number, line)| (number, squeeze(line), line));
    Side { title: title.into(), lines: lines.filter(|line| !line.1.is_empty()).collect() }
}
