//! Reads a start and a goal, in the many ways that people lay out two boards.

use itertools::Itertools;
use searchbook_common::{Extra, Options, Reader, Result, Stop, message, phrase, quoted};

use crate::tokens::{self, Tile};
use crate::{Boards, order};

pub const GOAL: Extra = Extra {
    name: "goal",
    value: "BOARD",
    help: "The goal, as 9 digits, for an input that holds only the start",
};

type Board = [u8; 9];

pub fn read(reader: &mut Reader, options: &Options) -> Result<Boards> {
    let given_goal = options.extra(GOAL.name).map(read_goal_option).transpose()?;
    let (lines, labels) = tokens::read(reader)?;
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
            phrase!("{given}, the goal that was given apart", "另外填写的目标状态 {given}");
        return Err(reader.refuse(expected, goal.iter().join("")).advising("leave out --goal"));
    }
    Ok(Boards { start: boards[0], goal })
}

/// The board, 0 or 1, that has the nth tile. Three lines of six tiles are two boards side by side;
/// while they are being typed, there may be only one or two such lines so far.
pub fn board_of(tile: usize, lines: &[Vec<Tile>]) -> usize {
    let is_side_by_side = lines.iter().take(3).all(|line| line.len() == 6);
    if is_side_by_side { tile / 3 % 2 } else { tile / 9 }
}

/// One whole board, or two.
fn to_boards(lines: &[Vec<Tile>], reader: &mut Reader) -> Result<Vec<Board>> {
    let is_count_right = matches!(lines.concat().len(), 9 | 18);
    let mut boards = [Vec::new(), Vec::new()];
    for (number, &(tile, at)) in lines.iter().flatten().enumerate() {
        if number == 18 {
            let too_many = reader.at(at).unexpected(phrase!("the end of the input", "到此结束"));
            return Err(odd_line(&lines[..lines.len() - 1], reader).unwrap_or(too_many));
        }
        let board: &mut Vec<Tile> = &mut boards[board_of(number, lines)];
        if board.iter().any(|earlier| earlier.0 == tile) {
            // If a tile is left out, the next board's first tile looks like a repeat in this one.
            let short = (!is_count_right && board.len() == 8).then(|| wrong_size(board, reader));
            let expected = phrase!("each of 0 to 8 once on a board", "每个棋盘上 0 到 8 各一个");
            let repeat =
                reader.at(at).refuse(expected, phrase!("a second {tile}", "第二个 {tile}"));
            return Err(odd_line(lines, reader).or(short).unwrap_or(repeat));
        }
        board.push((tile, at));
    }
    if boards[0].is_empty() {
        return Err(tokens::no_tile(reader));
    }
    if let Some(short) = boards.iter().find(|board| (1..9).contains(&board.len())) {
        reader.goes_on()?; // At a terminal, the rest may yet be typed.
        return Err(odd_line(lines, reader).unwrap_or_else(|| wrong_size(short, reader)));
    }
    let whole = boards.iter().filter_map(|board| board.iter().map(|tile| tile.0).collect_array());
    Ok(whole.collect())
}

/// A line that is not whole rows is the cause of what goes wrong after it: if it is nearly a whole
/// board, if most other lines are whole rows, or if the blanks were left out.
fn odd_line(lines: &[Vec<Tile>], reader: &Reader) -> Option<Stop> {
    let odd = lines.iter().filter(|line| line.len() % 3 != 0).collect_vec();
    let (line, tiles) = (odd.first()?, lines.concat());
    let lacks_blanks = matches!(tiles.len(), 8 | 16) && tiles.iter().all(|tile| tile.0 != 0);
    match line.len() {
        7..=11 => Some(wrong_size(line, reader)),
        count @ ..7 if lines.len() >= 3 * odd.len() || lacks_blanks => {
            let expected =
                phrase!("rows of three tiles, with 0 for the blank", "每行三个数码（空格写作 0）");
            let found = phrase!("a row of {count}", "一行 {count} 个");
            Some(reader.at(line[0].1).refuse(expected, found))
        }
        _ => None,
    }
}

/// Refuses a board that does not have nine tiles, and says which are missing.
fn wrong_size(board: &[Tile], reader: &Reader) -> Stop {
    let count = board.len();
    let missing = (0..9).filter(|&wanted| board.iter().all(|tile| tile.0 != wanted)).join(", ");
    let found = match &*missing {
        "" => message!("a board of {count}", "{count} 个"),
        "0" => message!("a board of {count} with no blank", "{count} 个，缺少空格 0"),
        _ => message!("a board of {count} that lacks {missing}", "{count} 个，缺少 {missing}"),
    };
    let expected = phrase!("nine tiles, with 0 for the blank", "九个数码的棋盘（空格写作 0）");
    reader.at(board[count - 1].1).refuse(expected, found)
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
