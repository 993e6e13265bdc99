//! The command line that all the programs share.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::{Arg, ArgAction, Command, value_parser};

use self::TraceFormat::{Dot, Json, Stats, Tree};
use crate::trace::{Show, as_numbers};
use crate::{Cause, Input, Method, Program, Result, Stop, message, whole_number};

/// The most that a listing holds.
pub const MAX_ANSWERS: u64 = 20_000_000;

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
    /// For each value, in the order of the input, the words that name it in a header.
    pub labels: &'static [&'static str],
    /// How a state looks in a trace.
    pub show: Show,
    pub extras: &'static [Extra],
    pub max_mebibytes: usize,
    /// The input is numbers, so lines of words above them are titles. If not, it has `--literal`.
    pub is_numeric: bool,
}

impl About {
    pub const DEFAULT: Self = Self {
        name: "",
        help: "",
        hint: "",
        counts: "the number of answers",
        is_listing: false,
        labels: &[],
        show: as_numbers,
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

const TRACE_FORMATS: [(&str, TraceFormat); 4] =
    [("tree", Tree), ("json", Json), ("dot", Dot), ("stats", Stats)];

#[derive(Clone, Debug, Default)]
pub struct Options {
    pub files: Vec<PathBuf>,
    pub force: bool,
    pub literal: bool,
    pub count: bool,
    pub first: Option<u64>,
    pub trace: Option<TraceFormat>,
    /// The name of a method of the book's, or `None` for the fast method.
    pub strategy: Option<&'static str>,
    pub extras: Vec<(&'static str, String)>,
}

impl Options {
    pub fn extra(&self, name: &str) -> Option<&str> {
        self.extras.iter().find(|extra| extra.0 == name).map(|extra| &*extra.1)
    }

    /// What was given with `--name`, if it is a whole number.
    pub fn number(&self, name: &str) -> Option<usize> {
        Some(whole_number(self.extra(name)?.trim())?.try_into().unwrap_or(usize::MAX))
    }

    /// A trace always shows a method of the book's; `--count` and `--first` alone never use one.
    pub fn asks_for_book(&self) -> bool {
        self.trace.is_some() || (self.strategy.is_some() && self.prints_whole_answer())
    }

    /// True if what is printed is the answer itself, which may go in a `.out` file.
    pub(crate) fn prints_whole_answer(&self) -> bool {
        !self.count && self.first.is_none() && self.trace.is_none()
    }

    /// False if `--count`, `--first` or a recorded trace keeps the run short.
    pub fn may_list_too_many(&self) -> bool {
        !self.count && !self.records_trace() && self.first.is_none_or(|first| first > MAX_ANSWERS)
    }

    /// Refuses a listing that is too long. `count` is not called if the options keep the run short.
    pub fn check_listing(&self, count: impl FnOnce() -> u128) -> Result {
        let answers = if self.may_list_too_many() { count() } else { 0 };
        if answers <= MAX_ANSWERS.into() {
            return Ok(());
        }
        let message = message!(
            "there are {answers} answers, and a listing holds at most {MAX_ANSWERS}",
            "共有 {answers} 个解，而最多只能列出 {MAX_ANSWERS} 个；请换一个小一些的输入"
        );
        let advice = "--count prints their number and --first K the first K";
        Err(Stop::new(Cause::PastLimit, message).advising(advice))
    }

    /// True for the traces that end the search when they are full.
    pub fn records_trace(&self) -> bool {
        self.trace.is_some_and(|format| format != Stats)
    }
}

impl<I: Input> Program<I> {
    /// Reads a command line, whose first word is the program's name.
    pub(crate) fn options(&self, words: Vec<OsString>) -> clap::error::Result<Options> {
        let matches = self.command().try_get_matches_from(words)?;
        let text = |name| matches.try_get_one::<String>(name).ok().flatten().map(String::as_str);
        let strategy = self.strategies.iter().find(|row| Some(row.0) == text("strategy"));
        let extra = |extra: &Extra| Some((extra.name, text(extra.name)?.into()));
        Ok(Options {
            files: matches.get_many("FILE").unwrap_or_default().cloned().collect(),
            force: matches.get_flag("force"),
            literal: !I::ABOUT.is_numeric && matches.get_flag("literal"),
            count: matches.get_flag("count"),
            first: matches.try_get_one("first").ok().flatten().copied(),
            trace: TRACE_FORMATS.iter().find(|row| Some(row.0) == text("trace")).map(|row| row.1),
            strategy: strategy.filter(|row| !matches!(row.1, Method::Fast)).map(|row| row.0),
            extras: I::ABOUT.extras.iter().filter_map(extra).collect(),
        })
    }

    fn command(&self) -> Command {
        let About { name, help, counts, is_listing, extras, is_numeric, .. } = I::ABOUT;
        let option = |name, value| Arg::new(name).long(name).value_name(value);
        let flag = |name| Arg::new(name).long(name).action(ArgAction::SetTrue);
        let (problem, details) = help.split_once("\n\n").unwrap_or_default();
        let files =
            Arg::new("FILE").num_args(1..).value_parser(value_parser!(PathBuf)).help(format!(
                "Solve a.in into a.out. With no FILE, read stdin, or else {name}.in into {name}.out"
            ));
        let k = |k: &str| whole_number(k).filter(|&k| k > 0).ok_or("expected 1 or more");
        let first = option("first", "K").value_parser(k).conflicts_with("count");
        let mut names: Vec<_> = I::FAST.iter().map(|_| "fast").collect();
        names.extend(self.strategies.iter().map(|row| row.0));
        let strategy = option("strategy", "NAME").default_value(names[0]).value_parser(names);
        let trace = option("trace", "FORMAT").value_parser(TRACE_FORMATS.map(|row| row.0));
        let literal = flag("literal").help("Read the input as it stands; drop no title or quote");
        Command::new(name)
            .version(env!("CARGO_PKG_VERSION"))
            .about(problem)
            .after_help(details)
            .args([files, flag("count").help(format!("Print only {counts}"))])
            .args(is_listing.then(|| first.help("Print only the first K answers")))
            .arg(strategy.help("How to search; the answer is the same"))
            .args(extras.iter().map(|extra| option(extra.name, extra.value).help(extra.help)))
            .args((!is_numeric).then_some(literal))
            .arg(
                trace
                    .conflicts_with("count")
                    .help("Print the book's search in place of the answer"),
            )
            .arg(flag("force").help("Replace a .out file that holds something else"))
    }
}
