//! Counts the ways to place `n` queens on an `n` by `n` board (OEIS A000170).

mod frame;
mod lanes;
mod search;
mod threads;

use lanes::Width;

/// The largest board that [`count`] accepts.
pub const MAX_SIZE: usize = 19;

/// The number of ways to place `n` queens on an `n` by `n` board so that none attacks another.
///
/// # Panics
/// If `n` is not in `1..=MAX_SIZE`.
pub fn count(n: usize, progress: impl Fn(usize, usize) + Sync) -> u64 {
    assert!(
        (1..=MAX_SIZE).contains(&n),
        "queens are counted on boards of size 1 to {MAX_SIZE}, not {n}"
    );
    threads::count(n, Width::widest(), &progress)
}
