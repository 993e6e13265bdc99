//! Whatever a student may read is written in English and in Simplified Chinese, side by side:
//!
//! ```text
//! let tile = phrase!("tile {number}", "数码 {number}");
//! let reason = message!("{tile} is missing", "缺少{tile}");
//! ```
//!
//! Both forms are format strings. A phrase or message inside another one takes the outer one's
//! language, so `reason` is "tile 6 is missing" and "缺少数码 6". A missing Chinese form does not
//! compile.

use std::cell::Cell;
use std::fmt::{self, Display};

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Language {
    English,
    Chinese,
}

thread_local! {
    static CURRENT: Cell<Language> = const { Cell::new(Language::English) };
}

impl Language {
    /// The language in which this thread displays phrases and messages. It starts as English.
    pub fn current() -> Self {
        CURRENT.get()
    }

    pub fn make_current(self) {
        CURRENT.set(self);
    }

    /// Displays `text` with every phrase and message inside it in this language.
    pub fn show(self, text: impl Display) -> String {
        let outer = CURRENT.replace(self);
        let shown = text.to_string();
        CURRENT.set(outer);
        shown
    }
}

/// One thing in each language.
#[derive(Clone, Debug, Default, Deserialize, PartialEq, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Both<T> {
    pub en: T,
    pub zh: T,
}

/// A finished text in both languages. It displays in the [current](Language::current) one.
pub type Message = Both<String>;

impl Message {
    /// Displays `text` once in each language. Text with no phrase in it, such as a compiler's
    /// output, is the same in both.
    pub fn new(text: impl Display) -> Self {
        Self { en: Language::English.show(&text), zh: Language::Chinese.show(&text) }
    }
}

impl Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match Language::current() {
            Language::English => &self.en,
            Language::Chinese => &self.zh,
        })
    }
}

impl std::error::Error for Message {}

/// A text in both languages that borrows its arguments, and costs nothing until it is displayed.
#[macro_export]
macro_rules! phrase {
    ($english:literal, $chinese:literal $(, $($argument:tt)*)?) => {
        ::std::fmt::from_fn(|formatter| {
            const { assert!(!$chinese.is_ascii(), "the second form must be in Chinese") };
            match $crate::Language::current() {
                $crate::Language::English => write!(formatter, $english $(, $($argument)*)?),
                $crate::Language::Chinese => write!(formatter, $chinese $(, $($argument)*)?),
            }
        })
    };
}

/// A [`phrase!`] as a [`Message`], which can be kept.
#[macro_export]
macro_rules! message {
    ($($phrase:tt)*) => {
        $crate::Message::new($crate::phrase!($($phrase)*))
    };
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_inner_text_takes_the_language_of_the_outer_one() {
        let number = 6;
        let tile = phrase!("tile {number}", "数码 {number}");
        let reason = message!("{tile} is missing", "缺少{tile}");
        let located = message!("line {}: {reason}", "第 {} 行：{reason}", 1 + 1);
        assert_eq!(located.en, "line 2: tile 6 is missing");
        assert_eq!(located.zh, "第 2 行：缺少数码 6");
        assert_eq!(located.to_string(), located.en);
        assert_eq!(Language::Chinese.show(&located), located.zh);
    }
}
