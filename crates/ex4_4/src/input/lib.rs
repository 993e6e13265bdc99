//! The input, who likes which books; its limits; and the call into the fast method.

mod class;

use std::iter::zip;

use itertools::Itertools;
use searchbook_common::{About, Fast, Input, MAX_ANSWERS, Options, Reader, Result, message};
use searchbook_fast::books;

pub const MAX_STUDENTS: u64 = 20;
pub const MAX_PERMUTED: u64 = 10;

pub struct Class {
    pub names: Vec<String>,
    /// For each student, a set of books: bit 0 is book A.
    pub likes: Vec<u32>,
}

impl Input for Class {
    const ABOUT: About = About {
        name: "ex4_4",
        help: include_str!("help.txt"),
        hint: "the number of students, then a line each: a name and a 0 or 1 for each book",
        is_listing: true,
        labels: &class::BOOKS,
        show: |books| books.iter().map(|&book| letter(book as usize)).collect(),
        ..About::DEFAULT
    };
    const FAST: Option<Fast<Self>> = Some(Fast {
        count: |class| Ok(Some(books::count(&class.likes).to_string())),
        print: |class, first, out| books::print(&class.names, &class.likes, first, out),
    });

    fn read(reader: &mut Reader, options: &Options) -> Result<Self> {
        let (what, most) = match options.strategy {
            Some("permute") if options.asks_for_book() => {
                (message!("the number of students to permute", "全排列法的学生人数"), MAX_PERMUTED)
            }
            _ => (message!("the number of students", "学生人数"), MAX_STUDENTS),
        };
        let class = class::read(reader, what, most)?;
        let count = || books::count_if_more_than(&class.likes, MAX_ANSWERS).unwrap_or(0).into();
        options.check_listing(count)?;
        Ok(class)
    }

    fn clean_text(&self) -> String {
        let flags = |likes: u32| (0..self.names.len()).map(|book| likes >> book & 1).join(" ");
        let row = |(name, &likes)| format!("{name} {}\n", flags(likes));
        format!("{}\n{}", self.names.len(), zip(&self.names, &self.likes).map(row).format(""))
    }
}

pub fn letter(book: usize) -> char {
    char::from(b'A' + book as u8)
}

searchbook_common::example!(Class);
