//! `--strategy stack`, the book's algorithm without recursion. What the recursive calls would
//! remember goes on a stack of our own: for each row, the next rule to try.

use searchbook_common::{Result, Tracer, bits};

use crate::{Attacks, Search, step};

#[derive(Clone, Copy, Default)]
struct Frame {
    attacks: Attacks,
    safe: u32,
    next_column: usize,
}

impl<F: FnMut(&[u8]) -> Result, T: Tracer> Search<'_, F, T> {
    pub fn place_with_stack(&mut self, first_row: usize, attacks: Attacks, safe: u32) -> Result {
        let mut stack = [Frame::default(); 32];
        let mut row = first_row;
        stack[row] = Frame { attacks, safe, next_column: 0 };
        loop {
            let Frame { attacks, safe, next_column } = stack[row];
            let untried = u64::from(safe) & (u64::MAX << next_column);
            let Some(column) = bits(untried).next() else {
                if row == first_row {
                    return Ok(());
                }
                row -= 1; // Backtrack.
                self.trace.pop();
                continue;
            };
            stack[row].next_column = column + 1;
            self.queens[row] = column as u8;
            self.trace.push(step(column))?;
            if row + 1 == self.size {
                self.found()?;
                self.trace.pop();
            } else {
                let attacks = attacks.below(column);
                row += 1; // Go deeper.
                stack[row] = Frame { attacks, safe: self.safe_columns(attacks), next_column: 0 };
            }
        }
    }
}
