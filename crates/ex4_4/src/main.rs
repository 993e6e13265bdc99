//! Example 4-4, sharing out books (分书).
//!
//! **Problem.** List every way to give n students one book each, so that all get a book they like.
//!
//! **Idea.** Backtracking. Give the first student a book, and share out the rest in the same way.
//! Then take that book back, and try the next. Remember each set of taken books that led nowhere:
//! it does not matter who has which of them, so it will lead nowhere again.
//!
//! **Cost.** At most n steps for each answer, and at most 2^n dead ends.

mod count;
mod forced;
mod permute;

use ex4_4::{Class, letter};
use searchbook_common::{BitSet, Listing, Options, Output, Result, Tracer, bits};

// ---- Database ----

/// A set of books is a number: bit 0 is book A.
struct Search<'a, 'sink, T> {
    likes: Vec<u32>,
    taken: u32,
    dead_ends: BitSet,
    sheet: Sheet,
    listing: Listing<'a, 'sink>,
    trace: &'a mut T,
}

// ---- Rules ----

impl<T: Tracer> Search<'_, '_, T> {
    /// A student may have any book that they like and nobody has.
    fn choices(&mut self, student: usize) -> u32 {
        let liked = self.likes[student];
        self.trace.prune_all(bits(liked & self.taken).map(letter), "the book is taken");
        liked & !self.taken
    }
}

// ---- Control strategy ----

impl<T: Tracer> Search<'_, '_, T> {
    fn give(&mut self, student: usize) -> Result {
        let answers_before = self.listing.printed();
        for book in bits(self.choices(student)) {
            if self.dead_ends.contains((self.taken | 1 << book) as usize) {
                self.trace.prune(letter(book), "these books led nowhere before");
                continue;
            }
            self.taken |= 1 << book; // Try.
            self.sheet.write(student, book);
            self.trace.push(letter(book))?;
            if student + 1 == self.likes.len() {
                self.print()?;
            } else {
                self.give(student + 1)?; // Recurse.
            }
            self.taken &= !(1 << book); // Undo.
            self.trace.pop();
        }
        if self.listing.printed() == answers_before {
            self.dead_ends.insert(self.taken as usize);
        }
        Ok(())
    }
}

fn solve(class: Class, options: &Options, out: &mut Output, trace: &mut impl Tracer) -> Result {
    if options.count {
        return out.line(count::ways(&class.likes));
    }
    Listing::check_length(options, || count::ways(&class.likes).into())?;
    trace.push("")?;
    let mut search = Search {
        dead_ends: BitSet::new(1 << class.likes.len()),
        likes: class.likes,
        taken: 0,
        sheet: Sheet::new(&class.names),
        listing: Listing::new(options, out),
        trace,
    };
    match &*options.strategy {
        "forced" => search.give_forced_first()?,
        "permute" => search.permute(0, true)?,
        _ => search.give(0)?,
    }
    search.listing.finish()
}

// ---- Output ----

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
        self.text[self.letter_at[student]] = letter(book) as u8;
    }
}

impl<T: Tracer> Search<'_, '_, T> {
    fn print(&mut self) -> Result {
        self.trace.solved();
        self.listing.answer(|out, number| {
            out.text("Answer").number(number).text(":").text(&self.sheet.text);
        })
    }
}

searchbook_common::main!(solve);
