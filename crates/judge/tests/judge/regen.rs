//! Regenerating, in a checkout that holds one problem.

use crate::support::{Desk, program, solve};

const ANSWER: &str = "fixtures/ex4_5/book.out";

fn checkout() -> Desk {
    let desk = Desk::new();
    desk.write("crates/empty", "");
    desk.write("fixtures/ex4_5/book.in", "4\n");
    desk.write("fixtures/ex4_5/refused/zero.in", "0\n");
    desk.judge(&["regen", "ex4_5"]).says(0, "+Answer (1):");
    desk
}

#[test]
fn a_stale_file_is_shown_and_rewritten_only_on_request() {
    let desk = checkout();
    desk.judge(&["regen", "ex4_5", "--check"]).says(0, "No file is stale");
    let right = solve("ex4_5", "4");
    let stale = right.replacen('\n', "\r\n", 1);
    desk.write(ANSWER, &stale);
    desk.judge(&["regen", "ex4_5", "--check"]).says(1, "-Answer (1): [CRLF]\n+Answer (1):\n");
    assert_eq!(desk.read(ANSWER), stale);
    desk.judge(&["regen", "ex4_5"]).says(0, "Wrote 1 file.");
    assert_eq!(desk.read(ANSWER), right);
}

#[test]
fn orphans_fail_and_only_snapshots_are_removed() {
    let desk = checkout();
    let (snapshot, answer) = ("snapshots/ex4_5/gone.snap", "fixtures/ex4_5/gone.out");
    desk.write(snapshot, "");
    desk.judge(&["regen", "ex4_5", "--check"]).says(1, "gone.snap is an orphan");
    assert!(desk.path(snapshot).exists());
    desk.write(answer, "");
    desk.judge(&["regen", "ex4_5"]).says(1, "gone.out is an orphan");
    assert!(!desk.path(snapshot).exists() && desk.path(answer).exists());
}

#[test]
fn nothing_changes_if_the_solver_fails() {
    let desk = checkout();
    desk.write(ANSWER, "stale");
    desk.write("fixtures/ex4_5/word.in", "four\n");
    desk.judge(&["regen", "ex4_5"]).says(2, "nothing was changed");
    assert_eq!(desk.read(ANSWER), "stale");
}

#[test]
fn nothing_changes_if_the_checker_refuses() {
    let desk = checkout();
    // Beside the judge, it is found before the real one.
    desk.install(&program("ex4_6"), "ex4_5");
    desk.judge(&["regen", "ex4_5"]).says(2, "the checker refuses the new answer");
    assert_eq!(desk.read(ANSWER), solve("ex4_5", "4"));
}

#[test]
fn nothing_changes_if_the_new_answer_is_worse() {
    let desk = checkout();
    // The coins have no answer for 5, and say so in the queens' words.
    desk.write("fixtures/ex4_5/book.in", "5\n");
    desk.write(ANSWER, solve("ex4_5", "5"));
    desk.install(&program("ex4_2"), "ex4_5");
    desk.judge(&["regen", "ex4_5"]).says(2, "worse than the old: it lists 0 of 10");
    assert_eq!(desk.read(ANSWER), solve("ex4_5", "5"));
}

#[test]
fn nothing_changes_if_one_file_cannot_be_written() {
    let desk = checkout();
    desk.write(ANSWER, "stale");
    desk.write("fixtures/ex4_5/one.in", "1\n");
    desk.write("fixtures/ex4_5/one.out/in the way", "");
    desk.judge(&["regen", "ex4_5"]).says(2, "cannot write");
    assert_eq!(desk.read(ANSWER), "stale");
}
