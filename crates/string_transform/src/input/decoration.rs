//! Drops the labels, separators, brackets and quotes that a file has round its strings throughout.

use itertools::Itertools;
use searchbook_common::{ends_label, is_blank, is_digit, plain};

use crate::lines::{Line, words};
use crate::titles::is_label;

const QUOTES: &str = "'\"`‘’“”′″「」『』$";
const SEPARATING: &[&str] = &["x_x", "xx_", "x_x_", "x_x__"];
const WRAPPING: &[&str] = &["_xx_", "_x__x_"];

/// Each kind of mark, and the [shapes](shape) of a line in which it is known decoration. The kinds
/// are dropped in this order, so `("abc", "xu")` loses its comma, its brackets and then its quotes.
pub const KNOWN: [(&str, &[&str]); 9] = [
    (":", &["x_x"]),
    ("=>⇒⟶➡—", &["x_x", "x__x", "x___x"]),
    ("|", &["x_x", "_xx_", "_x_x_"]),
    (",、;.。", &["xx_"]), // The lines of a list need not all end in the same one of these.
    (",、", SEPARATING),
    (";", SEPARATING),
    (".。", &["xx_"]),
    ("()[]{}<>《》〈〉〔〕«»", WRAPPING),
    (QUOTES, WRAPPING),
];

/// A line with `_` for each of these marks and `x` for each word between them. For the comma,
/// `abc, xu` has the shape `x_x`, and `a,b c` has the shape `x_xx`.
fn shape(line: &Line, marks: &str) -> String {
    let pieces = line.text.split(|c| marks.contains(plain(c)));
    pieces.map(|piece| "x".repeat(words(piece).count())).join("_")
}

pub fn drop_known(lines: &mut [Line]) {
    drop_labels(lines);
    for (marks, known) in KNOWN {
        let is_mark = |c| marks.contains(plain(c));
        let has_mark = |line: &&Line| line.text.contains(is_mark);
        let (marked, rules) = (lines.iter().filter(has_mark), &lines[1..]);
        let shared = marked.clone().map(|line| shape(line, marks)).all_equal_value().ok();
        let Some(shape) = shared.filter(|shape| known.contains(&shape.as_str())) else { continue };
        let is_decoration = match rules.iter().filter(has_mark).count() {
            count if count == rules.len() => true,
            0 if marks == QUOTES => true,
            // A list may have nothing at the end of its last line.
            count @ 2.. if shape == "xx_" && count + 1 == rules.len() => !has_mark(&&rules[count]),
            _ => marked.clone().all(|line| line.pair().is_err()), // `abc,xu` has no other reading.
        };
        // `b; b` removes a semicolon, and would do nothing if that were decoration.
        let is_about_marks = rules
            .iter()
            .flat_map(Line::pair)
            .any(|[from, to]| from != to && from.replace(is_mark, "") == to.replace(is_mark, ""));
        if is_decoration && !is_about_marks {
            lines.iter_mut().for_each(|line| line.text = line.text.replace(is_mark, " "));
        }
    }
}

/// Drops the labels of the first line; and those of the rules, if every rule has them. But in
/// `a=1 b=1` above the rule `a b`, the labels may be part of the strings, so they stay.
fn drop_labels(lines: &mut [Line]) {
    let mut split = lines.iter().map(|line| split_labels(&line.text)).collect_vec();
    let is_in_rules = |label: &str| lines[1..].iter().any(|r| words(&r.text).contains(label));
    split[0].take_if(|(labels, _)| labels.iter().all(|label| is_in_rules(label)));
    if split[1..].contains(&None) {
        split.truncate(1);
    }
    let texts = split.into_iter().map(|parts| parts.map(|(_, text)| text)).collect_vec();
    for (line, text) in lines.iter_mut().zip(texts) {
        if let Some(text) = text {
            line.text = text;
        }
    }
}

/// The labels of `A=abcd, B=xyz` or `规则1：abc->xu`, and the line without them.
fn split_labels(text: &str) -> Option<(Vec<&str>, String)> {
    let is_gap = |c| is_blank(c) || ",;".contains(plain(c));
    let pieces = text.split(":=").flat_map(|piece| piece.split(ends_label));
    match pieces.map(|piece| piece.trim_matches(is_blank)).collect_vec()[..] {
        // A whole line's label has a colon. It is not one letter, since `a:b c` may be a rule.
        [label, both] if label.len() > 1 && !text.contains('=') && words(both).count() == 2 => {
            let name = label.trim_end_matches(|c| is_digit(c) || is_blank(c));
            is_label(name, 0).then(|| (vec![label], both.into()))
        }
        [first, middle, right] if is_label(first, 0) => {
            let (left, second) = middle.rsplit_once(is_gap)?;
            let strings = [left, right].map(|string| string.trim_end_matches(is_gap)).join(" ");
            (is_label(second, 1) && second != first).then(|| (vec![first, second], strings))
        }
        _ => None,
    }
}
