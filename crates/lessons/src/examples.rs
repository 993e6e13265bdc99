//! Records the searches that a page holds.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result, bail};
use searchbook_common::note;
use searchbook_language::{Message, message};
use searchbook_recording::{Excerpt, Run};
use serde::Serialize;

use crate::lesson::Lesson;
use crate::program::{Outcome, Task};
use crate::sources::files_in;

/// An input, and each strategy at work on it.
#[derive(Serialize)]
pub struct Recorded {
    name: String,
    title: Message,
    text: String,
    extras: BTreeMap<&'static str, String>,
    pub runs: BTreeMap<String, Finished>,
}

#[derive(Serialize)]
pub struct Finished {
    #[serde(flatten)]
    pub run: Run,
    /// What the program prints, or else why the page does not have it.
    output: Outcome<Excerpt>,
}

/// The book's example, and those of the lesson's table.
pub fn of_lesson(root: &Path, lesson: &Lesson) -> Result<Vec<Recorded>> {
    let fixtures = root.join("fixtures").join(lesson.name);
    let mut inputs = files_in(&fixtures)?;
    inputs.retain(|path| path.extension().is_some_and(|extension| extension == "in"));
    let book = inputs.iter().find(|path| path.ends_with("book.in"));
    let first =
        book.or(inputs.first()).with_context(|| format!("{} has no input", fixtures.display()))?;
    let title = match book {
        Some(_) => message!("The book's example", "书上的例子"),
        None => message!("An example", "一个例子"),
    };
    let mut all = vec![record(lesson, &Task::read(lesson, first, Vec::new())?, "book", title)?];
    for sample in &lesson.table.examples {
        let source = format!("example `{}` of lesson.toml", sample.name);
        let task = Task::new(lesson, source, sample.input.clone().into(), Vec::new())?;
        all.push(record(lesson, &task, &sample.name, sample.title.clone())?);
    }
    Ok(all)
}

/// All strategies but the first are left out if the input is past their limits.
pub fn record(lesson: &Lesson, task: &Task, name: &str, title: Message) -> Result<Recorded> {
    let mut runs = BTreeMap::new();
    for strategy in &lesson.table.strategies {
        match task.search(strategy)? {
            Ok(run) => {
                let output = task.output(strategy)?;
                runs.insert(strategy.name.clone(), Finished { run, output });
            }
            Err(limit) if runs.is_empty() => bail!("{}: {limit}", task.source),
            Err(limit) => {
                note(format!("{}: the page leaves out `{}`: {limit}", task.source, strategy.name))
            }
        }
    }
    let text = encoding_rs::UTF_8.decode(&task.bytes).0.into();
    let extras = task.extras.iter().cloned().collect();
    Ok(Recorded { name: name.into(), title, text, extras, runs })
}
