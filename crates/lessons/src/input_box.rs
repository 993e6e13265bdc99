//! The words of a lesson's input box, from `box.toml`: what to type, its limits, and the options.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use searchbook_common::About;
use searchbook_language::Message;
use serde::{Deserialize, Serialize};

use crate::program::option_names;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Table {
    /// By the example's name.
    hints: BTreeMap<String, Hint>,
    /// By the option's name, without its dashes.
    options: BTreeMap<String, Field>,
}

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
struct Hint {
    format: Message,
    limits: Message,
}

/// The box's field for an option such as `--goal`.
#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
struct Field {
    label: Message,
    note: Message,
}

#[derive(Serialize)]
pub struct InputBox {
    hint: Hint,
    /// Each option's name and field.
    fields: Vec<(&'static str, Field)>,
}

impl InputBox {
    /// An example that the table does not list gets the hint that its program gives at a terminal.
    pub fn of(about: &About) -> Result<Self> {
        let mut table: Table = toml::from_str(include_str!("../box.toml")).context("box.toml")?;
        let plain = format!("Type {}.", about.hint);
        let plain = Hint { format: Message::new(&plain), limits: Message::default() };
        let mut fields = Vec::new();
        for name in option_names(about) {
            let missing = || format!("crates/lessons/box.toml has no label for --{name}");
            fields.push((name, table.options.remove(name).with_context(missing)?));
        }
        Ok(Self { hint: table.hints.remove(about.name).unwrap_or(plain), fields })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lesson::Lesson;

    #[test]
    fn every_lesson_has_its_hint_and_labels_in_chinese() {
        let mut lessons = Lesson::all(&crate::workspace()).unwrap();
        lessons.retain(|lesson| !lesson.picture.is_empty());
        assert!(!lessons.is_empty());
        for lesson in lessons {
            let InputBox { hint, fields } = InputBox::of(&lesson.example.about).unwrap();
            let fields = fields.iter().flat_map(|(_, field)| [&field.label, &field.note]);
            for words in fields.chain([&hint.format, &hint.limits]) {
                assert!(!words.zh.is_ascii(), "{}: `{}` has no Chinese", lesson.name, words.en);
            }
        }
    }
}
