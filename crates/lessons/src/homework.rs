//! A lesson's homework: the problem as a judge sets it, and then the lesson's exercises.

use anyhow::Result;
use minijinja::{Value, context};
use searchbook_catalog::{Example, Statement};
use searchbook_language::{Both, Language};

use crate::markdown::{self, Text};

/// Moves the exercises out of the lesson's `text`, and gives them with the statement.
pub fn take_from(text: &mut Both<Text>, example: &Example) -> Result<Both<Value>> {
    let en = Statement::of(example, Language::English);
    let zh = Statement::of(example, Language::Chinese);
    Ok(Both {
        en: homework(&en, "statement-en", text.en.split_off("en-exercises"))?,
        zh: homework(&zh, "statement-zh", text.zh.split_off("zh-练习"))?,
    })
}

/// The statement's headings get anchors that begin with `prefix`.
fn homework(statement: &Statement, prefix: &str, exercises: String) -> Result<Value> {
    let samples = statement.samples.iter().map(|s| context!(input => s.input, output => s.output));
    // The body's last section has the limits of time and memory, besides those of the input.
    let body = statement.body();
    let limits = &body[body.rfind("\n## ").unwrap_or(body.len())..];
    Ok(context! {
        title => statement.title,
        task => markdown::without_links(statement.task, prefix)?,
        samples => samples.collect::<Vec<_>>(),
        limits => markdown::without_links(limits, prefix)?,
        exercises,
    })
}
