//! Refuses what is left round the strings once the known decoration is gone, unless it is plainly
//! part of them. In each function, `pairs` has A and B, and then the rules.

use itertools::Itertools;
use searchbook_common::{Result, phrase, plain};

use crate::decoration::KNOWN;
use crate::lines::{Line, Pair};

/// A quote, a bracket, a separator or a part of an arrow.
fn is_mark(c: char) -> bool {
    let is_arrow = matches!(c, '←'..='⇿' | '➔'..='➾' | '⟰'..='⟿');
    let is_bullet = matches!(c, '•' | '·' | '①'..='⓿' | '❶'..='➓' | '㈠'..='㈩');
    let mut listed = KNOWN.iter().map(|(marks, _)| *marks).chain(["!?…–"]);
    is_arrow || is_bullet || listed.any(|marks| marks.contains(plain(c)))
}

/// Refuses a mark that can take no part in an answer, since nothing supplies it or nothing removes it.
pub fn refuse_useless(lines: &[Line], pairs: &[Pair]) -> Result {
    let ([a, b], rules) = (pairs[0], &pairs[1..]);
    let is_supplied =
        |c| a.contains(c) || rules.iter().any(|[from, to]| to.contains(c) && !from.contains(c));
    let is_removed =
        |c| b.contains(c) || rules.iter().any(|[from, to]| from.contains(c) && !to.contains(c));
    for (line, pair) in lines.iter().zip(pairs) {
        let is_useless = |&c: &char| is_mark(c) && !(is_supplied(c) && is_removed(c));
        if let Some(mark) = pair.concat().chars().find(is_useless) {
            return Err(line.doubt(phrase!(
                "two strings with no {mark:?}, a mark that can be no part of an answer",
                "不带 {mark:?} 的两个字串（这个符号在变换中用不上，请删去）"
            )));
        }
    }
    Ok(())
}

/// Refuses decoration that is unknown, or that only some lines have. It gives itself away by
/// standing in the same places on line after line.
pub fn refuse_repeated(lines: &[Line], pairs: &[Pair]) -> Result {
    let outlines = pairs.iter().map(|pair| pair.map(outline).join(" ")).collect_vec();
    let ([a, b], rules) = (pairs[0], &pairs[1..]);
    for ((line, own), &[from, to]) in lines.iter().zip(&outlines).zip(pairs).skip(1) {
        let is_on_most = 2 * outlines[1..].iter().filter(|&rule| rule == own).count() > rules.len();
        let has_marks_like_first = *own == outlines[0] && own.contains(is_mark);
        let mut others = lines.iter().zip(&outlines).filter(|(_, outline)| *outline != own);
        let symbols = own.replace(['x', ' '], "");
        let stand_elsewhere =
            others.any(|(other, _)| other.text.contains(|c| symbols.contains(plain(c))));
        let looks_decorated =
            !symbols.is_empty() && !stand_elsewhere && (is_on_most || has_marks_like_first);
        // `f(x) g(x)` is meant as it stands if it is a link in a chain of whole strings. So is
        // `#a a#`, which would do nothing without its symbols.
        let is_link = (from == a || rules.iter().any(|rule| rule[1] == from))
            && (to == b || rules.iter().any(|rule| rule[0] == to));
        let letters = |string: &str| string.matches(char::is_alphanumeric).join("");
        if looks_decorated && !is_link && letters(from) != letters(to) {
            return Err(line.doubt(phrase!(
                "two strings with only a space, -> or → between them, and nothing round them",
                "只用空格、-> 或 → 隔开、前后不带符号的两个字串"
            )));
        }
    }
    Ok(())
}

/// What may be decoration in a string, with `x` for each stretch of the rest. The outlines of
/// `*abc`, `r1:abc` and `把abc` are `*x`, `x:x` and `把x`. That of `2+2`, or of `甲乙`, is just `x`.
fn outline(string: &str) -> String {
    let has_ascii = string.contains(|c: char| c.is_ascii_alphanumeric());
    let is_text = |c: char| c.is_alphanumeric() && c.is_ascii() == has_ascii;
    if !string.contains(is_text) {
        return "x".into(); // Symbols with nothing to stand round are the string itself.
    }
    let padded = format!(" {string} ");
    let kinds = padded.chars().tuple_windows().map(|(before, c, after)| {
        let joins = is_text(before) && is_text(after) && before.is_numeric() == after.is_numeric();
        if is_text(c) || (joins && "+-*/^%".contains(c)) { 'x' } else { plain(c) }
    });
    kinds.dedup_by(|&one, &next| [one, next] == ['x'; 2]).collect()
}
