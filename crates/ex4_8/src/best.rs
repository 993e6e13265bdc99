//! `--first K`: the book's "keep the best so far", which works where there are far too many routes
//! to list.
//!
//! Keep the K best routes found. A partial route has a *bound*: its cost so far, plus the shortest
//! way on through unvisited cities. No route that begins so can cost less. If even the bound is
//! worse than all K, turn back. Trying the lowest bound first finds good routes early.

use std::collections::BinaryHeap;

use searchbook_common::{Budget, Listing, Piece, Result, Tracer, bits};

use crate::map::Map;
use crate::ways::Ways;
use crate::{CUT_OFF, VISITED, print, step};

struct Search<'a, T> {
    map: &'a Map,
    wanted: usize,
    /// The cities after the first.
    route: Vec<u8>,
    /// Costs and routes, with the worst on top.
    best: BinaryHeap<(u64, Vec<u8>)>,
    budget: Budget,
    trace: &'a mut T,
}

impl<T: Tracer> Search<'_, T> {
    fn walk(&mut self, city: usize, cost: u64, ways: &Ways) -> Result {
        let exits = self.map.exits[city];
        self.budget.spend(100 + 3 * ways.work)?;
        for next in bits(exits & !ways.open).filter(|_| T::ON) {
            let is_visited = next == 0 || self.route.contains(&(next as u8));
            self.trace.prune(step(next), if is_visited { VISITED } else { CUT_OFF });
        }
        let bound = |next: usize| cost + self.map.road(city, next) + ways.length[next];
        let mut untried = exits & ways.open;
        while let Some((bound, next)) = bits(untried).map(|next| (bound(next), next)).min() {
            self.budget.spend(200)?;
            self.route.push(next as u8); // Try.
            if self.is_hopeless(bound) {
                self.route.pop();
                self.trace.prune_all(bits(untried).map(step), "it cannot beat the routes kept");
                break;
            }
            self.trace.push(step(next))?;
            if next == self.map.goal {
                self.trace.solved();
                self.keep(bound);
            } else {
                self.walk(next, bound - ways.length[next], &ways.without(self.map, next))?; // Recurse.
            }
            self.route.pop(); // Undo.
            self.trace.pop();
            untried &= !(1 << next);
        }
        Ok(())
    }

    fn is_hopeless(&self, bound: u64) -> bool {
        let worst = self.best.peek().filter(|_| self.best.len() == self.wanted);
        worst.is_some_and(|(cost, route)| (bound, &self.route) > (*cost, route))
    }

    fn keep(&mut self, cost: u64) {
        if self.best.len() == self.wanted {
            self.best.pop();
        }
        self.best.push((cost, self.route.clone()));
    }
}

pub fn list(map: &Map, wanted: usize, mut listing: Listing, trace: &mut impl Tracer) -> Result {
    let budget = Budget::new("try a smaller K");
    let mut search =
        Search { map, wanted, route: Vec::new(), best: BinaryHeap::new(), budget, trace };
    search.trace.push(1)?;
    search.walk(0, 0, &Ways::at_start(map))?;
    let names: Vec<_> = (0..=map.goal).map(|city| Piece::new(&step(city).to_string())).collect();
    for (cost, route) in search.best.into_sorted_vec() {
        print(&mut listing, cost, |out| {
            out.pieces(route.iter().map(|&city| &names[usize::from(city)]));
        })?;
    }
    listing.finish()
}
