//! Headers above the data, in every order and with other words among their labels.

use itertools::{Itertools, iproduct};

use crate::Program;

/// What may stand round each label of a header, and round the whole header. `{}` is the label or
/// the header. The first of each adds no word.
const ROUND_LABEL: [&str; 5] = ["{}", "{}(units)", "given {}", "{}（单位）", "所给{}"];
const ROUND_HEADER: [&str; 3] = ["{}", "Order: {}", "{} 依次给出"];
const SEPARATORS: [&str; 3] = [" ", ",", "\t"];
/// What may stand between the header and the data.
const BELOW: [&str; 2] = ["", "Sample Input 1\n"];

/// These name one value or none, whatever the problem.
const TITLES: [&str; 9] = [
    "Problem B",
    "宽度优先搜索",
    "宽度优先搜索（提高组）",
    "用队列进行搜索",
    "列出所有可行方案（高一）",
    "Water Jug Problem",
    "Reach the goal with a short search",
    "Board 1",
    "棋盘1\n样例输入",
];

impl Program {
    /// Holds the program to the rule for headers. Each of `label_sets` has a label for each value.
    /// `file` lays out the data with its values in the given order, where `[0, 1, …]` is the right one.
    #[track_caller]
    pub fn check_headers(&self, label_sets: &[&[&str]], file: impl Fn(&[usize]) -> String) {
        let values = label_sets[0].len();
        let answer = self.reference(&file(&(0..values).collect_vec()));
        let orders = (0..values).permutations(values).collect_vec();
        for (labels, order, round_label, round_header, separator, below) in
            iproduct!(label_sets, &orders, ROUND_LABEL, ROUND_HEADER, SEPARATORS, BELOW)
        {
            let mut cells = order.iter().map(|&value| round_label.replace("{}", labels[value]));
            let header = round_header.replace("{}", &cells.join(separator));
            let input = format!("{header}\n{below}{}", file(order));
            let has_only_labels = round_label == "{}" && round_header == "{}";
            match self.clean(&input) {
                Ok(_) => {
                    assert!(order.is_sorted() || has_only_labels, "not refused: {input:?}");
                    assert_eq!(self.reference(&input), answer, "{input:?}");
                }
                Err(stop) => {
                    assert!(!order.is_sorted(), "{stop}, on {input:?}");
                    assert_eq!((stop.status(), stop.line()), (2, Some(1)), "{stop}, on {input:?}");
                    crate::refusals::check_for_page(&stop);
                }
            }
        }
    }
}

pub fn that_name_one_value_or_none_are_titles(program: &Program) {
    let (input, answer) = program.book();
    for title in TITLES {
        let run = program.run("", format!("{title}\n{input}"));
        // Above strings, a title may be A and B, so it may be refused.
        if program.about.is_numeric || run.status == Some(0) {
            run.prints(&answer);
        } else {
            run.is_bad_input().says("line 1");
        }
    }
}
