//! Reads the matrix of roads: with or without a line for n, and with or without headers.

use itertools::Itertools;
use searchbook_common::{Cause, Reader, Result, is_digit, phrase, quoted, whole_number};

use crate::{MAX_CITIES, MAX_ROAD};

const NO_ROAD: [&str; 7] = ["-1", "inf", "+inf", "infinity", "∞", "-", "—"];

pub fn read(reader: &mut Reader) -> Result<Vec<Vec<u64>>> {
    // A row with one road or none, such as `INF 4 INF`, was passed over as a title.
    while let Some(title) = reader.at_title().filter(is_row) {
        *reader = title;
    }
    let given = read_n(reader)?;
    let mut ahead = reader.clone();
    if ahead.any_label() && ahead.rest.trim_start().starts_with(['(', '[', '{']) {
        *reader = ahead; // The name of the whole matrix.
    }
    let lines = lines_ahead(reader);
    let header = header(&lines, given);
    if header.is_some() {
        next_line(reader);
    }
    let rows = &lines[usize::from(header.is_some())..];
    let first_row = rows.first().map_or(&[][..], Vec::as_slice);
    let rows_begin_with_words = !rows.is_empty() && rows.iter().all(|row| road(row[0]).is_none());
    let n = given
        .or(header.map(<[_]>::len))
        .unwrap_or(first_row.len() - usize::from(rows_begin_with_words));
    if !(2..=MAX_CITIES).contains(&n) {
        let cause = if n < 2 { Cause::BadInput } else { Cause::PastLimit };
        let expected = phrase!(
            "the number of cities, or a row of 2 to {MAX_CITIES} roads",
            "城市数，或者一行 2 到 {MAX_CITIES} 个道路长度"
        );
        return Err(reader.refuse(expected, phrase!("a row of {n}", "一行 {n} 个")).because(cause));
    }
    let has_name_column = (rows_begin_with_words || header.is_some()) && first_row.len() == n + 1;
    reader.has_more();
    let (top, mut names, mut roads) = (reader.clone(), Vec::new(), vec![vec![0; n]; n]);
    reader.per_line = n + usize::from(has_name_column);
    let a_row = phrase!("a row of {n} roads", "全部 {n} 个道路长度");
    reader.rows(n, a_row, |reader, from| {
        if has_name_column {
            names.push(reader.word(phrase!("a city's name", "城市名"))?);
        }
        for to in 0..n {
            let length = read_road(reader, from, to)?;
            if from == to && length > 0 && given.is_none() {
                let expected = phrase!(
                    "0 on the diagonal of a matrix that has no line for n",
                    "对角线上的 0（否则请在第一行写上城市数）"
                );
                return Err(reader.refuse(expected, length));
            }
            roads[from][to] = if from == to { 0 } else { length };
        }
        Ok(())
    })?;
    if given.is_none() && header.is_none() && !has_name_column && has_numbered_edges(&roads) {
        let expected = phrase!("a line with the number of cities", "单独一行的城市数");
        let found = phrase!(
            "a first row and column that count 0, 1, …, as headers do",
            "像表头一样依次为 0、1、… 的首行和首列"
        );
        return Err(top.refuse(expected, found));
    }
    check_order(&top, header, &names)?;
    check_titles(&top, &names, n)?;
    Ok(roads)
}

/// True if the first row and the first column both go on 1, 2, 3, … or 0, 1, 2, … after the corner.
fn has_numbered_edges(roads: &[Vec<u64>]) -> bool {
    let n = roads.len();
    let count_from =
        |first| (1..n).zip(first..).all(|(city, k)| [roads[0][city], roads[city][0]] == [k; 2]);
    (n > 2 && count_from(1)) || (n > 3 && count_from(0))
}

/// The first word is n if it stands alone or is above 1. Otherwise there is no n: a matrix starts
/// with 0 or "no road", and a header with 1 or a name.
fn read_n(reader: &mut Reader) -> Result<Option<usize>> {
    let mut ahead = reader.clone();
    ahead.any_label();
    let words = next_line(&mut ahead.clone());
    if words.len() > 1 && road(words[0]).is_none_or(|length| length <= 1) {
        return Ok(None);
    }
    *reader = ahead;
    let n = reader.number(phrase!("the number of cities", "城市数"), 2..=MAX_CITIES as u64)?;
    Ok(Some(n as usize))
}

fn read_road(reader: &mut Reader, from: usize, to: usize) -> Result<u64> {
    let what = phrase!("road ({},{})", "城市 {} 到城市 {} 的道路长度", from + 1, to + 1);
    if is_no_road(reader.peek()) {
        return reader.word(what).map(|_| 0);
    }
    reader.number(what, 0..=if from == to { u64::MAX } else { MAX_ROAD })
}

/// True for two roads or more, after at most a city's name.
fn is_row(line: &Reader) -> bool {
    let words = next_line(&mut line.clone());
    let roads = words.iter().rev().map_while(|word| road(word)).count();
    roads >= 2 && roads + 1 >= words.len()
}

fn is_no_road(word: &str) -> bool {
    NO_ROAD.iter().any(|mark| word.eq_ignore_ascii_case(mark))
}

/// The length that a word stands for, unless it is a name.
fn road(word: &str) -> Option<u64> {
    if is_no_road(word) { Some(0) } else { whole_number(word) }
}

/// The 3 of `3`, `C3` or `城市3`.
fn number_in(word: &str) -> Option<u64> {
    whole_number(&word.matches(is_digit).join(""))
}

/// The cities' names, if the first line is a header with a row below it for each name. A header may
/// begin with a corner cell, as in `city,A,B,C`. If the file has no n and that cell is a number, the
/// line is data.
fn header<'l, 'a>(lines: &'l [Vec<&'a str>], given: Option<usize>) -> Option<&'l [&'a str]> {
    let (first, rows) = lines.split_first()?;
    let n = given.unwrap_or(rows.len());
    let (corner, names) = first.split_at(first.len().checked_sub(n)?);
    let is_corner_fit = match corner {
        [] => true,
        [corner] => given.is_some() || road(corner).is_none(),
        _ => false,
    };
    let are_names = names.iter().all(|name| road(name).is_none()) || are_numbered_in_order(names);
    (n >= 2 && rows.len() == n && is_corner_fit && are_names).then_some(names)
}

fn are_numbered_in_order(names: &[&str]) -> bool {
    let numbers = || names.iter().map(|name| number_in(name));
    [0, 1].into_iter().any(|first| numbers().eq((first..).take(names.len()).map(Some)))
}

/// True for `A C B` and `A市 C市 B市`, but not for `S A T`.
fn are_abc_in_any_order(names: &[&str]) -> bool {
    let sorted = names
        .iter()
        .map(|name| name.to_ascii_uppercase().replace(|c: char| !c.is_ascii(), ""))
        .sorted();
    sorted.eq(('A'..='Z').take(names.len()).map(String::from))
}

/// Cities are numbered by their places, so the names must agree with those and with each other.
fn check_order(top: &Reader, header: Option<&[&str]>, names: &[&str]) -> Result {
    let columns = header.unwrap_or(names);
    let are_numbered = columns.iter().all(|name| number_in(name).is_some());
    let agree = names.is_empty() || names == columns;
    let is_in_order = if are_numbered {
        are_numbered_in_order(columns)
    } else {
        !are_abc_in_any_order(columns) || columns.is_sorted()
    };
    if agree && columns.iter().all_unique() && is_in_order {
        return Ok(());
    }
    let expected =
        phrase!("rows and columns named alike, and in order", "名称一致、顺序正确的行和列");
    Err(top.refuse(expected, quoted(&if agree { columns } else { names }.join(" "))))
}

/// A header with no digit in it was passed over as a title. It must follow the rows' names; or, if
/// the rows have none, the alphabet.
fn check_titles(top: &Reader, names: &[&str], n: usize) -> Result {
    let labels = match names {
        [] => ('a'..='z').take(n).map(String::from).collect_vec(),
        _ if names.concat().contains(is_digit) => Vec::new(),
        _ => names.iter().map(|name| name.to_ascii_lowercase()).collect(),
    };
    top.check_headers(&labels.iter().map(String::as_str).collect_vec())
}

/// The words of the coming lines: enough of them to tell the largest matrix with its header.
fn lines_ahead<'a>(reader: &Reader<'a>) -> Vec<Vec<&'a str>> {
    let mut ahead = reader.clone();
    let lines = std::iter::repeat_with(|| next_line(&mut ahead));
    lines.take_while(|words| !words.is_empty()).take(MAX_CITIES + 2).collect()
}

/// Takes the words of the next line that has any.
fn next_line<'a>(reader: &mut Reader<'a>) -> Vec<&'a str> {
    let mut words = Vec::new();
    reader.has_more();
    while reader.line_has_more() {
        words.push(reader.peek());
        reader.skip(words[words.len() - 1].len());
    }
    words
}
