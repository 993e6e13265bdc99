//! The processes that descend from this one, as they run.

use std::time::{Duration, Instant};

use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessesToUpdate, System};

/// Looking for new members means reading every process on the computer, so it is done less often.
const LOOKS_PER_CENSUS: u32 = 5;

#[derive(Default)]
pub struct Family {
    /// The most processor time that the living members have had between them.
    pub time: Duration,
    /// The most that any one member has held.
    pub memory: u64,
    /// The last reading of their processor time that differed from the one before, and when.
    last_change: Option<(u64, Instant)>,
    members: Vec<Pid>,
    /// Made when first needed: most programs end before that.
    system: Option<System>,
    looks: u32,
}

impl Family {
    pub fn measure(&mut self) {
        if self.looks.is_multiple_of(LOOKS_PER_CENSUS) {
            self.take_census();
        }
        self.looks += 1;
        let system = self.system.get_or_insert_with(System::new);
        let details = ProcessRefreshKind::nothing().without_tasks().with_cpu().with_memory();
        system.refresh_processes_specifics(ProcessesToUpdate::Some(&self.members), true, details);
        let milliseconds = self.processes().map(Process::accumulated_cpu_time).sum();
        if self.last_change.is_none_or(|(reading, _)| reading != milliseconds) {
            self.last_change = Some((milliseconds, Instant::now()));
        }
        self.time = self.time.max(Duration::from_millis(milliseconds));
        self.memory = self.processes().map(Process::memory).fold(self.memory, u64::max);
    }

    pub fn idle_time(&self) -> Duration {
        self.last_change.map_or(Duration::ZERO, |(_, when)| when.elapsed())
    }

    /// Says whether any could be killed.
    pub fn kill(&mut self) -> bool {
        self.take_census();
        self.processes().filter(|process| process.kill()).count() > 0
    }

    fn processes(&self) -> impl Iterator<Item = &Process> {
        self.members.iter().filter_map(|&id| self.system.as_ref()?.process(id))
    }

    fn take_census(&mut self) {
        let system = self.system.get_or_insert_with(System::new);
        let details = ProcessRefreshKind::nothing().without_tasks();
        system.refresh_processes_specifics(ProcessesToUpdate::All, true, details);
        self.members.clear();
        let mut parents = Vec::from_iter(system.process(Pid::from_u32(std::process::id())));
        while let Some(parent) = parents.pop() {
            for child in system.processes().values() {
                // On Windows an older process may name a dead parent whose number is in use again.
                let is_child = child.parent() == Some(parent.pid())
                    && child.start_time() >= parent.start_time();
                if is_child && !self.members.contains(&child.pid()) {
                    self.members.push(child.pid());
                    parents.push(child);
                }
            }
        }
    }
}
