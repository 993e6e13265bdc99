//! The 8-puzzle from both ends (广度优先双向搜索).
//!
//! **Problem.** Slide tiles into the blank, and get from one board to another in the fewest moves.
//!
//! **Idea.** Run two breadth-first searches, one from the start and one from the goal, until they
//! hold the same board. Each takes a whole level at a time, so the first meeting is a shortest path.
//!
//! **Cost.** Two searches of half the depth: about 20,000 boards at worst, in place of 181,440.

use std::ops::Range;

use bidir_8puzzle::Boards;
use searchbook_board::Direction::{self, Down, Left, Right, Up};
use searchbook_board::{Board, Puzzle};
use searchbook_common::{BitSet, Options, Output, Queue, Result, Side, Tracer};

// ---- Database ----

/// One of the two searches.
struct Half {
    side: Side,
    queue: Queue<Board>,
    seen: BitSet,
    /// The places in the queue of each level that has been expanded.
    levels: Vec<Range<usize>>,
}

impl Half {
    fn new(side: Side, root: Board, trace: &mut impl Tracer) -> Result<Self> {
        let mut seen = BitSet::new(Board::REACHABLE);
        seen.insert(root.key());
        trace.switch(side);
        trace.root(root)?;
        Ok(Self { side, queue: Queue::new(root, 4096), seen, levels: Vec::new() })
    }

    fn place_of(&self, board: Board, mut level: Range<usize>) -> Option<usize> {
        level.find(|&place| self.queue[place] == board)
    }
}

// ---- Rules ----

/// Every move can be taken back, so the same rules serve in both directions.
const RULES: [Direction; 4] = [Up, Left, Right, Down];

// ---- Control strategy ----

impl Half {
    fn expand_level(&mut self, trace: &mut impl Tracer) -> Result {
        trace.switch(self.side);
        self.levels.push(self.queue.waiting());
        for _ in self.queue.waiting() {
            let (place, board) = self.queue.pop().expect("the node is waiting");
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
            }
        }
        Ok(())
    }
}

fn solve(boards: Boards, options: &Options, out: &mut Output, trace: &mut impl Tracer) -> Result {
    let Boards(Puzzle { start, goal }) = boards;
    let mut forward = Half::new(Side::Forward, start, trace)?;
    let mut backward = Half::new(Side::Backward, goal, trace)?;
    if !start.can_reach(goal) {
        trace.reject(start, "the start has the other parity");
        return out.line("No answer");
    }
    let meeting = loop {
        // The queue is in the order of the rules, so the first meeting has the first path.
        let is_meeting = |&place: &usize| backward.seen.contains(forward.queue[place].key());
        if let Some(place) = forward.queue.waiting().find(is_meeting) {
            break place;
        }
        let goes_forward = match &*options.strategy {
            "alternate" => forward.levels.len() == backward.levels.len(),
            _ => forward.queue.waiting().len() <= backward.queue.waiting().len(),
        };
        let half = if goes_forward { &mut forward } else { &mut backward };
        half.expand_level(trace)?;
    };
    let path = join(&forward, meeting, &backward, trace);
    if options.count { out.line(path.len() - 1) } else { print(&path, out) }
}

/// The path from the start to the meeting, and on to the goal. The backward parents would give a
/// shortest path too, but not always the first; so take the first rule that goes down a level.
fn join(forward: &Half, meeting: usize, backward: &Half, trace: &mut impl Tracer) -> Vec<Board> {
    let mut path = forward.queue.path_to(meeting);
    let mut place =
        backward.place_of(forward.queue[meeting], backward.queue.waiting()).expect("they met");
    trace.meet(meeting, place);
    for level in backward.levels.iter().rev() {
        let board = backward.queue[place];
        let closer =
            |&direction: &Direction| backward.place_of(board.slide(direction), level.clone());
        place = RULES.iter().find_map(closer).expect("its parent is on this level");
        trace.follow(place);
        path.push(backward.queue[place]);
    }
    trace.switch(Side::Forward);
    trace.answer(meeting);
    path
}

// ---- Output ----

fn print(path: &[Board], out: &mut Output) -> Result {
    out.line(format_args!("step={}", path.len() - 1))?;
    path.iter().try_for_each(|board| out.line(board))
}

searchbook_common::main!(solve);
