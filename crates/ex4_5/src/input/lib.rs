//! The input, the number of queens; its limits; and the call into the fast method.

use searchbook_common::{
    About, Cause, Fast, Input, MAX_ANSWERS, Options, Reader, Result, message, phrase,
};
use searchbook_fast::queens;

pub const MAX_LISTED: u64 = 16;
pub const MAX_COUNTED: u64 = 19;
pub const MAX_QUEENS: u64 = 32;

pub struct Queens(pub usize);

impl Input for Queens {
    const ABOUT: About = About {
        name: "ex4_5",
        help: include_str!("help.txt"),
        hint: "the number of queens",
        is_listing: true,
        show: |columns| columns.iter().map(|column| format!("[{}]", column + 1)).collect(),
        ..About::DEFAULT
    };
    const FAST: Option<Fast<Self>> = Some(Fast {
        count: |&Queens(n)| Ok(Some(queens::count(n).to_string())),
        print: |&Queens(n), first, out| queens::print(n, first, out),
    });

    fn read(reader: &mut Reader, options: &Options) -> Result<Self> {
        reader.any_label();
        let (queens, has_times) =
            reader.side(phrase!("the number of queens", "皇后数"), 1..=MAX_QUEENS)?;
        if has_times {
            let what = phrase!("the other side of a square board", "正方形棋盘的另一条边");
            reader.code(what, queens..=queens)?;
        }
        let (most, job) = match options {
            Options { count: true, .. } => (MAX_COUNTED, message!("count", "数出")),
            _ if options.may_list_too_many() => (MAX_LISTED, message!("list", "列出")),
            _ => return Ok(Self(queens as usize)),
        };
        if queens > most {
            let expected = phrase!(
                "at most {most} queens to {job}",
                "至多 {most} 个皇后（再多就无法{job}所有的解）"
            );
            let count = if queens <= MAX_COUNTED { "--count, or " } else { "" };
            let advice = format!("try {count}--first K with K up to {MAX_ANSWERS}");
            return Err(reader.refuse(expected, queens).because(Cause::PastLimit).advising(advice));
        }
        Ok(Self(queens as usize))
    }

    fn clean_text(&self) -> String {
        format!("{}\n", self.0)
    }
}

searchbook_common::example!(Queens);
