//! Rewriting a string (字串变换), the exercise on bidirectional search.
//!
//! **Problem.** A rule replaces one piece of a string by another. Turn A into B in the fewest
//! steps, if ten are enough.
//!
//! **Idea.** Search breadth-first from A, and from B with every rule turned round, until one side
//! makes a string that the other has. A side must finish a whole level before the other takes a
//! turn. If they take turns node by node, the first meeting may be a step too long.
//!
//! **Cost.** With b children a string, about 2·b^5 strings in place of b^10.

mod fingerprint;
mod order;
mod rule;
mod text;
mod tree;

use std::ops::Range;

use searchbook_common::{Budget, Options, Output, Result, Side, Tracer, note};
use string_transform::Rewriting;

use order::Step;
use rule::Rule;
use tree::Tree;

// ---- Database ----

/// One of the two searches.
struct Half {
    side: Side,
    tree: Tree,
    /// The places of the newest strings.
    level: Range<usize>,
}

impl Half {
    fn new(side: Side, task: &Rewriting, trace: &mut impl Tracer) -> Result<Self> {
        let rules = task.rules.iter().map(|(from, to)| match side {
            Side::Forward => Rule::new(from, to),
            Side::Backward => Rule::new(to, from),
        });
        let root = if side == Side::Forward { &task.start } else { &task.goal };
        trace.switch(side);
        trace.root(root)?;
        Ok(Self { side, tree: Tree::new(root, rules.collect()), level: 0..1 })
    }
}

struct Search<'a, T> {
    task: &'a Rewriting,
    /// What can be done to the string being expanded.
    steps: Vec<Step>,
    /// Ends, with an error, a search that takes too much time or memory.
    budget: Budget,
    trace: &'a mut T,
}

// ---- Rules ----

impl<T: Tracer> Search<'_, T> {
    /// Every rule at every place where it fits, even places that overlap.
    fn find_steps(&mut self, tree: &mut Tree, place: usize) -> Result {
        let made_by = tree.open(place);
        // `order.rs` skips sure repeats. Under `--max-len` none is sure: its twin may be too long.
        let last = if self.task.max_length == usize::MAX { made_by } else { Step::NONE };
        self.steps.clear();
        for (number, rule) in tree.rules.iter().enumerate() {
            let places = last.places_for(number, &tree.rules);
            rule.at_each_fit(tree.padded(), places, |at| self.steps.push(Step::new(number, at)));
        }
        let length = tree.padded().len();
        self.budget.spend(length * tree.rules.len() + self.steps.len() * (80 + length / 16))
    }
}

// ---- Control strategy ----

impl<T: Tracer> Search<'_, T> {
    /// Expands one level of `half`, and says whether it met the `other`.
    fn expand_level(&mut self, half: &mut Half, other: &Half, is_last: bool) -> Result<bool> {
        self.trace.switch(half.side);
        let tree = &mut half.tree;
        if !is_last {
            tree.prepare_for(half.level.len());
        }
        for place in half.level.clone() {
            self.trace.expand(place);
            self.find_steps(tree, place)?;
            self.budget.hold(tree.bytes() + other.tree.bytes())?;
            for &step in &self.steps {
                let child = tree.child(place, step);
                if let Some(other_place) = other.tree.find(child, tree) {
                    self.trace.child(tree.show(child))?;
                    report_meeting(half, other_place, self.trace);
                    return Ok(true);
                } else if is_last {
                    self.trace.reject(tree.show(child), "no steps are left");
                } else if tree.characters_in(child) > self.task.max_length {
                    self.trace.reject(tree.show(child), "too long");
                } else if tree.find(child, tree).is_some() {
                    self.trace.reject(tree.show(child), "seen before");
                } else {
                    tree.insert(child);
                    self.trace.child(tree.show(child))?;
                }
            }
        }
        half.level = half.level.end..tree.len();
        Ok(false)
    }

    fn fewest_steps(&mut self, strategy: &str) -> Result<Option<usize>> {
        let mut forward = Half::new(Side::Forward, self.task, self.trace)?;
        let mut backward = Half::new(Side::Backward, self.task, self.trace)?;
        if self.task.start == self.task.goal {
            self.trace.meet(0, 0);
            self.trace.answer(0);
            return Ok(Some(0));
        }
        for steps in 1..=self.task.max_steps {
            let goes_forward = match strategy {
                "alternate" => steps % 2 == 1,
                _ => forward.level.len() <= backward.level.len(),
            };
            let (half, other) =
                if goes_forward { (&mut forward, &backward) } else { (&mut backward, &forward) };
            if self.expand_level(half, other, steps == self.task.max_steps)? {
                return Ok(Some(steps));
            }
            if half.level.is_empty() {
                break; // This side has every string it can ever make, and none was a meeting.
            }
        }
        Ok(None)
    }
}

fn solve(task: Rewriting, options: &Options, out: &mut Output, trace: &mut impl Tracer) -> Result {
    let budget = Budget::new("--max-len or --max-steps makes it smaller");
    let mut search = Search { task: &task, steps: Vec::new(), budget, trace };
    let steps = search.fewest_steps(&options.strategy)?;
    print(steps, &task, out)
}

// ---- Output ----

fn print(steps: Option<usize>, task: &Rewriting, out: &mut Output) -> Result {
    if let Some(steps) = steps {
        return out.line(steps);
    }
    // A stray line can pass for A and B, so say what was read.
    let (count, plural) = (task.rules.len(), if task.rules.len() == 1 { "" } else { "s" });
    let Rewriting { start, goal, max_steps, .. } = task;
    note(format_args!(
        "no way within {max_steps} steps from {start:?} to {goal:?}, {count} rule{plural}"
    ));
    out.line("NO ANSWER!")
}

/// The child that `half` has just made is at `other_place` on the other side.
fn report_meeting(half: &Half, other_place: usize, trace: &mut impl Tracer) {
    let place = half.tree.len();
    match half.side {
        Side::Forward => trace.meet(place, other_place),
        Side::Backward => trace.meet(other_place, place),
    }
    trace.answer(place);
}

searchbook_common::main!(solve);
