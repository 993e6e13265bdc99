//! An example's `lesson.toml`. Every part of it may be left out, and so may the file.

use std::collections::BTreeMap;

use searchbook_language::{Message, message};
use serde::{Deserialize, Serialize};

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Table {
    /// The book's listings besides NAME.pas, without `.pas`.
    pub originals: Vec<String>,
    /// The child that makes two searches meet never joins a queue.
    pub meets_at_once: bool,
    /// The Chinese for each reason that a trace call gives.
    pub reasons: BTreeMap<String, String>,
    /// The first is the one that the page opens with.
    pub strategies: Vec<Strategy>,
    /// Besides the book's.
    pub examples: Vec<Sample>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Strategy {
    /// For `--strategy`, and for links.
    pub name: String,
    pub title: Message,
    /// Further options for the program.
    #[serde(default)]
    pub options: Vec<String>,
    /// Needed only where the trace does not show it.
    pub frontier: Option<Frontier>,
    /// Marks in the companion whose lines are not what this strategy does.
    #[serde(default)]
    pub unlit: Vec<String>,
}

impl Strategy {
    /// The method in main.rs.
    pub fn book() -> Self {
        let (name, title) = ("book".into(), message!("The book's method", "书上的方法"));
        Self { name, title, options: Vec::new(), frontier: None, unlit: Vec::new() }
    }

    pub fn arguments(&self) -> Vec<String> {
        [&["--strategy".into(), self.name.clone()], &self.options[..]].concat()
    }
}

/// Where the nodes wait.
#[derive(Clone, Copy, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Frontier {
    /// The path from the root, as in backtracking.
    Stack,
    /// A stack of the nodes that are still to be expanded.
    Open,
    Queue,
    /// One queue from each end.
    Queues,
}

/// An input that the page holds a recording of.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sample {
    /// For links.
    pub name: String,
    pub title: Message,
    pub input: String,
}
