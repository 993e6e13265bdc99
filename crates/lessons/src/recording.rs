//! Turns the events of `--trace json` into the nodes and steps that the player reads.

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};

use crate::layout;

#[derive(Deserialize)]
#[serde(tag = "event", rename_all = "lowercase")]
enum Event {
    Node { parent: Option<usize>, state: String, depth: usize, side: Option<String> },
    Expand { id: usize },
    Reject { parent: usize, state: String, why: String },
    Backtrack { id: usize },
    Answer { id: usize },
    Meet { forward: usize, backward: usize },
    Follow { id: usize },
    Cut,
}

#[derive(Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Node {
    pub parent: Option<usize>,
    #[serde(skip)]
    pub state: String,
    /// The state, less the parent's if [`Recording::appends`].
    pub text: String,
    pub depth: usize,
    pub is_backward: bool,
    /// Its place in the finished tree. Neighbours in a row are at least 1 apart.
    pub x: f32,
    pub row: usize,
}

/// Arrays, not objects: there can be hundreds of thousands.
#[derive(Debug, PartialEq, Serialize)]
#[serde(untagged)]
enum Step {
    /// Its kind and its node.
    At(&'static str, usize),
    /// `"meet"`, the forward node and the backward node.
    Meet(&'static str, usize, usize),
    /// `"reject"`, the parent, the index of the reason and the child's text.
    Reject(&'static str, usize, usize, String),
}

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Recording {
    pub nodes: Vec<Node>,
    steps: Vec<Step>,
    reasons: Vec<String>,
    /// Each state starts with its parent's, as a path does, so only the rest is stored.
    appends: bool,
    is_cut: bool,
}

impl Recording {
    pub fn read(trace: &str, appends: bool) -> Result<Self> {
        let mut recording = Self { appends, ..Self::default() };
        for line in trace.lines() {
            recording.add(serde_json::from_str(line)?).with_context(|| format!("in {line}"))?;
        }
        let meeting = recording.steps.iter().find_map(|step| match *step {
            Step::Meet(_, forward, backward) => Some((forward, backward)),
            _ => None,
        });
        layout::place(&mut recording.nodes, meeting);
        Ok(recording)
    }

    fn add(&mut self, event: Event) -> Result<()> {
        let step = match event {
            Event::Node { parent, state, depth, side } => {
                let text = self.text_of(&state, parent)?;
                let is_backward = side.as_deref() == Some("backward");
                self.nodes.push(Node {
                    parent,
                    state,
                    text,
                    depth,
                    is_backward,
                    ..Node::default()
                });
                Step::At(if parent.is_some() { "node" } else { "root" }, self.nodes.len() - 1)
            }
            Event::Reject { parent, state, why } => {
                let text = self.text_of(&state, Some(parent))?;
                Step::Reject("reject", parent, self.index_of(why), text)
            }
            Event::Expand { id } => Step::At("expand", id),
            Event::Backtrack { id } => Step::At("backtrack", id),
            Event::Answer { id } => Step::At("answer", id),
            Event::Meet { forward, backward } => Step::Meet("meet", forward, backward),
            Event::Follow { id } => Step::At("follow", id),
            Event::Cut => {
                self.is_cut = true;
                return Ok(());
            }
        };
        self.steps.push(step);
        Ok(())
    }

    fn text_of(&self, state: &str, parent: Option<usize>) -> Result<String> {
        let before = parent.filter(|_| self.appends).map_or("", |id| &self.nodes[id].state);
        Ok(state.strip_prefix(before).context("the state does not go on from its parent's")?.into())
    }

    fn index_of(&mut self, reason: String) -> usize {
        self.reasons.iter().position(|known| *known == reason).unwrap_or_else(|| {
            self.reasons.push(reason);
            self.reasons.len() - 1
        })
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    const TRACE: &str = r#"{"event":"node","id":0,"state":"C","depth":0}
{"event":"expand","id":0}
{"event":"reject","parent":0,"state":"CC","why":"taken"}
{"event":"node","id":1,"parent":0,"state":"CA","depth":1}
{"event":"reject","parent":1,"state":"CAA","why":"taken"}
{"event":"cut"}"#;

    #[test]
    fn a_path_is_stored_as_its_last_step() {
        let recording = json!(Recording::read(TRACE, true).unwrap());
        let steps = json!([
            ["root", 0],
            ["expand", 0],
            ["reject", 0, 0, "C"],
            ["node", 1],
            ["reject", 1, 0, "A"]
        ]);
        assert_eq!(recording["steps"], steps);
        assert_eq!(recording["nodes"][1]["text"], "A");
        assert_eq!(recording["reasons"], json!(["taken"]));
        assert_eq!(recording["isCut"], true);
    }

    #[test]
    fn other_states_are_stored_whole() {
        assert_eq!(Recording::read(TRACE, false).unwrap().nodes[1].text, "CA");
    }

    #[test]
    fn an_unknown_event_is_an_error() {
        assert!(Recording::read(r#"{"event":"leap","id":0}"#, false).is_err());
    }
}
