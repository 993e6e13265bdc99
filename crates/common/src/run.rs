//! Decides where the input comes from and where the answer goes, and sets the exit status.

use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, BufRead, BufWriter, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use crate::text::parse_so_far;
use crate::{Cause, Input, Options, Program, Result, Stop, note, parse, save, system};

impl<I: Input> Program<I> {
    /// The whole of a program's `main`.
    pub fn run(&self) -> ExitCode {
        let status = match self.options(system::args_os().collect()) {
            Ok(options) if options.files.is_empty() => self.without_files(&options),
            Ok(options) => self.with_files(&options),
            Err(usage) => {
                _ = usage.print();
                usage.exit_code() as u8
            }
        };
        system::keep_window_open();
        status.into()
    }

    fn with_files(&self, options: &Options) -> u8 {
        let must_be_kept = options.files.iter().filter(|_| options.prints_whole_answer());
        let inputs: Vec<_> = must_be_kept.flat_map(fs::canonicalize).collect();
        let mut status = 0;
        for file in &options.files {
            match self.solve_file(file, options, &inputs) {
                Err(stop) if stop.cause() == Cause::ClosedPipe => break,
                Ok(()) if options.prints_whole_answer() && system::has_own_window() => {
                    note(format_args!("the answer is in {}", save::answer_path(file).display()))
                }
                result => status = status.max(report(file.display(), result)),
            }
        }
        status
    }

    fn without_files(&self, options: &Options) -> u8 {
        let name = I::ABOUT.name;
        let own_file = PathBuf::from(format!("{name}.in"));
        let input = if io::stdin().is_terminal() {
            (!own_file.exists()).then(|| Self::read_typed(options))
        } else {
            match Self::read_bytes(io::stdin()) {
                Ok(bytes) if bytes.is_empty() && own_file.exists() => None,
                bytes => Some(bytes.and_then(|bytes| parse(&bytes, options))),
            }
        };
        if let Some(input) = input {
            return report("stdin", input.and_then(|input| self.print(&input, options, "")));
        }
        // An empty pipe may be a mistake, as in `cat typo.in | ex4_5`, so it replaces no old answer.
        let force = options.force || !system::is_stdin_a_pipe_or_file();
        let inputs = fs::canonicalize(&own_file).ok();
        let result =
            self.solve_file(&own_file, &Options { force, ..options.clone() }, inputs.as_slice());
        match result {
            Ok(()) if !options.prints_whole_answer() => note(format!("read {name}.in")),
            Ok(()) => note(format!("read {name}.in, wrote {name}.out")),
            Err(_) if !force => note(format!("stdin was empty, so read {name}.in")),
            Err(_) => {}
        }
        report(own_file.display(), result)
    }

    fn solve_file(&self, file: &Path, options: &Options, inputs: &[PathBuf]) -> Result {
        let input = parse(&Self::read_bytes(File::open(file).map_err(unreadable)?)?, options)?;
        if !options.prints_whole_answer() {
            let is_one_of_several = options.files.len() > 1;
            let heading = is_one_of_several.then(|| format!("==> {} <==\n", file.display()));
            return self.print(&input, options, &heading.unwrap_or_default());
        }
        let answer = save::answer_path(file);
        let write = |sink: &mut dyn Write| self.solve(&input, options, sink);
        save::save(&answer, options.force, inputs, write)
            .map_err(|stop| unwritable(answer.display(), stop))
    }

    /// Reads one byte past the limit at most, so that even an endless input is refused.
    fn read_bytes(source: impl Read) -> Result<Vec<u8>> {
        let most = (I::ABOUT.max_mebibytes << 20) as u64 + 1;
        I::read_bytes(&mut source.take(most)).map_err(unreadable)
    }

    /// Parses again after each line, until the input is complete or wrong.
    fn read_typed(options: &Options) -> Result<I> {
        note(format_args!("Type {}. (--help has an example.)", I::ABOUT.hint));
        let mut bytes = Vec::new();
        loop {
            let length = io::stdin().lock().read_until(b'\n', &mut bytes).map_err(unreadable)?;
            let is_typing = length > 0 && bytes.ends_with(b"\n");
            match parse_so_far(&bytes, options, is_typing) {
                Err(stop) if is_typing && stop.cause() == Cause::Unfinished => {}
                result => return result,
            }
        }
    }

    /// Prints the heading and the answer. On a refusal the buffer is dropped, heading and all.
    fn print(&self, input: &I, options: &Options, heading: &str) -> Result {
        let mut out = BufWriter::new(io::stdout().lock());
        out.write_all(heading.as_bytes())?;
        let result = self.solve(input, options, &mut out);
        let result = result.and_then(|()| Ok(out.flush()?));
        _ = out.into_parts(); // Unlike a drop, this does not flush the buffer.
        result.map_err(|stop| unwritable("stdout", stop))
    }
}

fn report(source: impl Display, result: Result) -> u8 {
    let Err(stop) = result else { return 0 };
    if stop.status() != 0 {
        let advice = stop.0.advice.as_ref().map(|advice| format!("; {advice}"));
        note(format_args!("{source}: {stop}{}", advice.unwrap_or_default()));
    }
    stop.status()
}

fn unreadable(error: io::Error) -> Stop {
    io::Error::other(format!("cannot read it: {error}")).into()
}

fn unwritable(target: impl Display, stop: Stop) -> Stop {
    match stop.cause() {
        Cause::File => io::Error::other(format!("cannot write {target}: {stop}")).into(),
        _ => stop,
    }
}
