//! Builds the lesson pages. Each is one file, which holds the sources, the text, the recorded
//! searches and the player, and needs nothing else.

mod catalog;
mod highlight;
mod layout;
mod markdown;
mod originals;
mod pages;
mod program;
mod recording;
mod scenes;
mod sources;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::{Arg, ArgMatches, Command, value_parser};
use encoding_rs::Encoding;

use catalog::LESSONS;
use originals::Originals;
use pages::Builder;
use program::Task;

fn command() -> Command {
    let folder = |name| {
        Arg::new(name)
            .long(name)
            .value_name("DIR")
            .value_parser(value_parser!(PathBuf))
            .global(true)
    };
    let encoding = Arg::new("encoding").long("encoding").value_name("NAME").global(true);
    let known_encoding =
        |label: &str| Encoding::for_label(label.as_bytes()).ok_or("try utf-8, gb18030 or big5");
    let names: Vec<_> = LESSONS.iter().map(|lesson| lesson.about.name).collect();
    let extras = catalog::extras().into_iter().map(|extra| {
        Arg::new(extra.name).long(extra.name).value_name(extra.value).help(extra.help)
    });
    let page = Command::new("page")
        .about("Build one page for your own input: FILE a.in gives NAME-a.html")
        .arg(Arg::new("NAME").required(true).value_parser(names).help("The program"))
        .arg(Arg::new("FILE").required(true).value_parser(value_parser!(PathBuf)).help("Its input"))
        .args(extras);
    Command::new("lessons")
        .version(env!("CARGO_PKG_VERSION"))
        .about("Build the lesson pages: index.html, and NAME.html for each program")
        .arg(folder("root").default_value(".").help("The searchbook folder"))
        .arg(folder("out").help("Where the pages go [default: ROOT/target/lessons]"))
        .arg(folder("originals").help("Your copies of the book's listings, for a second tab"))
        .arg(
            encoding
                .value_parser(known_encoding)
                .default_value("utf-8")
                .help("How those copies were saved, such as gb18030"),
        )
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
    let encoding = *arguments.get_one("encoding").expect("it has a default");
    let originals = folder("originals").map(|folder| Originals::read(folder, encoding));
    let builder = Builder::new(root, originals.transpose()?.unwrap_or_default())?;
    let pages = match arguments.subcommand_matches("page") {
        Some(arguments) => vec![own_page(&builder, arguments)?],
        None => builder.all_pages()?,
    };
    let out = folder("out").cloned().unwrap_or_else(|| root.join("target").join("lessons"));
    fs::create_dir_all(&out).with_context(|| format!("cannot create {}", out.display()))?;
    for (name, html) in &pages {
        let path = out.join(name);
        fs::write(&path, html).with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(out.join(&pages[0].0))
}

fn own_page(builder: &Builder, arguments: &ArgMatches) -> Result<(String, String)> {
    let name = arguments.get_one::<String>("NAME").expect("it is required");
    let file = arguments.get_one::<PathBuf>("FILE").expect("it is required");
    let lesson = catalog::find(name).expect("clap checked the name");
    let given = |name| Some((name, arguments.get_one::<String>(name)?.clone()));
    let extras = catalog::extras().into_iter().filter_map(|extra| given(extra.name)).collect();
    let html = builder.lone_page(lesson, &Task::read(lesson, file, extras)?)?;
    Ok((format!("{name}-{}.html", file.file_stem().unwrap_or_default().display()), html))
}

fn read_text(path: &Path) -> Result<String> {
    fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))
}

#[cfg(test)]
fn workspace() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}
