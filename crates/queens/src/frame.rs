//! The queens on the four edges of the board, up to symmetry.

use crate::search::Row;

/// Where the queen stands on each edge: a column for the top and bottom, a row for the sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Frame {
    top: u8,
    bottom: u8,
    left: u8,
    right: u8,
    /// The number of the last row and column, `n - 1`.
    last: u8,
}

/// One frame from each family of frames that are turns or reflections of each other: the least.
pub fn up_to_symmetry(n: usize) -> Vec<Frame> {
    let last = n as u8 - 1;
    let mut frames = Vec::new();
    for top in 0..=last / 2 {
        // A queen nearer to a corner than the top one could be turned to the top, for a lesser frame.
        let places = || top..=last - top;
        for bottom in places() {
            for left in places() {
                for right in places() {
                    let frame = Frame {
                        top,
                        bottom,
                        left,
                        right,
                        last,
                    };
                    if frame.is_peaceful() && frame.images().iter().all(|image| frame <= *image) {
                        frames.push(frame);
                    }
                }
            }
        }
    }
    frames
}

impl Frame {
    /// How many different frames its family has.
    pub fn copies(self) -> u64 {
        let images = self.images();
        (images.len() / images.iter().filter(|&&image| image == self).count()) as u64
    }

    /// The rows that have no queen yet, from the middle out.
    pub fn open_rows(self) -> Vec<Row> {
        let last = self.last;
        let mut rows: Vec<u8> = (1..last)
            .filter(|&row| row != self.left && row != self.right)
            .collect();
        rows.sort_by_key(|row| (2 * row).abs_diff(last));
        rows.into_iter()
            .map(|row| {
                let attacked = self
                    .queens()
                    .iter()
                    .fold(0, |attacked, &(queen_row, column)| {
                        let (queen, distance) = (1u64 << column, row.abs_diff(queen_row));
                        attacked | queen | queen << distance | queen >> distance
                    });
                // Dropping bit 0 drops the left edge; the right edge's queen attacks its own column.
                let safe = (!attacked & ((1 << last) - 1)) >> 1;
                Row {
                    safe: safe as u32,
                    above: u32::from(row - 1),
                    below: u32::from(last - 1 - row),
                }
            })
            .collect()
    }

    /// Each edge's queen as (row, column). A queen in a corner serves two edges, so appears twice.
    fn queens(self) -> [(u8, u8); 4] {
        [
            (0, self.top),
            (self.last, self.bottom),
            (self.left, 0),
            (self.right, self.last),
        ]
    }

    fn is_peaceful(self) -> bool {
        let queens = self.queens();
        (0..4).all(|later| {
            queens[..later].iter().all(|&(row, column)| {
                let down = row.abs_diff(queens[later].0);
                let across = column.abs_diff(queens[later].1);
                (down, across) == (0, 0) || (down != 0 && across != 0 && down != across)
            })
        })
    }

    /// The frame under all eight symmetries of the square. Two reflections in turn reach them all.
    fn images(self) -> [Frame; 8] {
        let mut images = [self; 8];
        for step in 1..8 {
            let Frame {
                top,
                bottom,
                left,
                right,
                last,
            } = images[step - 1];
            images[step] = if step % 2 == 0 {
                Frame {
                    top: left,
                    bottom: right,
                    left: top,
                    right: bottom,
                    last,
                }
            } else {
                Frame {
                    top: last - top,
                    bottom: last - bottom,
                    left: right,
                    right: left,
                    last,
                }
            };
        }
        images
    }
}
