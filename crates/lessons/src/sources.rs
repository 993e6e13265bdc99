//! Reads a lesson's source files: each of the book's methods, in Rust and in Pascal.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use searchbook_language::Message;

use crate::calls::calls;
use crate::comments::Translations;
use crate::lesson::{Lesson, read_if_there};

pub struct File {
    pub name: String,
    pub text: String,
}

/// One of the book's methods.
pub struct Method {
    /// The Rust file's name without `.rs`. For a further method, this is also its `--strategy`.
    pub name: String,
    /// Only a further method has a title.
    pub title: Option<Message>,
    pub rust: File,
    /// Empty if the method has no Pascal.
    pub pascal: File,
}

pub struct Sources {
    /// main.rs with the companion, and then the further methods.
    pub methods: Vec<Method>,
    pub translations: Translations,
}

impl File {
    /// A missing file is read as an empty one, since a new example may lack it.
    pub fn read(path: &Path) -> Result<Self> {
        let name = path.file_name().unwrap_or_default().display().to_string();
        Ok(Self { name, text: read_if_there(path)?.unwrap_or_default() })
    }

    /// In lower case, and without the dot.
    pub fn extension(&self) -> String {
        Path::new(&self.name).extension().unwrap_or_default().display().to_string().to_lowercase()
    }
}

/// The Rust files directly in a folder, with mod.rs first. A file of tests is left out.
pub fn rust_files(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut paths = files_in(folder)?;
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "rs"));
    paths.retain(|path| !path.ends_with("tests.rs"));
    paths.sort_by_key(|path| !path.ends_with("mod.rs"));
    Ok(paths)
}

/// In the order of their names, whether in capitals or not.
pub fn files_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut paths = fs::read_dir(folder)
        .and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>, _>>())
        .with_context(|| format!("cannot read {}", folder.display()))?;
    paths.sort_by_key(|path| path.as_os_str().to_ascii_lowercase());
    Ok(paths)
}

impl Sources {
    /// A strategy is a further method if it has a file of its own, such as `src/stack.rs`. Its
    /// Pascal is then `NAME_stack.pas`.
    pub fn read(Lesson { name, folder, table, .. }: &Lesson) -> Result<Self> {
        let read = |method: &str, title, pascal: String| {
            anyhow::Ok(Method {
                name: method.into(),
                title,
                rust: File::read(&folder.join(format!("src/{method}.rs")))?,
                pascal: File::read(&folder.join(pascal))?,
            })
        };
        let mut methods = vec![read("main", None, format!("{name}.pas"))?];
        for strategy in &table.strategies {
            let pascal = format!("{name}_{}.pas", strategy.name);
            let method = read(&strategy.name, Some(strategy.title.clone()), pascal)?;
            if !method.rust.text.is_empty() {
                methods.push(method);
            }
        }
        Ok(Self { methods, translations: Translations::read(folder)? })
    }

    /// Why the methods may reject a child.
    pub fn reasons(&self) -> Vec<String> {
        let all = self.methods.iter().flat_map(|method| calls(&method.rust.text));
        all.filter(|call| call.function != "note").filter_map(|call| call.words).collect()
    }
}
