//! A grid of costs, as a course's homework gives one.
//!
//! ```text
//! S 1 4 #
//! 2 ~ 9 G
//! ```

use serde::{Deserialize, Serialize};

use super::error::ImportError;
use super::lines::Line;
use super::text;
use crate::grid::Size;

/// Each cell as `#`, `~`, `S`, `G` or a digit from 1.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Costs {
    pub size: Size,
    pub cells: Vec<u8>,
}

/// The largest map that the lab draws.
const LONGEST_SIDE: u16 = 201;
/// Stands for a number that is no cost, until it is known whether the grid is one of costs.
const OUT_OF_RANGE: u8 = b'?';

fn symbol(word: &str) -> Option<u8> {
    Some(match word.to_ascii_uppercase().as_str() {
        "#" | "X" | "█" | "0" | "-1" | "INF" | "∞" => b'#',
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

/// `None` for a title or a note. In a drawing, as `is_drawing` says, a space is a cell.
fn row(line: &str, is_drawing: bool) -> Option<Vec<u8>> {
    let words: Vec<_> = line
        .split(|part: char| part.is_whitespace() || ",;|[]\"'".contains(part))
        .filter(|word| !word.is_empty())
        .collect();
    let packed = |text: &str| text.matches(|_| true).map(symbol).collect();
    match words[..] {
        _ if is_drawing => packed(line),
        [word] => packed(word),
        _ => words.into_iter().map(symbol).collect(),
    }
}

/// `None` unless the text has mud, or costs that are more than a board's marks for its ends.
pub fn find(lines: &[Line]) -> Option<Result<Costs, ImportError>> {
    let is_drawing = lines.iter().any(|line| line.text.contains("###"));
    let rows: Vec<_> = lines
        .iter()
        .filter(|line| !line.is_blank())
        .map(|line| {
            Some((line.number, row(line.text, is_drawing)?)).filter(|(_, cells)| cells.len() > 1)
        })
        .collect();
    let rows: Vec<_> = rows
        .split(Option::is_none)
        .max_by_key(|run| run.len())?
        .iter()
        .flatten()
        .collect();
    let cells: Vec<_> = rows.iter().flat_map(|(_, cells)| cells).copied().collect();
    let dear = cells
        .iter()
        .filter(|cell| matches!(**cell, b'2'..=b'9' | OUT_OF_RANGE))
        .count();
    let is_plain_board = dear == 0 || dear <= 2 && cells.contains(&b'#') && !cells.contains(&b'S');
    if is_plain_board && !cells.contains(&b'~') {
        return None;
    }
    let width = rows[0].1.len();
    let fault = |(number, row): &&(usize, Vec<u8>)| match row {
        _ if row.len() != width => {
            Some(ImportError::row_length(row.len(), width).on(Some(*number)))
        }
        _ => row
            .contains(&OUT_OF_RANGE)
            .then(|| ImportError::from(text::COST_OUT_OF_RANGE).on(Some(*number))),
    };
    if width.max(rows.len()) > LONGEST_SIDE.into() {
        return Some(Err(ImportError::new(
            text::GRID_TOO_LARGE,
            &[&LONGEST_SIDE],
        )));
    }
    Some(rows.iter().find_map(fault).map_or(
        Ok(Costs {
            size: Size::new(width as u16, rows.len() as u16),
            cells,
        }),
        Err,
    ))
}
