//! Blocks of stamps, against sets of cells.

use std::collections::BTreeSet;

use searchbook_testkit::{Expected, Itertools, Rng, numbers, suite, table};

suite!(ex4_3::Stamps);

/// Rows and columns, in that order. The least of each is 0.
type Shape = BTreeSet<(isize, isize)>;

fn grown(shape: &Shape) -> Vec<Shape> {
    let beside = |&(r, c): &(isize, isize)| [(r, c - 1), (r, c + 1), (r - 1, c), (r + 1, c)];
    let attach = |(row, column): (isize, isize)| {
        let cells = shape.iter().copied().chain([(row, column)]);
        cells.map(|(r, c)| (r - row.min(0), c - column.min(0))).collect()
    };
    shape.iter().flat_map(beside).filter(|cell| !shape.contains(cell)).map(attach).collect()
}

fn picture(shape: &Shape) -> String {
    let (rows, columns) = shape.iter().fold((0, 0), |(h, w), &(r, c)| (h.max(r + 1), w.max(c + 1)));
    table(rows as usize, columns as usize, "", |row, column| {
        if shape.contains(&(row as isize, column as isize)) { '*' } else { '.' }
    })
}

fn reference(input: &str) -> Option<Expected> {
    let [stamps] = numbers(input).try_into().unwrap();
    (stamps <= 10).then(|| {
        let next_level = |level: Vec<Shape>, _| level.iter().flat_map(grown).unique().collect();
        let shapes = (1..stamps).fold(vec![Shape::from([(0, 0)])], next_level);
        Expected::pictures(&shapes.iter().map(picture).collect_vec())
    })
}

fn sample(rng: &mut Rng) -> String {
    format!("{}\n", rng.usize(1..=9))
}

fn large() -> String {
    "14".into()
}

/// OEIS A001168.
#[test]
fn counts_are_the_known_ones() {
    for (stamps, count) in [("12", 505_861), ("14", 7_204_874), ("18", 1_540_820_542)] {
        PROGRAM.run("--count", stamps).prints_number(count);
    }
}

/// Long, thin shapes are the likeliest to overflow a packed form.
#[test]
fn a_long_listing_has_every_shape_once() {
    let answer = PROGRAM.run("", "12").answer();
    let shapes = answer.split("Answer").skip(1).map(|text| text.split_once('\n').unwrap().1);
    assert!(shapes.clone().all(|shape| shape.matches('*').count() == 12));
    assert!(shapes.clone().all_unique());
    assert_eq!(shapes.count(), 505_861);
}

#[test]
fn limits_are_exact() {
    PROGRAM.run("--first 1", "14").prints(format!("Answer (1):\n{}\n", "*".repeat(14)));
    PROGRAM.run("--first 1", "15").is_past_a_limit().says("--count");
    PROGRAM.run("--count", "25").is_past_a_limit();
}
