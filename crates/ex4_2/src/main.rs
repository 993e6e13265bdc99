//! Example 4-2, turning all coins but one (翻币).
//!
//! **Problem.** N coins lie heads up. A move holds one coin and turns over the rest. Get them all
//! tails up in the fewest moves.
//!
//! **Idea.** The book searches blindly: breadth-first, over every row of coins. It then asks the
//! reader for a short method. That one is in `direct.rs`, and it is the default.
//!
//! **Cost.** Up to 2^N rows with N rules each, which is why the blind search stops at 20 coins.

mod direct;

use std::fmt;

use ex4_2::{Coins, is_blind};
use searchbook_common::{BitSet, Options, Output, Queue, Result, Tracer};

// ---- Database ----

#[derive(Clone, Copy)]
struct Row {
    /// Bit i is set if coin i shows heads.
    heads: u32,
    coins: u32,
}

// ---- Rules ----

impl Row {
    fn all_heads(coins: u32) -> Self {
        Self { heads: (1 << coins) - 1, coins }
    }

    /// Turns every coin, and then turns the held one back.
    fn hold(self, coin: u32) -> Self {
        Self { heads: self.heads ^ Self::all_heads(self.coins).heads ^ (1 << coin), ..self }
    }
}

// ---- Control strategy ----

fn search(coins: u32, trace: &mut impl Tracer) -> Result<Option<Vec<Row>>> {
    let start = Row::all_heads(coins);
    let mut queue = Queue::new(start, 1 << coins);
    let mut seen = BitSet::new(1 << coins);
    seen.insert(start.heads as usize);
    trace.root(start)?;
    while let Some((place, row)) = queue.pop() {
        trace.expand(place);
        for coin in 0..coins {
            let child = row.hold(coin);
            if !seen.insert(child.heads as usize) {
                trace.reject(child, "seen before");
                continue;
            }
            queue.push(child);
            trace.child(child)?;
            if child.heads == 0 {
                trace.answer(queue.newest());
                return Ok(Some(queue.path_to(queue.newest())));
            }
        }
    }
    Ok(None)
}

fn solve(
    Coins(coins): Coins,
    options: &Options,
    out: &mut Output,
    trace: &mut impl Tracer,
) -> Result {
    if !is_blind(options) {
        return direct::solve(coins, options, out);
    }
    match search(coins as u32, trace)? {
        None => out.line(NO_ANSWER),
        Some(path) if options.count => out.line(path.len() - 1),
        Some(path) => {
            (0..).zip(path).try_for_each(|(step, row)| print(step, row.to_string().as_bytes(), out))
        }
    }
}

// ---- Output ----

const NO_ANSWER: &str = "No answer!";
const HEADS: u8 = b'*';
const TAILS: u8 = b'o';

fn print(step: usize, row: &[u8], out: &mut Output) -> Result {
    out.text("step").padded(step as u64, 4).text(":").text(row).end_line()
}

impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let face = |coin| if self.heads >> coin & 1 == 1 { HEADS } else { TAILS };
        (0..self.coins).try_for_each(|coin| write!(f, "{}", char::from(face(coin))))
    }
}

searchbook_common::main!(solve);
