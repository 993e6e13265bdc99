//! `--trace stats`: counts the work of a search of any size, in constant memory.

use std::fmt;

use crate::watch::Signal;

#[derive(Default)]
pub struct Stats {
    generated: u64,
    expanded: u64,
    rejected: u64,
    /// In backtracking: no rule has been tried on the newest node yet.
    is_unexpanded: bool,
    side: usize,
    /// Nodes not yet expanded, on each side; or, in backtracking, the nodes of the current path.
    waiting: [u64; 2],
    most_waiting: u64,
    /// The node that a queue would expand next, on each side. A stack soon picks another.
    oldest: [usize; 2],
    waits_on_stack: bool,
}

impl Stats {
    fn set_waiting(&mut self, change: impl FnOnce(u64) -> u64) {
        let waiting = &mut self.waiting[self.side];
        *waiting = change(*waiting);
        self.most_waiting = self.most_waiting.max(self.waiting[0] + self.waiting[1]);
    }

    pub(crate) fn observe(&mut self, signal: Signal<'_>) {
        if let Signal::Push(_) | Signal::Reject(..) = signal {
            self.expanded += u64::from(std::mem::take(&mut self.is_unexpanded));
        }
        match signal {
            Signal::Start | Signal::Push(_) => {
                self.generated += 1;
                self.is_unexpanded = true;
                self.waits_on_stack = true;
                self.set_waiting(|waiting| waiting + 1);
            }
            Signal::Pop => {
                self.is_unexpanded = false;
                self.set_waiting(|waiting| waiting - 1);
            }
            Signal::Root(_) => {
                self.generated += 1;
                self.oldest[self.side] = 0;
                self.set_waiting(|_| 1);
            }
            Signal::Child(..) => {
                self.generated += 1;
                self.set_waiting(|waiting| waiting + 1);
            }
            Signal::Expand(node) => {
                self.waits_on_stack |= node != self.oldest[self.side];
                self.oldest[self.side] += 1;
                self.expanded += 1;
                self.set_waiting(|waiting| waiting - 1);
            }
            Signal::Reject(..) => self.rejected += 1,
            Signal::Side(side) => self.side = side,
            Signal::Answer(_) | Signal::Note(..) | Signal::Meet(_) | Signal::Follow(_) => {}
        }
    }
}

impl fmt::Display for Stats {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "generated: {}", self.generated)?;
        writeln!(f, "expanded: {}", self.expanded)?;
        writeln!(f, "rejected: {}", self.rejected)?;
        let peak = if self.waits_on_stack { "deepest stack" } else { "longest queue" };
        writeln!(f, "{peak}: {}", self.most_waiting)
    }
}
