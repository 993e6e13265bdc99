//! The input, numbers of coins, one a line; its limits; and the call into the fast method.

use itertools::Itertools;
use searchbook_common::{
    About, Cause, Fast, Input, Options, Reader, Result, Stop, loose_number, message, phrase,
    quoted, whole_number,
};
use searchbook_fast::five_coins;

pub const MIN_COINS: u64 = 6;
pub const MAX_COINS: u64 = 100_000;
pub const MAX_LINES: usize = 10_000;
const MAX_OUTPUT_BYTES: u64 = 4 << 30;

const LABELS: &str = "n coins 硬币数 硬币";

pub struct Rows(pub Vec<usize>);

impl Input for Rows {
    const ABOUT: About = About {
        name: "ex4_9",
        help: include_str!("help.txt"),
        hint: "a number of coins on each line, and 0 to finish",
        counts: "the fewest steps for each N",
        ..About::DEFAULT
    };
    const FAST: Option<Fast<Self>> = Some(Fast {
        count: |Rows(rows)| Ok(Some(rows.iter().map(|&n| five_coins::steps(n)).join("\n"))),
        print: |Rows(rows), _, out| five_coins::print(rows, out),
    });

    fn read(reader: &mut Reader, options: &Options) -> Result<Self> {
        refuse_doubtful_title(reader)?;
        let mut rows = vec![read_line(reader, MIN_COINS)? as usize];
        while reader.goes_on()? {
            let coins = read_line(reader, 0)?;
            if coins < MIN_COINS {
                break;
            }
            if rows.len() == MAX_LINES {
                let expected = phrase!("at most {MAX_LINES} lines", "至多 {MAX_LINES} 行");
                return Err(reader
                    .refuse(expected, phrase!("more", "更多"))
                    .because(Cause::PastLimit));
            }
            rows.push(coins as usize);
        }
        let bytes: u64 = rows.iter().map(|&coins| five_coins::output_bytes(coins)).sum();
        if bytes > MAX_OUTPUT_BYTES && !options.count && !options.records_trace() {
            let message = message!(
                "the answer is {bytes} bytes long, past the limit of 4 GiB",
                "输出有 {bytes} 字节，超过了 4 GiB 的上限；请减少硬币数或行数"
            );
            let advice = "--count prints the numbers of steps";
            return Err(Stop::new(Cause::PastLimit, message).advising(advice));
        }
        Ok(Self(rows))
    }

    fn clean_text(&self) -> String {
        self.0.iter().chain(&[0]).map(|coins| format!("{coins}\n")).collect()
    }
}

/// The list may have any length, so the 8 of a title such as `coins 8` may be its first number.
fn refuse_doubtful_title(reader: &Reader) -> Result {
    let is_doubtful = |title: &Reader| {
        let number = loose_number(title.peek_line()).and_then(whole_number);
        number.is_some_and(|coins| coins >= MIN_COINS)
    };
    let Some(title) = reader.titles().find(is_doubtful) else { return Ok(()) };
    let expected = phrase!("a value, or # before a title's number", "一个数，或者带 # 的标题");
    Err(title.refuse(expected, quoted(title.peek_line())))
}

/// A line's number of coins. Where 0 would close the input, so does a negative number such as -1.
fn read_line(reader: &mut Reader, least: u64) -> Result<u64> {
    let what = phrase!("the number of coins", "硬币数");
    reader.label(LABELS);
    let coins = match reader.peek().strip_prefix('-').and_then(whole_number) {
        Some(_) if least == 0 => reader.word(&what).map(|_| 0)?,
        _ => reader.number(&what, least..=MAX_COINS)?,
    };
    reader.end_line(what).map(|()| coins)
}

searchbook_common::example!(Rows);
