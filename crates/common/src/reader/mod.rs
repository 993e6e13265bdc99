//! Takes words and numbers from the input. Every complaint has one form:
//! `line N: expected …, found …`.

mod labels;
mod numbers;
mod titles;

use std::fmt::Display;

pub use labels::{COLUMNS, ROWS, known_words};
pub use titles::{is_heading, loose_number};

use crate::text::is_line_end;
use crate::{Cause, Result, Stop, phrase, plain, quoted};

#[derive(Clone)]
pub struct Reader<'a> {
    text: &'a str,
    /// The length of the titles at the beginning of `text`.
    titles: usize,
    /// The end of `text` that is still unread.
    pub rest: &'a str,
    is_typing: bool,
    /// How many brackets are open; or `None` if they are characters like any other.
    brackets: Option<usize>,
    /// While true, the next value must be on this line.
    stays_on_line: bool,
    /// How many numbers a line holds. With 3, the line `5,100,200` is not taken for five million.
    pub per_line: usize,
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a str, is_typing: bool) -> Self {
        let (titles, rest, brackets) = (0, text, Some(0));
        Self { text, titles, rest, is_typing, brackets, stays_on_line: false, per_line: 1 }
    }

    /// A reader at another place in the same text, given as the text from there on.
    pub fn at(&self, rest: &'a str) -> Self {
        Self { rest, ..*self }
    }

    /// A reader that takes brackets and quotes for parts of words.
    pub fn keeping_brackets(&self) -> Self {
        Self { brackets: None, ..*self }
    }

    /// Skips one of these marks, if it comes next on the line.
    pub fn take(&mut self, marks: &str) -> bool {
        self.line_has_more();
        let after = self.rest.strip_prefix(|c| marks.contains(plain(c)));
        self.rest = after.unwrap_or(self.rest);
        after.is_some()
    }

    /// Moves to the next value on this line, if there is one. A closing bracket counts as the end
    /// of a line, so `[[0,4],[4,0]]` has two rows.
    pub fn line_has_more(&mut self) -> bool {
        self.skip_while(Self::separates);
        self.rest.starts_with(|c| !self.ends_line(c))
    }

    /// Moves to the next value, if there is one.
    pub fn has_more(&mut self) -> bool {
        self.skip_while(Self::ends_word);
        !self.rest.is_empty()
    }

    fn skip_while(&mut self, is_skipped: impl Fn(&Self, char) -> bool) {
        while let Some(c) = self.rest.chars().next().filter(|&c| is_skipped(self, c)) {
            match (&mut self.brackets, plain(c)) {
                (Some(open), '(' | '[' | '{') => *open += 1,
                (Some(open), ')' | ']' | '}') => *open -= 1,
                _ => {}
            }
            self.skip(c.len_utf8());
        }
    }

    /// Like `has_more`, but at a terminal the end of the text so far asks for another line.
    pub fn goes_on(&mut self) -> Result<bool> {
        match self.has_more() {
            false if self.is_typing => Err(self.unexpected(phrase!("another line", "下一行"))),
            has_more => Ok(has_more),
        }
    }

    /// The next word, left unread. Empty if there is none.
    pub fn peek(&mut self) -> &'a str {
        self.move_to_value();
        &self.rest[..self.rest.find(|c| self.ends_word(c)).unwrap_or(self.rest.len())]
    }

    /// The rest of this line, left unread.
    pub fn peek_line(&self) -> &'a str {
        self.rest.split(is_line_end).next().unwrap_or_default()
    }

    pub fn word(&mut self, what: impl Display) -> Result<&'a str> {
        let word = self.peek();
        if word.is_empty() || word.contains(char::is_control) {
            return Err(self.unexpected(what));
        }
        self.skip(word.len());
        Ok(word)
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
            self.stays_on_line = self.has_more();
            read_row(self, row)?;
            self.stays_on_line = false;
            is_one_line |= row == 0 && self.line_has_more() && !self.rest.contains(is_line_end);
            if !is_one_line {
                self.end_line(&a_row)?;
            }
        }
        Ok(())
    }

    pub fn end_line(&mut self, after: impl Display) -> Result {
        let end = phrase!("the end of the line after {after}", "换行（这一行已经有了{after}）");
        if self.line_has_more() { Err(self.unexpected(end)) } else { Ok(()) }
    }

    pub fn end(&mut self) -> Result {
        match (self.has_more(), self.brackets) {
            (true, _) => Err(self.unexpected(phrase!("the end of the input", "到此结束"))),
            (false, Some(1..)) => Err(self.unexpected(phrase!("a closing bracket", "右括号"))),
            (false, _) => Ok(()),
        }
    }

    pub fn skip(&mut self, bytes: usize) {
        self.rest = &self.rest[bytes..];
    }

    /// A complaint about the line that the reader is on. Lines end in LF, CRLF or CR.
    pub fn refuse(&self, expected: impl Display, found: impl Display) -> Stop {
        let (mut stop, before) = (Stop::expected(expected, found), self.before());
        let line_ends = before.matches(is_line_end).count() - before.matches("\r\n").count();
        stop.0.line = Some(1 + line_ends);
        stop
    }

    /// A complaint about whatever comes next.
    pub fn unexpected(&self, expected: impl Display) -> Stop {
        let mut ahead = self.clone();
        let end_of_line = phrase!("the end of the line", "这一行已经结束");
        let end_of_input = phrase!("the end of the input", "输入已经结束");
        match ahead.peek() {
            "" if self.stays_on_line => self.refuse(expected, end_of_line),
            "" => ahead.refuse(expected, end_of_input).because(Cause::Unfinished),
            word if word.contains(char::is_control) => ahead.not_text(),
            word => ahead.refuse(expected, quoted(word)),
        }
    }

    pub fn not_text(&self) -> Stop {
        let found = phrase!("other bytes; save the file as UTF-8", "乱码。请把文件存为 UTF-8");
        self.refuse(phrase!("text", "文本"), found)
    }

    /// Skips to where the next value must start, whether or not one is there.
    fn move_to_value(&mut self) {
        _ = if self.stays_on_line { self.line_has_more() } else { self.has_more() };
    }

    fn before(&self) -> &'a str {
        &self.text[..self.text.len() - self.rest.len()]
    }

    fn separates(&self, c: char) -> bool {
        let c = plain(c);
        matches!(c, ' ' | ',' | ';')
            || (self.brackets.is_some() && matches!(c, '(' | '[' | '{' | '、' | '"'))
    }

    fn ends_line(&self, c: char) -> bool {
        let is_in_brackets = self.brackets.is_some_and(|open| open > 0);
        is_line_end(c) || (is_in_brackets && matches!(plain(c), ')' | ']' | '}'))
    }

    /// The test for a digit is only a shortcut, which makes large inputs quicker.
    fn ends_word(&self, c: char) -> bool {
        !c.is_ascii_digit() && (self.separates(c) || self.ends_line(c))
    }
}
