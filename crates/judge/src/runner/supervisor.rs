//! A second, small `judge` process that starts one program, watches it and reports on it.
//!
//! It is a process of its own for two reasons. On Linux a child's peak memory starts from its
//! parent's, and the judge may be holding a long answer. And however the judge dies, the supervisor
//! sees its stdin close and ends the program.

use std::ffi::OsString;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{env, io, thread};

use anyhow::{Context, Result};
use wait4::Wait4;

use super::family::Family;
use super::{Limits, STDERR, STDIN, STDOUT, oversized_file, platform};

const LOOK_EVERY: Duration = Duration::from_millis(20);

#[derive(clap::Args)]
pub struct Arguments {
    scratch: PathBuf,
    microseconds: u64,
    memory: u64,
    output: u64,
    #[arg(last = true, required = true)]
    command: Vec<OsString>,
}

pub fn command(scratch: &Path, limits: Limits, program: &[OsString]) -> io::Result<Command> {
    let limits = [limits.time.as_micros() as u64, limits.memory, limits.output];
    let mut command = Command::new(env::current_exe()?);
    command.arg("supervise").arg(std::path::absolute(scratch)?);
    command.args(limits.map(|limit| limit.to_string())).arg("--").args(program);
    Ok(command)
}

pub struct Report {
    pub time: Duration,
    pub memory: u64,
    /// The time on the clock, if it had to be stopped.
    pub stopped_after: Option<Duration>,
    /// The signal, or the status if it is not 0.
    pub bad_ending: Option<String>,
}

impl Report {
    fn print(&self) -> Result<()> {
        let fields = (self.time, self.memory, self.stopped_after, &self.bad_ending);
        Ok(serde_json::to_writer(io::stdout(), &fields)?)
    }

    pub fn parse(printed: &[u8]) -> Option<Self> {
        let (time, memory, stopped_after, bad_ending) = serde_json::from_slice(printed).ok()?;
        Some(Self { time, memory, stopped_after, bad_ending })
    }
}

pub fn main(arguments: &Arguments) -> Result<()> {
    let Arguments { scratch, microseconds, memory, output, command: words } = arguments;
    let limits =
        Limits { time: Duration::from_micros(*microseconds), memory: *memory, output: *output };
    platform::confine_descendants(limits)?;
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]).stdin(File::open(scratch.join(STDIN))?);
    command.stdout(File::create(scratch.join(STDOUT))?).stderr(File::create(scratch.join(STDERR))?);
    platform::give_own_group(&mut command);
    let mut program =
        command.spawn().with_context(|| format!("cannot run {}", words[0].display()))?;
    let (started, id) = (Instant::now(), program.id());

    // Each sends `true` if the program has ended, and `false` if the judge has gone.
    let (ended, news) = mpsc::channel();
    let abandoned = ended.clone();
    let waiter = thread::spawn(move || (program.wait4(), ended.send(true)).0);
    thread::spawn(move || (io::copy(&mut io::stdin(), &mut io::sink()), abandoned.send(false)));

    let mut family = Family::default();
    let was_stopped = loop {
        match news.recv_timeout(LOOK_EVERY) {
            Err(RecvTimeoutError::Timeout) => family.measure(),
            has_ended => break has_ended != Ok(true),
        }
        if family.time > limits.time
            || family.memory > limits.memory
            || family.idle_time() > limits.idle_time()
            || started.elapsed() > limits.wall_time()
            || oversized_file(scratch, limits).is_some()
        {
            break true;
        }
    };
    let stopped_after = was_stopped.then(|| started.elapsed());
    platform::kill_group(id);
    if was_stopped {
        family.kill();
    }
    let ending = waiter.join().expect("waiting does not panic")?;
    while platform::has_adopted_orphans() && family.kill() {
        thread::sleep(Duration::from_millis(1));
    }
    let report = Report {
        time: family.time.max(ending.rusage.utime + ending.rusage.stime),
        memory: family.memory.max(ending.rusage.maxrss),
        stopped_after,
        bad_ending: (!ending.status.success()).then(|| ending.status.to_string()),
    };
    report.print()
}
