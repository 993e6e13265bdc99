//! Tells from their labels which of the two boards is the goal.

use itertools::Itertools;
use searchbook_common::{Reader, Result, phrase};

use crate::boards::board_of_tile;
use crate::tokens::{GOAL, Label, START, Tile, labels_in};

/// The goal is first only if both boards are labelled so. `lines` has the tiles of each line.
pub fn is_goal_first<'a>(
    mut labels: Vec<Label<'a>>,
    lines: &[Vec<Tile>],
    reader: &mut Reader<'a>,
) -> Result<bool> {
    let tiles = lines.iter().flatten().take(18).collect_vec();
    let tiles_before =
        |label: &Label| tiles.iter().filter(|tile| tile.at.len() > label.at.len()).count();
    let board_beside = |label: &Label| {
        board_of_tile(tiles_before(label).saturating_sub(label.is_trailing.into()).min(17), lines)
    };
    if labels.first().is_none_or(|label| board_beside(label) != 0) {
        labels.splice(..0, take_title(reader));
    }
    // In `goal start 123804765 283164705`, the second label is the second board's.
    let is_second = |label: &Label| tiles_before(label) == 0 && label.role != labels[0].role;
    let board = |label: &Label| if is_second(label) { 1 } else { board_beside(label) };
    let Some(misplaced) = labels.iter().rfind(|label| label.role != board(label)) else {
        return Ok(false);
    };
    let both_are_labelled = !labels.iter().map(board).all_equal();
    if both_are_labelled && labels.iter().all(|label| label.role != board(label)) {
        return Ok(true);
    }
    let expected = phrase!(
        "one board labelled as the start and one as the goal",
        "一个标为初始状态、一个标为目标状态的两个棋盘"
    );
    let found = phrase!("labels that leave their order open", "分不清先后的名称");
    Err(reader.at(misplaced.at).refuse(expected, found))
}

/// The labels of the title above the boards, if it is only `Start`, `Goal` or `Goal Start` in some
/// words. That line then stops being a title. Any other is left to the rule for headers.
fn take_title<'a>(reader: &mut Reader<'a>) -> Vec<Label<'a>> {
    let mut titles = reader.titles().map(|title| (labels_in(title.peek_line()), title));
    match titles.find(|(roles, _)| *roles != Some(Vec::new())) {
        Some((Some(roles), title)) if roles.iter().all_equal() || roles == [GOAL, START] => {
            *reader = title.at(reader.rest);
            roles.iter().map(|&role| Label { role, is_trailing: false, at: title.rest }).collect()
        }
        _ => Vec::new(),
    }
}
