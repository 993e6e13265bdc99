//! The input, which is that of example 4-1; and the call into the fast method.

use itertools::Itertools;
use searchbook_common::{About, Fast, Input, Options, Reader, Result};
use searchbook_fast::eight_puzzle;

pub struct Boards(pub ex4_1::Boards);

impl Input for Boards {
    const ABOUT: About =
        About { name: "bidir_8puzzle", help: include_str!("help.txt"), ..ex4_1::Boards::ABOUT };
    const FAST: Option<Fast<Self>> = Some(Fast {
        count: |Boards(boards)| {
            Ok(eight_puzzle::steps(boards.start, boards.goal).map(|steps| steps.to_string()))
        },
        print: |Boards(boards), _, out| eight_puzzle::print_lines(boards.start, boards.goal, out),
    });

    fn read(reader: &mut Reader, options: &Options) -> Result<Self> {
        ex4_1::Boards::read(reader, options).map(Self)
    }

    fn clean_text(&self) -> String {
        format!("{}\n{}\n", self.0.start.iter().format(""), self.0.goal.iter().format(""))
    }
}

searchbook_common::example!(Boards);
