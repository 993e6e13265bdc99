//! The input, two jugs and a goal; its limits; and the call into the fast method.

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
    const FAST: Option<Fast<Self>> = Some(Fast {
        count: |&Jugs { x, y, z }| Ok(jugs::steps(x, y, z).map(|steps| steps.to_string())),
        print: |&Jugs { x, y, z }, _, out| jugs::print(x, y, z, out),
    });

    fn read(reader: &mut Reader, _: &Options) -> Result<Self> {
        reader.per_line = 3;
        reader.label(LABELS[0]);
        let x =
            reader.number(phrase!("x, the size of jug A", "水壶 A 的容量 x"), 1..=MAX_LITRES)?;
        reader.label(LABELS[1]);
        let y =
            reader.number(phrase!("y, the size of jug B", "水壶 B 的容量 y"), 1..=MAX_LITRES)?;
        reader.label(LABELS[2]);
        let what = phrase!("z, the litres wanted in B", "水壶 B 中要得到的水量 z");
        let z = reader.number(what, 0..=u64::MAX)?;
        Ok(Self { x: x as u32, y: y as u32, z })
    }

    fn clean_text(&self) -> String {
        format!("{} {} {}\n", self.x, self.y, self.z)
    }
}

searchbook_common::example!(Jugs);
