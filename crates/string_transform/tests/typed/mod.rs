//! Files as people type them: with decoration round the strings, or a title above them.

use searchbook_testkit::{Itertools, iproduct, seeded};

use crate::{PROGRAM, sample};

const CLEAN: &str = "abcd xyz\nabc xu\nud y\ny yz";

/// Lays out each line of a clean input as `form` does, where `1` and `2` are its two strings and
/// `N` is the line's number.
fn decorated(clean: &str, form: &str) -> Vec<String> {
    let line = |(number, line): (usize, &str)| {
        let (from, to) = line.split_once(' ').unwrap();
        form.replace('1', from).replace('2', to).replace('N', &number.to_string())
    };
    clean.lines().enumerate().map(line).collect()
}

const KNOWN: &[&str] = &[
    "1→2",
    "1 → 2",
    "1,2",
    "1，2,,",
    "1, 2",
    "1;2",
    "1 2;",
    "1: 2",
    "1 = 2",
    "1=> 2",
    "1 ⇒ 2",
    "| 1 | 2 |",
    "'1' '2'",
    "$1->2$",
    "“1”->“2”。",
    "[1] [2]",
    "<1, 2>",
    r#"("1", "2"),"#,
    "from=1 to=2",
];
/// Unknown decoration that has a mark in it.
const UNKNOWN: &[&str] =
    &["1--> 2", "1<->2", "1! 2", "N.1 2", "(N)1 2", "rN:1 2", "1 2(ok)", "u=1 u=2", "f(1) f(2)"];

/// True if the input is answered, which it must be as `clean` is.
#[track_caller]
fn is_answered_as(clean: &str, input: &str) -> bool {
    match PROGRAM.clean(input) {
        Ok(read) if read.trim_end() == clean.trim_end() => return true,
        Ok(_) => PROGRAM.run("", input).prints(PROGRAM.run("", clean).answer()),
        Err(stop) => {
            assert!(stop.status() == 2 && stop.line().is_some(), "{stop}");
            return false;
        }
    };
    true
}

#[test]
fn marks_on_any_choice_of_lines_never_change_the_answer() {
    let inputs = [CLEAN, "aaa bbb\na b", "xay xcy\na b\nb c", "a abb\na ab\nc d", "a c\na b\nb c"];
    let mut answered = 0;
    for (clean, form) in iproduct!(inputs, KNOWN.iter().chain(UNKNOWN)) {
        let layouts = clean.lines().map(String::from).zip(decorated(clean, form));
        for lines in layouts.map(|(bare, marked)| [bare, marked]).multi_cartesian_product() {
            answered += usize::from(is_answered_as(clean, &lines.join("\n")));
        }
    }
    assert!(answered > 400, "only {answered} were answered");
}

#[test]
fn a_mark_that_is_left_out_never_changes_the_answer() {
    let mut tried = 0;
    for (clean, form) in iproduct!([CLEAN, "xay xcy\na b\nb c"], KNOWN) {
        let input = decorated(clean, form).join("\n");
        for (at, mark) in input.match_indices(|c: char| !c.is_alphanumeric() && c > ' ') {
            is_answered_as(clean, &[&input[..at], &input[at + mark.len()..]].concat());
            tried += 1;
        }
    }
    assert!(tried > 200, "only {tried} were tried");
}

/// A rule that does nothing is left out, since with a comma it is `b, b`, which removes the comma.
#[test]
fn known_decoration_is_dropped_from_random_problems() {
    let mut rng = seeded();
    let is_lower_case = |input: &String| input.chars().all(|c| c.is_ascii_lowercase() || c <= ' ');
    let has_no_idle_rule = |input: &String| input.lines().all(|line| line.split(' ').all_unique());
    let samples = std::iter::repeat_with(|| sample(&mut rng));
    let inputs = samples.filter(is_lower_case).filter(has_no_idle_rule).take(20).collect_vec();
    let layouts = iproduct!(&inputs, KNOWN);
    let answered =
        layouts.filter(|(clean, form)| is_answered_as(clean, &decorated(clean, form).join("\n")));
    // A first line such as `a,b` is refused, since it may be a header.
    assert!(answered.count() > 15 * KNOWN.len());
}

#[test]
fn unknown_decoration_on_every_rule_is_refused() {
    let symbols = "*+-#@~^&%_/\\!！?？…·●■★※√⑴❶👉把".chars();
    let forms = symbols
        .flat_map(|c| ["_1 2", "1 2_", "_1 _2", "_1_ _2_"].map(|f| f.replace('_', &c.to_string())));
    let others =
        ["x=1 y=2", "p:1 q:2", "甲=1 乙=2", "*1, 2", "N-1 2", "1 2#N", "1 2//c", "把1 变成2"];
    for form in forms.chain(others.iter().chain(UNKNOWN).map(|form| form.to_string())) {
        let lines = decorated(CLEAN, &form);
        for first in [&lines[0], "abcd xyz", "A=abcd B=xyz"] {
            let input = format!("{first}\n{}", lines[1..].join("\n"));
            assert!(!is_answered_as(CLEAN, &input), "{input}");
        }
    }
    PROGRAM.refuses(&[
        ("x=abcd y=xyz\nabc xu\nud y\ny yz", "line 1"),
        ("abcd xyz\nabc xu\nud y！\ny yz", "line 3"),
        ("from -> to\nabcd -> xyz\nabc -> xu\nud -> y\ny -> yz", "title"),
    ]);
}

#[test]
fn known_decoration_is_dropped_if_it_is_used_throughout() {
    PROGRAM.reads_alike(
        CLEAN,
        &KNOWN.iter().map(|form| decorated(CLEAN, form).join("\n")).collect_vec(),
    );
    PROGRAM.reads_alike(
        CLEAN,
        &[
            "abcd xyz\nabc, xu\nud, y\ny, yz",
            "abcd,xyz\nabc,xu\n,\nud,y\ny,yz",
            "abcd xyz\nabc xu;\nud y；\ny yz.",
            "abcd xyz\nabc xu,\nud y,\ny yz",
            "abcd,xyz\nRule 1: abc->xu\nRule 2: ud->y\nRule 3: y->yz",
            "'abcd' 'xyz'\nabc xu\nud y\ny yz",
            "A$ = 'abcd' B$='xyz'\n‘abc’->‘xu’\n'ud' -> 'y'\n\"y\" \"yz\"",
            "Sample Input\nA=abcd B=xyz\n规则1：abc->xu\n规则2：ud->y\n规则3：y->yz",
            "A:='abcd'; B:='xyz';\n规则：\n＇abc＇ ＇xu＇\n'ud' 'y'\n'y' 'yz'",
            "a=abcd,b=xyz\nrules:\nabc xu\nud y\ny yz",
        ],
    );
}

#[test]
fn a_mark_that_can_be_no_part_of_an_answer_is_refused() {
    PROGRAM.refuses(&[
        ("abcd xyz\nabc, xu\nud y\ny yz", "line 2: expected two strings with no ','"),
        ("abcd xyz\nabc xu\nud y;\ny yz", "line 3: expected two strings with no ';'"),
        ("abcd xyz\n'abc' 'xu'\n'ud' 'y'\ny yz", "line 2"),
        ("abcd xyz\n1.abc xu\n2.ud y\n3.y yz", "line 2"),
        (
            "(1)abcd xyz\n(2)abc xu\n(3)ud y\n(4)y yz",
            "line 2: expected two strings with only a space",
        ),
        ("abcd xyz\n①abc xu\n②ud y\n③y yz", "line 2"),
        ("abc xu\nud y\ny yz\nA=abcd B=xyz", "line 4"),
        ("abcd, xyz\nabc, xu\nud y\ny, yz", "line 2: expected two strings with only a space"),
    ]);
}

#[test]
fn a_first_line_that_may_not_be_a_and_b_is_refused() {
    for title in ["String Transform", "字串 变换", "A B", "NOIP 2002", "A$ B$\nFrom To", "To From"]
    {
        PROGRAM.refuses(&[(&format!("{title}\n{CLEAN}"), "title")]);
    }
    for header in ["from,to", "old,new", "\"a\",\"b\""] {
        let form = if header.contains('"') { r#""1","2""# } else { "1,2" };
        PROGRAM.refuses(&[(&format!("{header}\n{}", decorated(CLEAN, form).join("\n")), "title")]);
    }
    PROGRAM.refuses(&[
        ("B=xyz A=abcd\nabc xu\nud y\ny yz", "line 1: expected A and then B"),
        ("a=x b=y\na b\nx y", "without labels"),
        ("A: abcd\nB: xyz\nabc xu\nud y\ny yz", "on one line"),
        ("Start abcd\nGoal xyz\nabc xu\nud y\ny yz", "on one line"),
        ("A B\nABCD XYZ\nABC XU\nUD Y\nY YZ", "title"),
        ("Test 1\nTes 1\nt 1", "title"),
    ]);
}

#[test]
fn marks_and_capitals_that_belong_to_the_strings_are_kept() {
    for (input, answer) in [
        ("input output\nin out", "1"),
        ("from to\nfr t\nom o", "2"),
        ("abc xyz\nd e\nd e", "NO ANSWER!"),
        ("a,b a;b\n, ;", "1"),
        ("a, a;\n, ;", "1"),
        ("#ab ab#\n#a a#\n#b b#", "2"),
        ("\"1,2\" \"2,1\"\n\"1,\" \"2,\"\n\",2\" \",1\"", "2"),
        ("f(x), g(y)\nf, g\nx, y", "2"),
        ("a=1 a=2\n1 2", "1"),
        ("x=1 y=1\nx y", "1"),
        ("x=1 z=3\nx=1 y=2\ny=2 z=3", "2"),
        ("a -> b\na -> c\nc -> b", "2"),
        ("a+b d\n+b c\nac d\n+e f\n* +", "2"),
        ("1+1+1 3\n1+1 2\n2+1 3", "2"),
        ("a:b xb\na: x", "1"),
        ("x=a x=b\na b", "1"),
        ("a+b a+c\nb d\nd c", "2"),
        ("1+1 2\n1+1 2\n2*2 4\n4-2 2", "1"),
        ("f(x) h(x)\nf(x) g(x)\ng(x) h(x)", "2"),
        ("(1+1) 2\n1+1 2\n(2) 2", "2"),
        ("<S> ab\n<S> <A><B>\n<A> a\n<B> b", "3"),
        ("a1 b1\na b", "1"),
        ("((a)) a\n(a) a", "2"),
        ("(a) a\n(b) b", "NO ANSWER!"),
        ("a; a\nb; b", "NO ANSWER!"),
    ] {
        PROGRAM.run("", input).prints_number(answer);
    }
}

#[test]
fn the_reading_does_not_depend_on_the_options_or_on_a_search() {
    let input = "a; c\na; b\nb d\nd c\na c";
    PROGRAM.run("", input).prints_number(3);
    PROGRAM.run("--max-steps 2", input).prints("NO ANSWER!\n");
    let rules = "a b\nb a\na ab\nb ba\nab a\nba b";
    let labelled = format!("A={} B={}aa\n{rules}", "ab".repeat(20), "ab".repeat(19));
    PROGRAM.run_within(64, "", labelled).prints_number(1);
}

#[test]
fn literal_takes_any_file_at_its_word() {
    for (input, answer) in [
        ("ABC XYZ\nD E\nE F", "NO ANSWER!"),
        ("A B\nA C\nC B", "2"),
        ("ab, c\nb, x\nax c", "2"),
        ("a; a\n, ;", "NO ANSWER!"),
        ("a- b\na-->b", "1"),
        ("Sample Input\nSample Input", "1"),
    ] {
        PROGRAM.run("", input).is_bad_input();
        PROGRAM.run("--literal", input).prints_number(answer);
    }
    PROGRAM.run("--literal", "abcd, xyz\nabc, xu\nud, y\ny, yz").prints("NO ANSWER!\n");
}
