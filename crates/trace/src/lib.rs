//! Watches a search, and never steers it.
//!
//! A solver tells a [`Tracer`] what it does. The tracer is a type parameter, so with [`Off`] every
//! call compiles to nothing. A state is passed as something that *can* be displayed, and becomes
//! text only in a [`Recorder`].

mod record;
mod render;
mod stats;

use std::fmt::Display;

pub use record::Recorder;
pub use stats::Stats;

/// The trace is as long as it may be, so the search should end.
#[derive(Debug)]
pub struct Cut;

/// The end that a half of a bidirectional search starts from.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Side {
    #[default]
    Forward,
    Backward,
}

/// One call of a [`Tracer`] method; the method says what it means.
#[derive(Clone, Copy)]
pub enum Signal<'a> {
    Push(&'a dyn Display),
    Prune(&'a dyn Display, &'static str),
    Solved,
    Pop,
    Root(&'a dyn Display),
    Expand(usize),
    Child(&'a dyn Display),
    Reject(&'a dyn Display, &'static str),
    Answer(usize),
    Switch(Side),
    Meet(usize, usize),
    Follow(usize),
}

/// What a solver can say about its search.
///
/// Backtracking uses `push`, `prune`, `solved` and `pop`, and passes only the *step* just taken: a
/// node's state is its parent's state followed by the step.
///
/// A search that keeps its nodes uses the rest. It passes whole states, and names a node by its
/// *place*: the root is 0 and the children follow in the order they were made.
pub trait Tracer {
    /// False if nobody is watching.
    const ON: bool = true;

    fn observe(&mut self, signal: Signal<'_>);

    /// Fails if the latest node did not fit in the trace.
    fn has_room(&self) -> Result<(), Cut> {
        Ok(())
    }

    /// Goes down to a new node. The first call makes the root.
    fn push(&mut self, step: impl Display) -> Result<(), Cut> {
        self.observe(Signal::Push(&step));
        self.has_room()
    }

    /// Turns a step down.
    fn prune(&mut self, step: impl Display, why: &'static str) {
        self.observe(Signal::Prune(&step, why));
    }

    /// Turns several steps down at once, as a bit mask does.
    fn prune_all(&mut self, steps: impl Iterator<Item: Display>, why: &'static str) {
        if Self::ON {
            steps.for_each(|step| self.prune(step, why));
        }
    }

    /// The node just pushed is an answer, and is not expanded.
    fn solved(&mut self) {
        self.observe(Signal::Solved);
    }

    /// Backtracks to the parent.
    fn pop(&mut self) {
        self.observe(Signal::Pop);
    }

    /// Starts a new tree.
    fn root(&mut self, state: impl Display) -> Result<(), Cut> {
        self.observe(Signal::Root(&state));
        self.has_room()
    }

    /// Starts to apply the rules to a node.
    fn expand(&mut self, place: usize) {
        self.observe(Signal::Expand(place));
    }

    /// Keeps a child of the node being expanded.
    fn child(&mut self, state: impl Display) -> Result<(), Cut> {
        self.observe(Signal::Child(&state));
        self.has_room()
    }

    /// Drops a child of the node being expanded.
    fn reject(&mut self, state: impl Display, why: &'static str) {
        self.observe(Signal::Reject(&state, why));
    }

    /// This node is an answer.
    fn answer(&mut self, place: usize) {
        self.observe(Signal::Answer(place));
    }

    /// What follows happens on this side.
    fn switch(&mut self, side: Side) {
        self.observe(Signal::Switch(side));
    }

    /// A forward node and a backward node hold the same state.
    fn meet(&mut self, forward: usize, backward: usize) {
        self.observe(Signal::Meet(forward, backward));
    }

    /// After a meeting, the path goes on through this backward node.
    fn follow(&mut self, backward: usize) {
        self.observe(Signal::Follow(backward));
    }
}

/// The tracer of an ordinary run.
pub struct Off;

impl Tracer for Off {
    const ON: bool = false;

    #[inline(always)]
    fn observe(&mut self, _: Signal<'_>) {}
}
