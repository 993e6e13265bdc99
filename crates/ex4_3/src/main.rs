//! Example 4-3, blocks of stamps (四联票).
//!
//! **Problem.** Draw every shape of n joined stamps that can be torn from a sheet.
//!
//! **Idea.** Grow them level by level. Attach one more stamp to every block of k stamps, in every
//! possible way, and drop the repeats: what is left are the blocks of k + 1.
//!
//! **Cost.** About four times more blocks on each level: 7,204,874 of 14 stamps. `--count` makes
//! none of them; see the crate `searchbook-polyominoes`.

mod shape;

use ex4_3::Stamps;
use searchbook_common::{FastSet, Listing, Options, Output, Result, Tracer};

use shape::{Shape, Sheet};

// ---- Database ----

/// Every block so far, in the order of growth, so that each level follows the one before.
struct Blocks {
    shapes: Vec<Shape>,
    /// The level being grown. A shape has no position, so a repeat is simply an equal value.
    known: FastSet<Shape>,
}

// ---- Rules ----

/// A new stamp goes on the left of an old one, on its right, above it or below it.
fn beside(stamp: u8) -> [u8; 4] {
    [stamp - 1, stamp + 1, stamp - Sheet::WIDTH, stamp + Sheet::WIDTH]
}

/// Applies the rules to each stamp in turn, by rows.
fn attach_everywhere(shape: Shape, children: &mut Vec<Shape>) {
    let sheet = Sheet::new(shape);
    children.clear();
    for cell in sheet.empty_cells(beside) {
        children.push(sheet.with_stamp(cell));
    }
}

// ---- Control strategy ----

fn grow(stamps: usize, listing: &mut Listing, trace: &mut impl Tracer) -> Result {
    let mut blocks = Blocks { shapes: vec![Shape::ONE_STAMP], known: FastSet::default() };
    trace.root(Shape::ONE_STAMP)?;
    if stamps == 1 {
        trace.answer(0);
        return print(Shape::ONE_STAMP, listing);
    }
    let mut level = 0..1;
    let mut children = Vec::new();
    for size in 2..=stamps {
        blocks.known = FastSet::with_capacity_and_hasher(4 * level.len(), Default::default());
        for place in level.clone() {
            trace.expand(place);
            attach_everywhere(blocks.shapes[place], &mut children);
            for &child in &children {
                if !blocks.known.insert(child) {
                    trace.reject(child, "seen before");
                    continue;
                }
                blocks.shapes.push(child);
                trace.child(child)?;
                if size == stamps {
                    trace.answer(blocks.shapes.len() - 1);
                    print(child, listing)?;
                }
            }
        }
        level = level.end..blocks.shapes.len();
    }
    Ok(())
}

fn solve(
    Stamps(stamps): Stamps,
    options: &Options,
    out: &mut Output,
    trace: &mut impl Tracer,
) -> Result {
    if options.count {
        return out.line(searchbook_polyominoes::count(stamps));
    }
    grow(stamps, &mut Listing::new(options, out), trace)
}

// ---- Output ----

fn print(shape: Shape, listing: &mut Listing) -> Result {
    listing.picture(&[b'.'; 70][..shape.picture_length()], |dots| shape.draw(dots))
}

searchbook_common::main!(solve);
