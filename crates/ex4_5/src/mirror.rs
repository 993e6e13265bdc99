//! Saves half of a large search.
//!
//! An answer seen in a mirror is an answer too. So those whose first queen is in the right half are
//! the mirror images of those with it in the left half. They even come in the opposite order, since
//! the mirror turns "further left" into "further right".

use std::ops::RangeInclusive;

use searchbook_common::Result;

/// A smaller board is over in a moment, and its whole tree is worth seeing in a trace. On a larger
/// one, no listing gets as far as the middle.
const SIZES: RangeInclusive<usize> = 10..=ex4_5::MAX_LISTED as usize;

/// Four bits a queen. The last is left out, as it takes the one column that the others leave; and
/// the first, since it seldom changes.
type Packed = [u8; 7];

pub struct Mirror {
    size: usize,
    /// For each column of the left half, the answers whose first queen is there.
    kept: Vec<Vec<Packed>>,
}

impl Mirror {
    pub fn new(size: usize) -> Self {
        let left_half = if SIZES.contains(&size) { size / 2 } else { 0 };
        Self { size, kept: vec![Vec::new(); left_half] }
    }

    /// The columns of the first row that the mirror will not supply.
    pub fn columns_to_search(&self) -> u32 {
        u32::MAX >> (32 - (self.size - self.kept.len()))
    }

    pub fn keep(&mut self, queens: &[u8]) {
        if let Some(answers) = self.kept.get_mut(usize::from(queens[0])) {
            let between = queens[1..self.size - 1].iter().rev();
            let [packed @ .., _] =
                between.fold(0, |all, &column| all << 4 | u64::from(column)).to_le_bytes();
            answers.push(packed);
        }
    }

    /// Calls `print` with the mirror image of each kept answer, last first.
    pub fn reflect(&self, mut print: impl FnMut(&[u8]) -> Result) -> Result {
        let last = self.size - 1;
        let mut queens = vec![0; self.size];
        for (first, answers) in self.kept.iter().enumerate().rev() {
            queens[0] = (last - first) as u8;
            for packed in answers.iter().rev() {
                let mut unused = last * self.size / 2 - (last - first); // 0 + 1 + … + last, less those used.
                for (index, queen) in queens[1..last].iter_mut().enumerate() {
                    *queen = last as u8 - (packed[index / 2] >> (index % 2 * 4) & 15);
                    unused -= usize::from(*queen);
                }
                queens[last] = unused as u8;
                print(&queens)?;
            }
        }
        Ok(())
    }
}
