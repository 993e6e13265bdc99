//! Reads a class's folder: the students, and the source that each has for each task.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use itertools::Itertools;
use searchbook_language::message;
use tempfile::TempDir;
use walkdir::WalkDir;

use super::choice::{Choice, Chooser, copy_number, is_misfit, stem_of};
use super::digest::Digest;
use super::gather::{Gathered, Remark, is_archive, may_be_work};
use super::report::{CSV, INDEX};
use super::tasks::Tasks;
use crate::cases::cannot_read;
use crate::data::is_litter;
use crate::text::printable;

pub struct Roll {
    /// In the order of their names.
    pub students: Vec<Student>,
    /// The indexes of the tasks that anybody handed in.
    pub tasks: Vec<usize>,
    /// About files that are no student's.
    remarks: Vec<Remark>,
    /// The coach's tests and the report's folder, by their real paths.
    tests: Vec<PathBuf>,
    report: Option<PathBuf>,
}

pub struct Student {
    pub name: String,
    /// The student's entries in the class's folder: a folder, zips and loose files.
    pub handed_in: Vec<PathBuf>,
    /// Of all those files, before anything was read from them.
    pub digest: String,
    /// One for each task of the class.
    pub choices: Vec<Choice>,
    pub remarks: Vec<Remark>,
    _unpacked: Vec<TempDir>,
}

impl Roll {
    /// If it `is_strict`, as in a contest, only the usual places in a student's folder count.
    pub fn read(class: &Path, report: &Path, tasks: &Tasks, is_strict: bool) -> Result<Self> {
        let tests = tasks.private_paths().into_iter().flat_map(fs::canonicalize).collect();
        let (students, remarks) = (Vec::new(), Vec::new());
        let mut roll = Self {
            students,
            tasks: Vec::new(),
            remarks,
            tests,
            report: report.canonicalize().ok(),
        };
        let mut owners =
            roll.owners(class, tasks, is_strict).with_context(|| cannot_read(class))?;
        owners.sort_by(|first, second| natord::compare(&first.0, &second.0));
        for (name, handed_in) in owners {
            let is_coachs = |folder: &PathBuf| {
                let holds = |real: PathBuf| roll.coachs().any(|path| path.starts_with(&real));
                folder.canonicalize().is_ok_and(holds)
                    || [CSV, INDEX].iter().all(|file| folder.join(file).is_file())
            };
            let may_be_coachs = handed_in.iter().any(is_coachs);
            let student = roll.student(name, handed_in, tasks, is_strict)?;
            if !may_be_coachs || student.choices.iter().any(Choice::is_handed_in) {
                roll.students.push(student);
            }
        }
        let is_handed_in =
            |&task: &usize| roll.students.iter().any(|it| it.choices[task].is_handed_in());
        roll.tasks = (0..tasks.list.len()).filter(is_handed_in).collect();
        Ok(roll)
    }

    pub fn all_remarks(&self) -> impl Iterator<Item = &Remark> {
        self.remarks.iter().chain(self.students.iter().flat_map(|student| &student.remarks))
    }

    /// Whether a student's files are no longer as they were when the roll was read.
    pub fn has_changed(&self, student: &Student) -> bool {
        self.digest_of(&student.handed_in) != student.digest
    }

    /// Each student's name, with the entries of the class's folder that are that student's.
    fn owners(
        &mut self,
        class: &Path,
        tasks: &Tasks,
        is_strict: bool,
    ) -> Result<Vec<(String, Vec<PathBuf>)>> {
        let top = class.canonicalize()?;
        let entries: Vec<_> = fs::read_dir(class)?.try_collect()?;
        let (mut owners, mut loose) = (Vec::new(), Vec::new());
        for entry in entries.iter().sorted_by_key(|entry| entry.file_name()) {
            let (name, path) = (printable(entry.file_name()), entry.path());
            let is_work = path.is_dir() || may_be_work(&path) || is_misfit(&path, tasks);
            let is_tests = path.canonicalize().is_ok_and(|real| self.tests.contains(&real));
            if !is_work || is_tests || is_litter(&entry.file_name()) {
                continue;
            }
            // A link may bring in a student's folder from elsewhere, and nothing else.
            let is_apart = |real: PathBuf| !real.starts_with(&top) && !top.starts_with(&real);
            if path.is_symlink() && !(path.is_dir() && path.canonicalize().is_ok_and(is_apart)) {
                self.remarks.push(Remark::of_link(name));
            } else if path.is_dir() {
                owners.push((name, vec![path]));
            } else {
                loose.push((name_parts(&path, tasks), name, path));
            }
        }
        // `陈二_queen_v2.cpp` is 陈二's if anything else is, and otherwise that of "陈二_v2".
        // Likewise `吴四(1).zip` is 吴四's, so shorter names go first.
        for (parts, file, path) in
            loose.into_iter().sorted_by_key(|(parts, ..)| parts.concat().len())
        {
            let (whole, first) = (parts.join("_"), parts.first().map(|it| copy_number(it).0));
            let find = |name: &str| owners.iter().position(|(owner, _)| owner == name);
            let is_named = is_archive(&path)
                || may_be_work(&path) && !tasks.named_in(&stem_of(&path)).is_empty();
            match find(&whole).or_else(|| find(first?)) {
                Some(owner) if !is_strict => owners[owner].1.push(path),
                None if !is_strict && is_named && first.is_some() => {
                    owners.push((whole, vec![path]))
                }
                _ => {
                    let says = message!(
                        "is in no student's folder, so it is not graded",
                        "不在学生的文件夹里，未评测"
                    );
                    self.remarks.push(Remark { file, says });
                }
            }
        }
        Ok(owners)
    }

    fn student(
        &self,
        name: String,
        handed_in: Vec<PathBuf>,
        tasks: &Tasks,
        is_strict: bool,
    ) -> Result<Student> {
        let digest = self.digest_of(&handed_in);
        let is_coachs = |path: &Path| self.is_coachs(path);
        let mut gathered = Gathered::new(!is_strict, &is_coachs);
        handed_in.iter().try_for_each(|path| gathered.add(path))?;
        let mut chooser = Chooser { tasks, student: &name, is_strict, remarks: gathered.closed };
        let choices = chooser.choose(&gathered.files, gathered.unreadable);
        let remarks = chooser.remarks;
        Ok(Student { name, handed_in, digest, choices, remarks, _unpacked: gathered.unpacked })
    }

    /// Every file counts, with its path, since a source may include or import any of them.
    fn digest_of(&self, handed_in: &[PathBuf]) -> String {
        let mut digest = Digest::default();
        for top in handed_in {
            let entries = WalkDir::new(top).sort_by_file_name().into_iter();
            let entries = entries.filter_entry(|it| it.depth() == 0 || !self.is_coachs(it.path()));
            for entry in entries.flatten() {
                let name = entry.path().strip_prefix(top.with_file_name("")).unwrap_or(top);
                digest = digest.with(name.as_os_str().as_encoded_bytes()).with_file(entry.path());
            }
        }
        digest.finish()
    }

    fn coachs(&self) -> impl Iterator<Item = &PathBuf> {
        self.tests.iter().chain(&self.report)
    }

    fn is_coachs(&self, path: &Path) -> bool {
        !path.is_symlink() && path.canonicalize().is_ok_and(|real| self.coachs().contains(&real))
    }
}

/// What is left of a loose file's name without the tasks' names: `陈二` of `陈二_queen(1).cpp`.
fn name_parts(path: &Path, tasks: &Tasks) -> Vec<String> {
    let stem = stem_of(path);
    let named = tasks.named_in(&stem);
    if named.is_empty() {
        return vec![stem];
    }
    let (mut parts, mut start) = (Vec::new(), 0);
    for (_, place) in named {
        parts.push(&stem[start.min(place.start)..place.start]);
        start = place.end;
    }
    // `陈二_queen.cpp.txt` has an ending too many.
    let last = &stem[start..];
    let last = last.rsplit_once('.').filter(|_| may_be_work(stem.as_ref())).map_or(last, |it| it.0);
    parts.push(copy_number(last).0);
    // The brackets of `张三(2班)_queen` are a part of the name, but those of `张三(queen)` are not.
    let is_trimmed =
        |kept: &'static str| move |it: char| !it.is_alphanumeric() && !kept.contains(it);
    let parts = parts.into_iter().map(|part| {
        part.trim_start_matches(is_trimmed("(（[【")).trim_end_matches(is_trimmed(")）]】"))
    });
    parts.filter(|part| !part.is_empty()).map(String::from).collect()
}
