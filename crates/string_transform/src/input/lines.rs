//! The lines of the input, and the two strings that each holds.

use std::fmt::Display;

use itertools::Itertools;
use searchbook_common::{Cause, Reader, Result, Stop, is_blank, phrase, quoted};

use crate::MAX_CHARACTERS;

/// A and B, or a rule's left and right side.
pub type Pair<'a> = [&'a str; 2];

pub struct Line<'a> {
    /// Every arrow in it is `→`. Decoration that has been dropped is no longer in it.
    pub text: String,
    /// A reader at the line as it was typed.
    pub typed: Reader<'a>,
}

/// Takes the rest of the input, and gives the lines that are not empty.
pub fn read<'a>(reader: &mut Reader<'a>) -> Result<Vec<Line<'a>>> {
    let mut lines = Vec::new();
    while !reader.rest.is_empty() {
        let text = reader.peek_line().trim_matches(is_blank);
        if text.contains(|c: char| c.is_control() && !is_blank(c)) {
            return Err(reader.not_text());
        } else if !text.is_empty() {
            lines.push(Line { text: text.replace("->", "→"), typed: reader.clone() });
        }
        reader.skip(reader.rest.len().min(reader.peek_line().len() + 1));
    }
    Ok(lines)
}

/// Splits at blanks and arrows.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c| c == '→' || is_blank(c)).filter(|word| !word.is_empty())
}

impl Line<'_> {
    /// True if it was typed as in a contest's input: two lower-case words, and at most an arrow.
    pub fn is_plain(&self) -> bool {
        let typed = self.typed.peek_line().replace("->", "→");
        let is_lower_case = |word: &str| word.chars().all(|c| c.is_ascii_lowercase());
        words(&typed).count() == 2 && words(&typed).all(is_lower_case)
    }

    /// The two strings, which must have a space or one arrow between them.
    pub fn pair(&self) -> Result<Pair<'_>> {
        let has_stray_arrow = self.text.split('→').any(|side| side.chars().all(is_blank));
        let Some(pair) = words(&self.text).collect_array().filter(|_| !has_stray_arrow) else {
            let expected = phrase!(
                "two strings with a space, -> or → between them",
                "用空格、-> 或 → 隔开的两个字串"
            );
            return Err(self.typed.refuse(expected, quoted(self.typed.peek_line())));
        };
        let Some(long) = pair.iter().find(|string| string.chars().count() > MAX_CHARACTERS) else {
            return Ok(pair);
        };
        let expected = phrase!(
            "a string of at most {MAX_CHARACTERS} characters",
            "至多 {MAX_CHARACTERS} 个字符的字串"
        );
        Err(self.typed.refuse(expected, quoted(long)).because(Cause::PastLimit))
    }

    /// Refuses a line that could be read as it stands, but was probably not meant so.
    pub fn doubt(&self, expected: impl Display) -> Stop {
        let stop = self.typed.refuse(expected, quoted(self.typed.peek_line()));
        stop.advising("--literal reads the file as it stands")
    }
}
