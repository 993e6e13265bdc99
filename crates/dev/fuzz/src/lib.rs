//! What must hold for any bytes at all. Each function panics if it does not.
//!
//! `cargo test` tries them on the fixtures. Fuzzing needs cargo-fuzz and a C++ compiler, and does
//! not link with LTO. The targets are `parsers` and `reader`:
//!
//! ```text
//! mkdir -p target/corpus/parsers
//! CARGO_PROFILE_RELEASE_LTO=false cargo fuzz run --sanitizer none --fuzz-dir crates/dev/fuzz \
//!     --features libfuzzer parsers target/corpus/parsers fixtures -- -max_len=600 -max_total_time=300
//! ```

use searchbook_catalog::{EXAMPLES, Example};
use searchbook_common::{Options, Reader, Result, Stop, plain};

/// Gives the bytes to every example's parser.
pub fn parsers(bytes: &[u8]) {
    EXAMPLES.iter().for_each(|example| check(example, bytes));
}

/// A parser accepts or refuses cleanly, and does the same when the text is saved another way.
/// Wide spaces also keep `ex4_11` from its bulk reader, so that is held to the plain one.
fn check(example: &Example, bytes: &[u8]) {
    let read = |bytes: &[u8]| (example.clean)(bytes, &Options::default()).map_err(checked);
    let result = read(bytes);
    let Ok(text) = str::from_utf8(bytes) else { return };
    let widened = text.replace("\r\n", "\n").replace(['\r', '\n'], "\r\n").replace(' ', "\u{3000}");
    let marked = format!("\u{feff}{}", widened.strip_prefix('\u{feff}').unwrap_or(&widened));
    let resaved: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    if resaved.len() <= example.about.max_mebibytes << 20 {
        assert_eq!(result, read(&resaved), "{} on {text:?}", example.about.name);
    }
}

/// A refusal has status 2 or 3, and one short line that is safe to show at a terminal.
fn checked(stop: Stop) -> (u8, String) {
    let message = stop.to_string();
    let has_form = message.starts_with("line ")
        && [": expected ", ", found "].iter().all(|part| message.contains(part));
    assert!(stop.status() == 3 || (stop.status() == 2 && has_form), "{message}");
    assert!(message.len() < 1000 && !message.contains(char::is_control), "{message:?}");
    (stop.status(), message)
}

/// The first eight bytes choose what to ask of the reader, and the rest is its text.
pub fn reader(bytes: &[u8]) {
    let Some((&[mode, ref calls @ ..], text)) = bytes.split_first_chunk::<8>() else { return };
    let text = String::from_utf8_lossy(text);
    let mut reader = Reader::new(&text, mode & 1 == 0);
    for &choice in calls {
        let unread = reader.rest.len();
        _ = call(&mut reader, choice).map_err(checked);
        assert!(reader.rest.len() <= unread && text.ends_with(reader.rest));
    }
}

fn call(reader: &mut Reader, choice: u8) -> Result {
    let size = usize::from(choice / 8);
    match choice % 8 {
        0 => number(reader, 1 << (2 * size))?,
        1 => assert_eq!(reader.clone().peek(), reader.word("a word")?),
        2 => _ = reader.any_label(),
        3 => reader.end_line("a number")?,
        4 => reader.rows(size, "a row", |reader, _| number(reader, 999))?,
        5 => reader.per_line = size,
        6 => assert_eq!(reader.goes_on()?, !reader.peek().is_empty()),
        _ => reader.end()?,
    }
    Ok(())
}

/// A number that is accepted is the whole next word, as the standard library reads it.
fn number(reader: &mut Reader, most: u64) -> Result {
    let word = reader.clone().peek();
    let value = reader.number("a number", 1..=most)?;
    let digits: String = word.chars().map(plain).collect();
    assert_eq!(value, digits.parse().unwrap_or(u64::MAX));
    assert!((1..=most).contains(&value));
    Ok(())
}
