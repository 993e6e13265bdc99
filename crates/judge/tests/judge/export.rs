//! What a host is given.

use std::fs::{self, File};

use zip::ZipArchive;

use crate::support::{Desk, NAMES, solve};

#[test]
fn every_problem_exports_a_flat_zip_that_our_program_passes() {
    let desk = Desk::new();
    for name in NAMES {
        desk.judge(&["export", name, "--out", "题 目"]).says(0, "tests");
        let mut zip =
            ZipArchive::new(File::open(desk.path(&format!("题 目/{name}.zip"))).unwrap()).unwrap();
        let count = zip.len() / 2;
        zip.extract(desk.path(name)).unwrap();
        // The others have no more inputs within reach.
        let fewest = if ["ex4_2", "ex4_3", "ex4_5"].contains(&name) { 11 } else { 20 };
        assert!((fewest..=20).contains(&count), "{name}: {count}");
        assert_eq!(fs::read_dir(desk.path(name)).unwrap().count(), 2 * count);
        let read = |number: usize, ending| desk.read(&format!("{name}/{number}.{ending}"));
        for number in 1..=count {
            let input = read(number, "in");
            assert!(input.is_ascii() && input.ends_with('\n') && !input.contains(" \n"));
            assert!(read(number, "out") == solve(name, &input), "{name} {number}");
        }
        let statement = desk.read(&format!("题 目/{name}.md"));
        for sample in [read(1, "in"), read(1, "out"), read(2, "in"), read(2, "out")] {
            assert!(statement.contains(&format!("```text\n{sample}```")), "{name}");
        }
    }
}

#[test]
fn an_edited_statement_is_kept() {
    let desk = Desk::new();
    let export = ["export", "ex4_7", "--out=."];
    desk.judge(&export).says(0, "20 tests");
    desk.judge(&export).says(0, "20 tests");
    desk.write("ex4_7.md", "跳马");
    desk.judge(&export).says(2, "--force replaces it");
    assert_eq!(desk.read("ex4_7.md"), "跳马");
    desk.judge(&[&export[..], &["--force"]].concat()).says(0, "20 tests");
    assert!(desk.read("ex4_7.md").starts_with("# The knight"));
}
