//! Example 4-6, covering a board with dominoes (覆盖问题).
//!
//! **Problem.** List every way to tile a rectangle with 1 × 2 dominoes.
//!
//! **Idea.** Backtracking. Some domino must cover the first empty cell, and it can only point down
//! or right. Try both. Remember each outline that led nowhere, so as never to explore it again.
//!
//! **Cost.** A few steps for each answer, and at most cells × 2^columns dead ends.

mod count;

use ex4_6::Rectangle;
use searchbook_common::{BitSet, Listing, Options, Output, Result, Tracer};

// ---- Database ----

/// The edge of the covered part. Cells are numbered by rows.
#[derive(Clone, Copy)]
struct Outline {
    first_empty: usize,
    /// Bit i is set if cell `first_empty + i` is covered. Dominoes reach at most one row ahead.
    covered: usize,
}

struct Search<'a, 'sink, T> {
    columns: usize,
    cells: usize,
    dead_ends: BitSet,
    picture: Picture,
    listing: Listing<'a, 'sink>,
    trace: &'a mut T,
}

// ---- Rules ----

impl Outline {
    /// Covers the first empty cell, and the one that is `distance` cells after it.
    fn cover(self, distance: usize) -> Self {
        let covered = self.covered | 1 | 1 << distance;
        let skipped = covered.trailing_ones() as usize;
        Self { first_empty: self.first_empty + skipped, covered: covered >> skipped }
    }
}

impl<T: Tracer> Search<'_, '_, T> {
    /// Tries domino `number` upright, and then flat.
    fn try_both_ways(&mut self, outline: Outline, number: usize) -> Result {
        if outline.first_empty + self.columns < self.cells {
            self.lay(outline, number, self.columns, 'V')?;
        } else {
            self.trace.prune('V', "it sticks out at the bottom");
        }
        if self.picture.ends_row(outline.first_empty) {
            self.trace.prune('H', "it sticks out at the side");
        } else if outline.covered & 0b10 != 0 {
            self.trace.prune('H', "the next cell is covered");
        } else {
            self.lay(outline, number, 1, 'H')?;
        }
        Ok(())
    }
}

// ---- Control strategy ----

impl<T: Tracer> Search<'_, '_, T> {
    /// Lays a domino whose second cell is `distance` after its first, and all that can follow it.
    #[inline(always)]
    fn lay(&mut self, outline: Outline, number: usize, distance: usize, rule: char) -> Result {
        let next = outline.cover(distance);
        let key = next.first_empty << self.columns | next.covered;
        if self.dead_ends.contains(key) {
            self.trace.prune(rule, "this outline led nowhere before");
            return Ok(());
        }
        self.picture.write(outline.first_empty, distance, number); // Try.
        self.trace.push(rule)?;
        let answers_before = self.listing.printed();
        if next.first_empty == self.cells {
            self.trace.solved();
            self.listing.picture(&self.picture.text, |_| {})?;
        } else {
            self.try_both_ways(next, number + 1)?; // Recurse.
        }
        self.trace.pop(); // Nothing to undo: `next` was a copy, and the picture is written over.
        if self.listing.printed() == answers_before {
            self.dead_ends.insert(key);
        }
        Ok(())
    }
}

fn solve(board: Rectangle, options: &Options, out: &mut Output, trace: &mut impl Tracer) -> Result {
    if options.count {
        return out.line(count::tilings(board));
    }
    Listing::check_length(options, || count::tilings(board))?;
    let cells = board.rows * board.columns;
    trace.push("")?;
    let mut search = Search {
        columns: board.columns,
        cells,
        dead_ends: BitSet::new((cells + 1) << board.columns),
        picture: Picture::new(board),
        listing: Listing::new(options, out),
        trace,
    };
    if cells.is_multiple_of(2) {
        search.try_both_ways(Outline { first_empty: 0, covered: 0 }, 1)?;
    } else {
        search.trace.prune("", "the number of cells is odd");
    }
    search.listing.finish()
}

// ---- Output ----

/// The board as it will be printed, five characters a cell.
struct Picture {
    text: Vec<u8>,
    /// Where each cell's last four characters start.
    cell_at: Vec<usize>,
    numbers: Vec<[u8; 4]>,
}

impl Picture {
    fn new(Rectangle { rows, columns }: Rectangle) -> Self {
        let digits = |number| format!("{number:4}").as_bytes().try_into().expect("four bytes");
        Self {
            text: vec![" ".repeat(5 * columns); rows].join("\n").into_bytes(),
            cell_at: (0..rows * columns).map(|cell| 5 * cell + cell / columns + 1).collect(),
            numbers: (0..=rows * columns / 2).map(digits).collect(),
        }
    }

    fn write(&mut self, first: usize, distance: usize, number: usize) {
        for cell in [first, first + distance] {
            self.text[self.cell_at[cell]..][..4].copy_from_slice(&self.numbers[number]);
        }
    }

    fn ends_row(&self, cell: usize) -> bool {
        self.text.get(self.cell_at[cell] + 4) != Some(&b' ')
    }
}

searchbook_common::main!(solve);
