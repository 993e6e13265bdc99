//! Input as people save it.

use itertools::Itertools;

use crate::refusals::check_for_page;
use crate::typos::with_typos;
use crate::{Program, seeded};

const TITLES: [&str; 10] = [
    "样例输入",
    "样例1",
    "输入输出样例 #1\n输入 #1",
    "输入 #2复制",
    "【输入样例 1】",
    "Sample Input",
    "Sample Input 12",
    "Example 4-9",
    "Case 3:",
    "例题4-1\n\nInput:",
];
const MISTYPED: usize = 2000;
const WIDE_DIGITS: [char; 10] = ['０', '１', '２', '３', '４', '５', '６', '７', '８', '９'];

fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(to_bytes).collect()
}

/// The forms of a clean input that mean the same as it does.
fn saved_forms(clean: &str, is_numeric: bool) -> Vec<Vec<u8>> {
    let line_ends = ["\r\n", "\r", "\n\n", "\r\r\n", " \t\n", "\n  ", "\n \u{3000}\n"];
    let mut forms = line_ends.map(|end| clean.replace('\n', end)).to_vec();
    forms.extend(["\t", "   ", "\u{a0}", "\u{3000}"].map(|gap| clean.replace(' ', gap)));
    forms.extend(["\u{feff}", "\n\n", " "].map(|start| format!("{start}{clean}")));
    forms.extend(
        ["", "\x1a", "\r\n\x1a", "\n\x1a\r\n"].map(|end| clean.trim_end().to_owned() + end),
    );
    forms.extend(TITLES.map(|title| format!("{title}\n{clean}")));
    let mut everything = clean.replace('\n', "\r\n").replace(' ', "\u{3000}") + "\x1a";
    if is_numeric {
        let widened = |text: &str| -> String {
            text.chars().map(|c| c.to_digit(10).map_or(c, |d| WIDE_DIGITS[d as usize])).collect()
        };
        forms.extend([",", ", ", ";", "，", "；", "、"].map(|gap| clean.replace(' ', gap)));
        forms.extend([",\n", ";\n"].map(|end| clean.replace('\n', end)));
        forms.extend(
            ["Queens and coins\n", "Input:\n\nx, y\n"].map(|title| format!("{title}{clean}")),
        );
        forms.push(widened(clean));
        everything = format!("【输入】\r\n{}", widened(&everything).replace('\u{3000}', "，"));
    }
    let marked = format!("\u{feff}{everything}");
    let encoded = [u16::to_le_bytes, u16::to_be_bytes].map(|order| utf16(&marked, order));
    forms.into_iter().chain([marked]).map(String::into_bytes).chain(encoded).collect()
}

/// Undoes the saved forms without the reader: it leaves single spaces, line feeds and ASCII digits.
fn cleaned(saved: &[u8], is_numeric: bool) -> String {
    let text = encoding_rs::UTF_8.decode(saved).0;
    let text = text.trim_end_matches(|c: char| c.is_whitespace() || c == '\x1a');
    let gaps = if is_numeric { "\u{feff},;，；" } else { "\u{feff}" };
    let is_gap = |c: char| c.is_whitespace() || gaps.contains(c);
    let narrowed = |word: &str| {
        let narrow = |c| match WIDE_DIGITS.iter().position(|&wide| wide == c) {
            Some(digit) => char::from_digit(digit as u32, 10),
            None => Some(c).filter(|c| c.is_ascii_digit() || c.eq_ignore_ascii_case(&'x')),
        };
        let value: Option<String> = word.chars().map(narrow).collect();
        value.filter(|_| is_numeric).unwrap_or(word.into())
    };
    text.split(['\r', '\n'])
        .skip_while(|line| is_numeric && !line.contains(char::is_numeric))
        .map(|line| line.split(is_gap).filter(|word| !word.is_empty()).map(narrowed).join(" "))
        .filter(|line| !line.is_empty())
        .join("\n")
}

impl Program {
    /// Each of `forms` must be read just as `clean` is.
    #[track_caller]
    pub fn reads_alike(&self, clean: &str, forms: &[impl AsRef<[u8]>]) {
        let expected = self.clean(clean).unwrap();
        for form in forms {
            let read = self.clean(form).map_err(|stop| stop.to_string());
            assert_eq!(
                read.as_ref(),
                Ok(&expected),
                "{:?}",
                String::from_utf8_lossy(form.as_ref())
            );
        }
    }

    /// Each input must be refused as bad, in words that include those beside it.
    #[track_caller]
    pub fn refuses(&self, cases: &[(&str, &str)]) {
        for (input, words) in cases {
            self.run("", input).is_bad_input().says(words);
        }
    }
}

pub fn that_people_save_are_read_as_the_clean_one(program: &Program) {
    for clean in program.samples(10).into_iter().chain([program.book().0]) {
        program.reads_alike(&clean, &saved_forms(&clean, program.about.is_numeric));
    }
}

/// Whatever is accepted must read as it does once `cleaned` has undone the saved forms.
pub fn with_a_typo_are_read_as_their_plain_form_or_refused(program: &Program) {
    let (cases, mut rng) = (program.cases(), seeded());
    let inputs = (0..MISTYPED).map(|turn| with_typos(&cases[turn % cases.len()].0, &mut rng));
    let (mut answered, mut refused) = (0, 0);
    for input in inputs.unique() {
        match program.clean(&input) {
            Ok(_) => {
                program.reads_alike(&cleaned(&input, program.about.is_numeric), &[input]);
                answered += 1;
            }
            Err(stop) => {
                assert!(
                    stop.status() == 3 || (stop.status() == 2 && stop.line().is_some()),
                    "{stop}"
                );
                check_for_page(&stop);
                refused += 1;
            }
        }
    }
    assert!(answered >= 10 && refused >= 10, "{answered} answered and {refused} refused");
}

pub fn that_are_not_text_are_refused(program: &Program) {
    let (input, _) = program.book();
    let titled = format!("样例输入\n{input}");
    let utf32 =
        format!("\u{feff}{input}").chars().flat_map(|c| u32::from(c).to_le_bytes()).collect();
    let forms = [
        encoding_rs::GBK.encode(&titled).0.into(),
        utf16(&input, u16::to_le_bytes),
        utf16(&input, u16::to_be_bytes),
        utf32,
        b"PK\x03\x04\x14\0\x06\0\x08\0\0\0!\0".into(),
        [&[0; 8], &b"\n"[..], input.as_bytes()].concat(),
    ];
    for form in forms {
        program.run("", form).is_bad_input().says("line 1:").says("UTF-8");
    }
}

pub fn with_too_little_or_too_much_are_refused(program: &Program) {
    for nothing in ["", "\n\n", " ", "\u{feff}", "\x1a"] {
        program.run("", nothing).is_bad_input().says("stdin: line 1:").says("end of the input");
    }
    let (input, _) = program.book();
    let last_line = format!("line {}:", input.lines().count() + 1);
    for line_end in ["\n", "\r\n", "\r"] {
        let left_over = format!("{input}7 7 7 7\n").replace('\n', line_end);
        program.run("", left_over).is_bad_input().says(&last_line).says("found \"7");
    }
}

pub fn may_be_as_long_as_the_limit(program: &Program) {
    let (input, answer) = program.book();
    let mebibytes = program.about.max_mebibytes;
    let longest = "\n".repeat((mebibytes << 20) - input.len()) + &input;
    program.run("", &longest).prints(answer);
    program.run("", longest + "\n").is_past_a_limit().says(&format!("{mebibytes} MiB"));
}
