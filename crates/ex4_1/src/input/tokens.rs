//! Finds the tiles and the labels in the text of two boards.

use itertools::Itertools;
use searchbook_common::{Reader, Result, Stop, known_words, phrase, plain, quoted};

const BLANKS: &str = "xX_*.-#?×□○空";
const BLANK_WORDS: &str = "none null blank 空格 空白";
const ARROWS: [&str; 10] = ["-->", "==>", "->", "=>", "→", "⇒", "⟶", "➡", "↓", "⇓"];
const PUNCTUATION: &str = " ()[]{}、\"'|/:=";

/// The labels of the start, and of the goal.
pub const BOARDS: [&str; 2] = [
    "start starting initial init begin from source before current original a s \
     初始 起始 开始 原始 当前 初态 初 起点",
    "goal target end final finish to after desired b t g \
     目标 目的 结束 终止 最终 终态 末态 末 终点 变为 变成 到",
];
pub const START: usize = 0;
pub const GOAL: usize = 1;
/// Words that may be part of a label, and name neither board.
const FILLERS: &str = "the and is state board layout position configuration puzzle input \
                       状态 布局 棋盘 局面 矩阵 如下 和 与 为 是 输入";

#[derive(Clone, Copy)]
pub struct Tile<'a> {
    pub value: u8,
    /// The input from here on. The longer it is, the earlier the place.
    pub at: &'a str,
}

pub struct Label<'a> {
    /// [`START`] or [`GOAL`].
    pub role: usize,
    /// True if it names the board before it, as in `123804765 (goal)`, and not the next one.
    pub is_trailing: bool,
    /// The input from here on.
    pub at: &'a str,
}

/// The boards that `text` names, if it holds nothing but labels.
pub fn labels_in(text: &str) -> Option<Vec<usize>> {
    let words = known_words(text, &[BOARDS[START], BOARDS[GOAL], FILLERS])?;
    Some(words.into_iter().filter(|&group| group <= GOAL).collect())
}

/// Takes the rest of the input. Gives the tiles of each line that has any, and the labels.
pub fn read<'a>(reader: &mut Reader<'a>) -> Result<(Vec<Vec<Tile<'a>>>, Vec<Label<'a>>)> {
    let (mut grid, mut labels, mut line_has_tile) = (vec![vec![Vec::new()]], Vec::new(), false);
    while let Some(typed) = reader.rest.chars().next() {
        let (at, c, mut length) = (reader.rest, plain(typed), typed.len_utf8());
        let cells = grid.last_mut().expect("there is a first line");
        let cell = cells.last_mut().expect("a line has a first cell");
        line_has_tile = c != '\n' && (line_has_tile || !cell.is_empty());
        let word = || at.split(|c: char| !c.is_alphabetic()).next().unwrap_or(at);
        if at.starts_with("---") {
            length = at.len() - at.trim_start_matches(['-', '>']).len();
        } else if at.starts_with("__") || known_words(word(), &[BLANK_WORDS]) == Some(vec![0]) {
            length = word().len().max(at.len() - at.trim_start_matches('_').len());
            cell.push(Tile { value: 0, at });
        } else if let Some(arrow) = ARROWS.iter().find(|&arrow| at.starts_with(arrow)) {
            length = arrow.len();
        } else if let Some(tile) = c.to_digit(9).or(BLANKS.contains(c).then_some(0)) {
            cell.push(Tile { value: tile as u8, at });
        } else if c == '\n' {
            grid.push(vec![Vec::new()]);
        } else if c == ',' || c == ';' || typed == '\t' {
            cells.push(Vec::new());
        } else if let Some(roles) = c.is_alphabetic().then(|| labels_in(word())).flatten() {
            let is_trailing = line_has_tile && !leads_on(at);
            labels.extend(roles.into_iter().map(|role| Label { role, is_trailing, at }));
            length = word().len();
        } else if !PUNCTUATION.contains(c) {
            return Err(no_tile(reader));
        }
        reader.skip(length);
    }
    grid.retain(|cells| cells.iter().any(|cell| !cell.is_empty()));
    fill_empty_cells(&mut grid);
    Ok((grid.iter().map(|cells| cells.concat()).collect(), labels))
}

/// False for a label that ends its brackets or its line. But `to` always leads on to a board.
fn leads_on(label: &str) -> bool {
    let mut after = label.chars().take(40).map(plain);
    match after.find(|&c| !c.is_alphabetic() && !" ,;、\"'|/".contains(c)) {
        Some(')' | ']' | '}') => false,
        None | Some('\n') => ["to", "变", "到"].iter().any(|to| label.starts_with(to)),
        _ => true,
    }
}

/// If tiles are missing from a spreadsheet's grid, its empty cells are blanks. But a column with no
/// tile at all is only a margin. `grid` has the tiles of each cell of each line.
fn fill_empty_cells(grid: &mut [Vec<Vec<Tile>>]) {
    let Ok(width) = grid.iter().map(Vec::len).all_equal_value() else { return };
    let counts = || grid.iter().flatten().map(Vec::len);
    if matches!(counts().sum(), 9 | 18..) || counts().any(|tiles| tiles > 1) {
        return;
    }
    let blanks = grid.iter().map(|cells| Tile { value: 0, ..cells.concat()[0] }).collect_vec();
    for column in 0..width {
        if matches!(width, 9 | 18) || grid.iter().any(|cells| !cells[column].is_empty()) {
            for (cells, &blank) in grid.iter_mut().zip(&blanks) {
                cells[column] = vec![*cells[column].first().unwrap_or(&blank)];
            }
        }
    }
}

/// Refuses what comes next. Tiles may be run together, so the quotation stops before the next one.
pub fn no_tile(reader: &Reader) -> Stop {
    let expected =
        phrase!("a tile, 1 to 8, or the blank, 0, x or _", "数码 1 到 8，或者表示空格的 0");
    let found = reader.clone().peek().split(|c| plain(c).is_digit(9)).next().unwrap_or_default();
    if found.is_empty() || found.contains(char::is_control) {
        return reader.unexpected(expected);
    }
    reader.refuse(expected, quoted(found))
}
