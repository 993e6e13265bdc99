//! `peer METHOD [FILE…]`: the same jobs on the `pathfinding` and `petgraph` crates, written as a
//! careful user of them would: packed states, no allocation for a successor where it can be
//! avoided, and this workspace's release profile. It trusts its input.

mod cities;
mod puzzle;

use std::io::{BufWriter, Result, Write, read_to_string, stdin, stdout};

use itertools::Itertools;
use pathfinding::prelude::{bfs, bfs_bidirectional};

fn main() -> Result<()> {
    let (method, files) = (std::env::args().nth(1).expect("METHOD"), std::env::args().skip(2));
    let mut out = BufWriter::with_capacity(64 << 10, stdout().lock());
    if files.len() == 0 {
        solve(&method, &read_to_string(stdin())?, &mut out)?;
    }
    for file in files {
        writeln!(out, "==> {file} <==")?;
        solve(&method, &std::fs::read_to_string(file)?, &mut out)?;
    }
    out.flush()
}

fn solve(method: &str, input: &str, out: &mut impl Write) -> Result<()> {
    let words = input.split_whitespace().collect_vec();
    let numbers = || words.iter().map(|word| word.parse().expect("a number")).collect_vec();
    let steps = match method {
        "all_simple_paths" => return cities::all(&numbers(), out),
        "yen" => return cities::cheapest(&numbers(), out),
        "jugs" => jugs(&numbers()),
        "strings" => strings(&words),
        _ => puzzle::steps(method, words[0], words[1]),
    };
    match steps {
        Some(steps) => writeln!(out, "{steps}"),
        None => writeln!(out, "NO ANSWER!"),
    }
}

fn jugs(numbers: &[u64]) -> Option<usize> {
    let [x, y, z] = [0, 1, 2].map(|index| numbers[index] as u32);
    let successors = |&(a, b): &(u32, u32)| {
        let (to_b, to_a) = (a.min(y - b), b.min(x - a));
        [(a - to_b, b + to_b), (a + to_a, b - to_a), (0, b), (a, 0), (x, b), (a, y)]
    };
    bfs(&(x, 0), successors, |&(_, b)| b == z).map(|path| path.len() - 1)
}

/// Up to 21 letters, `a` to `g`, three bits each in one word. It has no limit on the steps, so it
/// is given only inputs that have an answer.
fn strings(words: &[&str]) -> Option<usize> {
    let pack = |word: &str| word.bytes().rev().fold(0, |all, c| all << 3 | u64::from(c - b'a' + 1));
    let rules = words[2..].iter().map(|word| (pack(word), 3 * word.len())).tuples().collect_vec();
    let reversed = rules.iter().map(|&(from, to)| (to, from)).collect_vec();
    let rewrite = |rules: &[((u64, usize), (u64, usize))], text: u64| {
        let mut children = Vec::with_capacity(64);
        for &((from, from_bits), (to, to_bits)) in rules {
            for at in (0..63).step_by(3) {
                if text >> at & ((1 << from_bits) - 1) == from {
                    let after = (text >> at >> from_bits) << to_bits;
                    children.push((after | to) << at | text & ((1 << at) - 1));
                }
            }
        }
        children
    };
    let (start, goal) = (pack(words[0]), pack(words[1]));
    let path =
        bfs_bidirectional(&start, &goal, |&s| rewrite(&rules, s), |&s| rewrite(&reversed, s));
    path.map(|path| path.len() - 1)
}
