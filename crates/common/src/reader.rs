//! Takes words and numbers from the input. Every complaint has one form:
//! `line N: expected …, found …`.

use std::fmt::Display;
use std::ops::RangeInclusive;

use crate::text::{self, NOT_TEXT, is_blank, is_comma, is_line_end, is_punctuation, plain_digit};
use crate::{Cause, Result, Stop};

#[derive(Clone)]
pub struct Reader<'a> {
    text: &'a str,
    /// The end of `text` that is still unread.
    rest: &'a str,
    is_numeric: bool,
    is_typing: bool,
    /// While true, the next value must be on this line.
    stays_on_line: bool,
    per_line: usize,
}

impl<'a> Reader<'a> {
    /// A reader of numbers skips a title: the lines of text above the first digit.
    pub fn new(text: &'a str, is_numeric: bool, is_typing: bool) -> Self {
        let is_title = |c: char| plain_digit(c).is_none() && (c.is_whitespace() || !c.is_control());
        let start = match text.find(|c| !is_numeric || !is_title(c)) {
            Some(data) => text[..data].rfind(is_line_end).map_or(0, |end| end + 1),
            None if is_typing => text.len(),
            None => 0, // With no data at all, a complaint should show what there is.
        };
        let rest = &text[start..];
        Self { text, rest, is_numeric, is_typing, stays_on_line: false, per_line: 1 }
    }

    /// Says how many numbers a line holds from here on. With 3, `5,100,200` is three numbers;
    /// otherwise it looks like five million, and is refused.
    pub fn expect_per_line(&mut self, numbers: usize) {
        self.per_line = numbers;
    }

    pub fn line_has_more(&mut self) -> bool {
        self.rest = self.rest.trim_start_matches(|c| self.separates(c));
        self.rest.starts_with(|c| !is_line_end(c))
    }

    /// Moves to the next value, if there is one.
    pub fn has_more(&mut self) -> bool {
        self.rest = self.rest.trim_start_matches(|c| self.ends_word(c));
        !self.rest.is_empty()
    }

    /// `has_more` for a format that goes on to the end of the input: at a terminal, it waits.
    pub fn goes_on(&mut self) -> Result<bool> {
        match self.has_more() {
            false if self.is_typing => Err(self.unexpected("another line")),
            has_more => Ok(has_more),
        }
    }

    /// The next word, left unread. Empty if there is none.
    pub fn peek(&mut self) -> &'a str {
        self.move_to_value();
        &self.rest[..self.rest.find(|c| self.ends_word(c)).unwrap_or(self.rest.len())]
    }

    pub fn word(&mut self, what: impl Display) -> Result<&'a str> {
        let word = self.peek();
        if word.is_empty() || word.contains(char::is_control) {
            return Err(self.unexpected(what));
        }
        self.skip(word.len());
        Ok(word)
    }

    /// One character, for values that may be run together. `meaning` turns it into a value.
    pub fn symbol<T>(&mut self, what: impl Display, meaning: fn(char) -> Option<T>) -> Result<T> {
        self.move_to_value();
        let symbol = self.rest.chars().next().unwrap_or('\n');
        let value = meaning(symbol).ok_or_else(|| self.unexpected(what))?;
        self.skip(symbol.len_utf8());
        Ok(value)
    }

    /// A whole number. Below the range is bad input; above it is past a limit.
    pub fn number(&mut self, what: impl Display, range: RangeInclusive<u64>) -> Result<u64> {
        self.number_or(Cause::PastLimit, what, range)
    }

    /// A number that stands for something, so that any outside the range is bad input.
    pub fn code(&mut self, what: impl Display, range: RangeInclusive<u64>) -> Result<u64> {
        self.number_or(Cause::BadInput, what, range)
    }

    fn number_or(
        &mut self,
        above: Cause,
        what: impl Display,
        range: RangeInclusive<u64>,
    ) -> Result<u64> {
        let word = self.peek();
        let value = word.chars().try_fold(0u64, |value, c| {
            Some(value.saturating_mul(10).saturating_add(plain_digit(c)?.into()))
        });
        let (min, max) = range.into_inner();
        let cause = match value {
            Some(value) if value > max => above,
            Some(value) if value >= min && !word.is_empty() => {
                if self.rest[word.len()..].starts_with(is_comma) {
                    self.refuse_thousands(what)?;
                }
                self.skip(word.len());
                return Ok(value);
            }
            _ => Cause::BadInput,
        };
        let bounds =
            if max == u64::MAX { format!("{min} or more") } else { format!("{min} to {max}") };
        Err(self.complain_of_next(cause, format_args!("{what}, a whole number, {bounds}")))
    }

    fn refuse_thousands(&self, what: impl Display) -> Result {
        if self.before().ends_with(is_comma) {
            return Ok(()); // This run of numbers and commas was checked from its start.
        }
        let end = self.rest.find(|c| !is_comma(c) && self.ends_word(c)).unwrap_or(self.rest.len());
        let run = self.rest[..end].trim_end_matches(is_comma);
        let Some(groups) = text::thousands_groups(run) else { return Ok(()) };
        let before = self.before().trim_end_matches(|c| self.separates(c));
        let after = self.rest[end..].trim_start_matches(|c| self.separates(c));
        let fills_line =
            before.chars().last().into_iter().chain(after.chars().next()).all(is_line_end);
        if fills_line && groups == self.per_line {
            return Ok(());
        }
        let found = format!("{}; write a large number without commas", quoted(run));
        Err(self.complain(Cause::BadInput, what, found))
    }

    /// Calls `read`, which must take exactly the rest of this line. `what` names what it takes.
    pub fn line<T>(
        &mut self,
        what: impl Display,
        read: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        let value = self.within_line(read)?;
        self.end_line(what)?;
        Ok(value)
    }

    /// Calls `read_row` with 0, 1, … for a table that is one row a line, or all on one line.
    pub fn rows(
        &mut self,
        count: usize,
        a_row: impl Display,
        mut read_row: impl FnMut(&mut Self, usize) -> Result,
    ) -> Result {
        let mut is_one_line = false;
        for row in 0..count {
            self.within_line(|reader| read_row(reader, row))?;
            is_one_line |= row == 0 && self.line_has_more() && !self.rest.contains(is_line_end);
            if !is_one_line {
                self.end_line(&a_row)?;
            }
        }
        Ok(())
    }

    fn within_line<T>(&mut self, read: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.stays_on_line = self.has_more();
        let value = read(self);
        self.stays_on_line = false;
        value
    }

    fn end_line(&mut self, after: impl Display) -> Result {
        if self.line_has_more() {
            return Err(self.unexpected(format_args!("the end of the line after {after}")));
        }
        Ok(())
    }

    pub fn end(&mut self) -> Result {
        if self.has_more() { Err(self.unexpected("the end of the input")) } else { Ok(()) }
    }

    /// The unread text, for a parser with a faster way through it.
    pub fn rest(&self) -> &'a str {
        self.rest
    }

    pub fn skip(&mut self, bytes: usize) {
        self.rest = &self.rest[bytes..];
    }

    /// A complaint about the line that the reader is on.
    #[cold]
    pub fn complain(&self, cause: Cause, expected: impl Display, found: impl Display) -> Stop {
        let line = text::line_number(self.before());
        Stop::new(cause, format_args!("line {line}: expected {expected}, found {found}"))
    }

    /// A complaint about whatever comes next.
    pub fn unexpected(&self, expected: impl Display) -> Stop {
        self.complain_of_next(Cause::BadInput, expected)
    }

    #[cold]
    fn complain_of_next(&self, cause: Cause, expected: impl Display) -> Stop {
        let mut ahead = self.clone();
        match ahead.peek() {
            "" if self.stays_on_line => self.complain(cause, expected, "the end of the line"),
            "" => ahead.complain(Cause::Unfinished, expected, "the end of the input"),
            word if word.contains(char::is_control) => ahead.complain(cause, expected, NOT_TEXT),
            word => ahead.complain(cause, expected, quoted(word)),
        }
    }

    /// Skips to where the next value must start, whether or not one is there.
    fn move_to_value(&mut self) {
        _ = if self.stays_on_line { self.line_has_more() } else { self.has_more() };
    }

    fn before(&self) -> &'a str {
        &self.text[..self.text.len() - self.rest.len()]
    }

    fn separates(&self, c: char) -> bool {
        is_blank(c) || (self.is_numeric && is_punctuation(c))
    }

    fn ends_word(&self, c: char) -> bool {
        !c.is_ascii_digit() && (self.separates(c) || is_line_end(c))
    }
}

/// A word in quotes, shortened if it is long.
pub fn quoted(word: &str) -> String {
    match word.char_indices().nth(40) {
        Some((end, _)) => format!("{:?}…", &word[..end]),
        None => format!("{word:?}"),
    }
}
