//! `--strategy forced`, the book's `ex4_4_1`: a student who likes only one book must get it, so
//! nobody else need ever try that book.

use searchbook_common::{Result, Tracer};

use crate::Search;

impl<T: Tracer> Search<'_, '_, T> {
    pub fn give_forced_first(&mut self) -> Result {
        let is_forced = |liked: u32| liked.count_ones() == 1;
        let only_choices = self.likes.iter().filter(|&&liked| is_forced(liked));
        let settled = only_choices.fold(0, |books, liked| books | liked);
        for liked in &mut self.likes {
            if !is_forced(*liked) {
                *liked &= !settled;
            }
        }
        self.give(0)
    }
}
