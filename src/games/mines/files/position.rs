//! JSMinesweeper's `.mine` text: a line `WxHxM`, and then rows of `H`, `F` and digits.

use crate::engine::files::{ImportError, Line, text::HEADER};
use crate::engine::game::Game;
use crate::engine::text::phrases;
use crate::games::mines::{Cell, Diagram, Mines};

phrases! {
    NO_TOTAL: "This looks like a position, but it does not give the mine total. Put a line such as 9x9x10 (width, height, mines) above it.",
        "这像是一个扫雷局面，但没有写总雷数。请在上方加一行，如 9x9x10（宽、高、雷数）。";
}

/// `None` if the lines hold no position.
pub fn read(lines: &[Line]) -> Option<Result<Diagram, ImportError>> {
    let lines: Vec<&Line> = lines.iter().filter(|line| !line.is_blank()).collect();
    let Some((index, [w, h, mines])) = lines
        .iter()
        .enumerate()
        .find_map(|(index, line)| Some((index, header(line)?)))
    else {
        let is_position = lines.len() > 1
            && lines.iter().all(|line| row(line).is_ok())
            && lines.iter().any(|line| line.text.contains(['H', 'h']));
        return is_position.then(|| Err(NO_TOTAL.into()));
    };
    // Any board may have such a title, but only a position has these letters.
    let below = &lines[index + 1..];
    below
        .iter()
        .find(|line| line.text.contains(['H', 'h', 'F', 'f']) && row(line).is_ok())?;
    if w.max(h) > usize::from(*Mines::INFO.sides.end()) {
        return Some(Err(ImportError::too_large(Mines::INFO)));
    }
    let has_more = below
        .get(h)
        .is_some_and(|line| row(line).is_ok_and(|row| row.len() == w));
    let full_row = |line: &&Line| {
        let row = row(line)?;
        if row.len() == w {
            Ok(row)
        } else {
            Err(ImportError::row_length(row.len(), w).at(line))
        }
    };
    Some(
        below
            .iter()
            .take(h)
            .map(full_row)
            .collect::<Result<Vec<_>, _>>()
            .and_then(|rows| {
                let diagram = Diagram::from_rows(&rows, mines as u32)
                    .filter(|_| rows.len() == h && !has_more);
                diagram.ok_or_else(|| lines[index].error(HEADER))
            }),
    )
}

fn header(line: &Line) -> Option<[usize; 3]> {
    let symbols: String = line.symbols().collect();
    let numbers = symbols
        .split(['x', 'X', '×'])
        .map(|number| number.parse::<u32>().ok().map(|number| number as usize));
    numbers.collect::<Option<Vec<_>>>()?.try_into().ok()
}

fn row(line: &Line) -> Result<Vec<Cell>, ImportError> {
    line.symbols()
        .map(|symbol| Diagram::cell_of(symbol).ok_or_else(|| ImportError::symbol(symbol).at(line)))
        .collect()
}
