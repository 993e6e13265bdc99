//! `--strategy table`, the book's second depth-first algorithm. Every node stays in a table, with
//! its parent. A stack, OPEN, holds the nodes that are still to be expanded; the newest comes off
//! first, and that is what makes the search depth-first.

use std::fmt::{self, Display};

use searchbook_common::{Result, Tracer, bits};

use crate::routes::Route;
use crate::{CUT_OFF, Search, VISITED, step};

struct Node {
    city: u8,
    parent: u32,
}

impl<T: Tracer> Search<'_, T> {
    pub fn fill_table(&mut self) -> Result {
        let mut table = vec![Node { city: 0, parent: 0 }];
        let mut open = vec![(0, self.unvisited, Route::START)];
        self.trace.root(1)?;
        while let Some((place, unvisited, route)) = open.pop() {
            let city = usize::from(table[place].city);
            self.trace.expand(place);
            if city == self.map.goal {
                self.trace.answer(place);
                self.found.keep(route);
                continue;
            }
            self.budget.hold(size_of_val(&*table) + self.found.bytes())?;
            let [visited, cut_off, useful] =
                self.map.classify_exits(city, unvisited, &mut self.budget)?;
            for (cities, why) in [(visited, VISITED), (cut_off, CUT_OFF)] {
                bits(cities).for_each(|next| self.trace.reject(route_to(&table, place, next), why));
            }
            let older = open.len();
            for next in bits(useful) {
                let mut further = route.plus_cost(self.map.road(city, next));
                if next != self.map.goal {
                    further = self.found.with_city(further, next, &self.budget)?;
                }
                self.trace.child(route_to(&table, place, next))?;
                open.push((table.len(), unvisited & !(1 << next), further));
                table.push(Node { city: next as u8, parent: place as u32 });
            }
            open[older..].reverse(); // So that the lowest city comes off first.
        }
        Ok(())
    }
}

/// The route of the node at `place`, read back through its parents, and then `next`.
fn route_to(table: &[Node], place: usize, next: usize) -> impl Display {
    fn write(table: &[Node], place: usize, next: usize, f: &mut fmt::Formatter) -> fmt::Result {
        match &table[place] {
            _ if place == 0 => write!(f, "1")?,
            node => write(table, node.parent as usize, node.city.into(), f)?,
        }
        write!(f, "{}", step(next))
    }
    fmt::from_fn(move |f| write(table, place, next, f))
}
