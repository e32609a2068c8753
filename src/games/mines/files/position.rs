//! A game part of the way through, for the analysis board. JSMinesweeper's `.mine` text has `WxHxM` above its rows.

use super::{legend, text};
use crate::engine::game::Game;
use crate::engine::import::Studied;
use crate::engine::scene::Drawing;
use crate::files::text::HEADER;
use crate::files::{ImportError, Line, Notes, ParsedGrid, Role, Row, SymbolGrid};
use crate::games::mines;
use crate::games::mines::{Cell, Diagram, Layout, Mines, Preset, Spec, draw};
use crate::grid::Size;
use crate::text::{Keyword, Lang, format};

/// Its header says what the rows are, so they need no evidence, and may even be impossible.
pub fn read_headed<'a>(lines: &[Line<'a>]) -> Option<Result<SymbolGrid<'a>, ImportError>> {
    let is_header = |line: &Line| {
        line.text.contains(['x', 'X', '×'])
            && line.numbers().is_some_and(|numbers| numbers.len() == 3)
    };
    let index = lines.iter().position(is_header)?;
    let [w, h, _] = <[u32; 3]>::try_from(lines[index].numbers()?)
        .ok()?
        .map(|number| number as usize);
    let is_row = |line: &Line| {
        line.symbols()
            .all(|symbol| Diagram::cell_of(symbol).is_some())
    };
    let below = || lines[index + 1..].iter().filter(|line| !line.is_blank());
    // Any board may have such a title, but only a position has these letters, or dots among its counts.
    let has = |symbols: &str| {
        below().any(|line| is_row(line) && line.text.contains(|symbol| symbols.contains(symbol)))
    };
    let has_dots_and_counts = below().take(h).all(is_row) && has(".") && has("02345678");
    if !has("HhFf") && !has_dots_and_counts {
        return None;
    }
    if w.max(h) > usize::from(*Mines::INFO.sides.end()) {
        return Some(Err(Mines::INFO.too_large()));
    }
    let rows: Vec<Row> = below().take(h).map(Row::packed).collect();
    if let Some(row) = rows.iter().find(|row| row.cells.len() != w) {
        return Some(Err(ImportError::row_length(row.cells.len(), w).on(row.line)));
    }
    if rows.len() < h
        || below()
            .nth(h)
            .is_some_and(|line| is_row(line) && line.symbols().count() == w)
    {
        return Some(Err(lines[index].error(HEADER)));
    }
    Some(
        SymbolGrid::new(text::READ_AS_POSITION, rows).map(|mut grid| {
            grid.surround(lines);
            let has_letter_for_closed = grid.count_of("H") + grid.count_of("h") > 0;
            grid.with_roles(if has_letter_for_closed {
                role_beside_h
            } else {
                role_of
            })
        }),
    )
}

fn role_of(symbol: &str) -> Option<Role> {
    Some(match Diagram::cell_of(symbol.parse().ok()?)? {
        Cell::Number(_) => Role::Count,
        Cell::Flag => Role::Flag,
        _ => Role::Closed,
    })
}

/// Where `H` stands for a closed cell, a dot is a zero.
fn role_beside_h(symbol: &str) -> Option<Role> {
    role_of(if symbol == "." { "0" } else { symbol })
}

/// `None` if no cell is closed, so that the grid is a board to be played.
pub fn studied(grid: &ParsedGrid, notes: &mut Notes, lang: Lang) -> Option<Studied> {
    let (symbols, size) = (grid.symbols, grid.symbols.size());
    if grid.cells(Role::Closed).count() + grid.cells(Role::Flag).count() == 0 {
        return None;
    }
    let mut diagram = Diagram::closed(size, 0);
    for at in size.cells() {
        match grid.role_at(at) {
            Role::Count | Role::Safe => diagram.set(
                at,
                Cell::Number(legend::digit(symbols, symbols.at(at)).unwrap_or(0)),
            ),
            Role::Flag | Role::Mine => diagram.set(at, Cell::Flag),
            _ => {}
        }
    }
    let mut facts = vec![lang.text(Mines::INFO.name), format::size(size)];
    let total = stated_total(symbols);
    facts.extend(total.map(|total| lang.fill(mines::text::MINE_COUNT, &[&total])));
    notes
        .remarks
        .extend(total.is_none().then_some(text::NO_TOTAL));
    diagram.position.mines = total.unwrap_or_else(|| usual_total(&diagram));
    let drawing = Drawing::new(diagram.size(), &|scene, camera| {
        // The worker can send no sprite, and this skin uses none.
        scene
            .toggles
            .push(crate::games::mines::preferences::CLASSIC);
        if !draw::is_crowded(camera) {
            draw::cells(scene, &|at| diagram.cell(at), None, camera);
        }
    });
    Some(Studied {
        address: diagram.address(),
        summary: format::facts(&facts),
        drawing,
    })
}

/// The third number after the size, or the one number on a line that speaks of mines.
fn stated_total(grid: &SymbolGrid) -> Option<u32> {
    let Size { w, h } = grid.size();
    let total = |line: &Line| {
        let digits = line.text.split(|symbol: char| !symbol.is_ascii_digit());
        let numbers: Vec<u32> = digits.filter_map(|number| number.parse().ok()).collect();
        match numbers[..] {
            [a, b, total] if [[a, b], [b, a]].contains(&[w.into(), h.into()]) => Some(total),
            [total] if line.text.to_lowercase().contains("mines") || line.text.contains('雷') => {
                Some(total)
            }
            _ => None,
        }
    };
    grid.above.iter().rev().chain(&grid.below).find_map(total)
}

/// That of the preset of this size, or else about as many as Intermediate has for the cells that are left.
fn usual_total(diagram: &Diagram) -> u32 {
    let presets = Preset::ALL
        .iter()
        .map(|&preset| Spec::preset(preset, Layout::Classic));
    let preset = presets
        .into_iter()
        .find(|spec| spec.size.area() == diagram.size().area());
    preset.map_or(
        diagram.flags.count() + (diagram.position.closed().count() as u32).div_ceil(5),
        |spec| spec.mines,
    )
}
