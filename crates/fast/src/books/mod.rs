//! Example 4-4, sharing out books.
//!
//! The book's method walks into the same dead end again and again. It does not matter who has which
//! of the taken books, so a set of them that led nowhere once will lead nowhere again: we remember
//! those sets. And an answer differs little from the last, so its text is kept and touched up.

mod bound;
mod count;

use std::io::Write;

use fixedbitset::FixedBitSet;
use searchbook_common::Result;

use crate::{Listing, Output, bits};
pub use bound::count_if_more_than;
pub use count::count;

/// `likes` has a set of books for each student: bit 0 is book A.
pub fn print(names: &[String], likes: &[u32], first: Option<u64>, out: &mut dyn Write) -> Result {
    Output::to(out, |out| {
        let mut search = Search {
            likes,
            dead_ends: FixedBitSet::with_capacity(1 << likes.len()),
            sheet: Sheet::new(names),
            listing: Listing::new(first, out),
        };
        search.give(0, 0)?;
        search.listing.finish()
    })
}

struct Search<'a, 'sink> {
    likes: &'a [u32],
    dead_ends: FixedBitSet,
    sheet: Sheet,
    listing: Listing<'a, 'sink>,
}

impl Search<'_, '_> {
    fn give(&mut self, student: usize, taken: u32) -> Result {
        let answers_before = self.listing.printed();
        for book in bits(self.likes[student] & !taken) {
            let taken = taken | 1 << book;
            if self.dead_ends.contains(taken as usize) {
                continue;
            }
            self.sheet.write(student, book);
            if student + 1 == self.likes.len() {
                self.listing.answer(|out, number| {
                    out.text("Answer").number(number).text(":").text(&self.sheet.text);
                })?;
            } else {
                self.give(student + 1, taken)?;
            }
        }
        if self.listing.printed() == answers_before {
            self.dead_ends.insert(taken as usize);
        }
        Ok(())
    }
}

/// The answer as it will be printed. Giving a book changes one letter.
struct Sheet {
    text: Vec<u8>,
    letter_at: Vec<usize>,
}

impl Sheet {
    fn new(names: &[String]) -> Self {
        let mut sheet = Self { text: Vec::new(), letter_at: Vec::new() };
        for name in names {
            sheet.text.extend(format!("\n{name:>10}:?").bytes());
            sheet.letter_at.push(sheet.text.len() - 1);
        }
        sheet
    }

    fn write(&mut self, student: usize, book: usize) {
        self.text[self.letter_at[student]] = b'A' + book as u8;
    }
}
