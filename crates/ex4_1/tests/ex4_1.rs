//! The 8-puzzle.

use searchbook_testkit::boards::{large, sample};
use searchbook_testkit::suite;

suite!(ex4_1::Boards, count);

fn count(path: &str) -> String {
    if path.starts_with("No ") {
        path.into()
    } else {
        format!("{}\n", path.lines().count() / 4 - 1)
    }
}

/// The farthest boards have dozens of shortest paths, and only the first will do.
#[test]
fn the_first_of_many_shortest_paths_is_printed() {
    for boards in ["647850321 123456780", "325108746 023851647", "761085234 017458362"] {
        PROGRAM.check(boards);
    }
}

#[test]
fn boards_may_be_laid_out_in_many_ways() {
    let answer = PROGRAM.fixture("book.out");
    for layout in [
        "283164705123804765",
        "2 8 3 1 6 4 7 x 5\n1 2 3 8 X 4 7 6 5",
        "283\n164\n705\n123\n804\n765",
        "283 123\n164 804\n705 765",
        "2 8 3 1 2 3\n1 6 4 8 0 4\n7 0 5 7 6 5",
    ] {
        PROGRAM.run("", layout).prints(&answer);
        PROGRAM.run("--goal 123804765", layout).prints(&answer);
        PROGRAM.run("--goal 123456780", layout).is_bad_input().says("--goal");
    }
    PROGRAM.run("--goal 1238x4765", "283\n164\n705").prints(&answer);
    PROGRAM.run("", "283\n164\n705").is_bad_input().says("--goal");
    for goal in ["123804766", "1238047650", "123894765"] {
        PROGRAM.run(&format!("--goal {goal}"), "283164705").is_refused(2).says(goal);
    }
    PROGRAM.run("--count", large()).prints_number(31);
}

searchbook_testkit::tests! { overview: has_true_counts, }

#[test]
fn labels_arrows_and_other_blanks_are_understood() {
    PROGRAM.reads_alike(
        "283164705 123804765",
        &[
            "初始状态\n2 8 3\n1 6 4\n7 0 5\n目标状态\n1 2 3\n8 0 4\n7 6 5",
            "目标：123804765\n初始：283164705",
            "Goal:\n123804765\nStart:\n283164705",
            "Goal Start\n123 283\n804 164\n765 705",
            "From the start, reach the goal\n283164705\nTarget state: 123804765",
            "(a)初始状态 (b)目标状态\n283164705 123804765",
            "123804765 (goal)\n283164705 (start)",
            "283164705\n123804765 (goal)",
            "283164705 变为\n123804765",
            "目标状态\n如下\n123804765\n初始状态\n283164705",
            "start = [[2,8,3],[1,6,4],[7,0,5]], goal = [[1,2,3],[8,0,4],[7,6,5]]",
            "283164705->123804765",
            "[[2,8,3],[1,6,4],[7,None,5]]\n↓\n1 2 3\n8 __ 4\n7 6 5",
            "The goal is\n'123804765'\nInitial configuration: 283164705",
            "2 8 3    1 2 3\n1 6 4 => 8 _ 4\n7 _ 5    7 6 5",
            "283\n164\n7*5\n-----\n123\n8.4\n765",
        ],
    );
    PROGRAM.refuses(&[
        ("Goal:\n123804765\n283164705", "order"),
        ("123804765\nStart: 283164705", "line 2: expected one board labelled"),
        ("Start\n283164705\nStart\n123804765", "order"),
        ("123804765 (goal)\n283164705", "line 1: expected one board labelled"),
        ("123804765 (goal) 283164705", "order"),
        ("1 2 3\ngoal 8 0 4\n7 6 5\n283164705", "order"),
        ("(a)目标状态 (b)初始状态\n123804765 283164705", "order"),
        ("The goal from the start\n283164705\n123804765", "order"),
        ("123804765 <- 283164705", "<-"),
        ("283164705\nperhaps\n123804765", "perhaps"),
    ]);
}

#[test]
fn an_empty_cell_is_the_blank_only_where_the_board_has_none() {
    PROGRAM.reads_alike(
        "083164725 123456780",
        &[
            ",8,3\n1,6,4\n7,2,5\n,,\n1,2,3\n4,5,6\n7,8,",
            "\t8\t3\n1\t6\t4\n7\t2\t5\n\n1\t2\t3\n4\t5\t6\n7\t8\t\r\n",
            ",,8,3,,1,2,3\n,1,6,4,,4,5,6\n,7,2,5,,7,8,",
            "Start,,8,3\n,1,6,4\n,7,2,5\nGoal,1,2,3\n,4,5,6\n,7,8,0",
            ",8,3,1,6,4,7,2,5\n1,2,3,4,5,6,7,8,",
            "0,8,3,,1,2,3\n1,6,4,,4,5,6\n7,,2,5,7,8,0",
        ],
    );
    PROGRAM.refuses(&[
        ("2 8 3\n1 6 4\n7   5\n\n1 2 3\n8   4\n7 6 5", "line 3: expected nine tiles"),
        ("2,8,3,\n1,6,4,\n7,0,5,\n1,2,3,\n8,4,\n7,6,5,", "line 5: expected nine tiles"),
        ("2,8,3\n1,,4\n7,0,5\n1,2,3\n8,0,4\n7,6,5", "a second 0"),
    ]);
}

#[test]
fn a_header_is_held_to_the_order_of_the_boards() {
    let labels: [&[_]; 3] = [&["Start", "Goal"], &["A", "B"], &["初始状态", "目标状态"]];
    let boards = ["283164705", "123804765"];
    PROGRAM.check_headers(&labels, |order| format!("{}\n{}", boards[order[0]], boards[order[1]]));
}

#[test]
fn a_refusal_names_the_real_cause() {
    let no_blank = "; the blank is missing";
    PROGRAM.refuses(&[
        ("28316475\n12384765", no_blank),
        ("28316475 12384765", no_blank),
        (
            "28316475\n123804765",
            "line 1: expected nine tiles a board, with 0 for the blank, found 8",
        ),
        ("2 8 3 1 2 3\n1 6 4 8 4\n7 5 7 6 5", "line 2: expected nine tiles"),
        ("283164705\n12380476", "line 2: expected nine tiles"),
        ("283164705 12380476", "17 in all; tile 5 is missing"),
        ("28316470\n523804761", "line 1: expected nine tiles"),
        (
            "2831647055\n123804765",
            "line 1: expected nine tiles a board, with 0 for the blank, found 10",
        ),
        ("283164705\n123\n804", "line 3: expected nine tiles"),
        ("2 8 3\n1 8 4", "line 2: expected each of 0 to 8 once"),
        ("283164795\n123804765", r#"found "9""#),
    ]);
}
