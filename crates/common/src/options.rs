//! The command line that all the programs share.

use std::num::{IntErrorKind, ParseIntError};
use std::path::PathBuf;

use clap::{Arg, ArgAction, Command, value_parser};

use crate::MAX_ANSWERS;

/// What the plumbing needs to know about a program. Fill in the rest with `..About::DEFAULT`.
pub struct About {
    pub name: &'static str,
    /// For `--help`: the problem, the input, the limits and an example, a paragraph each.
    pub help: &'static str,
    /// What to type, for the hint at a terminal.
    pub hint: &'static str,
    /// What `--count` prints.
    pub counts: &'static str,
    /// A listing has `--first`.
    pub is_listing: bool,
    /// The default comes first. Empty if there is one method.
    pub strategies: &'static [&'static str],
    pub extras: &'static [Extra],
    pub max_mebibytes: usize,
    /// The input is numbers, so commas separate values and lines above the first digit are a title.
    pub is_numeric: bool,
}

impl About {
    pub const DEFAULT: Self = Self {
        name: "",
        help: "",
        hint: "",
        counts: "the number of answers",
        is_listing: false,
        strategies: &[],
        extras: &[],
        max_mebibytes: 1,
        is_numeric: true,
    };
}

/// An option, `--name VALUE`, that only some programs have.
pub struct Extra {
    pub name: &'static str,
    pub value: &'static str,
    pub help: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TraceFormat {
    Tree,
    Json,
    Dot,
    Stats,
}

#[derive(Debug, Default)]
pub struct Options {
    pub files: Vec<PathBuf>,
    pub force: bool,
    pub count: bool,
    pub first: Option<u64>,
    pub trace: Option<TraceFormat>,
    /// Empty for the default.
    pub strategy: String,
    pub extras: Vec<(&'static str, String)>,
}

impl Options {
    /// Exits after `--help`, `--version` or a usage error.
    pub(crate) fn from_command_line(about: &About) -> Self {
        let matches = command(about).get_matches();
        let text = |name| matches.try_get_one::<String>(name).ok().flatten().cloned();
        Self {
            files: matches.get_many("FILE").unwrap_or_default().cloned().collect(),
            force: matches.get_flag("force"),
            count: matches.get_flag("count"),
            first: matches.try_get_one("first").ok().flatten().copied(),
            trace: text("trace").map(|format| match &*format {
                "tree" => TraceFormat::Tree,
                "json" => TraceFormat::Json,
                "dot" => TraceFormat::Dot,
                _ => TraceFormat::Stats,
            }),
            strategy: text("strategy").unwrap_or_default(),
            extras: about.extras.iter().filter_map(|e| Some((e.name, text(e.name)?))).collect(),
        }
    }

    pub fn extra(&self, name: &str) -> Option<&str> {
        self.extras.iter().find(|extra| extra.0 == name).map(|extra| &*extra.1)
    }

    /// True if what is printed is the answer itself, which may go in a `.out` file.
    pub(crate) fn prints_whole_answer(&self) -> bool {
        !self.count && self.first.is_none() && self.trace.is_none()
    }

    /// False if `--count`, `--first` or a recorded trace keeps the run short.
    pub fn may_list_too_many(&self) -> bool {
        !self.count && !self.records_trace() && self.first.is_none_or(|first| first > MAX_ANSWERS)
    }

    /// True for the traces that end the search when they are full.
    pub fn records_trace(&self) -> bool {
        self.trace.is_some_and(|format| format != TraceFormat::Stats)
    }
}

fn command(about: &About) -> Command {
    let option = |name| Arg::new(name).long(name);
    let flag = |name| option(name).action(ArgAction::SetTrue);
    let (problem, details) = about.help.split_once("\n\n").unwrap_or_default();
    let files = Arg::new("FILE").num_args(1..).value_parser(value_parser!(PathBuf));
    let count = flag("count").help(format!("Print only {}", about.counts));
    let first = option("first").value_name("K").value_parser(at_least_one).conflicts_with("count");
    let strategy = option("strategy").value_name("NAME").value_parser(about.strategies.to_vec());
    let trace = option("trace").value_name("FORMAT").value_parser(["tree", "json", "dot", "stats"]);
    Command::new(about.name)
        .version(env!("CARGO_PKG_VERSION"))
        .about(problem)
        .after_help(details)
        .arg(files.help(format!(
            "Solve a.in into a.out. With no FILE, read stdin, or else {0}.in into {0}.out",
            about.name
        )))
        .arg(count)
        .args(about.is_listing.then(|| first.help("Print only the first K answers")))
        .args(about.strategies.first().map(|&default| {
            strategy.default_value(default).help("How to search; the answer is the same")
        }))
        .args(about.extras.iter().map(|e| option(e.name).value_name(e.value).help(e.help)))
        .arg(trace.conflicts_with("count").help("Print the search in place of the answer"))
        .arg(flag("force").help("Replace a .out file that holds something else"))
}

fn at_least_one(text: &str) -> Result<u64, &'static str> {
    match text.parse().map_err(|error: ParseIntError| *error.kind()) {
        Ok(number @ 1..) => Ok(number),
        Err(IntErrorKind::PosOverflow) => Ok(u64::MAX),
        _ => Err("expected a whole number, 1 or more"),
    }
}
