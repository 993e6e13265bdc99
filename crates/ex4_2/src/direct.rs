//! The short method: hold coin 1, then coin 2, and so on.
//!
//! After k moves, a coin that was held h times has been turned k − h times, and that must be odd
//! for every coin. If k is even, every h is odd, so k ≥ N; and N odd numbers add up to an even k
//! only if N is even. If k is odd, every h is even, and they cannot add up to k. So an odd N has
//! no answer, and for an even N nothing beats holding each coin once.

use searchbook_common::{Options, Output, Result};

use crate::{HEADS, NO_ANSWER, TAILS, print};

pub fn solve(coins: usize, options: &Options, out: &mut Output) -> Result {
    if coins % 2 == 1 {
        return out.line(NO_ANSWER);
    }
    if options.count {
        return out.line(coins);
    }
    // Keep the row and its opposite. Then turning every coin is just swapping the two.
    let (mut row, mut opposite) = (vec![HEADS; coins], vec![TAILS; coins]);
    print(0, &row, out)?;
    for held in 0..coins {
        std::mem::swap(&mut row, &mut opposite);
        std::mem::swap(&mut row[held], &mut opposite[held]);
        print(held + 1, &row, out)?;
    }
    Ok(())
}
