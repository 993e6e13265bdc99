//! Decides where the input comes from and where the answer goes, and sets the exit status.

use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, BufRead, BufWriter, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use searchbook_trace::{Off, Recorder, Stats};

use crate::text::parse_so_far;
use crate::{Cause, Input, Options, Output, Result, Stop, TraceFormat, parse, save};

type Solve<I, T> = fn(I, &Options, &mut Output, &mut T) -> Result;

struct Program<I> {
    options: Options,
    plain: Solve<I, Off>,
    counted: Solve<I, Stats>,
    recorded: Solve<I, Recorder>,
}

/// The whole of a program's `main`; see [`main!`](crate::main).
pub fn run<I: Input>(
    plain: Solve<I, Off>,
    counted: Solve<I, Stats>,
    recorded: Solve<I, Recorder>,
) -> ExitCode {
    let program =
        Program { options: Options::from_command_line(&I::ABOUT), plain, counted, recorded };
    #[cfg(target_os = "linux")]
    crate::widen_pipe();
    let files = &program.options.files;
    if files.is_empty() {
        return program.run_without_files().into();
    }
    let at_risk = files.iter().filter(|_| program.options.prints_whole_answer());
    let inputs: Vec<_> = at_risk.flat_map(fs::canonicalize).collect();
    let mut status = 0;
    for file in files {
        match program.run_file(file, program.options.force, &inputs) {
            Err(stop) if stop.cause() == Cause::ClosedPipe => break,
            result => status = status.max(report(file.display(), result)),
        }
    }
    status.into()
}

/// A line on stderr. Unlike `eprintln!`, it does not panic if stderr is broken.
pub fn note(message: impl Display) {
    _ = io::stderr().write_all(format!("{message}\n").as_bytes());
}

fn report(source: impl Display, result: Result) -> u8 {
    let Err(stop) = result else { return 0 };
    if stop.status() != 0 {
        note(format_args!("{source}: {stop}"));
    }
    stop.status()
}

impl<I: Input> Program<I> {
    fn run_without_files(&self) -> u8 {
        let name = I::ABOUT.name;
        let own_file = PathBuf::from(format!("{name}.in"));
        let input = if io::stdin().is_terminal() {
            (!own_file.exists()).then(|| self.read_typed())
        } else {
            match Self::read_bytes(io::stdin()) {
                Ok(bytes) if bytes.is_empty() && own_file.exists() => None,
                bytes => Some(bytes.and_then(|bytes| parse(&bytes, &self.options))),
            }
        };
        if let Some(input) = input {
            return report("stdin", input.and_then(|input| self.print(input, String::new())));
        }
        let result = self.run_file(&own_file, true, fs::canonicalize(&own_file).ok().as_slice());
        match result {
            Ok(()) if self.options.prints_whole_answer() => {
                note(format!("read {name}.in, wrote {name}.out"))
            }
            Ok(()) => note(format!("read {name}.in")),
            Err(_) => {}
        }
        report(own_file.display(), result)
    }

    fn run_file(&self, file: &Path, may_replace: bool, inputs: &[PathBuf]) -> Result {
        let input =
            parse(&Self::read_bytes(File::open(file).map_err(unreadable)?)?, &self.options)?;
        if !self.options.prints_whole_answer() {
            let is_one_of_several = self.options.files.len() > 1;
            let heading = is_one_of_several.then(|| format!("==> {} <==\n", file.display()));
            return self.print(input, heading.unwrap_or_default());
        }
        let answer = save::answer_path(file);
        save::save(&answer, may_replace, inputs, |sink| self.solve(input, "", sink))
            .map_err(|stop| unwritable(answer.display(), stop))
    }

    /// Reads one byte past the limit at most, so that even an endless input is refused.
    fn read_bytes(source: impl Read) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        let most = (I::ABOUT.max_mebibytes << 20) as u64 + 1;
        source.take(most).read_to_end(&mut bytes).map_err(unreadable)?;
        Ok(bytes)
    }

    /// Parses again after each line, until the input is complete or wrong.
    fn read_typed(&self) -> Result<I> {
        note(format_args!("Type {}. (--help has an example.)", I::ABOUT.hint));
        let mut bytes = Vec::new();
        loop {
            let is_typing = io::stdin().lock().read_until(b'\n', &mut bytes).map_err(unreadable)?
                > 0
                && bytes.ends_with(b"\n");
            match parse_so_far(&bytes, &self.options, is_typing) {
                Err(stop) if is_typing && stop.cause() == Cause::Unfinished => {}
                result => return result,
            }
        }
    }

    fn print(&self, input: I, heading: String) -> Result {
        self.solve(input, &heading, &mut io::stdout().lock())
            .map_err(|stop| unwritable("stdout", stop))
    }

    /// A solver refuses before it prints, so a refused input writes nothing, not even `heading`.
    fn solve(&self, input: I, heading: &str, sink: &mut dyn Write) -> Result {
        let Some(format) = self.options.trace else {
            let mut out = Output::new(sink);
            ended_well((self.plain)(input, &self.options, out.text(heading), &mut Off))?;
            return out.flush();
        };
        let (mut stats, mut recorder, mut nowhere) =
            (Stats::default(), Recorder::default(), io::sink());
        let answer = &mut Output::new(&mut nowhere);
        ended_well(match format {
            TraceFormat::Stats => (self.counted)(input, &self.options, answer, &mut stats),
            _ => (self.recorded)(input, &self.options, answer, &mut recorder),
        })?;
        let mut out = BufWriter::new(sink);
        write!(out, "{heading}")?;
        match format {
            TraceFormat::Tree => recorder.write_tree(&mut out)?,
            TraceFormat::Json => recorder.write_json(&mut out)?,
            TraceFormat::Dot => recorder.write_dot(&mut out)?,
            TraceFormat::Stats => write!(out, "{stats}")?,
        }
        Ok(out.flush()?)
    }
}

fn ended_well(result: Result) -> Result {
    result.or_else(|stop| if stop.cause() == Cause::Enough { Ok(()) } else { Err(stop) })
}

fn unreadable(error: io::Error) -> Stop {
    Stop::new(Cause::File, format_args!("cannot read it: {error}"))
}

fn unwritable(target: impl Display, stop: Stop) -> Stop {
    match stop.cause() {
        Cause::File => Stop::new(Cause::File, format_args!("cannot write {target}: {stop}")),
        _ => stop,
    }
}
