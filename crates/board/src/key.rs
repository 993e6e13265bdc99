//! Numbers the orders of the eight tiles with two table look-ups, leaving no gaps.
//!
//! The first four tiles can be chosen in 8 × 7 × 6 × 5 ways. They settle which the other four are,
//! and those can stand in 4 × 3 × 2 orders. Parity settles the order of the last two, so 12 are left.

const FRONTS: usize = 8 * 7 * 6 * 5;
const BACKS: usize = 4 * 3;
pub const ORDERS: usize = FRONTS * BACKS;

/// Both tables are indexed by four tiles, an octal digit each, and filled in by the compiler.
static FRONT: [u16; 4096] = number_fronts();
static BACK: [u8; 4096] = number_backs();

#[inline]
pub fn of_tiles(tiles: u32) -> usize {
    let (front, back) = (tiles as usize & 0o7777, tiles as usize >> 12 & 0o7777);
    usize::from(FRONT[front]) * BACKS + usize::from(BACK[back])
}

const fn split(four: usize) -> [usize; 4] {
    [four & 7, four >> 3 & 7, four >> 6 & 7, four >> 9]
}

/// Counts off the groups of four different tiles.
const fn number_fronts() -> [u16; 4096] {
    let (mut table, mut four, mut count) = ([0; 4096], 0, 0);
    while four < 4096 {
        let [a, b, c, d] = split(four);
        if (1u32 << a | 1 << b | 1 << c | 1 << d).count_ones() == 4 {
            table[four] = count;
            count += 1;
        }
        four += 1;
    }
    table
}

/// How many later tiles are smaller than the first (0 to 3), and than the second (0 to 2).
const fn number_backs() -> [u8; 4096] {
    let (mut table, mut four) = ([0; 4096], 0);
    while four < 4096 {
        let [a, b, c, d] = split(four);
        let first = (b < a) as u8 + (c < a) as u8 + (d < a) as u8;
        let second = (c < b) as u8 + (d < b) as u8;
        table[four] = first * 3 + second;
        four += 1;
    }
    table
}
