//! The input, two jugs and a goal; its limits; and the call into the fast method.

use std::fmt;
use std::io::Write;

use searchbook_common::{About, Fast, Input, Options, Reader, Result, phrase};
use searchbook_fast::jugs;

pub const MAX_LITRES: u64 = 2_000_000;

const LABELS: [&str; 3] = ["x a 甲", "y b 乙", "z c goal target 目标"];

#[derive(Clone, Copy)]
pub struct Jugs {
    /// What jug A can hold.
    pub x: u32,
    /// What jug B can hold.
    pub y: u32,
    /// What should end up in B.
    pub z: u64,
}

impl Input for Jugs {
    const ABOUT: About = About {
        name: "ex4_10",
        help: include_str!("help.txt"),
        hint: "the litres that jug A holds, that jug B holds, and that are wanted in B",
        counts: "the fewest steps",
        labels: &LABELS,
        ..About::DEFAULT
    };
    const FAST: Option<Fast<Self>> = Some(fast);

    fn read(reader: &mut Reader, _: &Options) -> Result<Self> {
        reader.per_line = 3;
        reader.label(LABELS[0]);
        let x = reader.number(phrase!("x, the size of jug A", "水壶 A 的容量 x"), 1..=MAX_LITRES)?
            as u32;
        reader.label(LABELS[1]);
        let y = reader.number(phrase!("y, the size of jug B", "水壶 B 的容量 y"), 1..=MAX_LITRES)?
            as u32;
        reader.label(LABELS[2]);
        let z = reader.number(
            phrase!("z, the litres wanted in B", "水壶 B 中要得到的水量 z"),
            0..=u64::MAX,
        )?;
        Ok(Self { x, y, z })
    }
}

impl fmt::Display for Jugs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{} {} {}", self.x, self.y, self.z)
    }
}

fn fast(&Jugs { x, y, z }: &Jugs, options: &Options, out: &mut dyn Write) -> Result {
    match options.count.then(|| jugs::steps(x, y, z)) {
        Some(Some(steps)) => Ok(writeln!(out, "{steps}")?),
        _ => jugs::print(x, y, z, out),
    }
}

searchbook_common::example!(Jugs);
