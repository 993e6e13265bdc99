//! What every problem's checker is made of. None of it shares code with a solver.

pub mod listing;
pub mod path;
mod scanner;

use std::fmt::Display;

use searchbook_common::{Input, Options};
use searchbook_language::{Message, phrase};

pub use crate::text::excerpt;
pub use scanner::Scanner;

pub type Result<T = ()> = std::result::Result<T, Rejection>;

/// The values are testlib's exit statuses.
#[derive(Clone, Copy, PartialEq)]
pub enum Fault {
    Wrong = 1,
    Format = 2,
    /// The input or the expected answer is to blame.
    Judge = 3,
}

/// Why a checker does not accept an output.
pub struct Rejection {
    pub fault: Fault,
    pub reason: Message,
}

impl Fault {
    #[cold]
    pub fn because(self, reason: impl Display) -> Rejection {
        Rejection { fault: self, reason: Message::new(reason) }
    }

    /// What testlib's message starts with.
    pub fn prefix(self) -> &'static str {
        match self {
            Self::Wrong => "wrong answer",
            Self::Format => "wrong output format",
            Self::Judge => "FAIL",
        }
    }

    /// Its name in testlib's XML report.
    pub fn outcome(self) -> &'static str {
        match self {
            Self::Wrong => "wrong-answer",
            Self::Format => "presentation-error",
            Self::Judge => "fail",
        }
    }
}

impl Rejection {
    /// Puts a place before the reason, as in `step 3: the blank has not moved`.
    pub fn at(self, place: impl Display) -> Self {
        self.fault.because(phrase!("{place}: {}", "{place}：{}", self.reason))
    }

    /// Blames the test instead of the student, since the fault was found in the expected answer.
    pub fn in_expected(self) -> Self {
        Fault::Judge.because(phrase!(
            "the expected answer is wrong: {}",
            "标准答案有误：{}",
            self.reason
        ))
    }
}

/// Calls the answer wrong unless the condition holds. The reason is written as for `phrase!`.
macro_rules! require {
    ($condition:expr, $($reason:tt)+) => {
        if !$condition {
            let reason = searchbook_language::phrase!($($reason)+);
            return Err($crate::checker::Fault::Wrong.because(reason));
        }
    };
}
pub(crate) use require;

/// The three files of one test.
pub struct Texts<'a> {
    pub input: &'a [u8],
    pub output: &'a str,
    pub expected: &'a str,
}

impl Texts<'_> {
    pub fn parse_input<I: Input>(&self) -> Result<I> {
        parse_input(self.input)
    }

    /// Reads the whole of the expected answer, then of the output. Gives `(output, expected)`.
    pub fn read_both<T: Clone>(&self, read: impl Fn(&mut Scanner) -> Result<T>) -> Result<(T, T)> {
        let read_all = |text| {
            let mut scanner = Scanner::new(text);
            let value = read(&mut scanner)?;
            scanner.end().map(|()| value)
        };
        let expected = read_all(self.expected).map_err(Rejection::in_expected)?;
        let is_same = self.output == self.expected;
        Ok((if is_same { expected.clone() } else { read_all(self.output)? }, expected))
    }

    /// Like `read_both`, but either text may be only the phrase `no_answer`, which gives `None`.
    pub fn read_both_or<T: Clone>(
        &self,
        no_answer: &str,
        read: impl Fn(&mut Scanner) -> Result<T>,
    ) -> Result<(Option<T>, Option<T>)> {
        self.read_both(|scanner| (!scanner.take(no_answer)).then(|| read(scanner)).transpose())
            .map_err(|rejection| self.name_no_answer(no_answer, rejection))
    }

    /// If the output should have been the phrase `no_answer`, makes the reason say so.
    pub fn name_no_answer(&self, no_answer: &str, rejection: Rejection) -> Rejection {
        let says_so = |text| Scanner::new(text).take(no_answer);
        match rejection.fault {
            _ if says_so(self.output) || !says_so(self.expected) => rejection,
            Fault::Judge => rejection,
            Fault::Format => Scanner::new(self.output).unexpected(format_args!("{no_answer:?}")),
            Fault::Wrong => Fault::Wrong.because(phrase!(
                "{}; it should print {no_answer:?}",
                "{}；这组数据无解，应输出 {no_answer:?}",
                rejection.reason
            )),
        }
    }
}

/// A test that the default reading doubts, such as strings with the first line `A B`, is read as
/// `--literal` reads it: that is how a student's program sees it.
pub fn parse_input<I: Input>(input: &[u8]) -> Result<I> {
    let parse =
        |literal| searchbook_common::parse(input, &Options { literal, ..Options::default() });
    let or_literally =
        |stop| if I::ABOUT.is_numeric { Err(stop) } else { parse(true).or(Err(stop)) };
    parse(false).or_else(or_literally).map_err(|stop| {
        Fault::Judge.because(phrase!("the input is refused: {stop}", "输入数据不合法：{stop}"))
    })
}

/// A count with its English noun: `1 step`, `2 steps`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

#[cfg(test)]
mod tests {
    use searchbook_catalog::string_transform::Rewriting;
    use searchbook_common::Input;

    use super::parse_input;

    #[test]
    fn a_doubtful_test_of_strings_is_read_literally() {
        let read =
            |text: &str| parse_input::<Rewriting>(text.as_bytes()).ok().map(|t| t.clean_text());
        for literal in ["A B\nA C\nC B\n", "a b\na, c\nc b\n"] {
            assert_eq!(read(literal).as_deref(), Some(literal));
        }
        assert_eq!(read("a b\na b c\n"), None);
        assert_eq!(read("ab,c\nab,d\nd,c\n").as_deref(), Some("ab c\nab d\nd c\n"));
    }
}
