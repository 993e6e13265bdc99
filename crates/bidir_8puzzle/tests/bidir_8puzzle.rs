//! The 8-puzzle from both ends, against a plain queue from one.

use searchbook_testkit::boards::{self, DOWN, LEFT, RIGHT, UP, large, sample};
use searchbook_testkit::{Expected, suite};

suite!(bidir_8puzzle::Boards);

fn reference(input: &str) -> Option<Expected> {
    let path = boards::solve(input, [UP, LEFT, RIGHT, DOWN]);
    let mut expected = Expected::path(path.as_deref(), "No answer", |_, b| boards::text(b) + "\n");
    if path.is_some() {
        expected.text = format!("step={}{}", expected.count, expected.text);
    }
    Some(expected)
}

#[test]
fn boards_may_be_laid_out_in_many_ways() {
    boards::check_layouts_and_goal_option(&PROGRAM);
}

#[test]
fn the_two_sides_meet_in_one_state() {
    for strategy in PROGRAM.strategies() {
        PROGRAM.trace(&strategy, &PROGRAM.fixture("past_the_cap.in")).check_meetings();
    }
}

searchbook_testkit::tests! { overview: has_true_counts, }
