//! A refusal must suit a lesson page: it is in both languages, and names no option.

use std::fs;

use itertools::{Itertools, iproduct};
use searchbook_common::{Message, Options, Stop, TraceFormat};

use crate::Program;
use crate::program::root;

/// Panics if an English word is left in the Chinese form, or if either form names an option.
#[track_caller]
pub(crate) fn check_for_page(stop: &Stop) {
    let Message { en, zh } = Message::new(stop);
    let [english, chinese] = [&en, &zh].map(|text| unquoted(text));
    let mut words = chinese.split(|c: char| !c.is_ascii_lowercase());
    assert!(!chinese.is_ascii() && words.all(|word| word.len() < 2), "not Chinese: {zh}");
    assert!(!english.contains("--") && !chinese.contains("--"), "an option in: {en}");
    match stop.line() {
        Some(line) => assert!(
            en.starts_with(&format!("line {line}: ")) && zh.starts_with(&format!("第 {line} 行：")),
            "{en}\n{zh}"
        ),
        None => assert!(!en.starts_with("line "), "its line cannot be marked: {en}"),
    }
}

/// A message without what it quotes from the input.
fn unquoted(message: &str) -> String {
    let without_escapes = message.replace(r"\\", "").replace(r#"\""#, "").replace(r#"'"'"#, "");
    without_escapes.split('"').step_by(2).join(" ")
}

/// Tries the refused fixtures, and wrong values of the options, as a page does with each method.
pub fn suit_a_lesson_page(program: &Program) {
    let folder = root().join("fixtures").join(program.about.name).join("refused");
    let files = fs::read_dir(folder).unwrap().map(|entry| fs::read(entry.unwrap().path()).unwrap());
    let strategies = program.book_strategy_names().into_iter().map(Some).chain([None]);
    let mut refused = 0;
    for (input, strategy, trace) in iproduct!(files, strategies, [None, Some(TraceFormat::Json)]) {
        let options = Options { strategy, trace, ..Options::default() };
        refused += (program.read)(&input, &options).inspect_err(check_for_page).is_err() as usize;
    }
    assert!(refused > 0);
    for (extra, value) in iproduct!(program.about.extras, ["many", "-1", "1 2", "1.5"]) {
        let options = Options { extras: vec![(extra.name, value.into())], ..Options::default() };
        check_for_page(&(program.read)(program.book().0.as_bytes(), &options).unwrap_err());
    }
}

#[cfg(test)]
mod tests {
    use searchbook_common::phrase;

    use super::*;

    #[test]
    #[should_panic(expected = "not Chinese")]
    fn a_missing_chinese_form_is_caught() {
        check_for_page(&Stop::expected("a tile", phrase!("more", "更多")));
    }
}
