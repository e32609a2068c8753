//! A grid of costs, as a course's homework gives one.
//!
//! ```text
//! S 1 4 #
//! 2 ~ 9 G
//! ```

use serde::{Deserialize, Serialize};

use super::error::ImportError;
use super::{BLANK, Ends, Notes, ParsedGrid, Role, SymbolGrid, text};
use crate::grid::{Pos, Size};

/// A grid with its two ends.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Costs {
    pub size: Size,
    /// Each cell as `#`, `~` or a digit from 1, or as `S` or `G` where that stands in a cost's place.
    pub cells: Vec<u8>,
    pub start: Pos,
    pub goal: Pos,
}

/// The largest map that the lab draws.
const LONGEST_SIDE: u16 = 201;
/// Stands for a number that is no cost, until it is known whether the grid is one of costs.
const OUT_OF_RANGE: u8 = b'?';

fn symbol(word: &str) -> Option<u8> {
    Some(match word.to_ascii_uppercase().as_str() {
        "#" | "X" | "W" | "█" | "0" | "-1" | "INF" | "∞" => b'#',
        "." | " " => b'1',
        "~" => b'~',
        "S" | "A" => b'S',
        "G" | "E" | "B" => b'G',
        number => match number
            .parse::<f64>()
            .ok()
            .filter(|number| number.is_finite())?
        {
            cost @ 1.0..=9.0 if cost.fract() == 0.0 => b'0' + cost as u8,
            _ => OUT_OF_RANGE,
        },
    })
}

/// Whether a grid of costs may hold this symbol.
pub fn is_symbol(word: &str) -> bool {
    word != BLANK && symbol(word).is_some()
}

/// `None` unless the grid has mud, or costs that are more than a board's marks for its ends.
pub fn read(grid: &SymbolGrid, notes: &mut Notes) -> Option<Result<Costs, ImportError>> {
    let meanings: Vec<Option<u8>> = grid.symbols().map(|it| symbol(grid.name(it))).collect();
    let count = |is_wanted: fn(u8) -> bool| -> usize {
        let wanted = grid
            .symbols()
            .filter(|it| meanings[it.index()].is_some_and(is_wanted));
        wanted.map(|it| grid.count(it)).sum()
    };
    let dear = count(|cell| matches!(cell, b'2'..=b'9' | OUT_OF_RANGE));
    let is_plain_board =
        dear == 0 || dear <= 2 && count(|cell| cell == b'#') > 0 && count(|cell| cell == b'S') == 0;
    let has_mud = count(|cell| cell == b'~') > 0;
    (has_mud || !is_plain_board).then(|| build(grid, &meanings, notes))
}

fn build(
    grid: &SymbolGrid,
    meanings: &[Option<u8>],
    notes: &mut Notes,
) -> Result<Costs, ImportError> {
    let size = grid.size();
    if size.w.max(size.h) > LONGEST_SIDE {
        return Err(ImportError::new(text::GRID_TOO_LARGE, &[&LONGEST_SIDE]));
    }
    let role = |cell: u8| match cell {
        b'#' => Role::Wall,
        b'S' => Role::Start,
        b'G' => Role::Goal,
        _ => Role::Floor,
    };
    let roles: Vec<Option<Role>> = meanings.iter().map(|meaning| meaning.map(role)).collect();
    let parsed = ParsedGrid::new(grid, &roles)?;
    parsed.refuse_short_row()?;
    let cells: Vec<u8> = size
        .cells()
        .filter_map(|cell| meanings[grid.at(cell).index()])
        .collect();
    if let Some(index) = cells.iter().position(|&cell| cell == OUT_OF_RANGE) {
        return Err(ImportError::from(text::COST_OUT_OF_RANGE).on(grid.line_of(size.pos(index).y)));
    }
    let Ends { start, goals, .. } = parsed.ends(notes)?;
    Ok(Costs {
        size,
        cells,
        start,
        goal: goals[0],
    })
}
