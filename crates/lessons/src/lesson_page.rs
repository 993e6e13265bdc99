//! Gathers all that goes into the page of one lesson.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Result, ensure};
use minijinja::{Value, context};
use searchbook_language::Message;
use searchbook_recording::Recording;
use serde::Serialize;

use crate::cues::{Cues, cues, expansion};
use crate::examples::Recorded;
use crate::homework;
use crate::input_box::InputBox;
use crate::lesson::Lesson;
use crate::links::Links;
use crate::listings::Listings;
use crate::markdown;
use crate::sources::{File, Sources};
use crate::table::Frontier;

/// A strategy, as the player knows it.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Method<'a> {
    name: &'a str,
    title: &'a Message,
    arguments: Vec<String>,
    frontier: Frontier,
    meets_at_once: bool,
    cues: Cues,
}

pub struct LessonPage<'a> {
    pub lesson: &'a Lesson,
    /// The first is the one that the page opens with.
    pub examples: Vec<Recorded>,
    pub originals: &'a [File],
    /// The program as WebAssembly, in base64.
    pub program: Option<String>,
    pub has_neighbours: bool,
}

impl LessonPage<'_> {
    /// What the page's template is given, and what the index shows of the page.
    pub fn contents(&self, root: &Path) -> Result<(Value, Value)> {
        let Self { lesson, examples, program, has_neighbours, .. } = self;
        let Lesson { name, table, picture, example, .. } = lesson;
        let sources = Sources::read(lesson)?;
        let mut links = Links::new(root, Some(name), *has_neighbours);
        let mut text = markdown::read(root, &format!("crates/{name}/README"), name, &mut links)?;
        let homework = homework::take_from(&mut text, example)?;
        let strategies = self.methods(&sources)?;
        let in_chinese =
            |why: String| (why.clone(), table.reasons.get(&why).cloned().unwrap_or(why));
        let reasons: BTreeMap<_, _> = sources.reasons().into_iter().map(in_chinese).collect();
        let page = context! {
            name, text, homework, picture, program, has_neighbours,
            listings => Listings::new(&sources, self.originals, &links.linked)?,
            input_box => InputBox::of(&example.about)?,
            data => context!(name, strategies, examples, reasons),
        };
        let strategy = &strategies[0];
        let cover = context!(name, strategy, run => examples[0].runs[strategy.name].run);
        Ok((page, context!(name, text, picture, cover, frontier => strategy.frontier)))
    }

    /// The strategies that can take the first example.
    fn methods(&self, sources: &Sources) -> Result<Vec<Method<'_>>> {
        let Lesson { table, folder, name, .. } = self.lesson;
        let mut methods = Vec::new();
        for strategy in &table.strategies {
            let Some(first) = self.examples[0].runs.get(&strategy.name) else { continue };
            let cues = cues(sources, &strategy.unlit);
            ensure!(
                first.run.recording.calls().all(|call| cues.contains_key(call)),
                "{name} was not built from the sources in {}; build it again",
                folder.display()
            );
            methods.push(Method {
                name: &strategy.name,
                title: &strategy.title,
                arguments: strategy.arguments(),
                frontier: strategy
                    .frontier
                    .unwrap_or_else(|| frontier_of(&first.run.recording, &cues)),
                meets_at_once: table.meets_at_once,
                cues,
            });
        }
        Ok(methods)
    }
}

/// Only in backtracking does the call that makes a node stand for its expansion too.
fn frontier_of(recording: &Recording, cues: &Cues) -> Frontier {
    match recording.calls().next() {
        Some(root) if cues.contains_key(&expansion(root)) => Frontier::Stack,
        _ if recording.has_two_sides() => Frontier::Queues,
        _ => Frontier::Queue,
    }
}
