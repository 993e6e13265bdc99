//! Millions of strings end to end in one array, so that making one needs no allocation.
//!
//! They are handled as UTF-8 bytes. That is safe for any language, because the bytes of one
//! character can never be mistaken for the middle of another.
//!
//! The strings are short, and it is faster to copy or compare a whole block of bytes than exactly
//! as many as are needed. So a spare block always follows the last string.

use std::fmt;

const BLOCK: usize = 32;

/// The first `len` bytes of `padded`, which has at least a block more.
#[derive(Clone, Copy)]
pub struct Text<'a> {
    padded: &'a [u8],
    len: usize,
}

impl<'a> Text<'a> {
    pub fn len(self) -> usize {
        self.len
    }

    pub fn bytes(self) -> &'a [u8] {
        &self.padded[..self.len]
    }

    pub fn is_longer_than(self, characters: usize) -> bool {
        self.len > characters && String::from_utf8_lossy(self.bytes()).chars().count() > characters
    }

    /// The string eight bytes at a time, with zeros after its end.
    #[inline]
    pub fn words(self) -> impl Iterator<Item = u64> {
        let word =
            move |at| u64::from_le_bytes(*self.padded[at..].first_chunk().expect("it is padded"));
        let last = word(self.len / 8 * 8) & !(u64::MAX << (self.len % 8 * 8));
        (0..self.len / 8).map(move |index| word(8 * index)).chain([last])
    }

    fn part(self, start: usize, end: usize) -> Self {
        Self { padded: &self.padded[start..], len: end - start }
    }
}

impl fmt::Display for Text<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&String::from_utf8_lossy(self.bytes()))
    }
}

pub struct Strings {
    bytes: Vec<u8>,
    /// String i is from `bounds[i]` to `bounds[i + 1]`.
    bounds: Vec<u32>,
}

impl Default for Strings {
    fn default() -> Self {
        Self { bytes: Vec::new(), bounds: vec![0] }
    }
}

impl Strings {
    pub fn one(string: &str) -> Self {
        Self {
            bytes: [string.as_bytes(), &[0; BLOCK]].concat(),
            bounds: vec![0, string.len() as u32],
        }
    }

    pub fn len(&self) -> usize {
        self.bounds.len() - 1
    }

    /// The memory in use.
    pub fn bytes(&self) -> usize {
        self.bounds[self.len()] as usize + size_of_val(&*self.bounds)
    }

    pub fn clear(&mut self) {
        self.bounds.truncate(1);
    }

    #[inline]
    pub fn get(&self, index: usize) -> Text<'_> {
        let (start, end) = (self.bounds[index] as usize, self.bounds[index + 1] as usize);
        Text { padded: &self.bytes[start..], len: end - start }
    }

    pub fn iter(&self) -> impl Iterator<Item = Text<'_>> {
        (0..self.len()).map(|index| self.get(index))
    }

    /// Adds one string, made of these parts.
    #[inline(always)]
    pub fn push<const PARTS: usize>(&mut self, parts: [Text; PARTS]) {
        let mut end = self.bounds[self.len()] as usize;
        let needed = end + parts.iter().map(|part| part.len).sum::<usize>() + BLOCK;
        if self.bytes.len() < needed {
            self.bytes.resize(needed + 8 * BLOCK, 0);
        }
        for part in parts {
            if part.len <= BLOCK {
                self.bytes[end..end + BLOCK].copy_from_slice(&part.padded[..BLOCK]);
            } else {
                self.bytes[end..end + part.len].copy_from_slice(part.bytes());
            }
            end += part.len;
        }
        self.bounds.push(end as u32);
    }

    /// Adds `text`, rewritten by a rule that fits at byte `at`.
    #[inline(always)]
    pub fn push_rewritten(&mut self, text: Text, at: usize, rule: &Rule) {
        self.push([text.part(0, at), rule.to.get(0), text.part(at + rule.from.len(), text.len)]);
    }
}

pub struct Rule {
    from: Vec<u8>,
    to: Strings,
}

impl Rule {
    pub fn new(from: &str, to: &str) -> Self {
        Self { from: from.into(), to: Strings::one(to) }
    }

    /// Every byte of `text` at which the rule fits. It tests a block of places at once: a place is
    /// struck out when some byte of the rule differs from the text that far after it.
    #[inline]
    pub fn places_in(&self, text: Text) -> impl Iterator<Item = usize> {
        let places = (text.len + 1).saturating_sub(self.from.len());
        (0..places).step_by(BLOCK).flat_map(move |first| {
            let mut fitting = u32::MAX >> (BLOCK - (places - first).min(BLOCK));
            for (offset, &byte) in self.from.iter().enumerate() {
                fitting &= equal_bytes(&text.padded[first + offset..][..BLOCK], byte);
                if fitting == 0 && offset >= 3 {
                    break;
                }
            }
            searchbook_common::bits(fitting).map(move |place| first + place)
        })
    }
}

/// Bit i is set if `block[i]` is `byte`.
#[inline]
fn equal_bytes(block: &[u8], byte: u8) -> u32 {
    let flags: [u8; BLOCK] = std::array::from_fn(|at| u8::from(block[at] == byte));
    // This multiplication gathers the lowest bits of eight bytes in the highest byte.
    let gather = |eight: &[u8; 8]| {
        (u64::from_le_bytes(*eight).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u32
    };
    flags.as_chunks().0.iter().rev().fold(0, |all, eight| all << 8 | gather(eight))
}
