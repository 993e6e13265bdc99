//! The input, the number of coins; its limits; and the call into the fast method.

use searchbook_common::{About, Fast, Input, Options, Reader, Result, phrase, trace};
use searchbook_fast::coins;

pub const MAX_COINS: u64 = 10_000;
pub const MAX_BLIND_COINS: u64 = 20;

pub struct Coins(pub usize);

impl Input for Coins {
    const ABOUT: About = About {
        name: "ex4_2",
        help: include_str!("help.txt"),
        hint: "the number of coins",
        counts: "the fewest steps",
        show: trace::as_text,
        ..About::DEFAULT
    };
    const FAST: Option<Fast<Self>> = Some(Fast {
        count: |&Coins(n)| Ok(coins::steps(n).map(|steps| steps.to_string())),
        print: |&Coins(n), _, out| coins::print(n, out),
    });

    fn read(reader: &mut Reader, options: &Options) -> Result<Self> {
        reader.any_label();
        let coins = if options.asks_for_book() {
            let what = phrase!("the number of coins for the blind search", "盲目搜索的硬币数");
            reader.number(what, 1..=MAX_BLIND_COINS)?
        } else {
            reader.number(phrase!("the number of coins", "硬币数"), 1..=MAX_COINS)?
        };
        Ok(Self(coins as usize))
    }

    fn clean_text(&self) -> String {
        format!("{}\n", self.0)
    }
}

searchbook_common::example!(Coins);
