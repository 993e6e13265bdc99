//! Reads a start and a goal, in the many ways that people lay out two boards.

use itertools::Itertools;
use searchbook_common::{Extra, Options, Reader, Result, Stop, phrase, quoted};

use crate::tokens::{self, Tile};
use crate::{Boards, order};

pub const GOAL_OPTION: Extra = Extra {
    name: "goal",
    value: "BOARD",
    help: "The goal, as 9 digits, for an input that holds only the start",
};

type Board = [u8; 9];

pub fn read(reader: &mut Reader, options: &Options) -> Result<Boards> {
    let given_goal = options.extra(GOAL_OPTION.name).map(read_goal_option).transpose()?;
    let (lines, labels) = tokens::read(reader)?;
    // Doubt about the order is reported last, since a missing board may yet be typed.
    let is_goal_first = order::is_goal_first(labels, &lines, reader);
    let mut boards = to_boards(&lines, reader)?;
    if boards.len() == 1 && given_goal.is_none() {
        let stop = reader.unexpected(phrase!("a second board", "第二个棋盘"));
        return Err(stop.advising("or give the goal with --goal BOARD"));
    }
    match (is_goal_first?, &mut boards[..]) {
        (true, [_]) => return Err(reader.unexpected(phrase!("the start", "初始状态"))),
        (true, both) => both.reverse(),
        (false, _) => {}
    }
    let goal = boards.get(1).copied().or(given_goal).expect("one board alone is refused above");
    if let Some(given) = given_goal.filter(|&given| given != goal) {
        let given = given.iter().join("");
        let expected =
            phrase!("{given}, the goal that was given separately", "另外填写的目标状态 {given}");
        return Err(reader.refuse(expected, goal.iter().join("")).advising("leave out --goal"));
    }
    Ok(Boards { start: boards[0], goal })
}

/// The board, 0 or 1, that has the nth tile. Three lines of six tiles are two boards side by side;
/// while they are being typed, there may be only one or two such lines so far.
pub fn board_of_tile(tile: usize, lines: &[Vec<Tile>]) -> usize {
    let is_side_by_side = lines.iter().take(3).all(|line| line.len() == 6);
    if is_side_by_side { tile / 3 % 2 } else { tile / 9 }
}

/// One whole board, or two.
fn to_boards(lines: &[Vec<Tile>], reader: &mut Reader) -> Result<Vec<Board>> {
    let Some(last_line) = lines.last() else { return Err(tokens::no_tile(reader)) };
    let is_count_right = matches!(lines.concat().len(), 9 | 18);
    // If a tile is left out, the next board's first tile looks like a repeat in this one. So a line
    // that is not whole rows is the likelier cause of whatever goes wrong.
    let odd_line = lines.iter().find(|line| line.len() % 3 != 0 && !is_count_right);
    let mut boards = [Vec::new(), Vec::new()];
    for (number, &Tile { value, at }) in lines.iter().flatten().enumerate() {
        let board = &mut boards[board_of_tile(number, lines).min(1)];
        if !board.contains(&value) {
            board.push(value);
            continue;
        }
        let expected = phrase!("each of 0 to 8 once on a board", "每个棋盘上 0 到 8 各一个");
        return Err(match odd_line {
            Some(line) if number < 18 || line[0].at != at => wrong_count(line, lines, reader),
            // Two whole boards have been read, and this tile is left over.
            _ if number == 18 => {
                reader.at(at).unexpected(phrase!("the end of the input", "到此结束"))
            }
            _ => reader.at(at).refuse(expected, phrase!("a second {value}", "第二个 {value}")),
        });
    }
    if !is_count_right {
        reader.goes_on()?; // At a terminal, the rest may yet be typed.
        return Err(wrong_count(odd_line.unwrap_or(last_line), lines, reader));
    }
    Ok(boards.into_iter().flat_map(Board::try_from).collect())
}

/// Refuses tiles that do not make whole boards. It blames `line`, and names a tile that is missing.
fn wrong_count(line: &[Tile], lines: &[Vec<Tile>], reader: &Reader) -> Stop {
    let values = lines.iter().flatten().map(|tile| tile.value).collect_vec();
    let (here, all) = (line.len(), values.len());
    let expected =
        phrase!("nine tiles a board, with 0 for the blank", "每个棋盘九个数码（空格写作 0）");
    let found = phrase!("{here} on this line and {all} in all", "这一行 {here} 个，共 {all} 个");
    let stop = reader.at(line[0].at).refuse(expected, found);
    let boards = if all < 13 { 1 } else { 2 };
    match (0..9).find(|&wanted| values.iter().filter(|&&value| value == wanted).count() < boards) {
        Some(0) => stop.hinting(phrase!("the blank is missing", "缺少空格 0")),
        Some(tile) => stop.hinting(phrase!("tile {tile} is missing", "缺少数码 {tile}")),
        None => stop,
    }
}

fn read_goal_option(text: &str) -> Result<Board> {
    let reader = &mut Reader::new(text, false);
    let boards = tokens::read(reader).and_then(|(lines, _)| to_boards(&lines, reader));
    let Ok(&[board]) = boards.as_deref() else {
        let expected = phrase!(
            "a goal with each of 0 to 8 once, as in 123804765",
            "0 到 8 各一个的目标状态（如 123804765）"
        );
        let stop = Stop::expected(expected, quoted(text));
        return Err(stop.advising("correct --goal"));
    };
    Ok(board)
}
