//! `--strategy permute`, the book's first attempt: generate and test. It makes all n! ways to give
//! out the books, and asks only of a finished one whether everybody is happy.

use ex4_4::letter;
use searchbook_common::{Result, Tracer, bits};

use crate::Search;

impl<T: Tracer> Search<'_, '_, T> {
    /// `all_happy` is about the students before this one.
    pub fn permute(&mut self, student: usize, all_happy: bool) -> Result {
        let students = self.likes.len();
        for book in bits(!self.taken & ((1 << students) - 1)) {
            let all_happy = all_happy && self.likes[student] >> book & 1 == 1;
            let is_finished = student + 1 == students;
            if is_finished && !all_happy {
                self.trace.prune(letter(book), "somebody dislikes their book");
                continue;
            }
            self.taken |= 1 << book; // Try.
            self.sheet.write(student, book);
            self.trace.push(letter(book))?;
            if is_finished {
                self.print()?;
            } else {
                self.permute(student + 1, all_happy)?; // Recurse.
            }
            self.taken &= !(1 << book); // Undo.
            self.trace.pop();
        }
        Ok(())
    }
}
