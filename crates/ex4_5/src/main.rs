//! Example 4-5, the n queens (棋局).
//!
//! **Problem.** List every way to put n queens on an n × n board so that none attacks another.
//!
//! **Idea.** Backtracking. Each row holds one queen, so try each safe column of the first row, and
//! fill the rows below in the same way. On a large board, `mirror.rs` shares this search out
//! between the processor's cores, and gets half of the answers from a mirror.
//!
//! **Cost.** It grows four to six times with each queen: 2,057 nodes for 8, and 8,394 for 9.

mod count;
mod mirror;
mod stack;

use ex4_5::Queens;
use searchbook_common::{Listing, Options, Output, Result, Tracer, bits};

// ---- Database ----

/// The squares of one row that the queens above it attack. Bit i is column i.
#[derive(Clone, Copy, Default)]
struct Attacks {
    straight_down: u32,
    down_left: u32,
    down_right: u32,
}

struct Search<'a, F, T> {
    size: usize,
    every_column: u32,
    /// The column of the queen in each row.
    queens: [u8; 32],
    /// The function that is given each answer.
    report: F,
    trace: &'a mut T,
}

impl<'a, F, T> Search<'a, F, T> {
    fn new(size: usize, report: F, trace: &'a mut T) -> Self {
        Self { size, every_column: u32::MAX >> (32 - size), queens: [0; 32], report, trace }
    }
}

// ---- Rules ----

impl Attacks {
    /// The attacks on the next row, once this row has a queen. A diagonal moves a column each row.
    fn below(self, column: usize) -> Self {
        let queen = 1 << column;
        Self {
            straight_down: self.straight_down | queen,
            down_left: (self.down_left | queen) >> 1,
            down_right: (self.down_right | queen) << 1,
        }
    }
}

impl<F, T: Tracer> Search<'_, F, T> {
    fn safe_columns(&mut self, attacks: Attacks) -> u32 {
        let open = self.every_column & !attacks.straight_down;
        let diagonals = attacks.down_left | attacks.down_right;
        self.trace.prune_all(bits(attacks.straight_down).map(step), "the column is taken");
        self.trace.prune_all(bits(open & diagonals).map(step), "a queen is on the diagonal");
        open & !diagonals
    }
}

// ---- Control strategy ----

impl<F: FnMut(&[u8]) -> Result, T: Tracer> Search<'_, F, T> {
    /// Tries a queen in each of the `safe` columns of this row.
    fn place(&mut self, row: usize, attacks: Attacks, safe: u32) -> Result {
        for column in bits(safe) {
            self.queens[row] = column as u8;
            self.trace.push(step(column))?;
            if row + 1 == self.size {
                self.found()?;
            } else {
                let below = attacks.below(column); // Try.
                let safe = self.safe_columns(below);
                if safe != 0 {
                    self.place(row + 1, below, safe)?; // Recurse.
                }
            }
            self.trace.pop(); // Nothing to undo: `below` was a copy, and `attacks` is as it was.
        }
        Ok(())
    }

    fn found(&mut self) -> Result {
        self.trace.solved();
        (self.report)(&self.queens[..self.size])
    }

    /// Finds every answer that begins with these queens.
    fn go_on_from(&mut self, opening: &[u8], strategy: &str) -> Result {
        self.queens[..opening.len()].copy_from_slice(opening);
        let attacks =
            opening.iter().fold(Attacks::default(), |above, &column| above.below(column.into()));
        let safe = self.safe_columns(attacks);
        match strategy {
            "stack" => self.place_with_stack(opening.len(), attacks, safe),
            _ => self.place(opening.len(), attacks, safe),
        }
    }
}

fn solve(
    Queens(size): Queens,
    options: &Options,
    out: &mut Output,
    trace: &mut impl Tracer,
) -> Result {
    if options.count {
        return out.line(count::with_progress(size));
    }
    let mut printer = Printer::new(size, Listing::new(options, out));
    if mirror::pays(size, options) {
        return mirror::list(size, &options.strategy, &mut printer);
    }
    trace.push("")?;
    let print = |queens: &[u8]| printer.print(queens);
    Search::new(size, print, trace).go_on_from(&[], &options.strategy)?;
    printer.listing.finish()
}

// ---- Output ----

/// Keeps an empty board as text, and stamps each answer's queens on a copy.
struct Printer<'a, 'sink> {
    empty_board: Vec<u8>,
    listing: Listing<'a, 'sink>,
}

impl<'a, 'sink> Printer<'a, 'sink> {
    fn new(size: usize, listing: Listing<'a, 'sink>) -> Self {
        Self { empty_board: vec!["o".repeat(size); size].join("\n").into_bytes(), listing }
    }

    fn print(&mut self, queens: &[u8]) -> Result {
        self.listing.picture(&self.empty_board, |board| {
            for (row, &column) in queens.iter().enumerate() {
                board[row * (queens.len() + 1) + usize::from(column)] = b'*';
            }
        })
    }
}

/// How a queen looks in a trace: `[2][4]` is column 2 of row 1, and column 4 of row 2.
fn step(column: usize) -> impl std::fmt::Display {
    std::fmt::from_fn(move |f| write!(f, "[{}]", column + 1))
}

searchbook_common::main!(solve);
