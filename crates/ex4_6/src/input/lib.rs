//! The input, the size of the board; its limits; and the call into the fast method.

use searchbook_common::{About, COLUMNS, Fast, Input, Options, ROWS, Reader, Result, phrase};
use searchbook_fast::dominoes;

pub const MAX_SIDE: u64 = 16;

#[derive(Clone, Copy)]
pub struct Rectangle {
    pub rows: usize,
    pub columns: usize,
}

impl Input for Rectangle {
    const ABOUT: About = About {
        name: "ex4_6",
        help: include_str!("help.txt"),
        hint: "the side of a square board, or the rows and columns on one line",
        is_listing: true,
        labels: &[ROWS, COLUMNS],
        show: |rules| rules.iter().map(|&rule| ['V', 'H'][rule as usize]).collect(),
        ..About::DEFAULT
    };
    const FAST: Option<Fast<Self>> = Some(Fast {
        count: |board| Ok(Some(dominoes::count(board.rows, board.columns).to_string())),
        print: |board, first, out| dominoes::print(board.rows, board.columns, first, out),
    });

    fn read(reader: &mut Reader, options: &Options) -> Result<Self> {
        let is_one_of_two = reader.label(ROWS);
        reader.label("n size");
        let (rows, has_times) = reader.side(phrase!("the number of rows", "行数"), 1..=MAX_SIDE)?;
        let has_second = is_one_of_two || has_times || reader.line_has_more();
        let mut ahead = reader.clone();
        let is_labelled = ahead.label(COLUMNS) || ahead.label("m");
        let mut columns = rows;
        if has_second || is_labelled {
            *reader = ahead;
            columns = reader.number(phrase!("the number of columns", "列数"), 1..=MAX_SIDE)?;
        }
        reader.end()?;
        let (rows, columns) = (rows as usize, columns as usize);
        options.check_listing(|| dominoes::count(rows, columns))?;
        Ok(Self { rows, columns })
    }

    fn clean_text(&self) -> String {
        format!("{} {}\n", self.rows, self.columns)
    }
}

searchbook_common::example!(Rectangle);
