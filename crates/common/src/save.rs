//! Writes a `.out` file so that it appears whole or not at all, and nobody's work is lost.

use std::fs::{self, File};
use std::io::{self, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use crate::{Cause, Result, Stop};

/// The half-written file, for Ctrl-C to remove.
static DRAFT: Mutex<Option<PathBuf>> = Mutex::new(None);

/// `a.in` gives `a.out`; any other name gets `.out` added.
pub fn answer_path(input: &Path) -> PathBuf {
    if input.extension().is_some_and(|extension| extension == "in") {
        return input.with_extension("out");
    }
    let mut name = input.as_os_str().to_owned();
    name.push(".out");
    name.into()
}

/// Saves what `write` writes. An existing file is only compared with it, unless `may_replace`, and
/// is never replaced if it is one of the `inputs`, whose paths are canonical.
pub fn save(
    path: &Path,
    may_replace: bool,
    inputs: &[PathBuf],
    write: impl FnOnce(&mut dyn Write) -> Result,
) -> Result {
    let refuse = |why| Err(Stop::new(Cause::File, why));
    let Ok(existing) = fs::canonicalize(path) else { return replace(path, write) };
    if !existing.is_file() {
        refuse("it is not an ordinary file")
    } else if inputs.contains(&existing) {
        refuse("it is also an input, so it is kept")
    } else if may_replace {
        replace(&existing, write)
    } else {
        let mut old = Comparison(BufReader::new(File::open(existing)?));
        write(&mut old)?;
        if old.0.read(&mut [0])? == 0 { Ok(()) } else { refuse(DIFFERS) }
    }
}

/// Writes a draft beside `path`, and renames it once it is complete.
fn replace(path: &Path, write: impl FnOnce(&mut dyn Write) -> Result) -> Result {
    // This fails, harmlessly, if there is a handler already or the signals are being ignored.
    _ = ctrlc::try_set_handler(|| {
        let draft = DRAFT.lock().unwrap();
        _ = draft.as_ref().map(fs::remove_file);
        std::process::exit(130);
    });
    let mut draft = {
        let mut registered = DRAFT.lock().unwrap();
        let folder = path.parent().unwrap_or(Path::new(""));
        let draft = tempfile::Builder::new().make_in(folder, |name| File::create_new(name))?;
        *registered = Some(draft.path().to_owned());
        draft
    };
    write(draft.as_file_mut())?;
    let _not_interrupted = DRAFT.lock().unwrap();
    draft.persist(path).map_err(|failure| failure.error)?;
    Ok(())
}

const DIFFERS: &str = "it holds a different answer, so it is kept; --force replaces it";

/// Takes what is written only as long as an old file says the same.
struct Comparison(BufReader<File>);

impl Write for Comparison {
    fn write(&mut self, new: &[u8]) -> io::Result<usize> {
        let mut old = Vec::with_capacity(new.len());
        self.0.by_ref().take(new.len() as u64).read_to_end(&mut old)?;
        if old == new { Ok(new.len()) } else { Err(io::Error::other(DIFFERS)) }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
