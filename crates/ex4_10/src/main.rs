//! Example 4-10, two jugs (水壶).
//!
//! **Problem.** Jug A holds x litres and starts full; jug B holds y and starts empty. Neither has
//! marks. Get exactly z litres in B, in the fewest steps.
//!
//! **Idea.** Breadth-first search over the pairs (litres in A, litres in B). Every step leaves one
//! jug full or empty, so only the pairs round the edge of an x × y table can occur.
//!
//! **Cost.** At most 2(x + y) states with six rules each.

use std::fmt;

use ex4_10::Jugs;
use searchbook_common::{BitSet, Options, Output, Queue, Result, Tracer};

// ---- Database ----

#[derive(Clone, Copy, PartialEq)]
struct Water {
    a: u32,
    b: u32,
}

/// A state as one small number: twice the litres in all, plus 1 if A has as much of it as it can
/// hold. Otherwise B has, since one jug is always full or empty.
type Key = u32;

impl Water {
    fn key(self, jugs: Jugs) -> Key {
        2 * (self.a + self.b) + Key::from((self.a == jugs.x) | (self.b == 0))
    }

    fn from_key(key: Key, jugs: Jugs) -> Self {
        let litres = key / 2;
        let a = if key % 2 == 1 { litres.min(jugs.x) } else { litres.saturating_sub(jugs.y) };
        Self { a, b: litres - a }
    }
}

// ---- Rules ----

fn children(Water { a, b }: Water, Jugs { x, y, .. }: Jugs) -> [Water; 6] {
    let a_to_b = a.min(y - b);
    let b_to_a = b.min(x - a);
    [
        Water { a: a - a_to_b, b: b + a_to_b }, // Pour A into B.
        Water { a: a + b_to_a, b: b - b_to_a }, // Pour B into A.
        Water { a: 0, b },                      // Empty A.
        Water { a, b: 0 },                      // Empty B.
        Water { a: x, b },                      // Fill A.
        Water { a, b: y },                      // Fill B.
    ]
}

// ---- Control strategy ----

fn search(jugs: Jugs, trace: &mut impl Tracer) -> Result<Option<Vec<Key>>> {
    let start = Water { a: jugs.x, b: 0 };
    let states = 2 * (jugs.x + jugs.y + 1) as usize;
    let mut queue = Queue::new(start.key(jugs), states);
    let mut seen = BitSet::new(states);
    seen.insert(start.key(jugs) as usize);
    trace.root(start)?;
    if jugs.z == 0 {
        trace.answer(0);
        return Ok(Some(queue.path_to(0)));
    }
    while let Some((place, key)) = queue.pop() {
        let water = Water::from_key(key, jugs);
        trace.expand(place);
        for child in children(water, jugs) {
            let key = child.key(jugs);
            if seen.contains(key as usize) {
                trace.reject(child, if child == water { "nothing changes" } else { "seen before" });
                continue;
            }
            seen.insert(key as usize);
            queue.push(key);
            trace.child(child)?;
            if u64::from(child.b) == jugs.z {
                trace.answer(queue.newest());
                return Ok(Some(queue.path_to(queue.newest())));
            }
        }
    }
    Ok(None)
}

fn solve(jugs: Jugs, options: &Options, out: &mut Output, trace: &mut impl Tracer) -> Result {
    match search(jugs, trace)? {
        None => out.line("No answer !"),
        Some(path) if options.count => out.line(path.len() - 1),
        Some(path) => print(&path, jugs, out),
    }
}

// ---- Output ----

fn print(path: &[Key], jugs: Jugs, out: &mut Output) -> Result {
    for (step, &key) in (0..).zip(path) {
        let water = Water::from_key(key, jugs);
        out.text("step ").padded(step, 3).text(": ");
        out.padded(water.a.into(), 4).text(" ").padded(water.b.into(), 4).end_line()?;
    }
    Ok(())
}

impl fmt::Display for Water {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.a, self.b)
    }
}

searchbook_common::main!(solve);
