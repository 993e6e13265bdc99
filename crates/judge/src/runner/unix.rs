//! Process groups and resource limits.

use std::os::unix::process::CommandExt;
use std::process::Command;

use anyhow::Result;
use nix::sys::resource::{Resource, getrlimit, rlim_t, setrlimit};
use nix::sys::signal::{Signal, killpg};
use nix::sys::wait::{WaitPidFlag, WaitStatus, waitpid};
use nix::unistd::Pid;

use super::Limits;

pub fn give_own_group(command: &mut Command) {
    command.process_group(0);
}

/// Sets what every process started from this one inherits.
pub fn confine_descendants(limits: Limits) -> Result<()> {
    // As on contest judges, the stack may take all the memory that is allowed. macOS allows less.
    let wanted = [
        (Resource::RLIMIT_STACK, limits.memory),
        (Resource::RLIMIT_FSIZE, limits.output + 1),
        (Resource::RLIMIT_CORE, 0),
    ];
    for (resource, limit) in wanted {
        let (_, most) = getrlimit(resource)?;
        // If the system refuses one, the supervisor's watch still holds the program to the limits.
        _ = setrlimit(resource, most.min(limit as rlim_t), most);
    }
    // A process that leaves the group and loses its parent then becomes this one's child.
    #[cfg(target_os = "linux")]
    nix::sys::prctl::set_child_subreaper(true)?;
    Ok(())
}

pub fn kill_group(leader: u32) {
    // Usually the group is empty by now.
    _ = killpg(Pid::from_raw(leader as i32), Signal::SIGKILL);
}

/// Clears away dead children, and says whether any living ones remain.
pub fn has_adopted_orphans() -> bool {
    loop {
        match waitpid(None, Some(WaitPidFlag::WNOHANG)) {
            Ok(WaitStatus::StillAlive) => return true,
            Ok(_) => {}
            Err(_) => return false,
        }
    }
}
