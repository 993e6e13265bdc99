//! The book's queue: one array that only grows, so that it also remembers every node's parent.

use std::ops::{Index, Range};

#[derive(Clone, Copy)]
struct Node<S> {
    state: S,
    parent: u32,
}

/// A node's *place* is its index. The start is at place 0.
pub struct Queue<S> {
    nodes: Vec<Node<S>>,
    /// The place of the next node to expand.
    head: usize,
}

impl<S: Copy> Queue<S> {
    /// A queue with room for `capacity` nodes. It grows past that if it must.
    pub fn new(start: S, capacity: usize) -> Self {
        let mut nodes = Vec::with_capacity(capacity + 1);
        nodes.push(Node { state: start, parent: 0 });
        Self { nodes, head: 0 }
    }

    /// Takes the oldest waiting node, and gives its place and its state.
    #[inline]
    pub fn pop(&mut self) -> Option<(usize, S)> {
        let state = self.nodes.get(self.head)?.state;
        self.head += 1;
        Some((self.head - 1, state))
    }

    /// Adds a child of the node last taken.
    #[inline]
    pub fn push(&mut self, state: S) {
        self.nodes.push(Node { state, parent: self.head as u32 - 1 });
    }

    /// Adds a child, and takes it off again unless `keep`, as the book does. Unlike an `if`, this
    /// gives the processor nothing to guess wrong.
    #[inline]
    pub fn push_if(&mut self, keep: bool, state: S) {
        self.push(state);
        self.nodes.truncate(self.nodes.len() - usize::from(!keep));
    }

    /// The place of the newest node.
    pub fn newest(&self) -> usize {
        self.nodes.len() - 1
    }

    /// The places of the nodes not yet taken.
    pub fn waiting(&self) -> Range<usize> {
        self.head..self.nodes.len()
    }

    /// The states from the start to this place, found by following the parents back.
    pub fn path_to(&self, mut place: usize) -> Vec<S> {
        let mut path = vec![self[place]];
        while place != 0 {
            place = self.nodes[place].parent as usize;
            path.push(self[place]);
        }
        path.reverse();
        path
    }
}

impl<S> Index<usize> for Queue<S> {
    type Output = S;

    #[inline]
    fn index(&self, place: usize) -> &S {
        &self.nodes[place].state
    }
}
