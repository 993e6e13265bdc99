//! The search inside one frame, on many boards at once.

use crate::lanes::{Lanes, MOST_LANES, Vector};

#[derive(Clone, Copy, Debug)]
pub struct Row {
    pub safe: u32,
    pub above: u32,
    pub below: u32,
}

const BATCH: usize = 256;
const CAPACITY: usize = 2 * BATCH + MOST_LANES;

#[repr(align(64))]
pub struct Pool {
    fields: [[u32; CAPACITY]; 4],
    len: usize,
}

impl Pool {
    pub fn new() -> Self {
        Self {
            fields: [[0; CAPACITY]; 4],
            len: 0,
        }
    }
}

#[inline(always)]
pub fn search<const N: usize>(lanes: impl Lanes<N>, rows: &[Row], pools: &mut [Pool]) -> u64 {
    let Some(first) = rows.first() else { return 1 };
    if first.safe == 0 {
        return 0;
    }
    for (field, value) in pools[0].fields.iter_mut().zip([0, 0, 0, first.safe]) {
        field[0] = value;
    }
    pools[0].len = 1;
    let last = rows.len() - 1;
    let mut solutions = 0;
    let (mut shallowest, mut depth) = (0, 0);
    loop {
        if depth == last {
            solutions += std::mem::take(&mut pools[last].len) as u64;
            if shallowest == last {
                return solutions;
            }
            depth -= 1;
        } else if pools[depth + 1].len >= BATCH {
            depth += 1;
        } else if pools[depth].len >= BATCH || (depth == shallowest && pools[depth].len > 0) {
            let (upper, lower) = pools.split_at_mut(depth + 1);
            step(lanes, &rows[depth..], &mut upper[depth], &mut lower[0]);
        } else if depth == shallowest {
            shallowest += 1;
            depth += 1;
        } else {
            depth -= 1;
        }
    }
}

#[inline(always)]
fn step<const N: usize>(lanes: impl Lanes<N>, rows: &[Row], pool: &mut Pool, next: &mut Pool) {
    let (row, next_row) = (rows[0], rows[1]);
    let end = pool.len;
    let start = end.saturating_sub(BATCH);
    pool.fields[3][end..end + N].fill(0);
    let (mut kept, mut made) = (start, next.len);
    for at in (start..end).step_by(N) {
        let columns = Vector::<N>::load(&pool.fields[0][at..]);
        let rising = Vector::<N>::load(&pool.fields[1][at..]);
        let falling = Vector::<N>::load(&pool.fields[2][at..]);
        let untried = Vector::<N>::load(&pool.fields[3][at..]);
        let queen = untried.lowest_bit();
        let rest = untried & !queen;
        let (c, r, f) = (
            columns | queen,
            rising | queen << row.above,
            falling | queen << row.below,
        );
        let free = Vector::splat(next_row.safe) & !(c | r >> next_row.above | f >> next_row.below);
        let alive = lanes.nonzero(free) & lanes.nonzero(queen);
        for (field, vector) in next.fields.iter_mut().zip([c, r, f, free]) {
            lanes.pack(vector, alive).store(&mut field[made..]);
        }
        made += alive.count_ones() as usize;
        let more = lanes.nonzero(rest);
        for (field, vector) in pool.fields.iter_mut().zip([columns, rising, falling, rest]) {
            lanes.pack(vector, more).store(&mut field[kept..]);
        }
        kept += more.count_ones() as usize;
    }
    (pool.len, next.len) = (kept, made);
}
