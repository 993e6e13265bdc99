//! Writes several files so that none changes until all are ready.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use tempfile::TempPath;

use crate::runner::{catch_interrupts, is_interrupted};

/// Each file is drafted in full beside its place. Only then are the drafts renamed.
pub fn all_or_none(files: &[(PathBuf, impl AsRef<[u8]>)]) -> Result<()> {
    catch_interrupts();
    let failure = |path: &Path| format!("cannot write {}", path.display());
    let mut drafts = Vec::new();
    for (path, contents) in files {
        drafts.push((path, draft(path, contents.as_ref()).with_context(|| failure(path))?));
    }
    ensure!(!is_interrupted(), "interrupted");
    for (path, draft) in drafts {
        draft.persist(path).with_context(|| failure(path))?;
    }
    Ok(())
}

/// Fails if a file holds something else, which may be somebody's work.
pub fn spare_others(files: &[(PathBuf, impl AsRef<[u8]>)], remedy: &str) -> Result<()> {
    for (path, contents) in files {
        let is_free = !path.exists() || fs::read(path).is_ok_and(|old| old == contents.as_ref());
        ensure!(is_free, "{} holds something else, so it is kept; {remedy}", path.display());
    }
    Ok(())
}

fn draft(path: &Path, contents: &[u8]) -> Result<TempPath> {
    ensure!(!path.exists() || path.is_file(), "it is not an ordinary file");
    let folder = path.parent().unwrap_or(Path::new(""));
    fs::create_dir_all(folder)?;
    // Made this way, it has ordinary permissions.
    let mut draft = tempfile::Builder::new().make_in(folder, |name| File::create_new(name))?;
    draft.write_all(contents)?;
    Ok(draft.into_temp_path())
}
