//! The 8-puzzle, against a plain queue.

use searchbook_testkit::boards::{self, DOWN, LEFT, RIGHT, UP, large, sample};
use searchbook_testkit::{Expected, suite, table};

suite!(ex4_1::Boards);

fn reference(input: &str) -> Option<Expected> {
    let path = boards::solve(input, [UP, DOWN, LEFT, RIGHT]);
    Some(Expected::path(path.as_deref(), "No solution!", |_, board| {
        table(3, 3, "", |row, column| format!("{:>3}", char::from(board[3 * row + column]))) + "\n"
    }))
}

#[test]
fn boards_may_be_laid_out_in_many_ways() {
    boards::check_layouts_and_goal_option(&PROGRAM);
}

searchbook_testkit::tests! { overview: has_true_counts, }
