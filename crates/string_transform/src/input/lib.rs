//! The input, two strings and the rules; its limits; and the call into the fast method.
//!
//! Almost any character may be part of a string, so a typed file can have two readings. The text
//! alone decides between them, by the rules in docs/formats.md, and doubt is a refusal.

mod decoration;
mod lines;
mod marks;
mod titles;

use std::fmt::Display;
use std::io::Write;

use itertools::Itertools;
use searchbook_common::{
    About, Cause, Extra, Fast, Input, Options, Reader, Result, Stop, note, phrase, quoted, trace,
};
use searchbook_fast::strings;

use lines::Line;

pub const MAX_RULES: usize = 32;
pub const MAX_CHARACTERS: usize = 100;

const MAX_STEPS: Extra =
    Extra { name: "max-steps", value: "N", help: "Allow N steps in place of 10" };
const MAX_LEN: Extra = Extra {
    name: "max-len",
    value: "N",
    help: "Allow no string on the way longer than N characters",
};

pub struct Rewriting {
    pub start: String,
    pub goal: String,
    /// From and to.
    pub rules: Vec<(String, String)>,
    pub max_steps: usize,
    /// For the strings between the start and the goal, in characters.
    pub max_length: usize,
}

impl Input for Rewriting {
    const ABOUT: About = About {
        name: "string_transform",
        help: include_str!("help.txt"),
        hint: "A and B, then one rule a line; finish with Ctrl-D (Ctrl-Z and Enter on Windows)",
        counts: "the fewest steps, as it does anyway",
        show: trace::as_text,
        extras: &[MAX_STEPS, MAX_LEN],
        is_numeric: false,
        ..About::DEFAULT
    };
    const FAST: Option<Fast<Self>> = Some(Fast { count: |_| Ok(None), print });

    fn read(reader: &mut Reader, options: &Options) -> Result<Self> {
        let what = phrase!("the most steps allowed", "最多允许的步数");
        let max_steps = read_option(options, MAX_STEPS.name, what, 0)?.unwrap_or(10);
        let what = phrase!("the greatest length allowed", "字串的最大长度");
        let max_length = read_option(options, MAX_LEN.name, what, 1)?.unwrap_or(usize::MAX);
        let mut rules = read_pairs(reader, options.literal)?;
        let (start, goal) = rules.remove(0);
        Ok(Self { start, goal, rules, max_steps, max_length })
    }

    fn clean_text(&self) -> String {
        let rules = self.rules.iter().map(|(from, to)| format!("{from} {to}\n"));
        format!("{} {}\n{}", self.start, self.goal, rules.format(""))
    }
}

fn read_option(
    options: &Options,
    name: &str,
    what: impl Display,
    least: usize,
) -> Result<Option<usize>> {
    let Some(text) = options.extra(name) else { return Ok(None) };
    options.number(name).filter(|&number| number >= least).map(Some).ok_or_else(|| {
        let expected =
            phrase!("{what}, a whole number, {least} or more", "{what}（不小于 {least} 的整数）");
        let stop = Stop::expected(expected, quoted(text));
        stop.advising(format_args!("correct --{name}"))
    })
}

/// A and B, and then the rules.
fn read_pairs(reader: &mut Reader, is_literal: bool) -> Result<Vec<(String, String)>> {
    let mut lines = lines::read(reader)?;
    if !is_literal {
        titles::drop_headings(&mut lines);
    }
    if lines.is_empty() {
        return Err(reader.unexpected(phrase!("the strings A and B", "字串 A 和 B")));
    } else if let Some(line) = lines.get(1 + MAX_RULES) {
        let expected = phrase!("at most {MAX_RULES} rules", "至多 {MAX_RULES} 条规则");
        return Err(line.typed.refuse(expected, phrase!("more", "更多")).because(Cause::PastLimit));
    } else if !is_literal {
        // `a-->b` may have a long arrow, or the string `a-`.
        if let Some(line) = lines.iter().find(|line| line.text.contains("-→")) {
            return Err(line.doubt(phrase!("an arrow with one dash, ->", "只有一条横线的箭头 ->")));
        }
        decoration::drop_known(&mut lines);
    }
    let pairs: Vec<_> = lines.iter().map(Line::pair).try_collect()?;
    reader.goes_on()?; // At a terminal, a rule that is yet to come may give a mark its part.
    if !is_literal {
        marks::refuse_useless(&lines, &pairs)?;
        titles::refuse_title(&lines[0], &pairs)?;
        marks::refuse_repeated(&lines, &pairs)?;
    }
    Ok(pairs.into_iter().map(|[from, to]| (from.into(), to.into())).collect())
}

fn print(task: &Rewriting, _: Option<u64>, out: &mut dyn Write) -> Result {
    let Rewriting { start, goal, rules, max_steps, max_length } = task;
    if let Some(steps) = strings::steps(start, goal, rules, *max_steps, *max_length)? {
        return Ok(writeln!(out, "{steps}")?);
    }
    let (count, plural) = (rules.len(), if rules.len() == 1 { "" } else { "s" });
    note(format!(
        "no way within {max_steps} steps from {start:?} to {goal:?}, {count} rule{plural}"
    ));
    Ok(writeln!(out, "NO ANSWER!")?)
}

searchbook_common::example!(Rewriting);
