//! Sharing out books.

use searchbook_testkit::{Itertools, Rng, seeded, suite, table};

suite!(ex4_4::Class);

/// Some students like few books, so that choices are forced.
fn sample(rng: &mut Rng) -> String {
    let names = ["", "li ", "wang: ", "欧阳修： ", "a_name_of_well_over_sixteen_bytes "];
    let students = rng.usize(1..=7);
    let mut line = |_| {
        let (name, gap, keenness) =
            (rng.choice(names).unwrap(), rng.choice(["", " "]).unwrap(), rng.u8(3..10));
        name.to_owned() + &table(1, students, gap, |_, _| u8::from(rng.u8(..10) < keenness))
    };
    format!("{students}\n{}", (0..students).map(&mut line).join(""))
}

fn class(students: usize, likes: impl Fn(usize, usize) -> bool) -> String {
    format!("{students}\n{}", table(students, students, " ", |s, book| u8::from(likes(s, book))))
}

fn large() -> String {
    class(10, |_, _| true)
}

#[test]
fn the_books_tree_comes_out_as_printed() {
    let trace = PROGRAM.trace("", &PROGRAM.fixture("book.in"));
    let tree = "C CA CAB CABD CABDE CB CE CEB CEBD D DA DAB DAC DB DBC DE DEB DEC";
    assert_eq!(trace.states()[1..].join(" "), tree);
}

#[test]
fn each_strategy_does_different_work() {
    let book = PROGRAM.fixture("book.in");
    let mut work =
        PROGRAM.book_strategies().into_iter().map(|s| PROGRAM.stat(&s, &book, "generated"));
    assert!(work.all_unique());
}

/// Factorials, derangements and ménage numbers.
#[test]
fn counts_are_the_known_ones() {
    let count = |likes: fn(usize, usize) -> bool| PROGRAM.run("--count", class(20, likes));
    count(|_, _| true).prints_number(2_432_902_008_176_640_000u64);
    count(|s, book| book != s).prints_number(895_014_631_192_902_121u64);
    count(|s, book| book != s && book != (s + 1) % 20).prints_number(312_400_218_671_253_762u64);
}

/// Each likes a book of their own and a few more, so there are long chains of forced choices.
#[test]
fn large_classes_with_few_likes() {
    let mut rng = seeded();
    for (students, more) in [(12, 3), (15, 2), (19, 1), (20, 0), (20, 2)] {
        let mut own = (0..students).collect_vec();
        rng.shuffle(&mut own);
        let likes = |student, book| u8::from(book == own[student] || rng.usize(..students) < more);
        PROGRAM.check(&format!("{students}\n{}", table(students, students, " ", likes)));
    }
}

#[test]
fn dead_ends_do_not_blow_up() {
    let two_want_the_same = class(20, |student, book| student < 18 || book == 0);
    let last_take_the_first = class(20, |student, book| student < 10 || book < 10);
    PROGRAM.run_within(64, "", &two_want_the_same).prints("No answer!\n");
    let answer = PROGRAM.run("--first 1", &last_take_the_first).answer();
    let books: String = answer.lines().skip(1).flat_map(|line| line.chars().last()).collect();
    assert_eq!(books, "KLMNOPQRSTABCDEFGHIJ");
}

#[test]
fn names_stay_text() {
    let input = "3\n\"]} 110\n\\N&#60 011\n<b>{0}%s 101\n";
    PROGRAM.check(input);
    PROGRAM.check_drawings("", input);
}

#[test]
fn limits_are_exact() {
    PROGRAM.run("", class(11, |_, _| true)).is_past_a_limit().says("39916800").says("--first");
    PROGRAM.run("--first 20000001", class(11, |_, _| true)).is_past_a_limit();
    PROGRAM.run("--strategy permute", class(11, |s, book| s == book)).is_past_a_limit();
    PROGRAM.run("--count", "21").is_past_a_limit();
}

searchbook_testkit::tests! { overview: has_true_counts, }

#[test]
fn flags_may_follow_a_colon_with_no_space() {
    let answer = |first, second| format!("Answer1:\n{first:>10}:A\n{second:>10}:B\n");
    PROGRAM.run("", "2\n张三：1，0\nli:01").prints(answer("张三", "li"));
    PROGRAM.run("", "2\nclass:1 1 0\na:b 0 1").prints(answer("class:1", "a:b"));
}

#[test]
fn a_table_may_have_the_books_header() {
    PROGRAM.reads_alike(
        "2\nzhang 1 0\nli 1 1",
        &[
            "2\n      A B\nzhang 1 0\nli    1 1",
            "n=2\n姓名,A,B\nzhang,1,0\nli,1,1",
            "A B\nzhang 1 0\nli 1 1",
            "A B\nzhang 10\nli 11",
            "Class 2\n\"name\",\"A\",\"B\"\n\"zhang\",1,0\n\"li\",1,1",
            "2\nzhang : 1 0\nli ：11",
            "2\nzhang [1, 0]\nli: (1、1)",
        ],
    );
    PROGRAM.reads_alike("2\n10\n11", &["2\n[[1,0],[1,1]]"]);
    PROGRAM.run("", "1\n(1) 1").prints("Answer1:\n       (1):A\n");
    PROGRAM.refuses(&[
        ("2\nB A\n1 0\n1 1", "A to B in order"),
        ("B A\n2\n1 0\n1 1", "\"B A\""),
        ("2\nA B C\n1 0\n1 1", "A B C"),
        ("A B\nzhang 10\nli 12", "line 3: expected 0 or 1"),
    ]);
}

#[test]
fn a_header_is_held_to_the_order_of_the_books() {
    let likes = [[1, 0, 0], [1, 1, 0], [0, 1, 1]];
    let file =
        |order: &[usize]| format!("3\n{}", table(3, 3, " ", |s, book| likes[s][order[book]]));
    PROGRAM.check_headers(&[&["A", "B", "C"]], file);
}
