//! Tells the titles above the data from the data.

use super::labels::{INPUT, values_named};
use super::{Reader, known_words};
use crate::text::{ends_label, is_digit, is_line_end, plain};

/// Words that a title numbers: the 1 of `Sample 1` is no value.
const NUMBERED: &str = "sample example test case problem exercise ex 样例 樣例 示例 范例 用例 例题 \
                        输入输出 例子 例 习题 练习 题 测试点 测试 第";

/// Splits a line with at most one number, such as `Example 4-9`, into its words and the rest.
/// `Input: 8` is no such line, since its words are a label.
fn name_and_number(line: &str) -> Option<(&str, &str)> {
    let (name, number) = line.split_at(line.find(is_digit).unwrap_or(line.len()));
    let after = number.trim_start_matches(|c| is_digit(c) || "-_.–—".contains(plain(c)));
    let is_label = name.contains(ends_label) && !name.ends_with(['#', '＃']);
    (number.is_empty() || !(is_label || after.contains(is_digit))).then_some((name, number))
}

/// A line such as a judge puts above a sample: `样例1`, `输入 #1`, `Sample Input`, `Example 4-9`.
pub fn is_heading(line: &str) -> bool {
    let words = name_and_number(line).and_then(|(name, _)| known_words(name, &[NUMBERED, INPUT]));
    words.is_some_and(|words| !words.is_empty())
}

/// True for a line with no digit, or with a number that is plainly no value, as in `Sample 1` and
/// `Board #1`. But `lO` is a mistyped 10, and a line of `[` opens a list.
fn is_title(line: &str) -> bool {
    let Some((name, number)) = name_and_number(line) else { return false };
    let has_numbered_word = |groups: Vec<usize>| groups.contains(&0);
    let is_numbered = (name.contains(char::is_alphabetic) && name.ends_with(['#', '＃']))
        || known_words(name, &[NUMBERED, INPUT]).is_some_and(has_numbered_word);
    let zeros = line.trim().strip_prefix(['I', 'l']).unwrap_or_default();
    let is_mistyped = !zeros.is_empty() && zeros.chars().all(|c| c == 'o' || c == 'O');
    let opens_list = line.trim().chars().all(|c| c == '[' || c == '{');
    let is_binary = line.contains(|c| plain(c).is_control());
    (number.is_empty() || is_numbered) && !is_mistyped && !opens_list && !is_binary
}

/// The 2 of `Board 2`: a short number after a word, which may be a title's number or a value.
/// `Sample 1` and `Board #1` have none, since their numbers are plainly no values.
pub fn loose_number(line: &str) -> Option<&str> {
    let (name, rest) = name_and_number(line).filter(|_| !is_title(line))?;
    let number = rest.split(|c: char| !is_digit(c) && !c.is_ascii_alphabetic()).next()?;
    // Three bytes are three Latin letters, or one Chinese character.
    let has_word = name.matches(char::is_alphabetic).map(str::len).sum::<usize>() >= 3;
    let is_short = number.chars().count() <= 4 && number.chars().all(is_digit);
    (has_word && is_short && is_title(name)).then_some(number)
}

impl<'a> Reader<'a> {
    /// Moves to the first line of data. A line such as `Board 2` is a title too, unless it names a
    /// value, as `rows 2` does. Below a header, `zhang 10` with its several digits is a table's row.
    pub(crate) fn skip_titles(&mut self, labels: &[&str]) {
        let (top, mut is_below_header) = (self.clone(), false);
        while let Some(start) = self.rest.find(|c| !matches!(plain(c), ' ' | '\n')) {
            let is_number = self.rest[start..].starts_with(is_digit);
            self.skip(self.rest[..start].rfind(is_line_end).map_or(0, |end| end + 1));
            self.titles = self.before().len();
            if is_number {
                return; // Its line may be very long, so it is not looked at.
            }
            let line = self.peek_line();
            let named = values_named(line, labels).len();
            let is_no_value = |number: &str| {
                let is_row = is_below_header && number.chars().count() > 1;
                !is_row && named == 0
            };
            if !is_title(line) && !loose_number(line).is_some_and(is_no_value) {
                return;
            }
            is_below_header |= named > 1;
            self.skip(line.len());
        }
        if !self.is_typing {
            *self = top; // There is no data at all, and the complaint should show what there is.
        }
    }

    /// A reader at the start of each title, from the last one upwards.
    pub fn titles(&self) -> impl Iterator<Item = Self> + use<'a> {
        std::iter::successors(self.at_title(), Self::at_title)
    }

    /// A reader at the start of the last title. Calling this on that reader gives the title above.
    pub fn at_title(&self) -> Option<Self> {
        let last = self.text[..self.titles].rfind(char::is_alphanumeric)?;
        let start = self.text[..last].rfind(is_line_end).map_or(0, |end| end + 1);
        Some(Self { titles: start, rest: &self.text[start..], ..Self::new(self.text, false) })
    }
}
