//! Runs the real programs.

use std::env;
use std::fs::File;
use std::io::{Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use anyhow::{Context, Result, bail, ensure};
use serde::Serialize;

use crate::catalog::Lesson;

const PAST_A_LIMIT: i32 = 3;

/// A program and its input.
pub struct Task {
    program: &'static str,
    pub file: PathBuf,
    pub bytes: Vec<u8>,
    /// Options that belong to the input, such as `--goal`.
    pub extras: Vec<(&'static str, String)>,
}

/// What a run printed, or else the limit that it is past.
pub type Outcome<T> = std::result::Result<T, String>;

/// The beginning of a text that may be very long.
#[derive(Debug, PartialEq, Serialize)]
pub struct Excerpt {
    text: String,
    is_cut: bool,
}

impl Excerpt {
    const MAX_BYTES: usize = 32 << 10;

    pub fn of(bytes: &[u8]) -> Self {
        let is_cut = bytes.len() > Self::MAX_BYTES;
        let (text, ..) = encoding_rs::UTF_8.decode(&bytes[..bytes.len().min(Self::MAX_BYTES)]);
        let end = text.rfind('\n').filter(|_| is_cut).unwrap_or(text.len());
        Self { text: text[..end].into(), is_cut }
    }
}

impl Task {
    pub fn read(lesson: &Lesson, file: &Path, extras: Vec<(&'static str, String)>) -> Result<Self> {
        for (name, _) in &extras {
            let is_known = lesson.about.extras.iter().any(|extra| extra.name == *name);
            ensure!(is_known, "{} has no option --{name}", lesson.about.name);
        }
        // One byte past its limit is enough for the program to refuse the input.
        let most = (lesson.about.max_mebibytes << 20) as u64 + 1;
        let mut bytes = Vec::new();
        File::open(file)
            .and_then(|opened| opened.take(most).read_to_end(&mut bytes))
            .with_context(|| format!("cannot read {}", file.display()))?;
        Ok(Self { program: lesson.about.name, file: file.into(), bytes, extras })
    }

    /// The search, as one JSON event a line.
    pub fn trace(&self, strategy: &[String]) -> Result<Outcome<String>> {
        let arguments = [strategy, &["--trace".into(), "json".into()]].concat();
        match self.run(&arguments, u64::MAX)? {
            Ok(bytes) => Ok(Ok(String::from_utf8(bytes)?)),
            Err(limit) => Ok(Err(limit)),
        }
    }

    pub fn answer(&self, strategy: &[String]) -> Result<Outcome<Excerpt>> {
        Ok(self.run(strategy, Excerpt::MAX_BYTES as u64 + 1)?.map(|bytes| Excerpt::of(&bytes)))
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
            Some(PAST_A_LIMIT) => Ok(Err(message.into())),
            Some(_) => bail!("{}: {message}", self.file.display()),
            None => bail!("{} ended with {}", self.program, ending.status),
        }
    }

    fn start(&self, arguments: &[String], folder: &Path) -> Result<Child> {
        let name = self.program;
        let beside =
            env::current_exe()?.with_file_name(format!("{name}{}", env::consts::EXE_SUFFIX));
        let mut input = tempfile::tempfile()?;
        input.write_all(&self.bytes)?;
        input.rewind()?;
        Command::new(if beside.is_file() { beside } else { name.into() })
            .args(arguments)
            .args(self.extras.iter().map(|(name, value)| format!("--{name}={value}")))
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
        let queens = crate::catalog::find("ex4_5").unwrap();
        let task = Task::read(queens, Path::new("a.in"), vec![("goal", "1".into())]);
        assert_eq!(task.err().unwrap().to_string(), "ex4_5 has no option --goal");
    }

    #[test]
    fn an_excerpt_ends_with_a_whole_line() {
        assert_eq!(Excerpt::of(b"1\n2"), Excerpt { text: "1\n2".into(), is_cut: false });
        let long = Excerpt::of("张三\n".repeat(10_000).as_bytes());
        assert!(long.is_cut && long.text.lines().all(|line| line == "张三"));
    }
}
