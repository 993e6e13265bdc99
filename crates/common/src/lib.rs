//! The plumbing that all the programs share. It knows no puzzle and runs no search.
//!
//! A program's `input/lib.rs` implements [`Input`] and ends with [`example!`]. Its `main.rs` is
//! the book's method, and ends with [`main!`].

#[cfg(target_family = "wasm")]
mod browser;
mod chosen;
mod options;
mod program;
mod reader;
#[cfg(not(target_family = "wasm"))]
mod run;
#[cfg(not(target_family = "wasm"))]
mod save;
mod stop;
#[cfg(not(target_family = "wasm"))]
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;
mod text;

use std::io::{self, Read, Write};

pub use chosen::{option, unless_alternating};
pub use options::{About, Extra, MAX_ANSWERS, Options, TraceFormat};
pub use program::{Method, Program};
pub use reader::{COLUMNS, ROWS, Reader, is_heading, known_words, loose_number};
pub use searchbook_language::{Message, message, phrase};
pub use searchbook_trace::{self as trace, first};
pub use stop::{Cause, Result, Stop, note};
pub use text::{clean, ends_label, is_blank, is_digit, parse, plain, quoted, whole_number};
#[cfg(not(target_family = "wasm"))]
pub use {save::Draft, system::keep_window_open};

/// What a program reads.
pub trait Input: Sized {
    const ABOUT: About;

    /// The fast method, if the problem has one.
    const FAST: Option<Fast<Self>> = None;

    /// Reads one input, and holds it and the size of its answer to the limits for these options.
    fn read(reader: &mut Reader, options: &Options) -> Result<Self>;

    /// The input in the statement's format, which is what the book's method is given.
    fn clean_text(&self) -> String;

    /// Takes in the whole of a file. A program whose inputs are vast may know a quicker way.
    fn read_bytes(source: &mut dyn Read) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        source.read_to_end(&mut bytes).map(|_| bytes)
    }

    /// Names the method of the book's that these options run. `None` is the one in `main.rs`.
    fn strategy(options: &Options) -> Option<&str> {
        options.strategy
    }
}

/// A problem's calls into the `fast` library.
pub struct Fast<I> {
    /// What `--count` prints; or `None` if the answer is printed instead, as when there is no path.
    pub count: fn(&I) -> Result<Option<String>>,
    /// Prints the answer, or the first K of a listing.
    pub print: fn(&I, Option<u64>, &mut dyn Write) -> Result,
}

/// Ends a `main.rs`, and makes its `main` from the input's type, the book's `solve`, and the
/// example's own table of strategies. A row is a name and a [`Method`]: `"stack" => Book(solve)`.
#[macro_export]
macro_rules! main {
    ($input:ty, $solve:ident $(, $name:literal => $method:expr)* $(,)?) => {
        pub const PROGRAM: $crate::Program<$input> = {
            use $crate::Method::*;
            let strategies = &[("book", Book($solve)), $(($name, $method)),*];
            $crate::Program { strategies, input: std::marker::PhantomData }
        };

        #[global_allocator]
        static ALLOCATOR: $crate::trace::Meter = $crate::trace::Meter;

        // With the unwinder linked in, a run need not load a shared library that it never uses.
        #[cfg(all(target_os = "linux", target_env = "gnu", panic = "abort"))]
        #[link(name = "gcc_eh", kind = "static", modifiers = "-bundle")]
        unsafe extern "C" {}

        fn main() -> std::process::ExitCode {
            PROGRAM.run()
        }
    };
}

/// What the tools know of an example. They get the list from `searchbook-catalog`.
pub struct Example {
    pub about: About,
    /// Reads an input as the program does, and gives its clean text.
    pub clean: fn(&[u8], &Options) -> Result<String>,
    /// The text of `main.rs`.
    pub main: &'static str,
    /// The problem as a judge sets it, in Markdown: in English, and in Chinese.
    pub statement: &'static str,
    pub statement_zh: &'static str,
}

/// Ends an `input/lib.rs`, and gives it its `EXAMPLE`.
#[macro_export]
macro_rules! example {
    ($input:ty) => {
        pub const EXAMPLE: $crate::Example = $crate::Example {
            about: <$input as $crate::Input>::ABOUT,
            clean: $crate::clean::<$input>,
            main: include_str!("../main.rs"),
            statement: include_str!("../../statement.md"),
            statement_zh: include_str!("../../statement.zh.md"),
        };
    };
}
