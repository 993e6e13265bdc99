//! A teacher's own copies of the book's listings.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use encoding_rs::Encoding;
use searchbook_common::note;

use crate::catalog::LESSONS;
use crate::sources::File;

/// The listings of each lesson, by its name.
#[derive(Default)]
pub struct Originals(BTreeMap<&'static str, Vec<File>>);

impl Originals {
    /// Names match in any case, since copies from DOS are in capitals.
    pub fn read(folder: &Path, encoding: &'static Encoding) -> Result<Self> {
        let mut owners = BTreeMap::new();
        for lesson in LESSONS {
            for stem in
                lesson.table()?.originals.iter().map(|stem| &**stem).chain([lesson.about.name])
            {
                owners.insert(format!("{stem}.pas"), lesson.about.name);
            }
        }
        let mut paths = fs::read_dir(folder)
            .and_then(|entries| {
                entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>, _>>()
            })
            .with_context(|| format!("cannot read {}", folder.display()))?;
        paths.sort_by_key(|path| path.as_os_str().to_ascii_lowercase());
        let mut originals = Self::default();
        for path in paths {
            let name = path.file_name().unwrap_or_default().display().to_string();
            if let Some(&lesson) = owners.get(&name.to_lowercase()) {
                let text = decode(&path, encoding)?;
                originals.0.entry(lesson).or_default().push(File { name, text });
            } else if name.to_lowercase().ends_with(".pas") {
                note(format_args!("{}: no lesson has a listing of this name", path.display()));
            }
        }
        ensure!(
            !originals.0.is_empty(),
            "{} holds none of the book's listings, such as ex4_1.pas or num8.pas",
            folder.display()
        );
        Ok(originals)
    }

    pub fn of(&self, lesson: &str) -> &[File] {
        self.0.get(lesson).map_or(&[], Vec::as_slice)
    }
}

fn decode(path: &Path, encoding: &'static Encoding) -> Result<String> {
    let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    let (text, encoding, is_damaged) = encoding.decode(&bytes);
    ensure!(
        !is_damaged,
        "{} is not {} text; say how it was saved, such as --encoding gb18030 for Chinese Windows",
        path.display(),
        encoding.name()
    );
    Ok(text.into())
}

#[cfg(test)]
mod tests {
    use encoding_rs::{GB18030, UTF_8};

    use super::*;

    fn read(files: &[(&str, &[u8])], encoding: &'static Encoding) -> Result<Originals> {
        let folder = tempfile::tempdir()?;
        files.iter().try_for_each(|(name, bytes)| fs::write(folder.path().join(name), bytes))?;
        Originals::read(folder.path(), encoding)
    }

    #[test]
    fn listings_are_found_under_the_names_that_the_book_gives_them() {
        let files: [(_, &[u8]); 3] = [("NUM8.PAS", b""), ("ex4_4_1.pas", b""), ("ex4_4.pas", b"")];
        let originals = read(&files, UTF_8).unwrap();
        let names =
            |lesson| originals.of(lesson).iter().map(|file| &*file.name).collect::<Vec<_>>();
        assert_eq!(names("bidir_8puzzle"), ["NUM8.PAS"]);
        assert_eq!(names("ex4_4"), ["ex4_4.pas", "ex4_4_1.pas"]);
        assert!(names("ex4_1").is_empty());
    }

    #[test]
    fn another_encoding_has_to_be_named() {
        let files = [("ex4_4.pas", &*GB18030.encode("{分书}").0)];
        assert_eq!(read(&files, GB18030).unwrap().of("ex4_4")[0].text, "{分书}");
        assert!(read(&files, UTF_8).err().unwrap().to_string().contains("--encoding gb18030"));
    }

    #[test]
    fn a_folder_without_listings_is_an_error() {
        assert!(read(&[("notes.txt", b"")], UTF_8).is_err());
    }
}
