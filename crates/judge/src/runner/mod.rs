//! Runs a program on one input, under limits. It is no sandbox: the program has the user's rights.
//!
//! The program's input and output are files, so neither side can block on a pipe. Between the judge
//! and the program stands a [`supervisor`].

mod family;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod platform;
pub mod supervisor;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{ChildStdin, Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, Once};
use std::time::Duration;
use std::{env, fs, io};

use anyhow::{Context, Result, anyhow, bail, ensure};
use tempfile::TempDir;

use crate::checker::excerpt;
use crate::problems::Problem;
use crate::text::decode;
use supervisor::Report;

pub const MIB: u64 = 1 << 20;

// What a run's scratch folder holds.
const STDIN: &str = "stdin";
const STDOUT: &str = "stdout";
const STDERR: &str = "stderr";
const FRESH_FOLDER: &str = "work";

#[derive(Clone, Copy)]
pub struct Limits {
    /// Processor time.
    pub time: Duration,
    /// Resident bytes.
    pub memory: u64,
    /// The bytes of any one file that is written.
    pub output: u64,
}

impl Limits {
    /// For programs that are not being graded.
    pub const GENEROUS: Self =
        Self { time: Duration::from_secs(60), memory: 4096 * MIB, output: 1024 * MIB };

    /// How long a program may wait without using the processor.
    fn idle_time(&self) -> Duration {
        self.time + Duration::from_secs(1)
    }

    /// How long it may take on the clock. There is room for a computer that is busy.
    fn wall_time(&self) -> Duration {
        5 * self.time + Duration::from_secs(2)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    RuntimeError,
    /// The test itself is wrong.
    Fail,
}

impl Verdict {
    pub fn code(self) -> &'static str {
        ["AC", "WA", "TLE", "MLE", "OLE", "RE", "FAIL"][self as usize]
    }
}

pub struct Program {
    pub command: Vec<OsString>,
    pub gets_stdin: bool,
    /// It runs in a fresh folder, where a file of each of these names holds the input.
    pub input_files: Vec<String>,
}

pub struct Run {
    /// Why it did not end well, if it did not.
    pub failure: Option<(Verdict, String)>,
    pub time: Duration,
    pub memory: u64,
    scratch: TempDir,
}

impl Program {
    /// A program that reads stdin and writes stdout.
    pub fn at(path: PathBuf) -> Self {
        Self { command: vec![path.into()], gets_stdin: true, input_files: Vec::new() }
    }

    pub fn run(&self, input: &[u8], limits: Limits) -> Result<Run> {
        let scratch = scratch()?;
        let folder = scratch.path().join(FRESH_FOLDER);
        fs::create_dir(&folder)?;
        fs::write(scratch.path().join(STDIN), if self.gets_stdin { input } else { b"" })?;
        for name in &self.input_files {
            fs::write(folder.join(name), input)?;
        }
        let limits = Limits { output: limits.output.max(input.len() as u64), ..limits };
        let mut command = supervisor::command(scratch.path(), limits, &self.command)?;
        command.current_dir(&folder);
        let report = supervise(command)?;
        let failure = find_failure(&report, limits, scratch.path());
        Ok(Run { failure, time: report.time, memory: report.memory, scratch })
    }

    /// The output of a program that should not fail.
    pub fn answer(&self, input: &[u8]) -> Result<String> {
        let run = self.run(input, Limits::GENEROUS)?;
        match &run.failure {
            Some((_, reason)) => bail!("{} failed: {reason}", self.command[0].display()),
            None => Ok(decode(run.stdout()?)),
        }
    }
}

impl Run {
    pub fn stdout(&self) -> io::Result<Vec<u8>> {
        fs::read(self.scratch.path().join(STDOUT))
    }

    /// A file that the program left in its fresh folder.
    pub fn file(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        let path = self.scratch.path().join(FRESH_FOLDER).join(name);
        path.is_file().then(|| fs::read(path)).transpose()
    }
}

/// Our own program for a problem: beside the judge, or else on PATH.
pub fn find_solver(problem: &Problem) -> Result<PathBuf> {
    let name = problem.name;
    let beside = env::current_exe()?.with_file_name(format!("{name}{}", env::consts::EXE_SUFFIX));
    which::which(beside).or_else(|_| which::which(name)).map_err(|_| {
        anyhow!(
            "cannot find the program {name}, beside judge or on PATH; \
             in the checkout, `cargo install --path crates/{name}` installs it"
        )
    })
}

/// While this pipe is open, the supervisor lets the program run.
static LIFELINE: Mutex<Option<ChildStdin>> = Mutex::new(None);
static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

pub fn is_interrupted() -> bool {
    IS_INTERRUPTED.load(Ordering::SeqCst)
}

/// From now on Ctrl-C ends the work with an error, so that temporary files are removed on the way.
pub fn catch_interrupts() {
    static HANDLER: Once = Once::new();
    HANDLER.call_once(|| {
        // This fails, harmlessly, if the signals are being ignored.
        _ = ctrlc::try_set_handler(|| {
            IS_INTERRUPTED.store(true, Ordering::SeqCst);
            LIFELINE.lock().unwrap().take();
        });
    });
}

/// A temporary folder.
pub fn scratch() -> Result<TempDir> {
    catch_interrupts();
    tempfile::Builder::new().prefix("judge-").tempdir().context("cannot make a temporary folder")
}

fn supervise(mut command: Command) -> Result<Report> {
    // Out of reach of the terminal's Ctrl-C, since it must outlive the program.
    platform::give_own_group(&mut command);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let supervisor = {
        let mut lifeline = LIFELINE.lock().unwrap();
        ensure!(!is_interrupted(), "interrupted");
        let mut supervisor = command.spawn().context("cannot start the supervisor")?;
        *lifeline = supervisor.stdin.take();
        supervisor
    };
    let output = supervisor.wait_with_output()?;
    ensure!(!is_interrupted(), "interrupted");
    Report::parse(&output.stdout).with_context(|| {
        let complaint = String::from_utf8_lossy(&output.stderr);
        match complaint.trim().strip_prefix("judge: ") {
            Some(complaint) => complaint.to_owned(),
            None => format!("the supervisor ended with {}", output.status),
        }
    })
}

fn find_failure(report: &Report, limits: Limits, scratch: &Path) -> Option<(Verdict, String)> {
    let seconds = |time: Duration| time.as_secs_f64();
    Some(if let Some(name) = oversized_file(scratch, limits) {
        (Verdict::OutputLimit, format!("it wrote more than {} MiB to {name}", limits.output / MIB))
    } else if report.memory > limits.memory {
        (Verdict::MemoryLimit, format!("it used more than {} MiB", limits.memory / MIB))
    } else if report.time > limits.time {
        (Verdict::TimeLimit, format!("it ran for more than {} s", seconds(limits.time)))
    } else if let Some(wall_time) = report.stopped_after.map(seconds) {
        (Verdict::TimeLimit, format!("it had not ended after {wall_time:.1} s on the clock"))
    } else {
        let ending = report.bad_ending.clone()?;
        let complaint = last_complaint(scratch).map(|line| format!("; {line}"));
        (Verdict::RuntimeError, ending + &complaint.unwrap_or_default())
    })
}

fn oversized_file(scratch: &Path, limits: Limits) -> Option<String> {
    let folders = [scratch.to_owned(), scratch.join(FRESH_FOLDER)];
    let mut files = folders.into_iter().flat_map(fs::read_dir).flatten().flatten();
    // On Windows, a folder's own entry for an open file lags behind.
    let size = |path| fs::metadata(path).map_or(0, |metadata| metadata.len());
    let file = files.find(|file| size(file.path()) > limits.output)?;
    Some(excerpt(&file.file_name().to_string_lossy(), 40))
}

/// The last line of stderr, less any list of calls, which is indented, and Rust's words round that.
fn last_complaint(scratch: &Path) -> Option<String> {
    let stderr = decode(fs::read(scratch.join(STDERR)).ok()?);
    let is_aside = |line: &str| {
        [" ", "\t", "note: ", "stack backtrace:"].iter().any(|start| line.starts_with(start))
    };
    let line = stderr.lines().rfind(|line| !line.is_empty() && !is_aside(line));
    line.map(|line| excerpt(line, 160))
}
