//! Example 4-8, routes between cities (城市之间道路).
//!
//! **Problem.** List every route from city 1 to city n that visits no city twice, cheapest first.
//!
//! **Idea.** Backtracking finds the routes in the order of their cities; keep them all, and sort
//! them by cost. Never enter a city from which the goal is cut off. For `--first`, see `best.rs`.
//!
//! **Cost.** With no dead ends, at most n steps for each route, and 24 bytes to keep it. Twelve
//! cities that are all linked have 9,864,101 routes.

mod best;
mod ceiling;
mod count;
mod map;
mod routes;
mod table;
mod ways;

use ex4_8::Matrix;
use searchbook_common::{Budget, Listing, Options, Output, Piece, Result, Tracer, bits};

use map::Map;
use routes::{Route, Routes};

// ---- Database ----

struct Search<'a, T> {
    map: &'a Map,
    /// A set of cities is a number: bit i is city i + 1.
    unvisited: u64,
    found: Routes,
    /// Ends, with an error, a search that takes too much time or memory.
    budget: Budget,
    trace: &'a mut T,
}

// ---- Rules ----

impl Map {
    /// The roads out of `city` fall into three sets: those that lead to a visited city, those that
    /// lead to a dead end, and the useful ones.
    #[inline]
    fn classify_exits(&self, city: usize, unvisited: u64, budget: &mut Budget) -> Result<[u64; 3]> {
        let open = self.exits[city] & unvisited;
        // The search came here because there is a way on. So a lone exit needs no test.
        let useful = if city != 0 && open.is_power_of_two() {
            open
        } else {
            budget.spend(2 * self.goal)?;
            self.reaching_goal(open, unvisited)
        };
        Ok([self.exits[city] & !unvisited, open & !useful, useful])
    }
}

const VISITED: &str = "the city is already on the route";
const CUT_OFF: &str = "the goal cannot be reached from there";

// ---- Control strategy ----

impl<T: Tracer> Search<'_, T> {
    /// Goes on from `city`, which is where `route` ends.
    fn walk(&mut self, city: usize, route: Route) -> Result {
        let [visited, cut_off, useful] =
            self.map.classify_exits(city, self.unvisited, &mut self.budget)?;
        self.trace.prune_all(bits(visited).map(step), VISITED);
        self.trace.prune_all(bits(cut_off).map(step), CUT_OFF);
        for next in bits(useful) {
            let further = route.plus_cost(self.map.road(city, next));
            self.trace.push(step(next))?;
            if next == self.map.goal {
                self.trace.solved();
                self.found.keep(further);
            } else {
                let further = self.found.with_city(further, next, &self.budget)?;
                self.unvisited &= !(1 << next); // Try.
                self.walk(next, further)?; // Recurse.
                self.unvisited |= 1 << next; // Undo.
            }
            self.trace.pop();
        }
        Ok(())
    }
}

fn solve(matrix: Matrix, options: &Options, out: &mut Output, trace: &mut impl Tracer) -> Result {
    let map = &Map::new(&matrix);
    if let Some(wanted) = options.first {
        return best::list(map, wanted as usize, Listing::new(options, out), trace);
    }
    let mut budget = Budget::new("--first K finds the K cheapest routes");
    // A recorded trace ends by itself, long before there are too many routes.
    let count = if options.records_trace() { 0 } else { count::routes(map, &mut budget)? };
    if options.count {
        return out.line(count);
    }
    let found = Routes::with_capacity(count);
    let mut search = Search { map, unvisited: map.unvisited_at_start(), found, budget, trace };
    if options.strategy == "table" {
        search.fill_table()?;
    } else {
        search.trace.push(1)?;
        search.walk(0, Route::START)?;
    }
    search.found.print_by_cost(map.goal, Listing::new(options, out))
}

// ---- Output ----

/// Prints one route. `cities` writes those after the first.
#[inline]
fn print(listing: &mut Listing, cost: u64, cities: impl FnOnce(&mut Output)) -> Result {
    listing.answer(|out, number| {
        cities(out.number(number).text(" 1"));
        out.text(" cost=").number(cost);
    })
}

/// A city, as a step of a route.
fn step(city: usize) -> impl std::fmt::Display {
    std::fmt::from_fn(move |f| write!(f, "-->{}", city + 1))
}

/// Every city's step, ready to print.
fn step_pieces(goal: usize) -> Vec<Piece> {
    (0..=goal).map(|city| Piece::new(&step(city).to_string())).collect()
}

searchbook_common::main!(solve);
