//! Prints a recorded search as `tree`, `json` or `dot`.

use std::io::{Result, Write};

use serde_json::Value;

use crate::Side;
use crate::record::{Event, Recorder};

/// Below this depth the tree stops moving right, and gives the depth as a number.
const MAX_INDENT: usize = 128;

impl Recorder {
    /// Indented text: each node under its parent, with its number in the order of generation.
    pub fn write_tree(&self, out: &mut impl Write) -> Result<()> {
        let mut notes = vec![String::new(); self.nodes.len()];
        for event in &self.events {
            match *event {
                Event::Answer(id) => notes[id] += " <- answer",
                Event::Meet { forward, backward } => {
                    notes[forward] += &format!(" <- meets ({backward})");
                    notes[backward] += &format!(" <- meets ({forward})");
                }
                _ => {}
            }
        }
        let mut children = vec![Vec::new(); self.nodes.len()];
        let mut to_print = Vec::new();
        for (id, node) in self.nodes.iter().enumerate().rev() {
            node.parent.map_or(&mut to_print, |parent| &mut children[parent]).push(id);
        }
        while let Some(id) = to_print.pop() {
            let depth = self.nodes[id].depth;
            write!(out, "{}", "  ".repeat(depth.min(MAX_INDENT)))?;
            if depth > MAX_INDENT {
                write!(out, "[depth {depth}] ")?;
            }
            writeln!(out, "{}{}", self.label(id), notes[id])?;
            to_print.append(&mut children[id]);
        }
        if self.is_cut {
            writeln!(out, "{}", self.cut_notice())?;
        }
        Ok(())
    }

    /// One JSON object a line, an event each.
    pub fn write_json(&self, out: &mut impl Write) -> Result<()> {
        for event in &self.events {
            match event {
                Event::Node(id) => self.write_json_node(*id, out)?,
                Event::Reject { parent, text, is_step, why } => {
                    let so_far = if *is_step { &*self.nodes[*parent].state } else { "" };
                    let (state, why) = (Value::from(format!("{so_far}{text}")), Value::from(*why));
                    writeln!(
                        out,
                        r#"{{"event":"reject","parent":{parent},"state":{state},"why":{why}}}"#
                    )?
                }
                Event::Meet { forward, backward } => writeln!(
                    out,
                    r#"{{"event":"meet","forward":{forward},"backward":{backward}}}"#
                )?,
                Event::Expand(id) => writeln!(out, r#"{{"event":"expand","id":{id}}}"#)?,
                Event::Backtrack(id) => writeln!(out, r#"{{"event":"backtrack","id":{id}}}"#)?,
                Event::Answer(id) => writeln!(out, r#"{{"event":"answer","id":{id}}}"#)?,
                Event::Follow(id) => writeln!(out, r#"{{"event":"follow","id":{id}}}"#)?,
            }
        }
        if self.is_cut {
            writeln!(out, r#"{{"event":"cut"}}"#)?;
        }
        Ok(())
    }

    fn write_json_node(&self, id: usize, out: &mut impl Write) -> Result<()> {
        let node = &self.nodes[id];
        write!(out, r#"{{"event":"node","id":{id}"#)?;
        if let Some(parent) = node.parent {
            write!(out, r#","parent":{parent}"#)?;
        }
        write!(out, r#","state":{},"depth":{}"#, Value::from(&*node.state), node.depth)?;
        match node.side {
            Some(Side::Forward) => writeln!(out, r#","side":"forward"}}"#),
            Some(Side::Backward) => writeln!(out, r#","side":"backward"}}"#),
            None => writeln!(out, "}}"),
        }
    }

    /// A graph for Graphviz. Answers have a double border, and a meeting is a dashed line.
    pub fn write_dot(&self, out: &mut impl Write) -> Result<()> {
        writeln!(out, "digraph search {{\n  node [shape=box, fontname=monospace];")?;
        for event in &self.events {
            match *event {
                Event::Node(id) => {
                    // In a label, Graphviz gives a meaning to `\N`, `"` and `&lt;`.
                    let label = self.label(id).replace('\\', r"\\").replace('"', r#"\""#);
                    writeln!(out, r#"  {id} [label="{}"];"#, label.replace('&', "&amp;"))?;
                    if let Some(parent) = self.nodes[id].parent {
                        writeln!(out, "  {parent} -> {id};")?;
                    }
                }
                Event::Answer(id) => writeln!(out, "  {id} [peripheries=2];")?,
                Event::Meet { forward, backward } => writeln!(
                    out,
                    "  {forward} -> {backward} [style=dashed, dir=none, constraint=false];"
                )?,
                _ => {}
            }
        }
        if self.is_cut {
            writeln!(out, r#"  label="{}";"#, self.cut_notice())?;
        }
        writeln!(out, "}}")
    }

    /// `CAB(3)`, as the book writes it, or `2 4 (3)` where the number would run into the state.
    fn label(&self, id: usize) -> String {
        match &*self.nodes[id].state {
            "" => format!("start({id})"),
            state if state.ends_with(char::is_alphabetic) => format!("{state}({id})"),
            state => format!("{state} ({id})"),
        }
    }

    fn cut_notice(&self) -> String {
        format!("cut: the trace ends after {} nodes", self.nodes.len())
    }
}
