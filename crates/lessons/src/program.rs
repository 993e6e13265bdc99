//! Runs the real programs.

use std::env;
use std::fs::File;
use std::io::{Read, Seek, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use anyhow::{Context, Result, bail, ensure};
use searchbook_catalog::Example;
use searchbook_common::{About, Message, Options, TraceFormat};
use searchbook_recording::{Excerpt, Recording, Run};

use crate::lesson::Lesson;
use crate::table::Strategy;

const PAST_A_LIMIT: i32 = 3;

type Extras = Vec<(&'static str, String)>;

/// The one option of an input that takes no value.
pub const LITERAL: &str = "literal";

/// The options that belong to this program's input, without their dashes.
pub fn option_names(about: &About) -> impl Iterator<Item = &'static str> {
    about.extras.iter().map(|extra| extra.name).chain((!about.is_numeric).then_some(LITERAL))
}

/// A program and its input.
pub struct Task {
    example: &'static Example,
    /// Where the input is from, for messages.
    pub source: String,
    pub bytes: Vec<u8>,
    /// Options that belong to the input, such as `--goal`.
    pub extras: Extras,
}

/// What a run printed, or else the limit that it is past.
pub type Outcome<T> = std::result::Result<T, Message>;

impl Task {
    pub fn new(lesson: &Lesson, source: String, bytes: Vec<u8>, extras: Extras) -> Result<Self> {
        for (name, _) in &extras {
            let is_known = option_names(&lesson.example.about).any(|known| known == *name);
            ensure!(is_known, "{} has no option --{name}", lesson.name);
        }
        Ok(Self { example: lesson.example, source, bytes, extras })
    }

    pub fn read(lesson: &Lesson, file: &Path, extras: Extras) -> Result<Self> {
        // One byte past its limit is enough for the program to refuse the input.
        let most = (lesson.example.about.max_mebibytes << 20) as u64 + 1;
        let mut bytes = Vec::new();
        File::open(file)
            .and_then(|opened| opened.take(most).read_to_end(&mut bytes))
            .with_context(|| format!("cannot read {}", file.display()))?;
        Self::new(lesson, file.display().to_string(), bytes, extras)
    }

    pub fn search(&self, strategy: &Strategy) -> Result<Outcome<Run>> {
        let arguments = [strategy.arguments(), vec!["--trace=json".into()]].concat();
        let trace = match self.run(&arguments, u64::MAX)? {
            Ok(trace) => trace,
            Err(limit) => return Ok(Err(limit)),
        };
        // A trace takes inputs that are too large to list.
        let options = Options { trace: Some(TraceFormat::Json), ..self.options() };
        let input = (self.example.clean)(&self.bytes, &options)?;
        Ok(Ok(Run { input, recording: Recording::read(&trace).context("cannot read the trace")? }))
    }

    /// Every method prints the same, so this takes the default, which is the fastest.
    pub fn output(&self, strategy: &Strategy) -> Result<Outcome<Excerpt>> {
        let printed = self.run(&strategy.options, Excerpt::ENOUGH_BYTES as u64)?;
        // The page needs a refusal in both languages, and without the command line's advice.
        let refusal = || (self.example.clean)(&self.bytes, &self.options()).err().map(Message::new);
        Ok(printed.map(|bytes| Excerpt::of(&bytes)).map_err(|limit| refusal().unwrap_or(limit)))
    }

    fn options(&self) -> Options {
        let literal = self.extras.iter().any(|(name, _)| *name == LITERAL);
        Options { literal, extras: self.extras.clone(), ..Options::default() }
    }

    /// Closes the pipe after `most` bytes, which ends the program quietly.
    fn run(&self, arguments: &[String], most: u64) -> Result<Outcome<Vec<u8>>> {
        // Given an empty input, a program would look for NAME.in; so give it an empty folder.
        let folder = tempfile::tempdir()?;
        let mut child = self.start(arguments, folder.path())?;
        let mut printed = Vec::new();
        child.stdout.take().expect("it is piped").take(most).read_to_end(&mut printed)?;
        let ending = child.wait_with_output()?;
        let message = String::from_utf8_lossy(&ending.stderr);
        let message = message.trim_end().trim_start_matches("stdin: ");
        match ending.status.code() {
            Some(0) => Ok(Ok(printed)),
            Some(PAST_A_LIMIT) => Ok(Err(Message::new(message))),
            Some(_) => bail!("{}: {message}", self.source),
            None => bail!("{} ended with {}", self.example.about.name, ending.status),
        }
    }

    fn start(&self, arguments: &[String], folder: &Path) -> Result<Child> {
        let name = self.example.about.name;
        let beside =
            env::current_exe()?.with_file_name(format!("{name}{}", env::consts::EXE_SUFFIX));
        let mut input = tempfile::tempfile()?;
        input.write_all(&self.bytes)?;
        input.rewind()?;
        Command::new(if beside.is_file() { beside } else { name.into() })
            .args(arguments)
            .args(self.extras.iter().map(|(name, value)| match *name {
                LITERAL => format!("--{name}"),
                _ => format!("--{name}={value}"),
            }))
            .current_dir(folder)
            .stdin(input)
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .with_context(|| {
                format!("cannot run {name}, which should be beside this program or on PATH")
            })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_option_of_another_program_is_refused() {
        let queens = Lesson::read(&crate::workspace(), searchbook_catalog::find("ex4_5").unwrap());
        let extras = vec![("goal", "1".into())];
        let task = Task::new(&queens.unwrap(), "a.in".into(), b"4".into(), extras);
        assert_eq!(task.err().unwrap().to_string(), "ex4_5 has no option --goal");
    }
}
