//! The input, a floor plan; its limits; and the call into the fast method.

use std::fmt::{self, Display};
use std::io::{self, Read};
use std::ops::Range;

use itertools::Itertools;
use searchbook_common::{
    About, COLUMNS, Fast, Input, Options, ROWS, Reader, Result, Stop, is_digit, phrase,
};
use searchbook_fast::rooms;

pub const MAX_CELLS: u64 = 25_000_000;

pub const WEST: u8 = 1;
pub const NORTH: u8 = 2;
pub const EAST: u8 = 4;
pub const SOUTH: u8 = 8;

pub struct Plan {
    pub columns: usize,
    /// The walls of each cell, by rows. Neighbours agree, and the edge of the plan is all wall.
    pub walls: Vec<u8>,
}

impl Input for Plan {
    const ABOUT: About = About {
        name: "ex4_11",
        help: include_str!("help.txt"),
        hint: "the rows and columns, then a line a row with each cell's walls, 0 to 15",
        counts: "the number of rooms",
        labels: &[ROWS, COLUMNS],
        show: |cell| format!("({})", cell.iter().format(",")),
        max_mebibytes: 128,
        ..About::DEFAULT
    };
    const FAST: Option<Fast<Self>> = Some(Fast {
        count: |plan| Ok(Some(rooms::count(plan.columns, &plan.walls).to_string())),
        print: |plan, _, out| rooms::print(plan.columns, &plan.walls, out),
    });

    fn read(reader: &mut Reader, _: &Options) -> Result<Self> {
        reader.per_line = 2;
        _ = reader.label(ROWS) || reader.label("n");
        let (rows, _) = reader.side(phrase!("the number of rows", "行数"), 1..=MAX_CELLS)?;
        _ = reader.label(COLUMNS) || reader.label("m");
        let what = phrase!(
            "the number of columns (a plan has at most {MAX_CELLS} cells)",
            "列数，格子总数不能超过 {MAX_CELLS}"
        );
        let (rows, columns) = (rows as usize, reader.number(what, 1..=MAX_CELLS / rows)? as usize);
        let top = reader.clone();
        Self::read_cells(reader, rows, columns)
            .map_err(|stop| explain_swap(stop, top, rows, columns))
    }

    fn read_bytes(source: &mut dyn Read) -> io::Result<Vec<u8>> {
        searchbook_fast::read_into_huge_pages(source)
    }

    fn clean_text(&self) -> String {
        let rows = self.walls.chunks(self.columns).map(|row| row.iter().format(" "));
        format!("{} {}\n{}\n", rows.len(), self.columns, rows.format("\n"))
    }
}

impl Plan {
    /// `(row,column)`, counted from 1.
    pub fn name(&self, cell: usize) -> impl Display + use<> {
        let columns = self.columns;
        fmt::from_fn(move |f| write!(f, "({},{})", cell / columns + 1, cell % columns + 1))
    }

    fn read_cells(reader: &mut Reader, rows: usize, columns: usize) -> Result<Self> {
        if let Some(plan) = Self::plain(reader.rest, rows, columns) {
            reader.skip(reader.rest.len());
            return Ok(plan);
        }
        let mut plan = Self { columns, walls: Vec::new() };
        let a_row = phrase!("a row of {columns} cells", "全部 {columns} 个格子");
        reader.rows(rows, a_row, |reader, row| plan.read_row(reader, row))?;
        plan.close_edges();
        Ok(plan)
    }

    /// Reads all the cells in bulk. `None` if the plan has anything unusual or wrong in it.
    fn plain(text: &str, rows: usize, columns: usize) -> Option<Self> {
        let mut plan = Self { columns, walls: rooms::read_codes(text.as_bytes(), rows, columns)? };
        // Now the end of each row agrees with the start of the next, so all can be checked as one.
        plan.close_edges();
        plan.disagreement(0..plan.walls.len()).is_none().then_some(plan)
    }

    /// Reads one long row in bulk, so that an unusual row does not slow all the others. Gives its
    /// cells and its length in bytes.
    fn plain_row(&self, text: &str) -> Option<(Vec<u8>, usize)> {
        let near =
            (self.columns >= 32).then(|| &text[..text.floor_char_boundary(8 * self.columns)])?;
        let line = near.split_once('\n')?.0.trim_end();
        Some((rooms::read_codes(format!(" {line}").as_bytes(), 1, self.columns)?, line.len()))
    }

    fn read_row(&mut self, reader: &mut Reader, row: usize) -> Result {
        let cells = row * self.columns..(row + 1) * self.columns;
        if let Some((codes, bytes)) = self.plain_row(reader.rest) {
            self.walls.extend(codes);
            reader.skip(bytes);
        }
        for cell in self.walls.len()..cells.end {
            let name = self.name(cell);
            let what = phrase!("the walls of {name}", "格子 {name} 的墙");
            self.walls.push(reader.code(what, 0..=15)? as u8);
        }
        let Some(pair) = self.disagreement(cells) else { return Ok(()) };
        let [first, second] = pair.map(|cell| self.name(cell));
        let expected = phrase!(
            "{first} and {second} to agree about the wall between them",
            "格子 {first} 与 {second} 之间的墙两边都有或都没有"
        );
        let [first, second] = pair.map(|cell| self.walls[cell]);
        Err(reader.refuse(expected, phrase!("{first} and {second}", "{first} 和 {second}")))
    }

    /// Two of `cells` side by side, or one and the cell above it, that differ about their wall.
    fn disagreement(&self, cells: Range<usize>) -> Option<[usize; 2]> {
        let look_back = |first: usize, distance: usize, their_wall: u8, our_wall: u8| {
            let pairs = self.walls[first - distance..].iter().zip(&self.walls[first..cells.end]);
            let mut differ =
                pairs.map(|(before, walls)| (before & their_wall == 0) != (walls & our_wall == 0));
            // Without an early exit, the compiler can check many cells at a time.
            let any = differ.clone().fold(false, |any, this| any | this);
            let cell = first + any.then(|| differ.position(|this| this))??;
            Some([cell - distance, cell])
        };
        look_back(cells.start + 1, 1, EAST, WEST)
            .or_else(|| look_back(cells.start.max(self.columns), self.columns, SOUTH, NORTH))
    }

    fn close_edges(&mut self) {
        for row in self.walls.chunks_mut(self.columns) {
            row[0] |= WEST;
            row[self.columns - 1] |= EAST;
        }
        self.walls.iter_mut().take(self.columns).for_each(|walls| *walls |= NORTH);
        self.walls.iter_mut().rev().take(self.columns).for_each(|walls| *walls |= SOUTH);
    }
}

/// Names the real cause, if the first line at `top` is no row of this plan, and the cells do make a
/// plan with the two sizes the other way round.
fn explain_swap(stop: Stop, mut top: Reader, rows: usize, columns: usize) -> Stop {
    top.has_more();
    let cells = top.peek_line().split(|c| !is_digit(c)).filter(|cell| !cell.is_empty()).count();
    if cells == columns || Plan::read_cells(&mut top, columns, rows).and(top.end()).is_err() {
        return stop;
    }
    stop.hinting(phrase!(
        "the two sizes seem swapped, as the rows come first: write \"{columns} {rows}\"",
        "行数和列数可能写反了，应当先写行数：{columns} {rows}"
    ))
}

searchbook_common::example!(Plan);
