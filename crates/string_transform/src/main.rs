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

mod known;
mod strings;

use std::ops::Range;

use searchbook_common::{Budget, Options, Output, Result, Side, Tracer, note};
use string_transform::Rewriting;

use known::Known;
use strings::{Rule, Strings};

// ---- Database ----

/// One of the two searches.
struct Half {
    side: Side,
    rules: Vec<Rule>,
    known: Known,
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
        Ok(Self { side, rules: rules.collect(), known: Known::new(root), level: 0..1 })
    }
}

struct Search<'a, T> {
    task: &'a Rewriting,
    children: Strings,
    /// Ends, with an error, a search that takes too much time or memory.
    budget: Budget,
    trace: &'a mut T,
}

// ---- Rules ----

impl<T: Tracer> Search<'_, T> {
    /// Applies every rule at every place where it fits, even places that overlap.
    fn make_children(&mut self, half: &Half, place: usize, other: &Half) -> Result {
        let parent = half.known.get(place);
        let held = half.known.bytes() + other.known.bytes();
        self.children.clear();
        for rule in &half.rules {
            self.budget.spend(10 + parent.len())?;
            rule.places_in(parent).try_for_each(|at| {
                self.children.push_rewritten(parent, at, rule);
                self.budget.hold(held + self.children.bytes())
            })?;
        }
        self.budget.spend(100 * self.children.len() + self.children.bytes())
    }
}

// ---- Control strategy ----

impl<T: Tracer> Search<'_, T> {
    /// Expands one level of `half`, and says whether it met the `other`.
    fn expand_level(&mut self, half: &mut Half, other: &Half, is_last: bool) -> Result<bool> {
        self.trace.switch(half.side);
        for place in half.level.clone() {
            self.trace.expand(place);
            self.make_children(half, place, other)?;
            for child in self.children.iter().map(Known::hashed) {
                if let Some(other_place) = other.known.find(child) {
                    self.trace.child(child.text)?;
                    report_meeting(half, other_place, self.trace);
                    return Ok(true);
                } else if is_last {
                    self.trace.reject(child.text, "no steps are left");
                } else if child.text.is_longer_than(self.task.max_length) {
                    self.trace.reject(child.text, "too long");
                } else if half.known.insert(child) {
                    self.trace.child(child.text)?;
                } else {
                    self.trace.reject(child.text, "seen before");
                }
            }
        }
        half.level = half.level.end..half.known.len();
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
    let mut search = Search { task: &task, children: Strings::default(), budget, trace };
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
    note(format_args!("no way from {:?} to {:?}, {count} rule{plural}", task.start, task.goal));
    out.line("NO ANSWER!")
}

/// The child that `half` has just made is at `other_place` on the other side.
fn report_meeting(half: &Half, other_place: usize, trace: &mut impl Tracer) {
    let place = half.known.len();
    match half.side {
        Side::Forward => trace.meet(place, other_place),
        Side::Backward => trace.meet(other_place, place),
    }
    trace.answer(place);
}

searchbook_common::main!(solve);
