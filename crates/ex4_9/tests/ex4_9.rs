//! Turning five coins, against a plain queue.

use searchbook_testkit::{Expected, Itertools, Rng, first_shortest_path, numbers, suite};

suite!(ex4_9::Rows);

/// The number of heads after each step.
fn path(coins: usize) -> Vec<usize> {
    let turns = |&heads: &usize| {
        let possible = (0..=5).filter(|&r| r <= heads && 5 - r <= coins - heads);
        possible.map(|r| heads - r + (5 - r)).collect()
    };
    first_shortest_path(coins, |&heads| heads == 0, turns).unwrap()
}

fn played(coins: usize) -> String {
    let mut row = vec![b'o'; coins];
    let mut text = format!("step   0:{}\n", "o".repeat(coins));
    for (step, (before, after)) in (1..).zip(path(coins).into_iter().tuple_windows()) {
        let r = (before + 5 - after) / 2;
        let leftmost = |face, count| row.iter().positions(|&c| c == face).take(count).collect_vec();
        for coin in [leftmost(b'o', r), leftmost(b'*', 5 - r)].concat() {
            row[coin] ^= b'o' ^ b'*';
        }
        text += &format!("step{step:4}:{}\n", String::from_utf8_lossy(&row));
    }
    text
}

fn reference(input: &str) -> Option<Expected> {
    let size = |line: &str| {
        let [coins] = numbers(line.strip_prefix('-').unwrap_or(line)).try_into().unwrap();
        if line.starts_with('-') { 0 } else { coins }
    };
    let mut rows = input.lines().map(size).collect_vec();
    rows.pop_if(|closing| *closing < 6);
    rows.iter().all(|&coins| coins <= 2000).then(|| {
        let steps = rows.iter().map(|&coins| path(coins).len() - 1).join("\n");
        Expected::new(rows.iter().map(|&coins| played(coins)).collect(), steps)
    })
}

fn sample(rng: &mut Rng) -> String {
    let rows: String = (0..rng.u8(1..=4)).map(|_| format!("{}\n", rng.u8(6..=60))).collect();
    rows + rng.choice(["", "0\n", "5\n", "-1\n"]).unwrap()
}

fn large() -> String {
    "100000".into()
}

#[test]
fn count_needs_no_search_to_be_right() {
    let sizes = (6..=400).chain(99_991..=100_000);
    let steps = sizes.clone().map(|coins| path(coins).len() - 1).join("\n");
    PROGRAM.run("--count", sizes.format("\n").to_string()).prints_number(steps);
}

#[test]
fn a_row_may_be_longer_than_the_writers_buffer() {
    PROGRAM.run("", "16387\n7").prints(played(16_387) + &played(7));
}

#[test]
fn limits_are_exact() {
    PROGRAM.run("--count", "10\n".repeat(10_000) + "0").prints("2\n".repeat(10_000));
    PROGRAM.run("--count", "10\n".repeat(10_001)).is_past_a_limit().says("line 10001");
    PROGRAM.run("--count", "6\n100001").is_past_a_limit().says("line 2");
    PROGRAM.run("", "100000\n".repeat(3)).is_past_a_limit().says("4 GiB").says("--count");
}

#[cfg(unix)]
#[test]
fn a_closing_line_ends_the_typing() {
    let folder = PROGRAM.folder();
    assert_eq!(folder.at_terminal(">answer").press("8\n9\n0\n").status(), 0);
    assert_eq!(folder.read("answer"), played(8) + &played(9));
}

searchbook_testkit::tests! { overview: has_true_counts, }
