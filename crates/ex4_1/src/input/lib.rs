//! The input, two boards; and the call into the fast method.

mod boards;
mod order;
mod tokens;

use itertools::Itertools;
use searchbook_common::{About, Fast, Input, Options, Reader, Result};
use searchbook_fast::eight_puzzle;

/// The tiles by rows; 0 is the blank.
pub struct Boards {
    pub start: [u8; 9],
    pub goal: [u8; 9],
}

impl Input for Boards {
    const ABOUT: About = About {
        name: "ex4_1",
        help: include_str!("help.txt"),
        hint: "the start and then the goal, nine tiles each, with 0 for the blank",
        counts: "the fewest steps",
        labels: &tokens::BOARDS,
        show: |tiles| tiles.iter().join(""),
        extras: &[boards::GOAL_OPTION],
        ..About::DEFAULT
    };
    const FAST: Option<Fast<Self>> = Some(Fast {
        count: |&Boards { start, goal }| {
            Ok(eight_puzzle::steps(start, goal).map(|steps| steps.to_string()))
        },
        print: |&Boards { start, goal }, _, out| eight_puzzle::print_boards(start, goal, out),
    });

    fn read(reader: &mut Reader, options: &Options) -> Result<Self> {
        boards::read(reader, options)
    }

    fn clean_text(&self) -> String {
        let rows = |board: [u8; 9]| board.chunks(3).map(|row| row.iter().join(" ")).join("\n");
        format!("{}\n\n{}\n", rows(self.start), rows(self.goal))
    }
}

searchbook_common::example!(Boards);
