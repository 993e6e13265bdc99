//! Reads the table of who likes which books.

use std::fmt::Display;

use searchbook_common::{Reader, Result, is_digit, known_words, phrase, plain, quoted};

use crate::{Class, letter};

/// The books' labels in a header.
pub const BOOKS: [&str; 20] = [
    "a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k", "l", "m", "n", "o", "p", "q", "r", "s",
    "t",
];
/// What may stand in the corner of a header.
const CORNER: &str = "name names student students book books 人 学生 同学 姓名 名字 书本 书";

/// `what` names the first number, which may be up to `most`.
pub fn read(reader: &mut Reader, what: impl Display, most: u64) -> Result<Class> {
    let read_n = |reader: &mut Reader| {
        reader.any_label();
        reader.number(&what, 1..=most).map(|n| n as usize)
    };
    let with_n = |mut reader: Reader| read_n(&mut reader).and_then(|n| read_table(reader, n));
    // With the books' header above it, a table need not say n.
    let books = reader.at_title().map(|title| header(title.peek_line())).unwrap_or_default();
    let has_header = is_in_order(&books) && (2..=most).contains(&(books.len() as u64));
    let class = if has_header && read_n(&mut reader.clone()).ok() != Some(books.len()) {
        read_table(reader.clone(), books.len())
    } else {
        // Brackets belong to the names, if the table can be read that way.
        with_n(reader.keeping_brackets()).or_else(|_| with_n(reader.clone()))
    };
    reader.skip(reader.rest.len());
    class
}

/// Reads to the end of the input.
fn read_table(mut reader: Reader, students: usize) -> Result<Class> {
    skip_header(&mut reader, students)?;
    let mut class = Class { names: Vec::new(), likes: Vec::new() };
    let flags = phrase!("{students} flags", "全部 {students} 个 0 或 1");
    reader.rows(students, flags, |reader, row| {
        let (name, number) = (read_name(reader, students)?, (row + 1).to_string());
        // A complaint shows what was taken for the name, in case that is the mistake.
        let student = name.map_or(number.clone(), quoted);
        class.names.push(name.map_or(number, String::from));
        class.likes.push(read_likes(reader, students, student)?);
        Ok(())
    })?;
    reader.end().map(|()| class)
}

/// A student's flags, spaced or run together, as a set of books.
fn read_likes(reader: &mut Reader, books: usize, student: impl Display) -> Result<u32> {
    let what = phrase!(
        "0 or 1 for each of {books} books, for student {student}",
        "表示学生 {student} 是否喜欢各本书的 {books} 个 0 或 1"
    );
    let mut flags = Vec::new();
    while flags.len() < books {
        let start = reader.clone();
        flags.extend(reader.word(&what)?.chars().map(plain));
        if flags.len() > books || flags.iter().any(|flag| !matches!(flag, '0' | '1')) {
            return Err(start.unexpected(what));
        }
    }
    Ok(flags.iter().rev().fold(0, |likes, &flag| 2 * likes + u32::from(flag == '1')))
}

/// The books of a line like `A B C D E`, which may have a word such as `name` in its corner.
/// Any other line has none.
fn header(line: &str) -> Vec<usize> {
    let mut books = known_words(line, &[&BOOKS[..], &[CORNER]].concat()).unwrap_or_default();
    books.retain(|&book| book < BOOKS.len());
    books
}

fn is_in_order(books: &[usize]) -> bool {
    books.iter().copied().eq(0..books.len())
}

fn skip_header(reader: &mut Reader, students: usize) -> Result {
    reader.has_more();
    let (line, last) = (reader.peek_line(), letter(students - 1));
    let books = header(line);
    if books.len() == students && is_in_order(&books) {
        reader.skip(line.len());
    } else if books.len() > 1 {
        let expected =
            phrase!("a header of the books A to {last} in order", "依次写着 A 到 {last} 的表头");
        return Err(reader.refuse(expected, quoted(line)));
    }
    Ok(())
}

/// A first word that is not all digits, less the colon after it.
fn read_name<'a>(reader: &mut Reader<'a>, flags: usize) -> Result<Option<&'a str>> {
    let is_colon = |c| plain(c) == ':';
    let mut word = reader.peek();
    // A colon inside the word ends the name only if the line needs what follows it for its flags.
    if let Some((colon, mark)) = word.rmatch_indices(is_colon).next() {
        let mut ahead = reader.clone();
        ahead.skip(colon + mark.len());
        if read_likes(&mut ahead, flags, "").is_ok() && !ahead.line_has_more() {
            word = &word[..colon + mark.len()];
        }
    }
    let name = word.strip_suffix(is_colon).unwrap_or(word);
    if name.is_empty() || word.chars().all(is_digit) {
        return Ok(None);
    }
    reader.clone().word(phrase!("a name", "姓名"))?; // It must be text.
    reader.skip(word.len());
    reader.take(":");
    Ok(Some(name))
}
