//! `judge stress`: looks for the smallest input that a program gets wrong.

use std::path::PathBuf;

use anyhow::Result;
use itertools::{Itertools, iproduct};
use serde_json::json;

use crate::cases::{self, Case, Source, Test};
use crate::checker::{counted, excerpt};
use crate::dice::Size;
use crate::grade::{Grade, Grader, Options};
use crate::problems::Problem;
use crate::save;
use crate::show::{self, passage};
use crate::text::{decode, first_difference};

#[derive(clap::Args)]
pub struct Arguments {
    /// How many seeds to try, small and medium; a tenth as many, large
    #[arg(long, value_name = "N", default_value_t = 120)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=100_000))]
    rounds: u64,
    /// The first seed
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    /// Save the failing input as this file
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    #[command(flatten)]
    options: Options,
}

struct Failure {
    case: Case,
    test: Test,
    grade: Grade,
}

struct Hunt<'a> {
    problem: &'a Problem,
    grader: Grader<'a>,
    tried: usize,
}

pub fn main(arguments: &Arguments) -> Result<bool> {
    let options = &arguments.options;
    let mut hunt = Hunt { problem: options.problem, grader: Grader::new(options)?, tried: 0 };
    let failure = match &options.data {
        Some(folder) => {
            let cases = cases::in_folder(folder)?.into_iter().sorted_by_key(|case| case.weight);
            hunt.first_failure(cases.collect())?
        }
        None => hunt.generated_failure(arguments.seed, arguments.rounds)?,
    };
    let failure = failure.map(|failure| hunt.simplify(failure)).transpose()?;
    show::print(&match &failure {
        _ if options.json => hunt.json(failure.as_ref()),
        Some(failure) => hunt.describe(failure),
        None => format!("No failure in {}.\n", counted(hunt.tried, "different input")),
    })?;
    if let Some((path, failure)) = arguments.save.clone().zip(failure.as_ref()) {
        let files = [(path, &failure.test.input)];
        save::spare_others(&files, "give --save another name")?;
        save::all_or_none(&files)?;
    }
    Ok(failure.is_none())
}

impl Hunt<'_> {
    fn generated_failure(&mut self, first_seed: u64, rounds: u64) -> Result<Option<Failure>> {
        let seeds = |count| (0..count).map(move |round| first_seed.wrapping_add(round));
        let lighter = iproduct!([Size::Small, Size::Medium], seeds(rounds));
        let mut failure = self.first_failure(cases::distinct(self.problem, lighter))?;
        // A few at a time, since large inputs take room.
        for seeds in &seeds(rounds.div_ceil(10)).chunks(24) {
            if failure.is_some() {
                break;
            }
            let large = seeds.map(|seed| (Size::Large, seed));
            failure = self.first_failure(cases::distinct(self.problem, large))?;
        }
        Ok(failure)
    }

    fn first_failure(&mut self, cases: Vec<Case>) -> Result<Option<Failure>> {
        for case in show::progress(cases.len()).wrap_iter(cases.into_iter()) {
            let test = case.load(self.problem)?;
            let grade = self.grader.grade(&test)?;
            self.tried += 1;
            if !grade.has_passed() {
                return Ok(Some(Failure { case, test, grade }));
            }
        }
        Ok(None)
    }

    /// Leaves parts of the input out for as long as the program still fails.
    fn simplify(&mut self, mut failure: Failure) -> Result<Failure> {
        let name = format!("{}, simplified", failure.case.name);
        while let Some(text) = failure.case.text() {
            let simpler = (self.problem.simplify)(text);
            let cases = simpler.iter().map(|text| Case::of_text(&name, text)).collect();
            let Some(smaller) = self.first_failure(cases)? else { break };
            failure = smaller;
        }
        Ok(failure)
    }

    fn describe(&self, Failure { case, test, grade }: &Failure) -> String {
        let difference = first_difference(&grade.output, &test.expected);
        let (line, expected_line) = difference.map_or((1, 1), |at| (at.line, at.expected_line));
        let origin = match &case.source {
            Source::Generated { size, seed, .. } => {
                format!("judge gen {} --size {} --seed {seed}", self.problem.name, size.name())
            }
            _ => excerpt(&case.name, usize::MAX),
        };
        format!(
            "{}: {}\n\nInput ({origin}):\n{}\nExpected:\n{}\nThe program's output:\n{}{}",
            grade.verdict.code(),
            grade.reason,
            passage(&decode(test.input.clone()), 1),
            passage(&test.expected, expected_line),
            passage(&grade.output, line),
            self.grader.hint(grade).map_or(String::new(), |hint| format!("\n{hint}")),
        )
    }

    fn json(&self, failure: Option<&Failure>) -> String {
        let failure = failure.map(|Failure { case, test, grade }| {
            let mut fields = grade.to_json(&case.name);
            fields["input"] = decode(test.input.clone()).into();
            fields["expected"] = test.expected.as_str().into();
            // Of a flood, only the beginning.
            let end = grade.output.floor_char_boundary(2 * test.expected.len() + (1 << 16));
            fields["output"] = grade.output[..end].into();
            fields
        });
        let problem = self.problem.name;
        format!("{:#}\n", json!({ "problem": problem, "tried": self.tried, "failure": failure }))
    }
}
