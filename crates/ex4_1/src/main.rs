//! Example 4-1, the 8-puzzle (八数码难题).
//!
//! **Problem.** Slide tiles into the blank, and get from one board to another in the fewest moves.
//!
//! **Idea.** Breadth-first search. Make every board that is one move away, then every board that
//! is two moves away, and so on. The first time the goal appears, no shorter way can exist.
//!
//! **Cost.** At most 181,440 boards, with four rules each.

use ex4_1::Boards;
use searchbook_board::Direction::{self, Down, Left, Right, Up};
use searchbook_board::{Board, Puzzle};
use searchbook_common::{BitSet, Options, Output, Queue, Result, Tracer};

// ---- Database ----

struct Search {
    queue: Queue<Board>,
    /// One bit a board. The book looks through the whole queue instead.
    seen: BitSet,
}

impl Search {
    fn new(start: Board) -> Self {
        let mut seen = BitSet::new(Board::REACHABLE);
        seen.insert(start.key());
        Self { queue: Queue::new(start, Board::REACHABLE), seen }
    }
}

// ---- Rules ----

/// It is simpler to move the one blank than the tiles around it.
const RULES: [Direction; 4] = [Up, Down, Left, Right];

// ---- Control strategy ----

impl Search {
    /// Gives the place of the goal in the queue.
    fn find(&mut self, goal: Board, trace: &mut impl Tracer) -> Result<Option<usize>> {
        while let Some((place, board)) = self.queue.pop() {
            trace.expand(place);
            for direction in RULES {
                let child = board.slide(direction); // At an edge, this is `board` again.
                let is_new = self.seen.insert(child.key());
                self.queue.push_if(is_new, child); // The `if` below only tells the trace.
                if is_new {
                    trace.child(child)?;
                } else if child == board {
                    trace.reject(child, "the blank is at the edge");
                } else {
                    trace.reject(child, "seen before");
                }
                if child == goal {
                    return Ok(Some(self.queue.newest()));
                }
            }
        }
        Ok(None)
    }
}

fn solve(boards: Boards, options: &Options, out: &mut Output, trace: &mut impl Tracer) -> Result {
    let Boards(Puzzle { start, goal }) = boards;
    let mut search = Search::new(start);
    trace.root(start)?;
    let found = if start == goal {
        Some(0)
    } else if start.can_reach(goal) {
        search.find(goal, trace)?
    } else {
        trace.reject(goal, "the goal has the other parity");
        None
    };
    let Some(place) = found else { return out.line("No solution!") };
    trace.answer(place);
    let path = search.queue.path_to(place);
    if options.count { out.line(path.len() - 1) } else { print(&path, out) }
}

// ---- Output ----

fn print(path: &[Board], out: &mut Output) -> Result {
    for board in path {
        for row in board.cells().chunks(3) {
            for &tile in row {
                out.padded(tile.into(), 3);
            }
            out.end_line()?;
        }
        out.end_line()?;
    }
    Ok(())
}

searchbook_common::main!(solve);
