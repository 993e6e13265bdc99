//! Why a run ends early. Every function that can end it returns [`Result`], so `?` leaves even
//! the deepest recursion.

use std::fmt::{self, Display};
use std::io::{self, Write};

use crate::trace::Halt;
use crate::{Message, message, phrase};

pub type Result<T = ()> = std::result::Result<T, Stop>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cause {
    /// `--first` has its answers.
    Enough,
    /// Whoever was reading the output has stopped, as `head` does.
    ClosedPipe,
    File,
    BadInput,
    /// The input is right so far, but there should be more of it.
    Unfinished,
    PastLimit,
}

/// It displays in the current language. It is boxed, so that a `Result` fits in one register.
#[derive(Debug)]
pub struct Stop(pub(crate) Box<Reason>);

#[derive(Debug)]
pub(crate) struct Reason {
    cause: Cause,
    message: Message,
    pub line: Option<usize>,
    pub advice: Option<String>,
}

impl Stop {
    #[cold]
    pub fn new(cause: Cause, message: Message) -> Self {
        Self(Box::new(Reason { cause, message, line: None, advice: None }))
    }

    /// The usual form of a refusal. Its cause is bad input.
    pub fn expected(wanted: impl Display, found: impl Display) -> Self {
        let text = message!("expected {wanted}, found {found}", "需要：{wanted}。读到：{found}");
        Self::new(Cause::BadInput, text)
    }

    pub fn because(mut self, cause: Cause) -> Self {
        self.0.cause = cause;
        self
    }

    /// Adds the likely cause, or what to change.
    pub fn hinting(mut self, hint: impl Display) -> Self {
        self.0.message = message!("{}; {hint}", "{}。{hint}", self.0.message);
        self
    }

    /// Names an option to try. Only the command line shows this, as a lesson page has no options.
    pub fn advising(mut self, advice: impl Display) -> Self {
        self.0.advice = Some(advice.to_string());
        self
    }

    pub fn cause(&self) -> Cause {
        self.0.cause
    }

    /// The line of the input that is at fault, from 1.
    pub fn line(&self) -> Option<usize> {
        self.0.line
    }

    /// The exit status.
    pub fn status(&self) -> u8 {
        match self.cause() {
            Cause::Enough | Cause::ClosedPipe => 0,
            Cause::File => 1,
            Cause::BadInput | Cause::Unfinished => 2,
            Cause::PastLimit => 3,
        }
    }
}

impl Display for Stop {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line() {
            phrase!("line {line}: ", "第 {line} 行：").fmt(f)?;
        }
        self.0.message.fmt(f)
    }
}

impl std::error::Error for Stop {}

/// An error in writing the answer, or a book's method that ran out of its budget.
impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        let stop = |cause| Self::new(cause, Message::new(&error));
        match (error.kind(), error.get_ref().is_some_and(|inner| inner.is::<Halt>())) {
            (_, true) => stop(Cause::PastLimit).advising("the default is faster"),
            (io::ErrorKind::BrokenPipe, _) => stop(Cause::ClosedPipe),
            _ => stop(Cause::File),
        }
    }
}

/// A line on stderr. Unlike `eprintln!`, it does not panic if stderr is broken.
pub fn note(message: impl Display) {
    _ = io::stderr().write_all(format!("{message}\n").as_bytes());
}
