//! Solves one input, by the method that the options ask for.

use std::io::{self, BufWriter, Write};
use std::marker::PhantomData;

use crate::trace::{self, Metered, Recorder, Stats, Watcher};
use crate::{Input, Options, Result, TraceFormat, chosen};

/// One of the book's methods. It is given the input as clean text.
type Solve = fn(&str, &mut dyn Write) -> io::Result<()>;

/// What a name given to `--strategy` stands for.
#[derive(Clone, Copy)]
pub enum Method {
    Fast,
    Book(Solve),
    /// A bidirectional search of the book's, with its two sides made to take turns.
    Alternating(Solve),
}

pub struct Program<I> {
    /// Each name that `--strategy` takes besides `fast`, starting with `book`.
    pub strategies: &'static [(&'static str, Method)],
    pub input: PhantomData<I>,
}

impl<I: Input> Program<I> {
    /// Prints the answer, or the count or trace that takes its place.
    pub fn solve(&self, input: &I, options: &Options, sink: &mut dyn Write) -> Result {
        let Some(fast) = I::FAST.filter(|_| !options.asks_for_book()) else {
            return self.solve_by_book(input, options, sink);
        };
        if options.count
            && let Some(count) = (fast.count)(input)?
        {
            return Ok(writeln!(sink, "{count}")?);
        }
        (fast.print)(input, options.first, sink)
    }

    pub fn solve_by_book(&self, input: &I, options: &Options, sink: &mut dyn Write) -> Result {
        let (mut out, mut nowhere) = (BufWriter::with_capacity(1 << 16, sink), io::sink());
        let is_wanted = options.trace.is_none() && !options.count;
        let answer: &mut dyn Write = if is_wanted { &mut out } else { &mut nowhere };
        let (watcher, answers) = self.watch(input, options, answer)?;
        match (watcher, options.trace) {
            (Watcher::Stats(stats), _) => write!(out, "{stats}")?,
            (Watcher::Recorder(record), Some(TraceFormat::Tree)) => record.write_tree(&mut out)?,
            (Watcher::Recorder(record), Some(TraceFormat::Dot)) => record.write_dot(&mut out)?,
            (Watcher::Recorder(record), _) => record.write_json(&mut out)?,
            (Watcher::Nobody, _) if options.count => writeln!(out, "{answers}")?,
            (Watcher::Nobody, _) => {}
        }
        Ok(out.flush()?)
    }

    /// Runs one of the book's methods. Gives its trace, and the number of answers that it found.
    pub fn watch(&self, input: &I, options: &Options, out: impl Write) -> Result<(Watcher, u64)> {
        let mut watcher = match options.trace {
            None => Watcher::Nobody,
            Some(TraceFormat::Stats) => Watcher::Stats(Stats::default()),
            Some(_) => Watcher::Recorder(Recorder::new(I::ABOUT.show)),
        };
        let name = I::strategy(options).unwrap_or("book");
        let (solve, alternates) = match self.strategies.iter().find(|row| row.0 == name) {
            Some((_, Method::Book(solve))) => (solve, false),
            Some((_, Method::Alternating(solve))) => (solve, true),
            _ => panic!("main! has no method of the book's called {name}"),
        };
        let text = input.clean_text();
        chosen::set(options, alternates);
        let search = || solve(&text, &mut Metered(out));
        let answers = trace::watch(&mut watcher, options.first, search)?;
        Ok((watcher, answers))
    }
}
