//! The 3×3 board that the two 8-puzzle programs share.
//!
//! A board is the eight tiles in reading order, and the cell where the blank is. Sliding the blank
//! left or right does not change the order of the tiles at all. Sliding it up or down makes one
//! tile jump over two others.

mod input;
mod key;

use std::fmt;

use itertools::Itertools;

pub use input::{GOAL, Puzzle};

/// The way that the blank moves.
#[derive(Clone, Copy)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

/// In octal, one digit for each tile less 1 (the first tile lowest), then the blank's cell, 0 to 8.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Board(u32);

const ONE_CELL: u32 = 1 << 24;

impl Board {
    /// The number of boards that can be reached from any one: half of 9!.
    pub const REACHABLE: usize = 181_440;

    /// `cells` is 0 to 8 in some order, by rows; 0 is the blank.
    pub fn new(cells: [u8; 9]) -> Self {
        let blank = cells.iter().position(|&tile| tile == 0).expect("a board has a blank");
        let tiles = cells.iter().rev().filter(|&&tile| tile != 0);
        Self(tiles.fold(blank as u32, |board, &tile| board << 3 | u32::from(tile - 1)))
    }

    pub fn cells(self) -> [u8; 9] {
        let mut cells = [0; 9];
        for (order, tile) in self.tiles().enumerate() {
            cells[order + usize::from(order >= self.blank() as usize)] = tile;
        }
        cells
    }

    fn tiles(self) -> impl Iterator<Item = u8> + Clone {
        (0..8).map(move |order| (self.0 >> (3 * order) & 7) as u8 + 1)
    }

    fn blank(self) -> u32 {
        self.0 / ONE_CELL
    }

    /// The board after the blank moves. At an edge it cannot, and the board stays as it is.
    #[inline]
    pub fn slide(self, direction: Direction) -> Self {
        let blank = self.blank();
        // Bit i of `cells` says whether the blank can move this way from cell i.
        let (cells, moved) = match direction {
            Direction::Up => {
                (0b111_111_000, self.rotate(blank.wrapping_sub(3), 1).wrapping_sub(3 * ONE_CELL))
            }
            Direction::Down => (0b000_111_111, self.rotate(blank, 2) + 3 * ONE_CELL),
            Direction::Left => (0b110_110_110, self.0.wrapping_sub(ONE_CELL)),
            Direction::Right => (0b011_011_011, self.0 + ONE_CELL),
        };
        Self(std::hint::select_unpredictable(cells >> blank & 1 == 1, moved, self.0))
    }

    /// Takes the three tiles from `first` on, and moves `count` of them from the front to the back.
    #[inline]
    fn rotate(self, first: u32, count: u32) -> u32 {
        let shift = 3 * (first % 8);
        let three = self.0 >> shift & 0o777;
        let rotated = (three << 9 | three) >> (3 * count) & 0o777;
        self.0 ^ (three ^ rotated) << shift
    }

    /// A jump over two tiles keeps the number of pairs in the wrong order even, or keeps it odd.
    /// So boards of different parity can never reach each other. The rest always can.
    pub fn can_reach(self, other: Self) -> bool {
        let wrong_pairs =
            |board: Self| board.tiles().tuple_combinations().filter(|(a, b)| a > b).count();
        wrong_pairs(self) % 2 == wrong_pairs(other) % 2
    }

    /// A number below [`REACHABLE`](Self::REACHABLE) that differs between any two boards that can
    /// reach each other; see `key.rs`.
    #[inline]
    pub fn key(self) -> usize {
        self.blank() as usize * key::ORDERS + key::of_tiles(self.0)
    }
}

/// Nine digits, by rows.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.cells().iter().map(|&tile| char::from(b'0' + tile)).collect::<String>())
    }
}
