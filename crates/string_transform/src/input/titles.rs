//! Tells headings and titles from the line that holds A and B.

use std::collections::HashSet;

use itertools::Itertools;
use searchbook_common::{Result, ends_label, is_heading, known_words, phrase, plain};

use crate::lines::{Line, Pair, words};

/// The labels of a line's first string, and of its second.
const LABELS: [&str; 2] = [
    "a s from start source src initial old left lhs before find pattern input first rule rules \
     初始 起始 原 左 规则 字串 字符串 状态",
    "b t to goal target dest dst end final new right rhs after replace replacement output second \
     目标 新 右 字串 字符串 状态",
];

/// True if `word` is a label of a line's first string (side 0) or its second, as `A$` or `规则`.
pub fn is_label(word: &str, side: usize) -> bool {
    let label = word.trim_end_matches(|c| ends_label(c) || c == '$');
    label.chars().all(char::is_alphabetic)
        && known_words(label, &[LABELS[side]]).is_some_and(|known| !known.is_empty())
}

/// True for `from` and `to`, in either order.
fn are_labels(one: &str, other: &str) -> bool {
    (is_label(one, 0) && is_label(other, 1)) || (is_label(one, 1) && is_label(other, 0))
}

/// The `x` of `x=abc`.
fn label_before(string: &str) -> Option<&str> {
    let (label, _) = string.split_once(ends_label)?;
    Some(label).filter(|_| label.starts_with(char::is_alphabetic))
}

/// A line that holds no string: a caption such as `Rules:`, or a spreadsheet's empty row. But
/// `abc:` is half a rule.
fn is_caption(line: &Line) -> bool {
    let Some([word]) = words(&line.text).collect_array() else { return false };
    let name = word.strip_suffix([':', '：', '】']);
    let is_half_a_rule = |name: &str| name.chars().all(|c| c.is_ascii_lowercase());
    name.is_some_and(|name| !is_half_a_rule(name) || (name.len() > 1 && is_label(name, 0)))
        || word.chars().all(|c| matches!(plain(c), ',' | ';'))
}

/// Drops the captions, and headings such as `Sample Input 1` at the top. A heading stays if the
/// lines below have all its letters, as `Test 1` does above `Tes 1`, since it may be A and B.
pub fn drop_headings(lines: &mut Vec<Line>) {
    lines.retain(|line| !is_caption(line));
    let count = lines.iter().take_while(|line| !line.is_plain() && is_heading(&line.text)).count();
    let below: HashSet<_> = lines[count..].iter().flat_map(|line| line.text.chars()).collect();
    let may_be_strings = |line: &Line| line.pair().is_ok_and(|pair| agree_outside(pair, &below));
    lines.drain(..lines[..count].iter().position(may_be_strings).unwrap_or(count));
}

/// Refuses a first line that is probably not A and B. `pairs` has the strings of every line.
pub fn refuse_title(first: &Line, pairs: &[Pair]) -> Result {
    let ([a, b], rules) = (pairs[0], &pairs[1..]);
    let is_left_side = |string: &str| rules.iter().any(|rule| rule[0] == string);
    // `from -> to` shows how the rules are written, but `a -> b` above `a -> c` is a problem.
    let is_legend = first.text.contains('→') && are_labels(a, b) && !is_left_side(a);
    // A title would leave nothing to solve in `a B` above the one rule `a b`.
    let is_tiny = rules.is_empty() || (rules.len() == 1 && is_left_side(a));
    if is_tiny || (first.is_plain() && !is_legend) {
        return Ok(());
    }
    // `x=abcd y=xyz` has labels, unless the rules rewrite them. So has `Start abcd` above `Goal xyz`.
    let has_labels = match [a, b].map(label_before) {
        [Some(one), Some(other)] => are_labels(one, other) || (one != other && !is_left_side(one)),
        _ => are_labels(a, rules[0][0]),
    };
    if has_labels && !is_left_side(a) {
        Err(first.doubt(phrase!(
            "A and then B on one line, without labels",
            "依次写在同一行、不带名称的字串 A 和 B"
        )))
    } else if are_labels(a, b) || is_heading(&first.text) || is_foreign([a, b], rules) {
        Err(first.doubt(phrase!(
            "A and B, not what may be a title (if it is one, delete it)",
            "字串 A 和 B（这一行如果是标题，请删去）"
        )))
    } else {
        Ok(())
    }
}

/// True if the pair shares no character with the rules, or has a kind of character that they lack,
/// such as a capital.
fn is_foreign(pair: Pair, rules: &[Pair]) -> bool {
    let kind = |c: char| (c.is_lowercase(), c.is_uppercase(), c.is_numeric(), c.is_alphabetic());
    let (own, in_rules) = (pair.concat(), rules.concat().concat().chars().collect::<HashSet<_>>());
    let is_apart = !own.contains(|c| in_rules.contains(&c));
    let has_new_kind = own.contains(|c| in_rules.iter().all(|&other| kind(other) != kind(c)));
    (is_apart || has_new_kind) && !agree_outside(pair, &in_rules)
}

/// True if the two strings differ only in stretches of these characters, as `a+b` and `cc+d` do
/// with the letters. Rules that are made of these characters can change nothing else.
fn agree_outside(pair: Pair, in_rules: &HashSet<char>) -> bool {
    let fixed = |string: &str| {
        let characters = string.chars().map(|c| Some(c).filter(|c| !in_rules.contains(c)));
        characters.dedup_by(|one, next| one.is_none() && next.is_none()).collect_vec()
    };
    fixed(pair[0]) == fixed(pair[1])
}
