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

impl Outline {
    /// Both fields side by side in one number, for the set of dead ends.
    fn key(self, columns: usize) -> usize {
        (self.first_empty << columns) | self.covered
    }
}

struct Search<'a, 'sink, T> {
    columns: usize,
    cells: usize,
    /// For each cell, whether it is the last of its row.
    ends_row: Vec<bool>,
    dead_ends: BitSet,
    picture: Picture,
    listing: Listing<'a, 'sink>,
    trace: &'a mut T,
}

// ---- Rules ----

/// A domino on the first empty cell points down (vertical) or right (horizontal).
#[derive(Clone, Copy, Debug)]
enum Rule {
    V,
    H,
}

impl Outline {
    /// Covers the first empty cell, and the one that is `distance` cells after it.
    fn cover(self, distance: usize) -> Self {
        let covered = self.covered | 1 | (1 << distance);
        let skipped = covered.trailing_ones() as usize;
        Self { first_empty: self.first_empty + skipped, covered: covered >> skipped }
    }

    fn is_next_cell_covered(self) -> bool {
        self.covered & (1 << 1) != 0
    }
}

impl<T: Tracer> Search<'_, '_, T> {
    /// If the domino fits, how many cells its second half comes after its first.
    #[inline(always)]
    fn fit(&mut self, outline: Outline, rule: Rule) -> Option<usize> {
        let why_not = match rule {
            Rule::V if outline.first_empty + self.columns >= self.cells => {
                "it sticks out at the bottom"
            }
            Rule::V => return Some(self.columns),
            Rule::H if self.ends_row[outline.first_empty] => "it sticks out at the side",
            Rule::H if outline.is_next_cell_covered() => "the next cell is covered",
            Rule::H => return Some(1),
        };
        self.trace.prune(format_args!("{rule:?}"), why_not);
        None
    }
}

// ---- Control strategy ----

impl<T: Tracer> Search<'_, '_, T> {
    /// Lays domino `number` and all those after it.
    fn lay(&mut self, outline: Outline, number: usize) -> Result {
        let answers_before = self.listing.printed();
        for rule in [Rule::V, Rule::H] {
            let Some(distance) = self.fit(outline, rule) else { continue };
            let next = outline.cover(distance); // Try.
            if self.dead_ends.contains(next.key(self.columns)) {
                self.trace.prune(format_args!("{rule:?}"), "this outline led nowhere before");
                continue;
            }
            self.picture.write(outline.first_empty, distance, number);
            self.trace.push(format_args!("{rule:?}"))?;
            if next.first_empty == self.cells {
                self.trace.solved();
                self.listing.picture(&self.picture.text, |_| {})?;
            } else {
                self.lay(next, number + 1)?; // Recurse.
            }
            self.trace.pop(); // Nothing to undo: `next` was a copy, and the picture is written over.
        }
        if self.listing.printed() == answers_before {
            self.dead_ends.insert(outline.key(self.columns));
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
        ends_row: (1..=cells).map(|cell| cell.is_multiple_of(board.columns)).collect(),
        dead_ends: BitSet::new((cells + 1) << board.columns),
        picture: Picture::new(board),
        listing: Listing::new(options, out),
        trace,
    };
    if cells.is_multiple_of(2) {
        search.lay(Outline { first_empty: 0, covered: 0 }, 1)?;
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
}

searchbook_common::main!(solve);
