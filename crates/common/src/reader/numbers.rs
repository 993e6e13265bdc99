//! Takes whole numbers, and holds them to their ranges.

use std::fmt::Display;
use std::ops::RangeInclusive;

use super::Reader;
use crate::{Cause, Result, ends_label, is_digit, message, phrase, plain, quoted, whole_number};

/// The least and the greatest that a number may be.
type Range = RangeInclusive<u64>;

impl Reader<'_> {
    /// A whole number. Below the range is bad input; above it is past a limit.
    pub fn number(&mut self, what: impl Display, range: Range) -> Result<u64> {
        let word = self.peek();
        self.value_of(word, what, range)
    }

    /// The first number of `4x6`, `4 × 6` or `4 6`; and whether a times sign follows it.
    pub fn side(&mut self, what: impl Display, range: Range) -> Result<(u64, bool)> {
        const TIMES: &str = "xX×*";
        let word = self.peek().split(|c| TIMES.contains(plain(c))).next().unwrap_or_default();
        Ok((self.value_of(word, what, range)?, self.take(TIMES)))
    }

    /// A number that stands for something, so that one above the range is bad input too.
    pub fn code(&mut self, what: impl Display, range: Range) -> Result<u64> {
        self.number(what, range).map_err(|stop| match stop.cause() {
            Cause::PastLimit => stop.because(Cause::BadInput),
            _ => stop,
        })
    }

    /// Takes `word`, which comes next.
    fn value_of(&mut self, word: &str, what: impl Display, range: Range) -> Result<u64> {
        let (value, (min, max)) = (whole_number(word), range.into_inner());
        if let Some(value) = value.filter(|value| (min..=max).contains(value)) {
            if self.rest[word.len()..].starts_with(is_comma) {
                self.refuse_thousands(what)?;
            }
            self.skip(word.len());
            return Ok(value);
        } else if word.starts_with(char::is_alphabetic) && word.contains(ends_label) {
            let hint = phrase!("its label is out of order or unknown", "请删去名称，或者调整顺序");
            return Err(self.unexpected(what).hinting(hint));
        }
        let bounds = match max {
            u64::MAX => message!("{min} or more", "不小于 {min} "),
            _ => message!("{min} to {max}", "从 {min} 到 {max} "),
        };
        let expected = phrase!("{what}, a whole number, {bounds}", "{what}（{bounds}的整数）");
        let stop = self.unexpected(expected);
        let is_too_large = value.is_some_and(|value| value > max);
        Err(if is_too_large { stop.because(Cause::PastLimit) } else { stop })
    }

    /// Refuses `1,500`, which may be one number or two, unless it is exactly one line's numbers.
    fn refuse_thousands(&self, what: impl Display) -> Result {
        if self.before().ends_with(is_comma) {
            return Ok(()); // This run of numbers and commas was checked from its start.
        }
        let after = self.rest.trim_start_matches(|c| is_digit(c) || is_comma(c));
        let run = self.rest[..self.rest.len() - after.len()].trim_end_matches(is_comma);
        let mut groups = run.split(is_comma).map(|group| group.chars().count());
        let has_thousands = groups.next() <= Some(3)
            && groups.all(|digits| digits == 3)
            && run.contains(is_comma)
            && !run.starts_with(|c| plain(c) == '0');
        let starts_line =
            !self.before().trim_end_matches(|c| self.separates(c)).ends_with(is_digit);
        let fills_line = starts_line && !self.at(after).line_has_more();
        if has_thousands && !(fills_line && run.split(is_comma).count() == self.per_line) {
            let hint = phrase!("write a large number without commas", "一个数的中间请不要加逗号");
            return Err(self.refuse(what, quoted(run)).hinting(hint));
        }
        Ok(())
    }
}

fn is_comma(c: char) -> bool {
    plain(c) == ','
}
