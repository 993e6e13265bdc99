//! Counts the fixed polyominoes of `n` cells (OEIS A001168) without building any of them.

mod frontier;
mod prune;
mod sweep;

/// The most cells that [`count`] accepts.
pub const MAX_CELLS: usize = 24;

/// The number of shapes of `n` cells joined edge to edge.
///
/// # Panics
/// If `n` is not in `1..=MAX_CELLS`.
pub fn count(n: usize) -> u128 {
    assert!(
        (1..=MAX_CELLS).contains(&n),
        "polyominoes are counted for 1 to {MAX_CELLS} cells, not {n}"
    );
    (1..=n.div_ceil(2))
        .map(|width| u128::from(sweep::count_with_shorter_side(width, n)))
        .sum()
}
