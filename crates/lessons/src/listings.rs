//! Turns source files into the listings that a page shows.

use anyhow::Result;
use searchbook_language::Message;
use serde::Serialize;

use crate::calls::is_tracing;
use crate::comments::Translations;
use crate::highlight::{Line, highlight};
use crate::sources::{File, Method, Sources};

/// What comes before the first marker line.
const OPENING: &str = "Idea";
/// The parts of a method, in their order, with their Chinese titles.
pub const PARTS: [(&str, &str); 5] = [
    (OPENING, "思路"),
    ("Database", "综合数据库"),
    ("Rules", "产生式规则"),
    ("Control strategy", "控制策略"),
    ("Input and output", "输入与输出"),
];
/// The parts of main.rs and of the companion that every further method builds on.
const SHARED_PARTS: [&str; 2] = ["Database", "Rules"];
/// With these lines a companion makes way for a further method. A student has no need to see them.
const PASCAL_SWITCHES: [&str; 2] = ["{$ifndef OtherMethod}", "{$endif}"];

/// Some lines of one file.
#[derive(Serialize)]
pub struct Listing {
    pub file: String,
    pub lines: Vec<Line>,
}

/// One part of one method, in both languages.
#[derive(Serialize)]
pub struct Part {
    pub title: Message,
    /// The name of the method. A part that all methods share has none.
    method: Option<String>,
    pub pascal: Option<Listing>,
    pub rust: Option<Listing>,
}

#[derive(Serialize)]
pub struct Listings {
    /// The book's methods, part by part.
    pub parts: Vec<Part>,
    /// A teacher's own files.
    originals: Vec<Listing>,
    /// The fast method, which only the lesson's link opens.
    fast: Vec<Listing>,
}

impl Listings {
    /// `linked` are the files from other folders that the lesson's text links to.
    pub fn new(sources: &Sources, originals: &[File], linked: &[File]) -> Result<Self> {
        let mut parts = Vec::new();
        for method in &sources.methods {
            parts.extend(side_by_side(method, &sources.translations)?);
        }
        Ok(Self {
            parts,
            originals: originals.iter().map(whole).collect::<Result<_>>()?,
            fast: linked.iter().map(without_tests).collect::<Result<_>>()?,
        })
    }
}

fn whole(file: &File) -> Result<Listing> {
    Ok(Listing { file: file.name.clone(), lines: highlight(&file.text, &file.extension())? })
}

/// Leaves out each item under `#[cfg(test)]`, and the empty lines after it.
fn without_tests(file: &File) -> Result<Listing> {
    let mut listing = whole(file)?;
    let (mut lines, mut kept) = (listing.lines.into_iter().peekable(), Vec::new());
    while let Some(line) = lines.next() {
        if line.text() != "#[cfg(test)]" {
            kept.push(line);
            continue;
        }
        // The item ends at the first `;` or `}` of a line that is not indented.
        lines.find(|line| line.indent == 0 && line.text().ends_with([';', '}']));
        while lines.next_if(Line::is_empty).is_some() {}
    }
    listing.lines = trimmed(kept);
    Ok(listing)
}

fn side_by_side(method: &Method, translations: &Translations) -> Result<Vec<Part>> {
    let (rust, mut pascal) =
        (divide(&method.rust, translations)?, divide(&method.pascal, translations)?);
    let mut parts = Vec::new();
    for (title, rust) in rust {
        let beside = pascal.iter().position(|(other, _)| *other == title);
        parts.push(part(method, &title, beside.map(|at| pascal.remove(at).1), Some(rust)));
    }
    parts.extend(pascal.into_iter().map(|(title, alone)| part(method, &title, Some(alone), None)));
    Ok(parts)
}

fn part(method: &Method, en: &str, pascal: Option<Listing>, rust: Option<Listing>) -> Part {
    let zh = PARTS.iter().find(|pair| pair.0 == en).map_or(en, |pair| pair.1);
    let title = match &method.title {
        Some(own) => Message { en: format!("{}: {en}", own.en), zh: format!("{}：{zh}", own.zh) },
        None => Message { en: en.into(), zh: zh.into() },
    };
    let is_shared = method.title.is_none() && SHARED_PARTS.contains(&en);
    Part { title, method: (!is_shared).then(|| method.name.clone()), pascal, rust }
}

/// Each part's title and lines, without its marker line and the empty lines around it.
fn divide(file: &File, translations: &Translations) -> Result<Vec<(String, Listing)>> {
    let mut parts = vec![(OPENING.to_string(), Vec::new())];
    for line in whole(file)?.lines {
        let text = line.text();
        match marker(&text) {
            Some(title) => parts.push((title.into(), Vec::new())),
            None if is_tracing(&text) || PASCAL_SWITCHES.contains(&&*text) => {}
            None => parts.last_mut().expect("there is the opening").1.push(line),
        }
    }
    let listed = |(title, lines)| {
        let mut lines = trimmed(lines);
        translations.apply(&mut lines);
        (!lines.is_empty()).then(|| (title, Listing { file: file.name.clone(), lines }))
    };
    Ok(parts.into_iter().filter_map(listed).collect())
}

/// Without the empty lines at both ends.
fn trimmed(lines: Vec<Line>) -> Vec<Line> {
    let mut lines: Vec<_> = lines.into_iter().skip_while(Line::is_empty).collect();
    while lines.pop_if(|line| line.is_empty()).is_some() {}
    lines
}

/// The title in `// ---- Rules ----` or `{ ---- Rules ---- }`.
fn marker(line: &str) -> Option<&str> {
    line.trim_matches(['/', '{', '}', ' ']).strip_prefix("---- ")?.strip_suffix(" ----")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn file(name: &str, text: &str) -> File {
        File { name: name.into(), text: text.into() }
    }

    fn numbers(listing: &Listing) -> Vec<usize> {
        listing.lines.iter().map(|line| line.number).collect()
    }

    #[test]
    fn a_part_leaves_out_its_marker_its_margins_and_the_trace_calls() {
        let text = "use a;\n\n// ---- Rules ----\n\nb();\n    trace::pop()?;\n\nc();\n\n";
        let parts = divide(&file("a.rs", text), &Translations::default()).unwrap();
        let parts: Vec<_> = parts.iter().map(|(title, part)| (&**title, numbers(part))).collect();
        assert_eq!(parts, [(OPENING, vec![1]), ("Rules", vec![5, 7, 8])]);
    }

    #[test]
    fn the_fast_method_is_shown_without_its_tests() {
        let text = "mod a;\n\n#[cfg(test)]\nmod tests;\n\nfn b() {\n}\n\n\
                    #[cfg(test)]\nmod tests {\n    use c;\n\n    fn d() {\n    }\n}\n";
        assert_eq!(numbers(&without_tests(&file("a.rs", text)).unwrap()), [1, 2, 6, 7]);
    }

    #[test]
    fn a_teachers_file_keeps_every_line() {
        let text = "\n// ---- Rules ----\ntrace::pop();\n";
        assert_eq!(numbers(&whole(&file("EX4_5.CPP", text)).unwrap()), [1, 2, 3]);
    }
}
