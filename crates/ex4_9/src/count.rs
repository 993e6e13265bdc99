//! The number of steps without a search: for `--count`, and to know the size of the output ahead.
//!
//! k moves make 5k turns. Each coin needs an odd number of them: at least 1, and at most one a
//! move. If 5k can be shared out like that, the moves exist: give each to the five coins that have
//! the most turns left.

use searchbook_common::{Cause, Result, Stop};

const MAX_OUTPUT_BYTES: u64 = 4 << 30;

pub fn fewest_steps(coins: usize) -> usize {
    let is_enough = |&moves: &usize| {
        let most_for_a_coin = moves - (1 - moves % 2);
        5 * moves % 2 == coins % 2 && 5 * moves <= coins * most_for_a_coin
    };
    (coins.div_ceil(5)..).find(is_enough).expect("six or more coins always have an answer")
}

pub fn check_output_size(rows: &[usize]) -> Result {
    let bytes_for = |&coins: &usize| {
        let lines = fewest_steps(coins) as u64 + 1;
        let fifth_digits = lines.saturating_sub(10_000);
        lines * ("step1234:\n".len() + coins) as u64 + fifth_digits
    };
    let bytes: u64 = rows.iter().map(bytes_for).sum();
    if bytes > MAX_OUTPUT_BYTES {
        let message = format!(
            "the answer is {bytes} bytes long, past the limit of 4 GiB; --count prints the numbers of steps"
        );
        return Err(Stop::new(Cause::PastLimit, message));
    }
    Ok(())
}
