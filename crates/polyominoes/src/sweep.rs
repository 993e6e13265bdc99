//! Decides the cells of a strip one at a time.

use crate::{MAX_CELLS, frontier::Frontier, prune::cells_needed};
use std::collections::HashMap;

type Ways = [u64; MAX_CELLS + 1];

pub fn count_with_shorter_side(width: usize, n: usize) -> u64 {
    let mut start = [0; MAX_CELLS + 1];
    start[0] = 1;
    let mut table: HashMap<Frontier, Ways> = HashMap::from([(Frontier::default(), start)]);
    let mut total = 0;
    for height in 1..=n + 1 - width {
        for column in 0..width {
            let mut next: HashMap<Frontier, Ways> = HashMap::new();
            for (frontier, ways) in table {
                for (child, added) in [
                    (frontier.skip(column), 0),
                    (Some(frontier.fill(column, width)), 1),
                ] {
                    let Some(child) = child else { continue };
                    let needed = cells_needed(&child, width, width.saturating_sub(height));
                    let Some(most) = n.checked_sub(needed + added) else {
                        continue;
                    };
                    if ways[..=most].iter().any(|&count| count != 0) {
                        let sums = next.entry(child).or_default();
                        for size in 0..=most {
                            sums[size + added] += ways[size];
                        }
                    }
                }
            }
            table = next;
        }
        table.remove(&Frontier::default());
        if height >= width {
            let shapes: u64 = table
                .iter()
                .filter(|(frontier, _)| frontier.is_whole_shape())
                .map(|(_, ways)| ways[n])
                .sum();
            total += if height == width { shapes } else { 2 * shapes };
        }
    }
    total
}
