//! Keeps the beginning of a search, for the renderers.

use std::fmt::Display;

use crate::{Cut, Side, Signal, Tracer};

const MAX_NODES: usize = 10_000;
/// A few nodes can have a vast number of rejected children, so the record has a size limit too.
const MAX_BYTES: usize = 128 << 20;

pub(crate) struct Node {
    pub parent: Option<usize>,
    pub state: String,
    pub depth: usize,
    /// Only in a bidirectional search.
    pub side: Option<Side>,
}

/// The numbers are node ids: indices into [`Recorder::nodes`].
pub(crate) enum Event {
    Node(usize),
    Expand(usize),
    /// If `is_step`, the child's state is its parent's and then `text`.
    Reject {
        parent: usize,
        text: String,
        is_step: bool,
        why: &'static str,
    },
    Backtrack(usize),
    Answer(usize),
    Meet {
        forward: usize,
        backward: usize,
    },
    Follow(usize),
}

#[derive(Default)]
pub struct Recorder {
    pub(crate) nodes: Vec<Node>,
    pub(crate) events: Vec<Event>,
    pub(crate) is_cut: bool,
    bytes: usize,
    /// The node being expanded.
    current: Option<usize>,
    side: Option<Side>,
    /// For each side, the id of the node at each place.
    ids: [Vec<usize>; 2],
}

impl Recorder {
    fn current(&self) -> usize {
        self.current.expect("a search starts with a root")
    }

    fn ids(&mut self) -> &mut Vec<usize> {
        &mut self.ids[self.side.unwrap_or_default() as usize]
    }

    fn after(&self, step: &dyn Display) -> String {
        let so_far = self.current.map_or("", |id| &self.nodes[id].state);
        format!("{so_far}{step}")
    }

    fn add(&mut self, parent: Option<usize>, state: String) -> usize {
        let id = self.nodes.len();
        let depth = parent.map_or(0, |parent| self.nodes[parent].depth + 1);
        self.bytes += state.len();
        self.nodes.push(Node { parent, state, depth, side: self.side });
        self.events.push(Event::Node(id));
        self.ids().push(id);
        id
    }

    fn expanding(&mut self, id: usize) -> Event {
        self.current = Some(id);
        Event::Expand(id)
    }

    fn rejecting(&mut self, text: String, is_step: bool, why: &'static str) -> Event {
        self.bytes += size_of::<Event>() + text.len();
        Event::Reject { parent: self.current(), text, is_step, why }
    }
}

impl Tracer for Recorder {
    fn observe(&mut self, signal: Signal<'_>) {
        let adds_node = matches!(signal, Signal::Push(_) | Signal::Root(_) | Signal::Child(_));
        self.is_cut |= self.bytes > MAX_BYTES || (adds_node && self.nodes.len() == MAX_NODES);
        if self.is_cut {
            return;
        }
        let event = match signal {
            Signal::Push(step) => {
                let id = self.add(self.current, self.after(step));
                self.expanding(id)
            }
            Signal::Prune(step, why) => self.rejecting(step.to_string(), true, why),
            Signal::Solved => {
                self.events.pop(); // The expansion that the push expected.
                Event::Answer(self.current())
            }
            Signal::Pop => {
                let id = self.current();
                self.current = self.nodes[id].parent;
                Event::Backtrack(id)
            }
            Signal::Root(state) => {
                self.ids().clear();
                self.current = Some(self.add(None, state.to_string()));
                return;
            }
            Signal::Child(state) => {
                self.add(self.current, state.to_string());
                return;
            }
            Signal::Switch(side) => {
                self.side = Some(side);
                return;
            }
            Signal::Expand(place) => {
                let id = self.ids()[place];
                self.expanding(id)
            }
            Signal::Reject(state, why) => self.rejecting(state.to_string(), false, why),
            Signal::Answer(place) => Event::Answer(self.ids()[place]),
            Signal::Meet(forward, backward) => {
                Event::Meet { forward: self.ids[0][forward], backward: self.ids[1][backward] }
            }
            Signal::Follow(backward) => Event::Follow(self.ids[1][backward]),
        };
        self.events.push(event);
    }

    fn has_room(&self) -> Result<(), Cut> {
        if self.is_cut { Err(Cut) } else { Ok(()) }
    }
}
