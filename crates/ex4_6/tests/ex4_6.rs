//! Dominoes, against backtracking on an array.

use searchbook_testkit::{Expected, Itertools, Rng, numbers, suite, table};

suite!(ex4_6::Rectangle);

/// The first `most` ways to fill the zeros of `cells`.
fn tilings(cells: &[usize], columns: usize, most: usize) -> Vec<String> {
    let Some(first) = cells.iter().position(|&cell| cell == 0) else {
        let rows = cells.len() / columns;
        return vec![table(rows, columns, "", |r, c| format!("{:5}", cells[r * columns + c]))];
    };
    let right = ((first + 1) % columns > 0).then_some(first + 1);
    let mut found = Vec::new();
    for second in [first + columns].into_iter().chain(right) {
        if cells.get(second) == Some(&0) && found.len() < most {
            let (mut cells, number) = (cells.to_vec(), cells.iter().max().unwrap() + 1);
            (cells[first], cells[second]) = (number, number);
            found.extend(tilings(&cells, columns, most - found.len()));
        }
    }
    found
}

fn reference(input: &str) -> Option<Expected> {
    let (rows, columns) = match numbers(input)[..] {
        [side] => (side, side),
        [rows, columns] if input.lines().count() == 1 => (rows, columns),
        _ => panic!("{input:?}"),
    };
    let cells = vec![0; rows * columns];
    (cells.len() <= 36).then(|| Expected::pictures(&tilings(&cells, columns, usize::MAX)))
}

fn sample(rng: &mut Rng) -> String {
    let long = rng.usize(1..=16);
    let mut sides = [long, rng.usize(1..=long.min(36 / long))];
    rng.shuffle(&mut sides);
    format!("{}\n", sides.iter().join(" "))
}

fn large() -> String {
    "16".into()
}

#[test]
fn first_works_on_boards_too_large_to_list() {
    for (rows, columns) in [(16, 16), (16, 15), (8, 9), (3, 16)] {
        let expected = Expected::pictures(&tilings(&vec![0; rows * columns], columns, 300));
        PROGRAM.run_within(64, "--first 300", format!("{rows} {columns}")).prints(expected.text);
    }
}

#[test]
fn dead_ends_do_not_blow_up() {
    PROGRAM.run("", "15").prints("No answer!\n");
    PROGRAM.run("--first 1", "13 15").prints("No answer!\n");
    for board in ["15 16", "16 15", "13 14"] {
        let listing = PROGRAM.run_within(64, "--first 5000", board).answer();
        assert_eq!(listing.matches("Answer").count(), 5000);
    }
}

/// OEIS A004003 and A099390.
#[test]
fn counts_are_the_known_ones() {
    PROGRAM.run("--count", "8").prints_number(12_988_816);
    PROGRAM.run("--count", "10 11").prints_number(3_852_472_573_499u64);
    PROGRAM.run("--count", "16").prints("2444888770250892795802079170816\n");
}

#[test]
fn limits_are_exact() {
    PROGRAM.run("", "8 9").is_past_a_limit().says("108435745").says("--count").says("--first");
    PROGRAM.run("--count", "17 1").is_past_a_limit();
    PROGRAM.run("--count", "1 17").is_past_a_limit();
}
