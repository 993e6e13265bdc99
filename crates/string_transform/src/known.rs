//! The strings that one side has made, with a hash table to find them by.

use std::hash::Hasher;

use hashbrown::HashTable;
use searchbook_common::FastHash;

use crate::strings::{Strings, Text};

/// A string and its hash, so that one hash serves both sides.
#[derive(Clone, Copy)]
pub struct Hashed<'a> {
    pub text: Text<'a>,
    hash: u32,
}

/// Keeping the hash lets the table grow without reading the strings again.
#[derive(Clone, Copy)]
struct Entry {
    hash: u32,
    place: u32,
}

pub struct Known {
    strings: Strings,
    table: HashTable<Entry>,
}

impl Known {
    pub fn new(root: &str) -> Self {
        let mut known = Self { strings: Strings::default(), table: HashTable::new() };
        known.insert(Self::hashed(Strings::one(root).get(0)));
        known
    }

    #[inline(always)]
    pub fn hashed(text: Text<'_>) -> Hashed<'_> {
        let mut hasher = FastHash::default();
        text.words().for_each(|word| hasher.write_u64(word));
        let hash = hasher.finish();
        Hashed { text, hash: (hash ^ hash >> 32) as u32 }
    }

    pub fn len(&self) -> usize {
        self.strings.len()
    }

    /// The memory in use, with room for the moment when the table doubles.
    pub fn bytes(&self) -> usize {
        self.strings.bytes() + 3 * self.table.allocation_size()
    }

    pub fn get(&self, place: usize) -> Text<'_> {
        self.strings.get(place)
    }

    /// The place of the string, if it is known.
    #[inline]
    pub fn find(&self, Hashed { text, hash }: Hashed) -> Option<usize> {
        let is_same = |entry: &Entry| {
            entry.hash == hash && self.get(entry.place as usize).bytes() == text.bytes()
        };
        self.table.find(widen(hash), is_same).map(|entry| entry.place as usize)
    }

    /// Adds the string, and says whether it is new.
    #[inline]
    pub fn insert(&mut self, string: Hashed) -> bool {
        if self.find(string).is_some() {
            return false;
        }
        let entry = Entry { hash: string.hash, place: self.len() as u32 };
        self.table.insert_unique(widen(entry.hash), entry, |entry| widen(entry.hash));
        self.strings.push([string.text]);
        true
    }
}

/// The table uses the lowest bits of a 64-bit hash, and the highest seven.
fn widen(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}
