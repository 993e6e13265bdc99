//! A program's `main` in a lesson page, where it is WebAssembly and has no files or terminal. It
//! answers one request from the page's worker, `crates/lessons/web/worker.js`.

use std::process::ExitCode;

use searchbook_recording::{Excerpt, Recording, Run};
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::trace::Watcher;
use crate::{Input, Message, Options, Program, Result, TraceFormat, parse};

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    safe fn request_length() -> usize;
    fn read_request(start: *mut u8);
    fn reply(start: *const u8, length: usize);
}

#[derive(Deserialize)]
struct Request {
    /// `Search` or `Output`.
    wants: String,
    text: String,
    arguments: Vec<String>,
}

impl<I: Input> Program<I> {
    pub fn run(&self) -> ExitCode {
        let mut request = vec![0; request_length()];
        // SAFETY: the page writes as many bytes as it has just said.
        unsafe { read_request(request.as_mut_ptr()) };
        let request: Request = serde_json::from_slice(&request).expect("the page sends a request");
        let words = [I::ABOUT.name.into()].into_iter().chain(request.arguments);
        let options = self.options(words.map(Into::into).collect()).expect("the page knows them");
        match &*request.wants {
            "Search" => send(self.search(&request.text, options)),
            _ => send(self.output(&request.text, options)),
        }
        ExitCode::SUCCESS
    }

    fn search(&self, text: &str, options: Options) -> Result<Run> {
        let options = Options { trace: Some(TraceFormat::Json), ..options };
        let input = parse(text.as_bytes(), &options)?;
        let (watcher, _) = self.watch(&input, &options, std::io::sink())?;
        let Watcher::Recorder(record) = watcher else { unreachable!("a JSON trace is recorded") };
        Ok(Run { input: input.clean_text(), recording: Recording::of(record.events()) })
    }

    fn output(&self, text: &str, options: Options) -> Result<Excerpt> {
        let input: I = parse(text.as_bytes(), &options)?;
        let mut printed = vec![0; Excerpt::ENOUGH_BYTES];
        let mut room = &mut printed[..];
        let ending = self.solve_by_book(&input, &options, &mut room);
        // Once the room is full, the next write stops the search.
        let unused = room.len();
        if unused > 0 {
            ending?;
        }
        Ok(Excerpt::of(&printed[..Excerpt::ENOUGH_BYTES - unused]))
    }
}

fn send(outcome: Result<impl Serialize>) {
    let outcome = outcome.map_err(|stop| {
        let Message { en, zh } = Message::new(&stop);
        json!({"en": en, "zh": zh, "line": stop.line()})
    });
    let text = serde_json::to_vec(&outcome).expect("it is plain data");
    // SAFETY: the page copies these bytes before it returns.
    unsafe { reply(text.as_ptr(), text.len()) }
}
