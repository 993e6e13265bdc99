//! The input, the number of stamps in a block; its limits; and the call into the fast method.

use itertools::Itertools;
use searchbook_common::{About, Cause, Fast, Input, Options, Reader, Result, phrase};
use searchbook_fast::stamps;

pub const MAX_LISTED: u64 = 14;
pub const MAX_COUNTED: u64 = 24;

pub struct Stamps(pub usize);

impl Input for Stamps {
    const ABOUT: About = About {
        name: "ex4_3",
        help: include_str!("help.txt"),
        hint: "the number of stamps in a block",
        is_listing: true,
        show,
        ..About::DEFAULT
    };
    const FAST: Option<Fast<Self>> = Some(Fast {
        count: |&Stamps(n)| Ok(Some(stamps::count(n).to_string())),
        print: |&Stamps(n), first, out| stamps::print(n, first, out),
    });

    fn read(reader: &mut Reader, options: &Options) -> Result<Self> {
        reader.any_label();
        let stamps =
            reader.number(phrase!("the number of stamps", "邮票的张数"), 1..=MAX_COUNTED)?;
        if stamps > MAX_LISTED && !options.count && !options.records_trace() {
            let expected = phrase!(
                "at most {MAX_LISTED} stamps to list",
                "至多 {MAX_LISTED} 张邮票（再多就无法全部列出）"
            );
            let stop = reader.refuse(expected, stamps).because(Cause::PastLimit);
            return Err(stop.advising("--count takes more"));
        }
        Ok(Self(stamps as usize))
    }

    fn clean_text(&self) -> String {
        format!("{}\n", self.0)
    }
}

/// A block's rows on one line, `*./**`, from the row and column of each stamp.
fn show(values: &[i64]) -> String {
    let stamps: Vec<(i64, i64)> = values.iter().copied().tuples().collect();
    let (rows, columns) = stamps.iter().fold((0, 0), |(h, w), &(r, c)| (r.max(h), c.max(w)));
    let cell = |row, column| if stamps.contains(&(row, column)) { '*' } else { '.' };
    (0..=rows).map(|row| (0..=columns).map(|column| cell(row, column)).join("")).join("/")
}

searchbook_common::example!(Stamps);
