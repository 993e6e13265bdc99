//! The input, the far corner of the board; its limits; and the call into the fast method.

use searchbook_common::{About, Fast, Input, Options, Reader, Result, phrase};
use searchbook_fast::knight;

pub const MAX_SIDE: u64 = 80;

#[derive(Clone, Copy)]
pub struct Corner {
    pub x: usize,
    pub y: usize,
}

impl Input for Corner {
    const ABOUT: About = About {
        name: "ex4_7",
        help: include_str!("help.txt"),
        hint: "x and y, the far corner of the board",
        is_listing: true,
        labels: &[
            "x xmax width w columns column cols col c 横 宽 列",
            "y ymax height h rows row r 纵 高 行",
        ],
        show,
        ..About::DEFAULT
    };
    const FAST: Option<Fast<Self>> = Some(Fast {
        count: |&Corner { x, y }| Ok(Some(knight::count(x, y).to_string())),
        print: |&Corner { x, y }, first, out| knight::print(x, y, first, out),
    });

    fn read(reader: &mut Reader, options: &Options) -> Result<Self> {
        reader.label("x corner goal 终点 目标");
        let x = reader.number(phrase!("the corner's x", "终点的横坐标 x"), 1..=MAX_SIDE)? as usize;
        reader.label("y");
        let y = reader.number(phrase!("the corner's y", "终点的纵坐标 y"), 0..=MAX_SIDE)? as usize;
        reader.end()?;
        options.check_listing(|| knight::count(x, y))?;
        Ok(Self { x, y })
    }

    fn clean_text(&self) -> String {
        format!("{} {}\n", self.x, self.y)
    }
}

/// The route that these jumps make.
fn show(rules: &[i64]) -> String {
    let (mut route, mut x, mut y) = ("(0,0)".to_owned(), 0, 0);
    for (right, up) in rules.iter().map(|&rule| knight::JUMPS[rule as usize]) {
        (x, y) = (x + right, y + up);
        route += &format!("->({x},{y})");
    }
    route
}

searchbook_common::example!(Corner);
