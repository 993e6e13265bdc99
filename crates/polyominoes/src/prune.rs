//! A lower bound on the cells that a part-built shape still needs.

use crate::frontier::Frontier;

pub fn cells_needed(frontier: &Frontier, width: usize, rows_below: usize) -> usize {
    let filled = frontier.filled();
    let Some(mut joined) = frontier.groups().next() else {
        return 0;
    };
    let mut sideways = 0;
    while joined != filled {
        let mut wave = joined;
        while wave & filled == joined {
            wave |= wave << 1 | wave >> 1;
            sideways += 1;
        }
        joined |= frontier
            .groups()
            .find(|group| group & wave & !joined != 0)
            .unwrap();
    }
    if !frontier.touches_left() {
        sideways += filled.trailing_zeros() as usize;
    }
    if !frontier.touches_right() {
        sideways += width - 1 - filled.ilog2() as usize;
    }
    sideways + rows_below.saturating_sub(1)
}
