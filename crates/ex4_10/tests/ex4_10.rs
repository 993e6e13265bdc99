//! Two jugs.

use searchbook_fast::jugs;
use searchbook_testkit::{Itertools, Rng, count_steps, iproduct, suite};

suite!(ex4_10::Jugs, count_steps);

fn sample(rng: &mut Rng) -> String {
    let (x, y) = (rng.u32(1..=300), rng.u32(1..=300));
    format!("{x} {y} {}\n", rng.u32(0..=y + 1))
}

fn large() -> String {
    "1999993 2000000 1000000".into()
}

/// These have every way to begin: either jug giving, a tie between the two, and B just filled.
#[test]
fn every_pair_of_small_jugs_is_solved() {
    for (x, y, z) in iproduct!(1..=16, 1..=16, 0..=17) {
        let (mut path, expected) = (Vec::new(), PROGRAM.reference(&format!("{x} {y} {z}")));
        jugs::print(x, y, z, &mut path).unwrap();
        assert_eq!(String::from_utf8(path).unwrap(), expected, "{x} {y} {z}");
        let steps = expected.starts_with("step").then(|| expected.lines().count() - 1);
        assert_eq!(jugs::steps(x, y, z), steps, "{x} {y} {z}");
    }
}

#[test]
fn numbers_outgrow_their_columns() {
    for input in ["10007 12345 6000", "2000000 1 1", "3 100000 50000", "65536 65537 2"] {
        PROGRAM.check(input);
    }
}

#[test]
fn three_numbers_with_commas_are_not_one_with_thousands() {
    PROGRAM.run("", "5,100,200").prints("No answer !\n");
    PROGRAM.run("", "5,100 200").is_bad_input().says("5,100");
    PROGRAM.run("", "5 100，200").is_bad_input().says("100，200");
}

#[test]
fn limits_are_exact() {
    PROGRAM.run_within(2048, "", "2000000 1999998 1").prints("No answer !\n");
    PROGRAM.run("--count", "1 2000000 1000000").prints_number(1_999_999);
    PROGRAM.run("", "2000001 1 1").is_past_a_limit();
    PROGRAM.run("", "1 2000001 1").is_past_a_limit();
    // These would be 4, if they were cut to 32 or 64 bits.
    for vast in ["4294967300", "18446744073709551620"] {
        PROGRAM.run("", format!("3 5 {vast}")).prints("No answer !\n");
    }
}

#[test]
fn labels_must_be_in_order() {
    PROGRAM.reads_alike(
        "3 5 4",
        &[
            "3、5、4",
            "x=3 y=5 z=4",
            "x=3,y=5,z=4",
            "(3, 5, 4)",
            "x y z (A, B, goal)\n3 5 4",
            "Goal\n3 5 4",
        ],
    );
    PROGRAM.refuses(&[
        ("z=4 x=3 y=5", "out of order"),
        ("x=3 z=4 y=5", "z=4"),
        ("z,x,y\n4,3,5", r#"order "x y z""#),
        ("A壶,B壶目标水量,B壶容量\n3,4,5", "order"),
        ("z:\n4 3 5", "order"),
        ("目标\n4\n3\n5", "order"),
        ("z 4\n3 5", "line 1"),
    ]);
}

#[test]
fn a_header_is_held_to_the_order_of_the_values() {
    let labels: [&[_]; 5] = [
        &["x", "y", "z"],
        &["jugA", "jugB", "goalLitres"],
        &["A", "B", "Target"],
        &["A", "B", "目标"],
        &["甲壶", "乙壶", "目标水量"],
    ];
    PROGRAM.check_headers(&labels, |order| order.iter().map(|&value| [3, 5, 4][value]).join(","));
}
