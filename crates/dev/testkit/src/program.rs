//! Runs a program in a folder of its own, and checks how it ended.

use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use itertools::Itertools;
use searchbook_common::{About, Input, Method, Options, clean};
use tempfile::TempDir;

use crate::Rng;
use crate::refusals::check_for_page;

/// Turns a hang into a failure. No run should come near it, even on a busy machine.
pub(crate) const PATIENCE: Duration = Duration::from_secs(300);

pub struct Program {
    pub(crate) binary: &'static str,
    pub(crate) about: &'static About,
    has_fast_method: bool,
    strategies: &'static [(&'static str, Method)],
    pub(crate) by_book: fn(&str, Option<u64>) -> String,
    pub(crate) count: fn(&str) -> String,
    pub(crate) sample: fn(&mut Rng) -> String,
    pub(crate) large: fn() -> String,
    pub(crate) read: fn(&[u8], &Options) -> searchbook_common::Result<String>,
}

impl Program {
    pub const fn new<I: Input>(
        binary: &'static str,
        program: &searchbook_common::Program<I>,
        by_book: fn(&str, Option<u64>) -> String,
        count: fn(&str) -> String,
        sample: fn(&mut Rng) -> String,
        large: fn() -> String,
    ) -> Self {
        let (about, has_fast_method) = (&I::ABOUT, I::FAST.is_some());
        let (strategies, read) = (program.strategies, clean::<I>);
        Self { binary, about, has_fast_method, strategies, by_book, count, sample, large, read }
    }

    /// The clean text that the reader makes of an input.
    pub fn clean(&self, input: impl AsRef<[u8]>) -> searchbook_common::Result<String> {
        (self.read)(input.as_ref(), &Options::default())
    }

    /// Runs in an empty folder. `options` are separated by spaces. If there are none, a refusal is
    /// also checked in its form for a lesson page.
    pub fn run(&self, options: &str, stdin: impl AsRef<[u8]>) -> Run {
        let run = self.folder().run(options, &stdin);
        if options.is_empty() && run.status != Some(0) {
            _ = self.clean(stdin).inspect_err(check_for_page);
        }
        run
    }

    /// Like `run`, but on Unix the program may allocate only so much.
    pub fn run_within(&self, mebibytes: usize, options: &str, stdin: impl AsRef<[u8]>) -> Run {
        if !cfg!(unix) {
            return self.run(options, stdin);
        }
        let script = format!("ulimit -d {}; exec PROGRAM {options}", mebibytes << 10);
        self.folder().shell(&script, stdin)
    }

    pub fn folder(&self) -> Folder<'_> {
        Folder { program: self, dir: TempDir::new().unwrap() }
    }

    /// The text of a file in `fixtures/NAME`.
    pub fn fixture(&self, file: &str) -> String {
        fs::read_to_string(root().join("fixtures").join(self.about.name).join(file)).unwrap()
    }

    /// The book's input and its answer.
    pub(crate) fn book(&self) -> (String, String) {
        (self.fixture("book.in"), self.fixture("book.out"))
    }

    /// `NAME.in` and `NAME.out`.
    pub(crate) fn own_files(&self) -> [String; 2] {
        ["in", "out"].map(|extension| format!("{}.{extension}", self.about.name))
    }

    /// The options that select each of the book's methods once, starting with `main.rs`.
    pub fn book_strategies(&self) -> Vec<String> {
        self.book_strategy_names().iter().map(|name| format!("--strategy {name}")).collect()
    }

    pub(crate) fn book_strategy_names(&self) -> Vec<&'static str> {
        let methods = self.strategies.iter().filter_map(|&(name, method)| match method {
            Method::Fast => None,
            Method::Book(solve) => Some((name, (solve as usize, false))),
            Method::Alternating(solve) => Some((name, (solve as usize, true))),
        });
        methods.unique_by(|row| row.1).map(|row| row.0).collect()
    }

    /// Every name that `--strategy` takes.
    pub(crate) fn strategy_names(&self) -> impl Iterator<Item = &str> {
        self.strategies.iter().map(|row| row.0).chain(self.has_fast_method.then_some("fast"))
    }
}

pub(crate) fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(3).unwrap()
}

pub(crate) fn command(
    binary: impl AsRef<OsStr>,
    arguments: impl IntoIterator<Item: AsRef<OsStr>>,
) -> Command {
    let mut command = Command::new(binary);
    command.args(arguments);
    command
}

/// A scratch folder to run a program in.
pub struct Folder<'a> {
    pub(crate) program: &'a Program,
    pub(crate) dir: TempDir,
}

impl Folder<'_> {
    pub fn path(&self, file: &str) -> PathBuf {
        self.dir.path().join(file)
    }

    pub fn with(self, file: &str, contents: impl AsRef<[u8]>) -> Self {
        fs::create_dir_all(self.path(file).parent().unwrap()).unwrap();
        fs::write(self.path(file), contents).unwrap();
        self
    }

    pub fn read(&self, file: &str) -> String {
        fs::read_to_string(self.path(file)).unwrap_or_else(|error| panic!("{file}: {error}"))
    }

    /// Every name in the folder, hidden or not, in order.
    pub fn files(&self) -> Vec<String> {
        let entries = fs::read_dir(&self.dir).unwrap();
        entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).sorted().collect()
    }

    pub fn run(&self, options: &str, stdin: impl AsRef<[u8]>) -> Run {
        self.finish(command(self.program.binary, options.split_whitespace()), stdin)
    }

    /// Runs a line of `sh`, in which `PROGRAM` stands for the binary.
    pub(crate) fn shell(&self, script: &str, stdin: impl AsRef<[u8]>) -> Run {
        self.finish(command("sh", self.shell_arguments(script)), stdin)
    }

    pub(crate) fn shell_arguments(&self, script: &str) -> [String; 3] {
        ["-c".into(), script.replace("PROGRAM", r#""$0""#), self.program.binary.into()]
    }

    pub(crate) fn finish(&self, command: Command, stdin: impl AsRef<[u8]>) -> Run {
        let shown = String::from_utf8_lossy(&stdin.as_ref()[..stdin.as_ref().len().min(2000)]);
        let call = format!("{command:?} on {shown:?}");
        let mut command = assert_cmd::Command::from_std(command);
        command.current_dir(&self.dir).write_stdin(stdin.as_ref()).timeout(PATIENCE);
        Run::new(call, command.output().unwrap())
    }
}

/// A finished run. Its methods are assertions.
pub struct Run {
    call: String,
    /// None after a signal.
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    pub(crate) fn new(call: String, output: std::process::Output) -> Self {
        let [stdout, stderr] =
            [output.stdout, output.stderr].map(|b| String::from_utf8(b).unwrap());
        Self { call, status: output.status.code(), stdout, stderr }
    }

    #[track_caller]
    pub fn ends_with_status(self, status: i32) -> Self {
        assert_eq!(self.status, Some(status), "{}\n{}", self.call, self.stderr);
        self
    }

    /// What a successful run printed.
    #[track_caller]
    pub fn answer(self) -> String {
        self.ends_with_status(0).stdout
    }

    /// A failure shows only the first line that differs.
    #[track_caller]
    pub fn prints(self, expected: impl AsRef<str>) -> Self {
        let run = self.ends_with_status(0);
        let [found, expected] = [&run.stdout, expected.as_ref()].map(|t| t.split_inclusive('\n'));
        for (number, pair) in (1..).zip(found.zip_longest(expected)) {
            let (found, expected) = pair.left_and_right();
            assert_eq!(found, expected, "line {number} from {}", run.call);
        }
        run
    }

    #[track_caller]
    pub fn prints_number(self, expected: impl std::fmt::Display) -> Self {
        self.prints(format!("{expected}\n"))
    }

    /// Nothing on stdout, and a message of one line.
    #[track_caller]
    pub fn is_refused(self, status: i32) -> Self {
        let run = self.ends_with_status(status);
        assert_eq!(run.stdout, "", "{}", run.call);
        assert_eq!(run.stderr.lines().count(), 1, "{}\n{}", run.call, run.stderr);
        run
    }

    /// Refused with status 2, in the form `FILE: line N: expected …, found …`.
    #[track_caller]
    pub fn is_bad_input(self) -> Self {
        self.is_refused(2).says(": line ").says(": expected ").says(", found ")
    }

    #[track_caller]
    pub fn is_past_a_limit(self) -> Self {
        self.is_refused(3)
    }

    #[track_caller]
    pub fn says(self, words: &str) -> Self {
        assert!(
            self.stderr.contains(words),
            "no {words:?} in {:?} from {}",
            self.stderr,
            self.call
        );
        self
    }

    #[track_caller]
    pub fn is_quiet(self) -> Self {
        assert_eq!(self.stderr, "", "{}", self.call);
        self
    }
}
