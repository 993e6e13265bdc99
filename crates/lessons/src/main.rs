//! Builds the lesson pages. Each is one file, which holds the sources, the text, the recorded
//! searches and the player, and needs nothing else.

mod calls;
#[cfg(test)]
mod checks;
mod comments;
mod cues;
mod examples;
mod highlight;
mod homework;
mod input_box;
mod lesson;
mod lesson_page;
mod links;
mod listings;
mod markdown;
mod marks;
mod originals;
mod pages;
mod program;
mod sources;
mod table;
mod wasm;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use searchbook_catalog::EXAMPLES;
use searchbook_common::{Extra, note};
use searchbook_language::Message;

use lesson::Lesson;
use originals::{Originals, Saved};
use pages::Builder;
use program::{LITERAL, Task};
use wasm::Programs;

/// The options, such as `--goal`, that some program takes as part of its input.
fn extras() -> impl Iterator<Item = &'static Extra> {
    let all = EXAMPLES.iter().flat_map(|example| example.about.extras);
    all.map(|extra| (extra.name, extra)).collect::<BTreeMap<_, _>>().into_values()
}

fn command() -> Command {
    let folder = |name| {
        Arg::new(name)
            .long(name)
            .value_name("DIR")
            .value_parser(value_parser!(PathBuf))
            .global(true)
    };
    let encoding = Arg::new("encoding")
        .long("encoding")
        .value_name("[FILE=]NAME")
        .value_parser(Saved::parse)
        .action(ArgAction::Append)
        .help("How those copies were saved, or one of them, such as gb18030 [default: utf-8]");
    let input_box = Arg::new("input-box")
        .long("input-box")
        .value_name("WHEN")
        .value_parser(["auto", "always", "never"])
        .default_value("auto")
        .help("Put the programs into the pages; auto does if Rust has its WebAssembly target");
    let names: Vec<_> = EXAMPLES.iter().map(|example| example.about.name).collect();
    let extras = extras().map(|extra| {
        Arg::new(extra.name).long(extra.name).value_name(extra.value).help(extra.help)
    });
    let literal = Arg::new(LITERAL).long(LITERAL).action(ArgAction::SetTrue);
    let page = Command::new("page")
        .about("Build one page for your own input: FILE a.in gives NAME-a.html")
        .arg(Arg::new("NAME").required(true).value_parser(names).help("The program"))
        .arg(Arg::new("FILE").required(true).value_parser(value_parser!(PathBuf)).help("Its input"))
        .args(extras)
        .arg(literal.help("Read the strings as they stand, with no titles or decoration"));
    Command::new("lessons")
        .version(env!("CARGO_PKG_VERSION"))
        .about("Build the lesson pages: index.html, and NAME.html for each program")
        .arg(folder("root").default_value(".").help("The searchbook folder"))
        .arg(folder("out").help("Where the pages go [default: ROOT/target/lessons]"))
        .arg(folder("originals").help("Your own NAME.pas and NAME.cpp files, as further tabs"))
        .args([encoding, input_box].map(|option| option.global(true)))
        .subcommand(page)
}

fn main() -> ExitCode {
    match build(&command().get_matches()) {
        Ok(page) => {
            println!("{}", page.display());
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("lessons: {error:#}");
            ExitCode::FAILURE
        }
    }
}

/// Writes nothing unless every page could be made. Gives the page to open.
fn build(arguments: &ArgMatches) -> Result<PathBuf> {
    let folder = |name| arguments.get_one::<PathBuf>(name);
    let root = folder("root").expect("it has a default");
    let lessons = Lesson::all(root)?;
    let saved: Vec<_> = arguments.get_many("encoding").unwrap_or_default().cloned().collect();
    let originals = folder("originals").map(|folder| Originals::read(folder, &lessons, &saved));
    let originals = originals.transpose()?.unwrap_or_default();
    let builder = |names: &[&str]| Builder::new(root, originals, programs(root, names, arguments)?);
    let pages = match arguments.subcommand_matches("page") {
        Some(arguments) => vec![own_page(builder, &lessons, arguments)?],
        None => {
            let names: Vec<_> = lessons.iter().map(|lesson| lesson.name).collect();
            builder(&names)?.all_pages(&lessons)?
        }
    };
    let out = folder("out").cloned().unwrap_or_else(|| root.join("target").join("lessons"));
    fs::create_dir_all(&out).with_context(|| format!("cannot create {}", out.display()))?;
    for (name, html) in &pages {
        let path = out.join(name);
        fs::write(&path, html).with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(out.join(&pages[0].0))
}

/// The programs for the input box, unless it is not wanted or cannot be had.
fn programs(root: &Path, names: &[&str], arguments: &ArgMatches) -> Result<Option<Programs>> {
    let when = arguments.get_one::<String>("input-box").expect("it has a default");
    if when == "never" {
        return Ok(None);
    }
    match wasm::check_toolchain() {
        Err(advice) if when == "auto" => {
            note(format!("lessons: the pages will play only recorded inputs: {advice}"));
            Ok(None)
        }
        checked => checked.and_then(|()| Programs::compile(root, names)).map(Some),
    }
}

/// A bad input is refused before anything is compiled.
fn own_page<'a>(
    builder: impl FnOnce(&[&str]) -> Result<Builder<'a>>,
    lessons: &[Lesson],
    arguments: &ArgMatches,
) -> Result<(String, String)> {
    let name = arguments.get_one::<String>("NAME").expect("it is required");
    let file = arguments.get_one::<PathBuf>("FILE").expect("it is required");
    let lesson = lessons.iter().find(|lesson| lesson.name == name).expect("clap checked the name");
    let given = |name| Some((name, arguments.get_one::<String>(name)?.clone()));
    // A ticked checkbox of the page has the value `on`.
    let literal = arguments.get_flag(LITERAL).then(|| (LITERAL, "on".into()));
    let options = extras().filter_map(|extra| given(extra.name)).chain(literal);
    let task = Task::read(lesson, file, options.collect())?;
    let title = file.file_name().unwrap_or_default().to_string_lossy();
    let input = examples::record(lesson, &task, "file", Message::new(&title))?;
    let html = builder(&[name])?.lone_page(lesson, input)?;
    Ok((format!("{name}-{}.html", file.file_stem().unwrap_or_default().display()), html))
}

#[cfg(test)]
fn workspace() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}
