//! Refuses what is left round the strings once the known decoration is gone, unless it is plainly
//! part of them. In each function, `pairs` has A and B, and then the rules.

use itertools::{Itertools, izip};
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
    for (line, own, &rule) in izip!(lines, &outlines, pairs).skip(1) {
        let symbols = own.replace(['x', ' '], "");
        let has_symbols = |text: &str| text.contains(|c| symbols.contains(plain(c)));
        let rules_alike = outlines[1..].iter().filter(|&other| other == own).count();
        let is_on_most = 2 * rules_alike > outlines[1..].len();
        let looks_decorated = if *own == outlines[0] {
            is_on_most || own.contains(is_mark)
        } else {
            is_on_most && (rules_alike > 1 || !has_symbols(&lines[0].text))
        };
        if !symbols.is_empty() && looks_decorated && !is_meant(rule, pairs, has_symbols) {
            return Err(line.doubt(phrase!(
                "two strings with only a space, -> or → between them, and nothing round them",
                "只用空格、-> 或 → 隔开、前后不带符号的两个字串"
            )));
        }
    }
    Ok(())
}

/// True if the symbols of `rule` are plainly part of its strings.
fn is_meant(rule: Pair, pairs: &[Pair], has_symbols: impl Fn(&str) -> bool) -> bool {
    let ([a, b], rules) = (pairs[0], &pairs[1..]);
    let is_symbol = |c: char| !c.is_alphanumeric();
    // `#a a#` would do nothing without them.
    let rewrites_only_symbols = rule[0].replace(is_symbol, "") == rule[1].replace(is_symbol, "");
    // `<A> a` has its brackets only at the ends, and `<S> <A><B>` has them inside a string.
    let has_inside = |pair: &Pair| pair.iter().any(|s| has_symbols(s.trim_matches(is_symbol)));
    let are_inside_elsewhere = !has_inside(&rule) && pairs.iter().any(has_inside);
    // `f(x) g(x)` may be a link in a chain of whole strings.
    let is_link = |&[from, to]: &Pair| {
        (from == a || rules.iter().any(|rule| rule[1] == from))
            && (to == b || rules.iter().any(|rule| rule[0] == to))
    };
    let are_links = rules.iter().filter(|rule| has_symbols(&rule.concat())).all(is_link);
    rewrites_only_symbols || are_inside_elsewhere || are_links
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
