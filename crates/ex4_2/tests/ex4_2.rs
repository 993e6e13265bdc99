//! Turning all the coins but one, against a plain queue.

use searchbook_testkit::{Expected, Itertools, Rng, first_shortest_path, numbers, suite};

suite!(ex4_2::Coins);

fn reference(input: &str) -> Option<Expected> {
    let [coins] = numbers(input).try_into().unwrap();
    (coins <= 14).then(|| {
        let all = (1u32 << coins) - 1;
        let holding_each = |&heads: &u32| (0..coins).map(|held| heads ^ all ^ 1 << held).collect();
        let path = first_shortest_path(all, |&heads| heads == 0, holding_each);
        Expected::path(path.as_deref(), "No answer!", |step, heads| {
            let row: String =
                (0..coins).map(|coin| ['o', '*'][*heads as usize >> coin & 1]).collect();
            format!("step{step:4}:{row}\n")
        })
    })
}

fn sample(rng: &mut Rng) -> String {
    format!("{}\n", rng.usize(1..=14))
}

fn large() -> String {
    "16".into()
}

/// Every coin needs an odd number of turns, so each must be held: no path is shorter than N.
#[test]
fn a_long_row_is_turned_by_holding_each_coin_in_order() {
    for coins in [22, 64, 66, 1000] {
        let answer = PROGRAM.run("", coins.to_string()).answer();
        let rows = answer.lines().map(|line| line.split_once(':').unwrap().1).collect_vec();
        assert_eq!([rows[0], rows[coins]], ["*".repeat(coins), "o".repeat(coins)]);
        for (step, (before, after)) in rows.iter().tuple_windows().enumerate() {
            let held = before.bytes().zip_eq(after.bytes()).positions(|(was, is)| was == is);
            assert_eq!(held.collect_vec(), [step]);
        }
    }
}

#[test]
fn limits_are_exact() {
    PROGRAM.run("--count", "10000").prints_number(10_000);
    PROGRAM.run("", "9999").prints("No answer!\n");
    PROGRAM.run("--count", "10001").is_past_a_limit();
    PROGRAM.run("--strategy blind", "21").is_past_a_limit();
    PROGRAM.run("--trace tree", "21").is_past_a_limit();
}

searchbook_testkit::tests! { overview: has_true_counts, }
