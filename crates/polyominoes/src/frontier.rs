//! What the undecided cells need to know about the decided ones.

use crate::MAX_CELLS;

/// Groups in one row are at least a column apart; the step in the frontier lets one more in.
const MAX_GROUPS: usize = MAX_CELLS.div_ceil(2) / 2 + 1;

const LEFT_WALL: u16 = 1;
const RIGHT_WALL: u16 = 2;

/// The lowest decided cell of each column, and which of them are already joined.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Frontier {
    groups: [u16; MAX_GROUPS],
    walls: u16,
}

impl Frontier {
    pub fn groups(&self) -> impl Iterator<Item = u16> {
        self.groups.into_iter().take_while(|&group| group != 0)
    }

    pub fn filled(&self) -> u16 {
        self.groups.iter().fold(0, |all, group| all | group)
    }

    pub fn touches_left(&self) -> bool {
        self.walls & LEFT_WALL != 0
    }

    pub fn touches_right(&self) -> bool {
        self.walls & RIGHT_WALL != 0
    }

    pub fn is_whole_shape(&self) -> bool {
        self.groups().count() == 1 && self.touches_left() && self.touches_right()
    }

    pub fn fill(mut self, column: usize, width: usize) -> Self {
        let cell = 1 << column;
        let neighbours = cell | cell >> 1;
        let mut joined = cell;
        for group in &mut self.groups {
            if *group & neighbours != 0 {
                joined |= std::mem::take(group);
            }
        }
        *self.groups.iter_mut().find(|group| **group == 0).unwrap() = joined;
        if column == 0 {
            self.walls |= LEFT_WALL;
        }
        if column == width - 1 {
            self.walls |= RIGHT_WALL;
        }
        self.sorted()
    }

    pub fn skip(mut self, column: usize) -> Option<Self> {
        let cell = 1 << column;
        if self.groups.contains(&cell) {
            return None;
        }
        self.groups = self.groups.map(|group| group & !cell);
        Some(self.sorted())
    }

    fn sorted(mut self) -> Self {
        self.groups.sort_unstable_by(|a, b| b.cmp(a));
        self
    }
}
