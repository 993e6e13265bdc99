//! Reads a lesson's source files, divides them into parts, and finds the lines of each step.

use std::collections::BTreeMap;
use std::fs;
use std::ops::Range;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use serde::Serialize;

use crate::catalog::{Frontier, Lesson, Strategy, Table};
use crate::highlight::{Line, highlight};
use crate::read_text;

/// What comes before the first marker line.
const OPENING: &str = "Idea";
const INPUT: &str = "Input";
/// In the order of the page.
const PARTS: [&str; 6] = [OPENING, "Database", "Rules", "Control strategy", INPUT, "Output"];
const OTHER_FILES: &str = "Other files";

pub struct File {
    pub name: String,
    pub text: String,
}

/// Some lines of one file.
#[derive(Serialize)]
pub struct Block {
    file: String,
    lines: Vec<Line>,
}

#[derive(Serialize)]
pub struct Part {
    title: &'static str,
    pascal: Vec<Block>,
    rust: Vec<Block>,
}

/// For a kind of step, or the reason for a rejection, the lines to light up, as `main.rs:42`.
pub type Cues = BTreeMap<String, Vec<String>>;

pub struct Sources {
    pascal: File,
    main: File,
    input: File,
    others: Vec<File>,
}

impl File {
    fn read(path: &Path) -> Result<Self> {
        let name = path.file_name().unwrap_or_default().display().to_string();
        Ok(Self { name, text: read_text(path)? })
    }

    pub fn block(&self, extension: &str) -> Result<Block> {
        Ok(Block { file: self.name.clone(), lines: highlight(&self.text, extension)? })
    }

    /// The lines of each part, less its marker line and the empty lines around it.
    fn divide(
        &self,
        titles: &[&'static str],
        marker: fn(&str) -> String,
    ) -> Result<BTreeMap<&'static str, Range<usize>>> {
        let lines: Vec<_> = self.text.lines().collect();
        let mut starts = vec![(0, OPENING)];
        for &title in titles.iter().filter(|&&title| title != OPENING) {
            let marker = marker(title);
            let line = self.line_with(&marker)?;
            starts.push((line.with_context(|| format!("{} has no `{marker}`", self.name))?, title));
        }
        starts.sort();
        let ends = starts[1..].iter().map(|&(start, _)| start - 1).chain([lines.len()]);
        let parts = starts.iter().zip(ends).map(|(&(start, title), end)| {
            let mut filled = (start..end).filter(|&line| !lines[line].trim().is_empty());
            let first =
                filled.next().with_context(|| format!("{}: {title} is empty", self.name))?;
            Ok((title, first..filled.next_back().unwrap_or(first) + 1))
        });
        parts.collect()
    }

    /// The number, from 1, of the only line that holds `snippet`.
    fn line_with(&self, snippet: &str) -> Result<Option<usize>> {
        let mut found = (1..).zip(self.text.lines()).filter(|(_, line)| line.contains(snippet));
        match (found.next(), found.next()) {
            (Some((first, _)), Some((second, _))) => {
                bail!("`{snippet}` is on both line {first} and line {second} of {}", self.name)
            }
            (only, _) => Ok(only.map(|(number, _)| number)),
        }
    }
}

impl Sources {
    pub fn read(root: &Path, lesson: &Lesson) -> Result<Self> {
        let name = lesson.about.name;
        let folder = root.join("crates").join(name);
        let pascal = File::read(&folder.join(format!("{name}.pas")))?;
        let main = File::read(&folder.join("src/main.rs"))?;
        let input = File::read(&match lesson.picture.0 {
            "tiles" => root.join("crates/board/src/input.rs"),
            _ => folder.join("src/lib.rs"),
        })?;
        let mut others = Vec::new();
        for entry in fs::read_dir(folder.join("src"))? {
            let path = entry?.path();
            let is_shown = path.ends_with(&main.name) || path.ends_with(&input.name);
            if path.extension().is_some_and(|extension| extension == "rs") && !is_shown {
                others.push(File::read(&path)?);
            }
        }
        others.sort_by(|a, b| a.name.cmp(&b.name));
        Ok(Self { pascal, main, input, others })
    }

    pub fn file_names(&self) -> impl Iterator<Item = &str> {
        [&self.pascal, &self.main, &self.input].into_iter().chain(&self.others).map(|f| &*f.name)
    }

    /// The two languages, part by part.
    pub fn parts(&self) -> Result<Vec<Part>> {
        let in_main: Vec<_> = PARTS.into_iter().filter(|&title| title != INPUT).collect();
        let rust_parts = self.main.divide(&in_main, |title| format!("// ---- {title} ----"))?;
        let pascal_parts =
            self.pascal.divide(&PARTS, |title| format!("{{ ---- {title} ---- }}"))?;
        let (pascal, rust) = (self.pascal.block("pas")?, self.main.block("rs")?);
        let cut = |whole: &Block, lines: &Range<usize>| Block {
            file: whole.file.clone(),
            lines: whole.lines[lines.clone()].to_vec(),
        };
        let mut parts = Vec::new();
        for title in PARTS {
            let rust = match title {
                INPUT => self.input.block("rs")?,
                _ => cut(&rust, &rust_parts[title]),
            };
            let pascal = cut(&pascal, &pascal_parts[title]);
            parts.push(Part { title, pascal: vec![pascal], rust: vec![rust] });
        }
        if !self.others.is_empty() {
            let rust = self.others.iter().map(|file| file.block("rs")).collect::<Result<_>>()?;
            parts.push(Part { title: OTHER_FILES, pascal: Vec::new(), rust });
        }
        Ok(parts)
    }

    pub fn cues(&self, table: &Table, strategy: &Strategy) -> Result<Cues> {
        let mut rust = table.rust.clone();
        rust.extend(strategy.rust.clone());
        let mut rust_files = vec![&self.main];
        if let Some(name) = &strategy.file {
            let own = self.others.iter().find(|file| file.name == *name);
            rust_files.insert(0, own.with_context(|| format!("there is no {name}"))?);
        }
        let kinds = kinds_of_step(table, strategy.frontier);
        let mut cues = Cues::new();
        for key in table.pascal.keys().chain(rust.keys()).map(|key| &**key).chain(kinds.clone()) {
            let is_kind = ALL_KINDS.contains(&key);
            let is_given = |file: &File| file.text.contains(&format!("{key:?}"));
            ensure!(
                is_kind || is_given(&self.main) || self.others.iter().any(is_given),
                "the program never gives the reason {key:?}"
            );
            if is_kind && !kinds.contains(&key) {
                continue;
            }
            let mut lines = Vec::new();
            for (snippets, files) in [(&table.pascal, &[&self.pascal][..]), (&rust, &rust_files)] {
                let own = snippets.get(key).or_else(|| snippets.get("reject").filter(|_| !is_kind));
                for snippet in own.with_context(|| format!("{}: no `{key}`", files[0].name))? {
                    lines.push(locate(snippet, files)?);
                }
            }
            cues.insert(key.into(), lines);
        }
        Ok(cues)
    }
}

/// `deeper` is the expansion of a node that a recursive call has led to.
const ALL_KINDS: [&str; 9] =
    ["root", "node", "expand", "deeper", "reject", "answer", "backtrack", "meet", "follow"];

fn kinds_of_step(table: &Table, frontier: Frontier) -> Vec<&'static str> {
    let is_used = |kind: &&str| match *kind {
        "deeper" | "backtrack" => frontier == Frontier::Stack,
        "meet" => frontier == Frontier::Queues,
        "follow" => table.rust.contains_key("follow"),
        _ => true,
    };
    ALL_KINDS.into_iter().filter(is_used).collect()
}

fn locate(snippet: &str, files: &[&File]) -> Result<String> {
    for file in files {
        if let Some(line) = file.line_with(snippet)? {
            return Ok(format!("{}:{line}", file.name));
        }
    }
    bail!("no line of {} holds `{snippet}`", files[0].name)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalog::LESSONS;

    fn file(text: &str) -> File {
        File { name: "a.rs".into(), text: text.into() }
    }

    #[test]
    fn every_lesson_has_its_parts_and_its_lines() {
        let check = |lesson: &Lesson| {
            let (sources, table) = (Sources::read(&crate::workspace(), lesson)?, lesson.table()?);
            sources.parts()?;
            table.strategies.iter().try_for_each(|s| sources.cues(&table, s).map(drop))
        };
        let faults: Vec<_> = LESSONS
            .iter()
            .filter_map(|lesson| {
                Some(format!("{}: {:#}", lesson.table_path(), check(lesson).err()?))
            })
            .collect();
        assert!(faults.is_empty(), "{}", faults.join("\n"));
    }

    #[test]
    fn parts_may_come_in_any_order_but_must_all_be_there() {
        let divide = |text| file(text).divide(&["A", "B"], |title| format!("-{title}-"));
        let parts = divide("use\n\n-B-\n\nb\n\nb\n\n-A-\na").unwrap();
        assert_eq!(parts, [(OPENING, 0..1), ("B", 4..7), ("A", 9..10)].into());
        assert_eq!(divide("use\n-A-\na").unwrap_err().to_string(), "a.rs has no `-B-`");
        assert_eq!(divide("use\n-A-\n\n-B-\nb").unwrap_err().to_string(), "a.rs: A is empty");
    }

    #[test]
    fn a_snippet_must_be_on_just_one_line() {
        let file = file("push(a)\npush(b)");
        let locate = |snippet| locate(snippet, &[&file]).unwrap_or_else(|error| error.to_string());
        assert_eq!(locate("(b)"), "a.rs:2");
        assert_eq!(locate("push"), "`push` is on both line 1 and line 2 of a.rs");
        assert_eq!(locate("pop"), "no line of a.rs holds `pop`");
    }
}
