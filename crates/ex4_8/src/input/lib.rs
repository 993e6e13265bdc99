//! The input, a matrix of roads; its limits; and the call into the fast method.

mod matrix;

use itertools::Itertools;
use searchbook_common::{About, Cause, Fast, Input, Options, Reader, Result, Stop, message};
use searchbook_fast::cities;

pub const MAX_CITIES: usize = 64;
pub const MAX_ROAD: u64 = 1_000_000_000;
pub const MAX_FIRST: u64 = 100_000;

/// `roads[from][to]`, with the cities numbered from 0. Zero is no road, as is the whole diagonal.
pub struct Matrix {
    pub roads: Vec<Vec<u64>>,
}

impl Input for Matrix {
    const ABOUT: About = About {
        name: "ex4_8",
        help: include_str!("help.txt"),
        hint: "the number of cities, then a line for each: its road to every city, 0 for none",
        is_listing: true,
        show,
        ..About::DEFAULT
    };
    const FAST: Option<Fast<Self>> = Some(Fast {
        count: |Matrix { roads }| Ok(Some(cities::count(roads)?.to_string())),
        print: |Matrix { roads }, first, out| cities::print(roads, first, out),
    });

    fn read(reader: &mut Reader, options: &Options) -> Result<Self> {
        if options.first.is_some_and(|first| first > MAX_FIRST) {
            let message = message!("K is at most {MAX_FIRST}", "K 不能超过 {MAX_FIRST}");
            return Err(Stop::new(Cause::PastLimit, message).advising("correct --first"));
        }
        let roads = matrix::read(reader)?;
        // Counting refuses too many routes. The fast method does that for itself.
        if options.asks_for_book() && options.may_list_too_many() {
            cities::count(&roads)?;
        }
        Ok(Self { roads })
    }

    /// The first K routes are the cheapest, not the first to be found. Only `best` picks them.
    fn strategy(options: &Options) -> Option<&str> {
        if options.first.is_some() { Some("best") } else { options.strategy }
    }

    fn clean_text(&self) -> String {
        let rows = self.roads.iter().map(|row| row.iter().format(" "));
        format!("{}\n{}\n", self.roads.len(), rows.format("\n"))
    }
}

/// A route, from its cities. The first need not be among them.
fn show(cities: &[i64]) -> String {
    let onward = cities.iter().filter(|&&city| city != 0).map(|city| city + 1);
    std::iter::once(1).chain(onward).join("-->")
}

searchbook_common::example!(Matrix);
