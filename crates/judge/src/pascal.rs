//! Compiles a Pascal program with Free Pascal.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use tempfile::TempDir;

use crate::cases::read;
use crate::runner::scratch;
use crate::show::passage;

/// The program lasts as long as this does.
pub struct Compiled {
    pub path: PathBuf,
    _folder: TempDir,
}

/// Works on a copy, so that nothing is left beside the source and its name does not matter.
pub fn compile(source: &Path, flags: &[&str]) -> Result<Compiled> {
    let folder = scratch()?;
    fs::write(folder.path().join("listing.pas"), read(source)?)?;
    let home = std::path::absolute(source)?.with_file_name("");
    let search_home =
        ["-Fi", "-Fu"].map(|flag| OsString::from_iter([flag.as_ref(), home.as_os_str()]));
    let fpc = which::which("fpc").ok().context("cannot find fpc on PATH; install Free Pascal")?;
    let mut command = Command::new(fpc);
    command.current_dir(&folder).args(flags).args(search_home);
    let output = command.args(["-O2", "-FU.", "-l-", "-v0", "-ve", "listing.pas"]).output()?;
    let name = source.file_name().unwrap_or_default().to_string_lossy();
    let messages = [&output.stdout, &output.stderr].map(|text| String::from_utf8_lossy(text));
    let messages = passage(&messages.iter().join("").replace("listing.pas", &name), 1);
    ensure!(
        output.status.success(),
        "{} does not compile:\n{}",
        source.display(),
        messages.trim_end()
    );
    let path = folder.path().join(format!("listing{}", env::consts::EXE_SUFFIX));
    Ok(Compiled { path: std::path::absolute(path)?, _folder: folder })
}
