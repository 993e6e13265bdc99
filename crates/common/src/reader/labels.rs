//! Holds the headers and labels of an input to the values that they name. A value's labels are one
//! string, with spaces between them.

use super::Reader;
use crate::{Result, ends_label, is_blank, is_digit, phrase, plain, quoted};

/// Words that may head a title or label any value.
pub(super) const INPUT: &str = "input data 输入 輸入 数据";
/// The labels of a table's two sizes.
pub const ROWS: &str = "rows row nrow nrows 行数 行 height 高度 高 r h";
pub const COLUMNS: &str = "columns column cols col ncol ncols 列数 列 width 宽度 宽 c w";
/// Everyday words that contain a label and name no value, as 队列 (a queue) contains 列 (a column).
const EVERYDAY: &str = "宽度优先 提高 高中 高一 高二 高三 队列 排列 数列 下列 列出 列举 \
                        运行 进行 可行 每行 一行 初中 初赛 得到";

/// For each word of `text`, the index of the group that has it, if any. Chinese has no spaces
/// between its words, so the longest known word is taken.
fn look_up(text: &str, groups: &[&str]) -> Vec<Option<usize>> {
    let mut lower = String::new();
    for (c, before) in text.chars().map(plain).zip(" ".chars().chain(text.chars())) {
        lower.extend((c.is_uppercase() && before.is_lowercase()).then_some(' ')); // As in `maxY`.
        lower.push(c.to_ascii_lowercase());
    }
    let (mut rest, mut found) = (&*lower, Vec::new());
    while let Some(start) = rest.find(char::is_alphanumeric) {
        rest = &rest[start..];
        let letters = rest.find(|c: char| !c.is_ascii_alphabetic()).unwrap_or(rest.len());
        let words = groups.iter().zip(0..).flat_map(|(g, i)| g.split(' ').map(move |w| (w, i)));
        // A label must be the whole of a Latin word: `row` is not found in `rowdy`.
        let fitting = words.filter(|(word, _)| word.len() >= letters && rest.starts_with(word));
        let known = fitting.max_by_key(|(word, _)| word.len());
        found.push(known.map(|(_, group)| group));
        rest = &rest[known.map_or(rest.ceil_char_boundary(letters.max(1)), |k| k.0.len())..];
    }
    found
}

/// If `text` holds only known words and punctuation, the index of the group that has each word.
pub fn known_words(text: &str, groups: &[&str]) -> Option<Vec<usize>> {
    look_up(text, groups).into_iter().collect()
}

/// The values that a line names, in the order that it names them. Other words are ignored.
pub(super) fn values_named(line: &str, labels: &[&str]) -> Vec<usize> {
    // The `x` of `WxH` is a times sign.
    let words = line.split(|c: char| !c.is_ascii_alphabetic());
    let sizes = words.filter(|word| matches!(word.as_bytes(), [_, b'x' | b'X', _]));
    let line = sizes.fold(line.to_owned(), |line, size| {
        line.replace(size, &format!("{}×{}", &size[..1], &size[2..]))
    });
    // In a line that has no `b`, the `a` of `the goal of a jug` is only an English word.
    let has_b = look_up(&line, &["b"]).contains(&Some(0));
    let line = if has_b { line } else { line.replace(" a ", " ") };
    let words = look_up(&line, &[labels, &[EVERYDAY]].concat());
    words.into_iter().flatten().filter(|&value| value < labels.len()).collect()
}

impl Reader<'_> {
    /// The one rule for headers: refuses a title that names the values out of order, as `z(L) x(L)`
    /// does. A value may be named twice, if the first mentions are in order and so are the last.
    pub fn check_headers(&self, labels: &[&str]) -> Result {
        for title in self.titles() {
            let named = values_named(title.peek_line(), labels);
            let Some(&last) = named.iter().max() else { continue };
            let mentions = (0..=last).filter_map(|value| {
                named.iter().position(|&v| v == value).zip(named.iter().rposition(|&v| v == value))
            });
            let is_misplaced = !named.contains(&0) && title.labels_next_value(labels);
            let (firsts, lasts): (Vec<_>, Vec<_>) = mentions.unzip();
            if is_misplaced || !firsts.is_sorted() || !lasts.is_sorted() {
                let order = labels[..=last].iter().flat_map(|words| words.split(' ').next());
                let order = quoted(&order.collect::<Vec<_>>().join(" "));
                let expected = phrase!("the values in the order {order}", "按 {order} 排列的数据");
                return Err(title.refuse(expected, quoted(title.peek_line())));
            }
        }
        Ok(())
    }

    /// True if this line is a label of the value below it: it ends as `z:` does, or the next line is
    /// a single number. But a capital letter by itself, such as `B`, is the name of a problem.
    fn labels_next_value(&self, labels: &[&str]) -> bool {
        let mut below = self.at(&self.rest[self.peek_line().len()..]);
        let is_single =
            below.word("").is_ok_and(|w| w.starts_with(is_digit)) && !below.line_has_more();
        let line = self.peek_line().trim();
        let is_capital = matches!(line.as_bytes(), [b'A'..=b'Z']);
        known_words(line, &[labels, &[INPUT]].concat()).is_some()
            && (line.ends_with(ends_label) || (is_single && !is_capital))
    }

    /// Skips a label such as `n=` or `rows:`, if it is made of these words. `Input:` may come first.
    pub fn label(&mut self, names: &str) -> bool {
        self.label_if(|label| known_words(label, &[INPUT]).is_some());
        self.label_if(|label| known_words(label, &[names, INPUT]).is_some())
    }

    /// Skips any label, where there is only one value that it could mean.
    pub fn any_label(&mut self) -> bool {
        let has_input_label = self.label(INPUT);
        self.label_if(|_| true) || has_input_label
    }

    fn label_if(&mut self, fits: impl Fn(&str) -> bool) -> bool {
        self.move_to_value();
        let after = self.rest.trim_start_matches(|c: char| c.is_alphabetic() || is_blank(c));
        let label = &self.rest[..self.rest.len() - after.len()];
        let value = after.strip_prefix(":=").or(after.strip_prefix(ends_label));
        let value = value.filter(|_| !label.is_empty() && fits(label));
        self.rest = value.unwrap_or(self.rest);
        value.is_some()
    }
}
