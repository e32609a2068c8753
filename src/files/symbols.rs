//! A grid of symbols, before anything is known of what they mean.

use std::borrow::Cow;

use super::{ImportError, Line, Role, text};
use crate::grid::{Grid, LONGEST_SIDE, Mask, Pos, Size};
use crate::text::Phrase;

/// The name of an empty cell.
pub const BLANK: &str = " ";
/// No board has more kinds of cell.
pub const MOST_SYMBOLS: usize = 40;

/// One of the symbols of a grid. They are numbered in the order in which they first occur.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Symbol(u8);

impl Symbol {
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// The cells of one row, as the file spells them.
#[derive(Clone, Debug)]
pub struct Row<'a> {
    /// The number of its line, if it has one.
    pub line: Option<usize>,
    pub cells: Vec<Cow<'a, str>>,
}

impl<'a> Row<'a> {
    /// A cell for each character that is not a separator.
    pub fn packed(line: &Line<'a>) -> Row<'a> {
        let cells = line
            .text
            .matches(|symbol| !super::lines::is_separator(symbol));
        Row {
            line: Some(line.number),
            cells: cells
                .take(2 * usize::from(LONGEST_SIDE))
                .map(Cow::Borrowed)
                .collect(),
        }
    }
}

/// How a file sets out its cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    Rows,
    Array,
    /// A picture, or a form of some game's own.
    Special,
}

/// What every form is read into.
pub struct SymbolGrid<'a> {
    /// A sentence on the form that it was read as.
    pub form: Phrase,
    pub layout: Layout,
    /// The meanings that the form itself lays down, if it does.
    pub stated: Option<fn(&str) -> Option<Role>>,
    /// Why finding it took a guess.
    pub doubts: Vec<Phrase>,
    /// The first row that is not as long as most. Short rows are filled out with blanks.
    pub short_row: Option<ImportError>,
    /// Whether the file itself has blank cells.
    pub has_blanks: bool,
    /// A blank line lies where two boards could meet.
    pub has_gap: bool,
    /// The lines that are not blank: up to the first row, and from the last.
    pub above: Vec<Line<'a>>,
    pub below: Vec<Line<'a>>,
    /// The lines that the first and last rows are on, where a program may say more.
    pub beside: Vec<Line<'a>>,
    cells: Grid<Symbol>,
    names: Vec<String>,
    counts: Vec<usize>,
    lines: Vec<Option<usize>>,
}

impl<'a> SymbolGrid<'a> {
    pub fn new(form: Phrase, rows: Vec<Row>) -> Result<SymbolGrid<'a>, ImportError> {
        let mut lengths: Vec<usize> = rows.iter().map(|row| row.cells.len()).collect();
        lengths.sort_unstable();
        let size = checked_size(lengths.last().copied().unwrap_or(0), rows.len())?;
        let usual = lengths
            .chunk_by(|a, b| a == b)
            .max_by_key(|group| group.len())
            .map_or(0, |group| group[0]);
        let odd_row = rows.iter().find(|row| row.cells.len() != usual);

        let name = |pos: Pos| {
            rows[usize::from(pos.y)]
                .cells
                .get(usize::from(pos.x))
                .map_or(BLANK, |cell| cell)
        };
        Ok(SymbolGrid {
            short_row: odd_row
                .map(|row| ImportError::row_length(row.cells.len(), usual).on(row.line)),
            has_blanks: rows
                .iter()
                .any(|row| row.cells.iter().any(|cell| cell == BLANK)),
            lines: rows.iter().map(|row| row.line).collect(),
            ..SymbolGrid::from_fn(form, size.w.into(), size.h.into(), name)?
        })
    }

    pub fn from_fn<'n>(
        form: Phrase,
        w: usize,
        h: usize,
        name: impl Fn(Pos) -> &'n str,
    ) -> Result<SymbolGrid<'a>, ImportError> {
        let mut cells = Grid::filled(checked_size(w, h)?, Symbol(0));
        let (mut names, mut counts) = (Vec::<String>::new(), Vec::new());
        for pos in cells.size().cells() {
            let name = name(pos);
            let index = names
                .iter()
                .position(|known| known == name)
                .unwrap_or(names.len());
            if index == MOST_SYMBOLS {
                return Err(ImportError::new(
                    text::TOO_MANY_SYMBOLS,
                    &[&w, &h, &MOST_SYMBOLS],
                ));
            } else if index == names.len() {
                names.push(name.to_owned());
                counts.push(0);
            }
            counts[index] += 1;
            cells[pos] = Symbol(index as u8);
        }
        Ok(SymbolGrid {
            form,
            layout: Layout::Special,
            stated: None,
            doubts: Vec::new(),
            short_row: None,
            has_blanks: names.iter().any(|name| name == BLANK),
            has_gap: false,
            above: Vec::new(),
            below: Vec::new(),
            beside: Vec::new(),
            cells,
            names,
            counts,
            lines: Vec::new(),
        })
    }

    pub fn with_roles(self, stated: fn(&str) -> Option<Role>) -> Self {
        SymbolGrid {
            stated: Some(stated),
            ..self
        }
    }

    /// Takes note of the lines of the file around the rows.
    pub fn surround(&mut self, file: &[Line<'a>]) {
        let (first, last) = (
            self.line_of(0).unwrap_or(0),
            self.line_of(self.size().h - 1).unwrap_or(0),
        );
        let those = |wanted: &dyn Fn(usize) -> bool| {
            file.iter()
                .filter(|line| wanted(line.number) && !line.is_blank())
                .copied()
                .collect()
        };
        self.above = those(&|number| number < first);
        self.below = those(&|number| number > last);
        self.beside = those(&|number| number == first || number == last);
    }

    pub fn size(&self) -> Size {
        self.cells.size()
    }

    pub fn at(&self, pos: Pos) -> Symbol {
        self.cells[pos]
    }

    pub fn line_of(&self, y: u16) -> Option<usize> {
        *self.lines.get(usize::from(y))?
    }

    pub fn symbols(&self) -> impl Iterator<Item = Symbol> + Clone + use<> {
        (0..self.names.len() as u8).map(Symbol)
    }

    /// The most frequent first.
    pub fn by_count(&self) -> Vec<Symbol> {
        let mut symbols: Vec<Symbol> = self.symbols().collect();
        symbols.sort_by_key(|&symbol| std::cmp::Reverse(self.count(symbol)));
        symbols
    }

    pub fn name(&self, symbol: Symbol) -> &str {
        &self.names[symbol.index()]
    }

    pub fn count(&self, symbol: Symbol) -> usize {
        self.counts[symbol.index()]
    }

    /// How many cells have the symbol of this name.
    pub fn count_of(&self, name: &str) -> usize {
        self.symbols()
            .find(|&symbol| self.name(symbol) == name)
            .map_or(0, |symbol| self.count(symbol))
    }

    /// Whether the symbol is one of these, which are parted by spaces, in either letter case.
    pub fn is_among(&self, symbol: Symbol, names: &str) -> bool {
        names
            .split(' ')
            .any(|name| name.eq_ignore_ascii_case(self.name(symbol)))
    }

    pub fn mask(&self, holds: impl Fn(Symbol) -> bool) -> Mask {
        let members: Vec<bool> = self.symbols().map(holds).collect();
        Mask::from_fn(self.size(), |pos| members[self.at(pos).index()])
    }

    pub fn is_all_digits(&self) -> bool {
        self.names
            .iter()
            .all(|name| name.parse::<u8>().is_ok() || name == BLANK && !self.has_blanks)
    }

    /// A lone digit directly under rows of digits is a row cut short, unless the game has a use for it.
    pub fn refuse_lone_digit(&self) -> Result<(), ImportError> {
        let next = self.line_of(self.size().h - 1).map(|last| last + 1);
        match self.below.first() {
            Some(line)
                if Some(line.number) == next
                    && line.symbols().count() == 1
                    && self.count_of(line.text.trim()) > 0 =>
            {
                Err(ImportError::row_length(1, self.size().w.into()).at(line))
            }
            _ => Ok(()),
        }
    }
}

/// The player may yet choose any game, so only what none allows is refused here.
fn checked_size(w: usize, h: usize) -> Result<Size, ImportError> {
    if w.max(h) > usize::from(LONGEST_SIDE) {
        Err(ImportError::new(text::GRID_TOO_LARGE, &[&LONGEST_SIDE]))
    } else if w * h < 2 {
        Err(text::NOT_A_BOARD.into())
    } else {
        Ok(Size::new(w as u16, h as u16))
    }
}
