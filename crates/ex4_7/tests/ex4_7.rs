//! The knight's routes.

use searchbook_testkit::{Itertools, Rng, numbers, suite};

suite!(ex4_7::Corner);

type Square = (usize, usize);

fn jumps((x, y): Square, corner: Square) -> impl Iterator<Item = Square> {
    [(2, 1), (1, 2), (2, -1), (1, -2)]
        .into_iter()
        .filter_map(move |(right, up)| Some((x + right, y.checked_add_signed(up)?)))
        .filter(move |&(x, y)| x <= corner.0 && y <= corner.1)
}

fn sample(rng: &mut Rng) -> String {
    let x = rng.usize(1..=14);
    format!("{x} {}\n", rng.usize(0..=x + 2))
}

fn large() -> String {
    "80 40".into()
}

#[test]
fn large_counts_are_the_sums_of_the_ways_into_each_square() {
    for corner @ (x, y) in [(80, 80), (80, 15), (79, 2), (40, 80), (41, 80), (78, 1), (39, 80)] {
        let mut ways = vec![vec![0u128; y + 1]; x + 1];
        ways[0][0] = 1;
        for from in (0..=x).cartesian_product(0..=y) {
            jumps(from, corner).for_each(|to| ways[to.0][to.1] += ways[from.0][from.1]);
        }
        PROGRAM.run("--count", format!("{x} {y}")).prints_number(ways[x][y]);
    }
}

#[test]
fn dead_ends_do_not_blow_up() {
    PROGRAM.run("", "39 80").prints("No answer!\n");
    for corner @ (x, y) in [(80, 80), (80, 3), (45, 80)] {
        let listing = PROGRAM.run_within(64, "--first 500", format!("{x} {y}")).answer();
        assert!(listing.lines().map(|line| line.rsplit_once(')').unwrap().0).all_unique());
        assert_eq!(listing.lines().count(), 500);
        for line in listing.lines() {
            let values = numbers(&line.replace(|c: char| !c.is_ascii_digit(), " "));
            let route: Vec<Square> = values.into_iter().tuples().collect();
            assert_eq!([route[0], route[route.len() - 1]], [(0, 0), corner]);
            assert!(route.windows(2).all(|jump| jumps(jump[0], corner).contains(&jump[1])));
        }
    }
}

#[test]
fn numbers_outgrow_their_five_columns() {
    let listing = PROGRAM.run_within(64, "--first 100000", "24 8").answer();
    assert!(listing.ends_with("->(24,8)100000\n"));
}

#[test]
fn limits_are_exact() {
    PROGRAM.run("", "60 20").is_past_a_limit().says("--count").says("--first");
    PROGRAM.run("--count", "81 1").is_past_a_limit();
    PROGRAM.run("--count", "1 81").is_past_a_limit();
}

#[test]
fn the_books_method_meets_its_dead_ends() {
    assert_eq!(PROGRAM.stat("", "8 4", "generated"), 385);
}

#[test]
fn the_corner_may_have_labels_or_brackets() {
    PROGRAM.reads_alike("8 4", &["(8,4)", "（8，4）", "x=8, y=4", "x = 8\ny = 4", "终点：(8, 4)"]);
    PROGRAM.refuses(&[
        ("y=4 x=8", "y=4"),
        ("y x\n4 8", "order"),
        ("y:\n4\nx:\n8", "order"),
        ("8x4", "8x4"),
    ]);
}

#[test]
fn a_header_is_held_to_the_order_of_the_values() {
    let labels: [&[_]; 4] = [&["x", "y"], &["cols", "rows"], &["横坐标", "纵坐标"], &["宽", "高"]];
    PROGRAM.check_headers(&labels, |order| format!("{} {}", [5, 4][order[0]], [5, 4][order[1]]));
    PROGRAM.reads_alike("8 4", &["Board 2\n8 4", "x y\nBoard 2\n8 4", "Chapter 4\nBoard 2:\n8 4"]);
    PROGRAM.refuses(&[("Board 2\n8 x", "line 2: expected the corner's y")]);
}
