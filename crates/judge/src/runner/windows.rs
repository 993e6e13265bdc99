//! A job object does the work of a process group.

use std::process::Command;

use anyhow::Result;
use win32job::{ExtendedLimitInfo, Job};

use super::Limits;

pub fn give_own_group(_: &mut Command) {}

/// Every process started from this one joins its job, and ends when this one does.
pub fn confine_descendants(_: Limits) -> Result<()> {
    let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
    job.assign_current_process()?;
    // Closing the job would end this process too. Windows closes it on exit.
    std::mem::forget(job);
    Ok(())
}

pub fn kill_group(_: u32) {}

pub fn has_adopted_orphans() -> bool {
    false
}
