//! Shares the frames among the processor's cores.

use crate::{frame, lanes::Width, search::Pool};
use std::sync::{
    Mutex,
    atomic::{AtomicUsize, Ordering},
};
use std::thread;

/// A thread is worth starting for this many frames.
const FRAMES_PER_THREAD: usize = 300;

pub fn count(n: usize, width: Width, progress: &(dyn Fn(usize, usize) + Sync)) -> u64 {
    let frames = frame::up_to_symmetry(n);
    let taken = AtomicUsize::new(0);
    let done = Mutex::new(0);
    let work = || {
        let mut pools: Vec<_> = (0..n).map(|_| Pool::new()).collect();
        let mut solutions = 0;
        while let Some(frame) = frames.get(taken.fetch_add(1, Ordering::Relaxed)) {
            solutions += frame.copies() * width.search(&frame.open_rows(), &mut pools);
            let mut done = done.lock().unwrap();
            *done += 1;
            progress(*done, frames.len());
        }
        solutions
    };
    let useful = frames.len() / FRAMES_PER_THREAD;
    if useful < 2 {
        return work();
    }
    let cores = thread::available_parallelism().map_or(1, usize::from);
    thread::scope(|scope| {
        let helpers: Vec<_> = (1..cores.min(useful))
            .map_while(|_| thread::Builder::new().spawn_scoped(scope, work).ok())
            .collect();
        work()
            + helpers
                .into_iter()
                .map(|helper| helper.join().unwrap())
                .sum::<u64>()
    })
}
