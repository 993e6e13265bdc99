//! Other people's output, as text.

use std::borrow::Cow;

/// UTF-8, or UTF-16 with a byte-order mark. Bytes that are not text become U+FFFD.
pub fn decode(bytes: Vec<u8>) -> String {
    match encoding_rs::UTF_8.decode(&bytes).0 {
        Cow::Borrowed(text) if text.len() == bytes.len() => {
            String::from_utf8(bytes).expect("it was decoded as it stands")
        }
        text => text.into_owned(),
    }
}
