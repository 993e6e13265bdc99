//! From bytes, as people save them, to a program's input.

use crate::{Cause, Input, Options, Reader, Result, Stop, message};

/// Reads a whole input.
pub fn parse<I: Input>(bytes: &[u8], options: &Options) -> Result<I> {
    parse_so_far(bytes, options, false)
}

/// Reads a whole input, and gives it in the statement's format.
pub fn clean<I: Input>(bytes: &[u8], options: &Options) -> Result<String> {
    parse::<I>(bytes, options).map(|input| input.clean_text())
}

/// If `is_typing`, more lines may yet come.
pub fn parse_so_far<I: Input>(bytes: &[u8], options: &Options, is_typing: bool) -> Result<I> {
    let most = I::ABOUT.max_mebibytes;
    if bytes.len() > most << 20 {
        let message = message!("the input is longer than {most} MiB", "输入不能超过 {most} MiB");
        return Err(Stop::new(Cause::PastLimit, message));
    }
    let (text, _, is_damaged) = encoding_rs::UTF_8.decode(bytes);
    if is_damaged {
        let damage = text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0);
        return Err(Reader::new(&text, false).at(&text[damage..]).not_text());
    }
    const CTRL_Z: char = '\x1a';
    // The last line keeps its blanks, as a tab there may stand for an empty cell.
    let end = text.trim_end_matches(|c| matches!(plain(c), CTRL_Z | ' ' | '\n')).len();
    let text = &text[..text.len() - text[end..].trim_start_matches(is_blank).len()];
    let mut reader = Reader::new(text, is_typing);
    if I::ABOUT.is_numeric {
        reader.skip_titles(I::ABOUT.labels);
    }
    let input = I::read(&mut reader, options).and_then(|input| reader.end().map(|()| input));
    // A header in the wrong order is the cause of whatever goes wrong below it, so it is named first.
    reader.check_headers(I::ABOUT.labels).and(input)
}

/// The ASCII character that `c` stands for, if any: `８` is `8`, `，` is `,`, CR is LF, and every
/// kind of space is a space. The readers compare characters only in this form.
#[inline]
pub fn plain(c: char) -> char {
    match c {
        ' '..='~' => c,
        '\n' | '\r' => '\n',
        '！'..='～' => char::from(b'!' + (c as u32 - '！' as u32) as u8),
        '【' => '[',
        '】' => ']',
        '\u{200b}' | '\u{feff}' => ' ', // These have no width, and come along with pasted text.
        _ if c.is_whitespace() => ' ',
        _ => c,
    }
}

pub fn is_blank(c: char) -> bool {
    plain(c) == ' '
}

pub fn is_line_end(c: char) -> bool {
    matches!(c, '\n' | '\r')
}

pub fn ends_label(c: char) -> bool {
    matches!(plain(c), ':' | '=')
}

pub fn is_digit(c: char) -> bool {
    plain(c).is_ascii_digit()
}

/// The value of a word that is all digits. One that is too large becomes `u64::MAX`.
pub fn whole_number(word: &str) -> Option<u64> {
    let mut digits = word.chars().map(|c| plain(c).to_digit(10).map(u64::from));
    let first = digits.next()??;
    digits.try_fold(first, |value, digit| Some(value.saturating_mul(10).saturating_add(digit?)))
}

/// Some of the input in quotes, shortened if it is long.
pub fn quoted(text: &str) -> String {
    let shown: String = text.trim_matches(is_blank).chars().take(40).collect();
    let more = if text.chars().count() > 40 { "…" } else { "" };
    format!("{:?}{more}", shown.replace(is_blank, " "))
}
