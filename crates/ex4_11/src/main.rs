//! Example 4-11, the rooms of a floor plan (房间问题).
//!
//! **Problem.** Count the rooms, measure the largest, and find the wall whose removal makes the
//! largest room.
//!
//! **Idea.** Flood fill. Take a cell that is in no room yet, and search breadth-first from it: all
//! that the search reaches is one room. Then try each wall between two rooms (`wall.rs`).
//! The default, `runs.rs`, finds the same rooms faster.
//!
//! **Cost.** Every cell joins the queue once.

mod runs;
mod wall;

use std::collections::VecDeque;

use ex4_11::{EAST, NORTH, Plan, SOUTH, WEST};
use searchbook_common::{Options, Output, Result, Tracer};

// ---- Database ----

const NO_ROOM: u32 = u32::MAX;

/// Cells are numbered by rows, and rooms from 0.
struct Rooms {
    room_of: Vec<u32>,
    areas: Vec<u32>,
    /// No path is wanted here, so the queue can forget a cell once it is expanded.
    queue: VecDeque<usize>,
}

// ---- Rules ----

/// Each side of a cell, and the cell beyond it. Off the plan that is nonsense, but behind a wall.
fn neighbours(cell: usize, columns: usize) -> [(u8, usize); 4] {
    [
        (WEST, cell.wrapping_sub(1)),
        (NORTH, cell.wrapping_sub(columns)),
        (EAST, cell + 1),
        (SOUTH, cell + columns),
    ]
}

// ---- Control strategy ----

impl Rooms {
    fn flood(&mut self, plan: &Plan, start: usize, trace: &mut impl Tracer) -> Result {
        let room = self.areas.len() as u32;
        let mut area = 0;
        self.room_of[start] = room;
        self.queue.push_back(start);
        trace.root(plan.name(start))?;
        while let Some(cell) = self.queue.pop_front() {
            trace.expand(area); // The cells before this one are its place in the queue.
            area += 1;
            for (side, next) in neighbours(cell, plan.columns) {
                if plan.walls[cell] & side != 0 {
                    trace.reject(plan.name(cell), wall_on(side));
                } else if self.room_of[next] != NO_ROOM {
                    trace.reject(plan.name(next), "already in the room");
                } else {
                    self.room_of[next] = room;
                    self.queue.push_back(next);
                    trace.child(plan.name(next))?;
                }
            }
        }
        trace.answer(0);
        self.areas.push(area as u32);
        Ok(())
    }
}

fn solve(plan: Plan, options: &Options, out: &mut Output, trace: &mut impl Tracer) -> Result {
    // Runs have no tree to show, so a trace uses the book's search.
    if options.strategy != "bfs" && options.trace.is_none() {
        return runs::solve(&plan, options, out);
    }
    let room_of = vec![NO_ROOM; plan.walls.len()];
    let mut rooms = Rooms { room_of, areas: Vec::new(), queue: VecDeque::new() };
    for cell in 0..plan.walls.len() {
        if rooms.room_of[cell] == NO_ROOM {
            rooms.flood(&plan, cell, trace)?;
        }
    }
    if options.count {
        return out.line(rooms.areas.len());
    }
    print(&plan, &rooms.areas, rooms.room_of.iter().copied(), out)
}

// ---- Output ----

fn print(plan: &Plan, areas: &[u32], rooms: impl Iterator<Item = u32>, out: &mut Output) -> Result {
    out.line(areas.len())?;
    out.line(areas.iter().max().expect("a plan has a room"))?;
    match wall::best(plan, areas, rooms) {
        Some([first, second]) => {
            out.line(format_args!("{}{}", plan.name(first), plan.name(second)))
        }
        None => out.line("none"),
    }
}

fn wall_on(side: u8) -> &'static str {
    match side {
        WEST => "a wall to the west",
        NORTH => "a wall to the north",
        EAST => "a wall to the east",
        _ => "a wall to the south",
    }
}

searchbook_common::main!(solve);
