//! A program run by hand, at a pseudo-terminal.
#![cfg(unix)]

use std::io::{Read, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};

use portable_pty::{Child, CommandBuilder, PtySize, native_pty_system};

use crate::program::PATIENCE;
use crate::{Folder, Program};

pub const CTRL_C: &str = "\x03";
pub const CTRL_D: &str = "\x04";

pub struct Terminal {
    child: Box<dyn Child + Send + Sync>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    screen: Vec<u8>,
}

impl Folder<'_> {
    /// `call` is what follows the program's name at a shell.
    pub fn at_terminal(&self, call: &str) -> Terminal {
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut shell = CommandBuilder::new("sh");
        shell.args(self.shell_arguments(&format!("exec PROGRAM {call}")));
        shell.cwd(self.dir.path());
        shell.env("TERM", "xterm");
        let child = pair.slave.spawn_command(shell).unwrap();
        let (mut reader, (sender, output)) =
            (pair.master.try_clone_reader().unwrap(), mpsc::channel());
        std::thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(count @ 1..) = reader.read(&mut bytes) {
                _ = sender.send(bytes[..count].to_vec());
            }
        });
        Terminal { child, keyboard: pair.master.take_writer().unwrap(), output, screen: Vec::new() }
    }
}

impl Terminal {
    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// `name` is as `kill -s` takes it.
    pub fn signal(&mut self, name: &str) -> &mut Self {
        let kill = format!("kill -s {name} {}", self.child.process_id().unwrap());
        assert!(crate::program::command("sh", ["-c", &kill]).status().unwrap().success());
        self
    }

    #[track_caller]
    pub fn shows(&mut self, words: &str) -> &mut Self {
        while !self.screen().contains(words) {
            assert!(self.read_more(), "no {words:?} in {:?}", self.screen());
        }
        self
    }

    pub fn is_running(&mut self) -> bool {
        matches!(self.child.try_wait(), Ok(None))
    }

    /// Waits for the program to end, and gives its status.
    pub fn status(&mut self) -> u32 {
        while self.read_more() {}
        self.child.wait().unwrap().exit_code()
    }

    fn screen(&self) -> String {
        String::from_utf8_lossy(&self.screen).into()
    }

    fn read_more(&mut self) -> bool {
        let more = self.output.recv_timeout(PATIENCE);
        assert_ne!(more, Err(RecvTimeoutError::Timeout), "stuck after {:?}", self.screen());
        more.map(|bytes| self.screen.extend(bytes)).is_ok()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if self.is_running() {
            _ = self.child.kill();
        }
    }
}

/// Ctrl-D is pressed only where the format does not show its end: where a line can be repeated.
pub fn gives_a_hint_and_reads_what_is_typed(program: &Program) {
    let (input, answer) = program.book();
    let is_open_ended = program.clean(input.clone() + input.lines().last().unwrap()).is_ok();
    let folder = program.folder();
    let mut terminal = folder.at_terminal(">answer");
    let title = if program.about.is_numeric { "样例输入\n" } else { "\n" };
    terminal.shows(program.about.hint).press(title).press(&input);
    assert_eq!(terminal.press(if is_open_ended { CTRL_D } else { "" }).status(), 0);
    assert_eq!(folder.read("answer"), answer);
}

pub fn refuses_a_mistake_at_once(program: &Program) {
    let folder = program.folder();
    for (keys, found) in [("9.5 2 3\n", "line 1: expected"), (CTRL_D, "the end of the input")] {
        assert_eq!(folder.at_terminal("").shows("Type ").press(keys).shows(found).status(), 2);
    }
}

pub fn is_not_read_if_the_programs_own_file_is_there(program: &Program) {
    let ((input, answer), [own_in, own_out]) = (program.book(), program.own_files());
    let folder = program.folder().with(&own_in, input).with(&own_out, "old");
    assert_eq!(folder.at_terminal("").shows(&own_out).status(), 0);
    assert_eq!(folder.read(&own_out), answer);
}
