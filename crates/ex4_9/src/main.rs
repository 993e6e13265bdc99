//! Example 4-9, turning five coins at a time (翻币问题).
//!
//! **Problem.** N coins lie heads up. A move turns over any five. Get them all tails up in the
//! fewest moves.
//!
//! **Idea.** It does not matter *which* coins show heads, only how many. That shrinks 2^N rows to
//! N + 1 states, and breadth-first search finds the shortest way from N heads to none.
//!
//! **Cost.** N + 1 states with six rules each. Printing N / 5 rows of N coins takes far longer.

mod count;
mod row;

use ex4_9::Rows;
use searchbook_common::{BitSet, Options, Output, Queue, Result, Tracer};

use row::Row;

// ---- Database ----

/// A state is the number of heads.
type Heads = u32;

// ---- Rules ----

const TURNED: u32 = 5;

/// Rule r turns r heads and 5 − r tails, if there are that many.
fn turn(coins: u32, heads: Heads, r: u32) -> Option<Heads> {
    let tails = coins - heads;
    (r <= heads && TURNED - r <= tails).then(|| heads - r + (TURNED - r))
}

// ---- Control strategy ----

fn search(coins: u32, trace: &mut impl Tracer) -> Result<Vec<Heads>> {
    let mut queue = Queue::new(coins, coins as usize);
    let mut seen = BitSet::new(coins as usize + 1);
    seen.insert(coins as usize);
    trace.root(coins)?;
    loop {
        let (place, heads) = queue.pop().expect("six or more coins always have an answer");
        trace.expand(place);
        for r in 0..=TURNED {
            let Some(child) = turn(coins, heads, r) else {
                trace.reject(heads, if r > heads { "too few heads" } else { "too few tails" });
                continue;
            };
            if !seen.insert(child as usize) {
                trace.reject(child, "seen before");
                continue;
            }
            queue.push(child);
            trace.child(child)?;
            if child == 0 {
                trace.answer(queue.newest());
                return Ok(queue.path_to(queue.newest()));
            }
        }
    }
}

fn solve(Rows(rows): Rows, options: &Options, out: &mut Output, trace: &mut impl Tracer) -> Result {
    if options.count {
        return rows.iter().try_for_each(|&coins| out.line(count::fewest_steps(coins)));
    }
    if !options.records_trace() {
        count::check_output_size(&rows)?;
    }
    rows.iter().try_for_each(|&coins| print(&search(coins as u32, trace)?, out))
}

// ---- Output ----

fn print(path: &[Heads], out: &mut Output) -> Result {
    let mut row = Row::all_heads(path[0] as usize);
    for (step, &heads) in path.iter().enumerate() {
        if step > 0 {
            // Rule r changes the number of heads by 5 − 2r, so the two states tell us r.
            let r = (path[step - 1] + TURNED - heads) / 2;
            row.turn_leftmost(r as usize, (TURNED - r) as usize);
        }
        out.text("step").padded(step as u64, 4).text(":").text(&row.faces).end_line()?;
    }
    Ok(())
}

searchbook_common::main!(solve);
