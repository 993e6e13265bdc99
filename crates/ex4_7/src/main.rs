//! Example 4-7, the knight's routes (马).
//!
//! **Problem.** A knight only jumps to the right. List its routes from (0,0) to the far corner.
//!
//! **Idea.** Backtracking: from each square, try the four jumps in turn. Some squares
//! cannot reach the corner, so find those first (`count.rs`), and never jump to one.
//!
//! **Cost.** With no dead ends, at most x steps for each route.

mod count;

use ex4_7::Corner;
use searchbook_common::{Listing, Options, Output, Piece, Result, Tracer, bits};

use count::Routes;

// ---- Database ----

#[derive(Clone, Copy)]
struct Point {
    x: isize,
    y: isize,
}

/// What the search needs to know about a square, worked out once.
#[derive(Clone, Copy, Default)]
struct Square {
    /// Bit i is set if rule i leads to a square that can reach the corner.
    useful_rules: u8,
    /// `->(x,y)`.
    name: Piece,
}

struct Search<'a, 'sink, T> {
    routes: Routes,
    squares: Vec<Square>,
    /// The route so far, as it will be printed.
    text: [u8; 1024],
    listing: Listing<'a, 'sink>,
    trace: &'a mut T,
}

// ---- Rules ----

const RULES: [(isize, isize); 4] = [(2, 1), (1, 2), (2, -1), (1, -2)];

impl Point {
    fn jump(self, rule: usize) -> Self {
        Self { x: self.x + RULES[rule].0, y: self.y + RULES[rule].1 }
    }
}

impl Square {
    fn new(point: Point, routes: &Routes) -> Self {
        let useful = (0..RULES.len()).filter(|&rule| routes.from(point.jump(rule)) > 0);
        Self {
            useful_rules: useful.map(|rule| 1 << rule).sum(),
            name: Piece::new(&point.to_string()),
        }
    }
}

// ---- Control strategy ----

impl<T: Tracer> Search<'_, '_, T> {
    /// Goes on from `point`, where the route's text is `length` bytes long.
    fn ride(&mut self, point: Point, length: usize) -> Result {
        let useful = self.squares[self.routes.index(point)].useful_rules;
        let useless = bits(!useful & 0b1111).map(|rule| point.jump(rule));
        self.trace.prune_all(useless, "it is off the board, or cannot reach the corner");
        for rule in bits(useful) {
            let next = point.jump(rule);
            let square = &self.squares[self.routes.index(next)];
            let longer = square.name.write_into(&mut self.text, length); // Try: the text is the route.
            self.trace.push(next)?;
            // No dead ends are entered, so only the corner has no way on.
            if square.useful_rules == 0 {
                self.print(longer)?;
            } else {
                self.ride(next, longer)?; // Recurse.
            }
            self.trace.pop(); // Nothing to undo: the next jump is written over this one.
        }
        Ok(())
    }
}

fn solve(corner: Corner, options: &Options, out: &mut Output, trace: &mut impl Tracer) -> Result {
    let (start, routes) = (Point { x: 0, y: 0 }, Routes::to(corner));
    if options.count {
        return out.line(routes.from(start));
    }
    Listing::check_length(options, || routes.from(start))?;
    let squares = routes.points().map(|point| Square::new(point, &routes)).collect();
    let listing = Listing::new(options, out);
    let mut search = Search { routes, squares, text: [0; 1024], listing, trace };
    let length = Piece::new("(0,0)").write_into(&mut search.text, 0);
    search.trace.push("(0,0)")?;
    search.ride(start, length)?;
    search.listing.finish()
}

// ---- Output ----

impl<T: Tracer> Search<'_, '_, T> {
    fn print(&mut self, length: usize) -> Result {
        self.trace.solved();
        self.listing.answer(|out, number| {
            out.text(&self.text[..length]).padded(number, 5);
        })
    }
}

/// A point, as a step of a route.
impl std::fmt::Display for Point {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "->({},{})", self.x, self.y)
    }
}

searchbook_common::main!(solve);
