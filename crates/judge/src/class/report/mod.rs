//! A class's report: the table of scores, as two sheets and an index, and a page for each student.

mod folder;
mod lessons;
mod pages;
mod sheets;
mod undigested;

use std::path::PathBuf;

use anyhow::Result;
use itertools::{Itertools, izip};
use searchbook_language::{Message, message};
use serde::Serialize;

use super::choice::Choice;
use super::gather::Remark;
use super::mark::{Mark, Standing};
use super::roll::Roll;
use super::tasks::{ClassTask, Tasks};
use crate::grade::{Rules, Tally};
use crate::level::Level;
use crate::runner::Verdict;
use folder::WORKBOOK;
pub use folder::{CSV, Folder, INDEX};
pub use lessons::Lessons;

pub struct Report<'a> {
    columns: Vec<Column<'a>>,
    rows: Vec<Row<'a>>,
    remarks: Vec<&'a Remark>,
    rules: &'a Rules,
}

#[derive(Serialize)]
struct Column<'a> {
    /// The problem's own name, as the CSV has it.
    name: &'a str,
    /// The name that the class knows it by.
    stem: &'a str,
    title: Option<Message>,
    /// Over all students but those who could not be graded, rounded to a tenth.
    average: Option<f64>,
}

#[derive(Serialize)]
struct Row<'a> {
    name: &'a str,
    cells: Vec<Cell<'a>>,
    total: usize,
    remarks: &'a [Remark],
}

/// How one student did on one task.
#[derive(Serialize)]
struct Cell<'a> {
    /// A source that could not be graded has no score, rather than 0.
    score: Option<usize>,
    /// The verdict's code, if there is a mark.
    code: &'static str,
    words: Message,
    file: Option<&'a str>,
    why_not_graded: Option<&'a Message>,
    mark: Option<&'a Mark>,
    levels: Vec<Tally>,
    /// It passes the book's level, and only runs out of time or memory beyond it.
    needs_better_method: bool,
    /// For each of the mark's samples, the address of a lesson's player on its input.
    links: Vec<Option<String>>,
}

impl<'a> Report<'a> {
    pub fn new(
        roll: &'a Roll,
        tasks: &'a Tasks,
        standings: &'a [Vec<Standing>],
        rules: &'a Rules,
        lessons: Option<Lessons>,
    ) -> Self {
        let rows = roll.students.iter().zip(standings).map(|(student, standings)| {
            let cells = izip!(&roll.tasks, standings).map(|(&task, standing)| {
                let choice = &student.choices[task];
                Cell::new(&tasks.list[task], choice, standing, rules.level, lessons.as_ref())
            });
            let cells = cells.collect_vec();
            let total = cells.iter().flat_map(|cell| cell.score).sum();
            Row { name: &student.name, cells, total, remarks: &student.remarks }
        });
        let rows = rows.collect_vec();
        let columns = roll.tasks.iter().enumerate().map(|(column, &task)| {
            let ClassTask { task, stems, .. } = &tasks.list[task];
            let title = task.problem.map(|problem| problem.title());
            let average = average(rows.iter().flat_map(|row| row.cells[column].score));
            Column { name: &task.name, stem: &stems[0], title, average }
        });
        Self { columns: columns.collect(), rows, remarks: roll.all_remarks().collect(), rules }
    }

    /// Each source that could not be graded, with the cause.
    pub fn not_graded(&self) -> impl Iterator<Item = (&str, &Message)> {
        let cells = self.rows.iter().flat_map(|row| &row.cells);
        cells.filter_map(|cell| cell.file.zip(cell.why_not_graded))
    }

    /// Gives the paths of the index and of the workbook.
    pub fn write(&self, folder: Folder) -> Result<[PathBuf; 2]> {
        let names = folder.page_names(self.rows.iter().map(|row| row.name));
        let (index, pages) = pages::render(self, &names)?;
        let sheets = [(WORKBOOK, sheets::workbook(self)?), (CSV, sheets::csv(self)?)];
        let sheets = sheets.map(|(name, bytes)| (name.to_owned(), bytes));
        let paths = [INDEX, WORKBOOK].map(|name| folder.path.join(name));
        folder.replace(sheets.into_iter().chain(names.into_iter().zip(pages)).collect(), index)?;
        Ok(paths)
    }

    fn average_total(&self) -> Option<f64> {
        average(self.rows.iter().map(|row| row.total))
    }
}

impl<'a> Cell<'a> {
    fn new(
        ClassTask { task, .. }: &ClassTask,
        choice: &'a Choice,
        standing: &'a Standing,
        top: Level,
        lessons: Option<&Lessons>,
    ) -> Self {
        let blank = Self {
            score: Some(0),
            code: "",
            words: message!("Not handed in", "未提交"),
            file: if let Choice::Source(file, _) = choice { Some(&file.shown) } else { None },
            why_not_graded: None,
            mark: None,
            levels: Vec::new(),
            needs_better_method: false,
            links: Vec::new(),
        };
        let mark = match standing {
            Standing::Absent => return blank,
            Standing::Unclear => {
                return Self { words: message!("Unclear", "提交不明确"), ..blank };
            }
            Standing::NotGraded(cause) => {
                let words = message!("Not graded", "未评测");
                return Self { score: None, words, why_not_graded: Some(cause), ..blank };
            }
            Standing::Marked(mark) => mark,
        };
        let results = mark.tests.iter().map(|test| (test.level, test.verdict == Verdict::Accepted));
        let mut levels = task.tallies(top, &results.collect_vec());
        levels.retain(|tally| tally.total > 0);
        let passes_book = levels.iter().any(|it| it.level == Level::Book && it.passed == it.total);
        let links = mark
            .samples
            .iter()
            .map(|sample| Some(lessons?.player(task.problem?, sample.small_input.as_ref()?)));
        Self {
            score: Some(mark.score),
            code: mark.verdict.code(),
            words: mark.verdict.words(),
            mark: Some(mark),
            levels,
            needs_better_method: passes_book && !mark.verdict.shows_output(),
            links: links.collect(),
            ..blank
        }
    }
}

fn average(scores: impl Iterator<Item = usize>) -> Option<f64> {
    let (count, sum) = scores.fold((0, 0), |(count, sum), score| (count + 1, sum + score));
    (count > 0).then(|| (10.0 * sum as f64 / f64::from(count)).round() / 10.0)
}
