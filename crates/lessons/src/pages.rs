//! Puts the pages together.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use minijinja::{Environment, UndefinedBehavior, context};
use searchbook_common::{Options, note};
use serde::Serialize;

use crate::catalog::{Frontier, LESSONS, Lesson, Table};
use crate::markdown::{self, Reach};
use crate::originals::Originals;
use crate::program::{Excerpt, Task};
use crate::recording::Recording;
use crate::sources::{Cues, Sources};

const TEMPLATES: [(&str, &str); 4] = [
    ("errata.html", include_str!("../templates/errata.html")),
    ("base.html", include_str!("../templates/base.html")),
    ("index.html", include_str!("../templates/index.html")),
    ("lesson.html", include_str!("../templates/lesson.html")),
];
const STYLE: &str = concat!(
    include_str!("../web/page.css"),
    include_str!("../web/player.css"),
    include_str!("../web/code.css"),
    include_str!("../web/pictures.css"),
);
const COMMON_SCRIPT: &str = concat!(include_str!("../web/dom.js"), include_str!("../web/theme.js"));
const PLAYER_SCRIPT: &str = concat!(
    include_str!("../web/shapes.js"),
    include_str!("../web/search.js"),
    include_str!("../web/caption.js"),
    include_str!("../web/labels.js"),
    include_str!("../web/frontier.js"),
    include_str!("../web/camera.js"),
    include_str!("../web/tree.js"),
    include_str!("../web/code.js"),
    include_str!("../web/controls.js"),
    include_str!("../web/player.js"),
);

/// One strategy at work on the page's input.
#[derive(Serialize)]
struct Run<'a> {
    name: &'a str,
    title: &'a str,
    frontier: Frontier,
    cues: Cues,
    recording: Recording,
    /// What the program prints, or else its `refusal` to print that much.
    output: Option<Excerpt>,
    refusal: Option<String>,
}

/// A lesson, as the index lists it.
#[derive(Serialize)]
struct Entry {
    name: &'static str,
    title: String,
    method: &'static str,
}

pub struct Builder<'a> {
    root: &'a Path,
    originals: Originals,
    templates: Environment<'static>,
}

impl<'a> Builder<'a> {
    pub fn new(root: &'a Path, originals: Originals) -> Result<Self> {
        ensure!(
            root.join("crates/lessons").is_dir(),
            "{} is not the searchbook folder; give that with --root",
            root.display()
        );
        let mut templates = Environment::new();
        templates.set_undefined_behavior(UndefinedBehavior::Strict);
        templates.set_trim_blocks(true);
        templates.set_lstrip_blocks(true);
        templates.add_global("style", STYLE);
        templates.add_global("common_script", COMMON_SCRIPT);
        templates.add_global("player_script", PLAYER_SCRIPT);
        TEMPLATES.iter().try_for_each(|(name, text)| templates.add_template(name, text))?;
        Ok(Self { root, originals, templates })
    }

    /// The file name and HTML of the index, of each lesson on the book's example, and of the errata.
    pub fn all_pages(&self) -> Result<Vec<(String, String)>> {
        let (mut pages, mut entries) = (Vec::new(), Vec::new());
        for lesson in LESSONS {
            let name = lesson.about.name;
            let example = self.root.join("fixtures").join(name).join("book.in");
            let task = Task::read(lesson, &example, Vec::new())?;
            let (entry, html) = self.lesson_page(lesson, &task, true).context(name)?;
            pages.push((format!("{name}.html"), html));
            entries.push(entry);
        }
        let reach = Reach { has_neighbours: true, files: &[] };
        let overview = markdown::read(&self.root.join("docs/overview.md"), &reach)?;
        let methods = [Frontier::Stack, Frontier::Queue, Frontier::Queues].map(Frontier::method);
        let index = self.templates.get_template("index.html")?;
        pages.insert(0, ("index.html".into(), index.render(context!(entries, overview, methods))?));
        let errata = markdown::read(&self.root.join("docs/errata.md"), &reach)?;
        let html = self.templates.get_template("errata.html")?.render(context!(errata))?;
        pages.push(("errata.html".into(), html));
        Ok(pages)
    }

    /// A page for somebody's own input, which links to no other page.
    pub fn lone_page(&self, lesson: &Lesson, task: &Task) -> Result<String> {
        Ok(self.lesson_page(lesson, task, false)?.1)
    }

    fn lesson_page(
        &self,
        lesson: &Lesson,
        task: &Task,
        has_neighbours: bool,
    ) -> Result<(Entry, String)> {
        let name = lesson.about.name;
        let (sources, table) = (Sources::read(self.root, lesson)?, lesson.table()?);
        let reach = Reach { has_neighbours, files: &sources.file_names().collect::<Vec<_>>() };
        let text = markdown::read(&self.root.join("crates").join(name).join("README.md"), &reach)?;
        let runs = record(lesson, &table, &sources, task)?;
        let nodes = runs.iter().flat_map(|run| &run.recording.nodes);
        let states: Vec<_> = nodes.map(|node| &*node.state).collect();
        // As for a trace, which takes inputs that are too large to list.
        let trace = Some(searchbook_common::TraceFormat::Json);
        let options = Options { trace, extras: task.extras.clone(), ..Options::default() };
        let input = (lesson.read_scene)(&task.bytes, &options, &states)?;
        let originals = self.originals.of(name).iter().map(|file| file.block("pas"));
        let html = self.templates.get_template("lesson.html")?.render(context! {
            name, text, has_neighbours,
            parts => sources.parts()?,
            originals => originals.collect::<Result<Vec<_>>>()?,
            input_name => task.file.file_name().unwrap_or_default().to_string_lossy(),
            input_text => Excerpt::of(&task.bytes),
            picture_script => lesson.picture.1,
            data => context!(picture => lesson.picture.0, input, runs),
        })?;
        Ok((Entry { name, title: text.title, method: runs[0].frontier.method() }, html))
    }
}

/// Runs each strategy. All but the first are left out if the input is past their limits.
fn record<'a>(
    lesson: &Lesson,
    table: &'a Table,
    sources: &Sources,
    task: &Task,
) -> Result<Vec<Run<'a>>> {
    let mut runs = Vec::new();
    for strategy in &table.strategies {
        let (name, title, frontier) = (&*strategy.name, &*strategy.title, strategy.frontier);
        let cues = sources.cues(table, strategy).with_context(|| lesson.table_path())?;
        let trace = match task.trace(&strategy.arguments)? {
            Ok(trace) => trace,
            Err(limit) if runs.is_empty() => bail!("{}: {limit}", task.file.display()),
            Err(limit) => {
                note(format_args!(
                    "{}: the page leaves out `{name}`: {limit}",
                    task.file.display()
                ));
                continue;
            }
        };
        let recording =
            Recording::read(&trace, matches!(frontier, Frontier::Stack | Frontier::Open))?;
        let answer = task.answer(&strategy.arguments)?;
        let refusal = answer.as_ref().err().cloned();
        runs.push(Run { name, title, frontier, cues, recording, output: answer.ok(), refusal });
    }
    Ok(runs)
}
