//! Rewriting a string from both ends.

mod typed;

use std::collections::HashSet;

use searchbook_testkit::{Itertools, Rng, iproduct, seeded, suite};

suite!(string_transform::Rewriting, str::to_owned);

type Pair = (String, String);

fn rewritten(text: &str, rules: &[Pair]) -> Vec<String> {
    let rewrite = |((at, _), (from, to)): ((usize, char), &Pair)| {
        Some(format!("{}{to}{}", &text[..at], text[at..].strip_prefix(from)?))
    };
    iproduct!(text.char_indices(), rules).filter_map(rewrite).collect()
}

/// Whether few strings can be made from A in ten steps.
fn is_small(input: &str) -> bool {
    let pair = |line: &str| line.split(' ').map(String::from).collect_tuple().expect(line);
    let pairs: Vec<Pair> = input.lines().map(pair).collect();
    let mut level = vec![pairs[0].0.clone()];
    (0..10).all(|_| {
        level = level.iter().flat_map(|text| rewritten(text, &pairs[1..])).unique().collect();
        if level.contains(&pairs[0].1) {
            level.clear();
        }
        level.len() <= 1000
    })
}

/// Rules of one letter or a few. The goal is mostly a random walk away. A letter may be many bytes.
fn task(rng: &mut Rng, length: usize) -> String {
    let letters = rng.choice(["abc", "aAbcd", "甲乙丙丁", "aé中😀", "abcdefghijklmnop"]).unwrap();
    let letters = letters.chars().collect_vec();
    let mut word = |most| -> String {
        (0..rng.usize(1..=most)).map(|_| rng.choice(&letters).unwrap()).collect()
    };
    let (start, stranger) = (word(length), word(length));
    let mut rules = (0..3).map(|_| (word(3), word(3))).collect_vec();
    let piece = start.chars().skip(length / 8).take(1 + length / 2).collect();
    rules.extend([(piece, word(length / 2)), (word(2), word(1))]);
    rules.retain(|rule| !rule.0.is_empty());
    let steps = rng.u8(1..=14);
    let step = |text: String, _| rng.choice(rewritten(&text, &rules)).unwrap_or(text);
    let walked = (0..steps).fold(start.clone(), step);
    let goal = if rng.u8(..6) == 0 || walked.chars().count() > 100 { stranger } else { walked };
    [(start, goal)].iter().chain(&rules).map(|(from, to)| format!("{from} {to}\n")).collect()
}

/// A task whose search is small from either end.
fn small_task(rng: &mut Rng, length: usize) -> String {
    let reversed = |input: &str| input.lines().map(|line| line.rsplit(' ').join(" ")).join("\n");
    let mut tasks = std::iter::repeat_with(|| task(rng, length));
    tasks.find(|input| is_small(input) && is_small(&reversed(input))).unwrap()
}

fn sample(rng: &mut Rng) -> String {
    small_task(rng, 12)
}

fn large() -> String {
    format!("{} {}\na b\n", "a".repeat(30), "b".repeat(30))
}

#[test]
fn long_strings_are_rewritten_anywhere() {
    let mut rng = seeded();
    (0..40).for_each(|_| PROGRAM.check(&small_task(&mut rng, 100)));
    for (filler, before) in
        iproduct!(["x", "中"], [0, 9, 10, 21, 29, 30, 31, 32, 33, 62, 63, 64, 96])
    {
        let (left, right) = (filler.repeat(before), filler.repeat(96 - before));
        let input = format!("{left}aaab{right} {left}ad{right}\naab ccccc\nccccc d\n");
        PROGRAM.run("", input).prints_number(2);
    }
}

#[test]
fn max_steps_and_max_len_bound_the_search() {
    let mut rng = seeded();
    let mut answers = HashSet::new();
    for _ in 0..150 {
        let (input, steps, length) = (sample(&mut rng), rng.usize(0..=10), rng.usize(1..=16));
        let options = format!("--max-steps {steps} --max-len {length}");
        let answer = PROGRAM.run(&options, &input).answer();
        for strategy in PROGRAM.book_strategies() {
            PROGRAM.run(&format!("{strategy} {options}"), &input).prints(&answer);
        }
        answers.insert(answer);
    }
    assert!(answers.len() > 5, "the samples are too easy: {answers:?}");
    PROGRAM.run("--max-steps 11", PROGRAM.fixture("eleven_steps.in")).prints_number(11);
    PROGRAM.run("--max-steps 99999999999999999999", "ab c\nab ba\nba ab").prints("NO ANSWER!\n");
}

#[test]
fn max_len_counts_characters_and_spares_both_ends() {
    let input = "甲甲甲甲 丙丙丙丙\n甲甲甲甲 乙乙乙\n乙乙乙 丙丙丙丙";
    PROGRAM.run("--max-len 3", input).prints_number(2);
    PROGRAM.run("--max-len 2", input).prints("NO ANSWER!\n");
}

#[test]
fn no_answer_says_what_was_read() {
    let run = PROGRAM.run("", format!("sample input\n{}", PROGRAM.fixture("book.in")));
    run.prints("NO ANSWER!\n").says(r#"from "sample" to "input", 4 rules"#);
}

#[test]
fn a_long_arrow_is_not_taken_for_a_dash_and_an_arrow() {
    for rule in ["a-->b", "a --> b", "a--> b"] {
        PROGRAM.run("", format!("a- b\n{rule}")).is_bad_input().says("line 2").says("one dash");
    }
    PROGRAM.run("", "a- b\na- ->b").prints_number(1);
}

#[test]
fn strings_stay_text_in_traces() {
    let strings = [r#"a"];}"#, r"\N\", "&lt;b>", r#"","id":7}"#, "{0}%s😀"];
    let rules = strings.iter().tuple_windows().map(|(from, to)| format!("{from} {to}")).join("\n");
    let input = format!("{} {}\n{rules}", strings[0], strings[4]);
    for strategy in PROGRAM.book_strategies() {
        let trace = PROGRAM.check_drawings(&format!("{strategy} --literal"), &input);
        assert_eq!(HashSet::<&str>::from_iter(trace.states()), HashSet::from(strings));
        trace.check_meetings();
    }
}

/// Rules that fit nearly everywhere, so that most strings can be made in many orders.
#[test]
fn repeats_and_letter_counts_lose_no_way() {
    let mut rng = seeded();
    let mut answers = HashSet::new();
    for round in 0..120 {
        let mut word = |lengths| -> String {
            let length = rng.usize(lengths);
            (0..length).map(|_| rng.choice(['a', 'b', 'A']).unwrap()).collect()
        };
        let ends = format!("{} {}\n", word(3..=6), word(3..=6));
        let rules = (0..6).map(|_| format!("{} {}\n", word(1..=2), word(1..=2))).join("");
        let options = match round % 3 {
            0 => format!("--max-steps {}", rng.usize(3..=6)),
            _ => format!("--max-steps 40 --max-len {}", rng.usize(4..=6)),
        };
        let input = ends + &rules;
        let answer = PROGRAM.run(&format!("--strategy book {options}"), &input).answer();
        PROGRAM.run(&options, &input).prints(&answer);
        answers.insert(answer);
    }
    assert!(answers.len() > 8, "the samples are too easy: {answers:?}");
}

/// The first rule must wait for the second, which makes room.
#[test]
fn max_len_may_force_the_order_of_two_steps() {
    // The last two rules give the goal's side more strings, so that the start's side makes the way.
    let input = "axyz done\na bbb\nxyz v\nbbbv done\np done\nq done";
    PROGRAM.run("--max-len 4", input).prints_number(3);
    PROGRAM.run("--max-len 3", input).prints("NO ANSWER!\n");
}

/// Each side would grow to billions of strings, but no rule makes a `b` or takes away an `a`.
#[test]
fn counting_letters_decides_a_vast_search() {
    let (a, b) = ("a".repeat(9), "b".repeat(9));
    let rules = ["c", "d", "e"].map(|x| format!("a {a}{x}{a}\n{b}{x}{b} b\n")).concat();
    PROGRAM.run_within(16, "", format!("a b\n{rules}")).prints("NO ANSWER!\n");
}

/// The Thue–Morse string and its opposite have the same fingerprint in any odd base.
#[test]
fn equal_fingerprints_are_not_taken_for_equal_strings() {
    let word = |length: u32, letters: [char; 2]| -> String {
        (0..length).map(|at| letters[at.count_ones() as usize % 2]).collect()
    };
    let [ab, ba] = [['a', 'b'], ['b', 'a']].map(|letters| word(1024, letters));
    let rules = [("d".into(), ab.clone())];
    let steps = |start, goal| searchbook_fast::strings::steps(start, goal, &rules, 10, usize::MAX);
    assert_eq!(steps("d", &ab).unwrap(), Some(1));
    assert_eq!(steps("d", &ba).unwrap(), None);
}

/// The letters can be shuffled in countless ways, and most rules are tried in vain.
#[test]
fn a_search_out_of_work_is_not_taken_for_no_answer() {
    let letters = "a".repeat(49) + &"b".repeat(49);
    let idle = (0..30).map(|number| format!("z{number} {number}z\n")).join("");
    let input = format!("{letters}xy {letters}yx\nab ba\nba ab\n{idle}");
    PROGRAM.run_within(2048, "--max-steps 999", input).is_past_a_limit().says("budget of work");
}

/// Both sides grow without end, in strings of thousands of bytes.
#[test]
fn a_search_out_of_memory_is_not_taken_for_no_answer() {
    let long = "😎".repeat(98);
    let input = format!("{long}xy {long}yx\nx {long}x\n{long}x x\n");
    PROGRAM
        .run_within(2048, "--max-steps 9999", input)
        .is_past_a_limit()
        .says("1 GiB")
        .says("--max-len");
}

#[test]
fn limits_are_exact() {
    let with_rules = |count| format!("a b\n{}", "a b\n".repeat(count));
    PROGRAM.run("", with_rules(32)).prints_number(1);
    PROGRAM.run("", with_rules(33)).is_past_a_limit().says("line 34");
    let with_length = |length| format!("a {0}\na {0}", "字".repeat(length));
    PROGRAM.run("", with_length(100)).prints_number(1);
    PROGRAM.run("", with_length(101)).is_past_a_limit().says("line 1");
}

#[test]
fn the_books_method_stops_at_its_budget_and_writes_no_file() {
    let (a, b) = ("😀".repeat(99), "😎".repeat(99));
    let folder = PROGRAM.folder().with("a.in", format!("{a}x {b}y\n😀 {a}p\n{b}q 😎\n"));
    folder
        .run("--strategy book a.in", "")
        .is_past_a_limit()
        .says("1 GiB")
        .says("default is faster");
    assert_eq!(folder.files(), ["a.in"]);
}
