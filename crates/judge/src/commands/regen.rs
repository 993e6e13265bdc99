//! `judge regen`: brings the expected answers and snapshots up to date with the programs.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use searchbook_pins::{Kind, Orphan, Pin, Subject};

use crate::cases::read;
use crate::checker::{Fault, counted};
use crate::checkout::{self, Selection};
use crate::problems::Problem;
use crate::runner::find_solver;
use crate::save;
use crate::show::{self, Side};
use crate::text::decode;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    selection: Selection,
    /// Write nothing; fail if a file is stale or orphaned
    #[arg(long)]
    check: bool,
}

pub fn main(Arguments { selection, check }: &Arguments) -> Result<bool> {
    let root = checkout::root()?;
    let short = |path: &Path| path.strip_prefix(&root).unwrap_or(path).display().to_string();
    let (mut stale, mut orphans) = (Vec::new(), Vec::new());
    for problem in selection.problems() {
        let subject = Subject::new(&root, problem.name, &find_solver(problem)?);
        let pins = subject.pins().context("nothing was changed")?;
        for pin in &pins {
            for (path, text) in pin.files() {
                let old = fs::read(&path).ok();
                if old.as_deref() != Some(text.as_bytes()) {
                    show::print(&describe_change(&short(&path), old, &text))?;
                    stale.push((path, text));
                }
            }
            vet(problem, pin).context("nothing was changed")?;
        }
        // An input that lacks its answer is among the stale files already.
        orphans.extend(subject.orphans(&pins)?.into_iter().filter_map(|orphan| match orphan {
            Orphan::Unpinned(path) => Some(path),
            Orphan::Unanswered(_) => None,
        }));
    }
    if selection.problem.is_none() {
        orphans.extend(unknown_folders(&root));
    }

    if !check {
        save::all_or_none(&stale)?;
        // A snapshot can always be made again. Any other orphan may be somebody's work.
        for path in orphans.extract_if(.., |path| path.extension().is_some_and(|e| e == "snap")) {
            fs::remove_file(&path).with_context(|| format!("cannot remove {}", short(&path)))?;
            show::print(&format!("Removed the orphan {}.\n", short(&path)))?;
        }
    }
    for path in &orphans {
        show::print(&format!("{} is an orphan: give it an input, or delete it.\n", short(path)))?;
    }
    show::print(&match (counted(stale.len(), "file"), check) {
        _ if stale.is_empty() => "No file is stale.\n".into(),
        (files, true) => format!("Stale: {files}. Run `just regen`.\n"),
        (files, false) => format!("Wrote {files}.\n"),
    })?;
    Ok(orphans.is_empty() && (stale.is_empty() || !check))
}

fn describe_change(name: &str, old: Option<Vec<u8>>, new: &str) -> String {
    let title = if old.is_some() { name } else { "(no such file)" };
    let old = old.unwrap_or_default();
    let old = String::from_utf8_lossy(&old);
    let diff = show::diff(&Side::exact(title, &old), &Side::exact(name, new));
    diff.unwrap_or_else(|| format!("{name} differs\n"))
}

/// A new answer must keep to the rules, and be no worse than an old one that also does.
fn vet(problem: &Problem, pin: &Pin) -> Result<()> {
    let Kind::Answer { input: path } = &pin.kind else { return Ok(()) };
    let (input, name) = (read(path)?, path.display());
    if let Err(rejection) = problem.check(&input, &pin.text, &pin.text) {
        bail!("the checker refuses the new answer to {name}: {}", rejection.reason);
    }
    let old = pin.out().and_then(|path| fs::read(path).ok()).map(decode);
    let verdict =
        old.filter(|old| *old != pin.text).map(|old| problem.check(&input, &pin.text, &old));
    match verdict {
        Some(Err(rejection)) if rejection.fault != Fault::Judge => bail!(
            "the new answer to {name} is worse than the old: {} (if the old .out is wrong, delete it)",
            rejection.reason
        ),
        _ => Ok(()),
    }
}

/// Folders of fixtures or snapshots that belong to no program.
fn unknown_folders(root: &Path) -> impl Iterator<Item = PathBuf> {
    let entries =
        ["fixtures", "snapshots"].into_iter().flat_map(|top| fs::read_dir(root.join(top)));
    let unknown = entries.flatten().flatten().filter(|entry| {
        entry.path().is_dir() && Problem::named(&entry.file_name().to_string_lossy()).is_none()
    });
    unknown.map(|entry| entry.path())
}
