//! A grid whose every symbol has a role, before it is any particular game.

use super::{ImportError, Notes, Role, SymbolGrid, stated_ends, text};
use crate::grid::{Mask, Pos};

/// A grid with its legend.
pub struct ParsedGrid<'a> {
    pub symbols: &'a SymbolGrid<'a>,
    roles: Vec<Role>,
}

/// The open cells of a grid, with the places where a walk across them starts and may end.
pub struct Ends {
    pub open: Mask,
    pub start: Pos,
    pub goals: Vec<Pos>,
}

impl<'a> ParsedGrid<'a> {
    /// Refuses a symbol that has no role.
    pub fn new(
        symbols: &'a SymbolGrid<'a>,
        roles: &[Option<Role>],
    ) -> Result<ParsedGrid<'a>, ImportError> {
        match symbols
            .size()
            .cells()
            .find(|&pos| roles[symbols.at(pos).index()].is_none())
        {
            Some(pos) => {
                Err(ImportError::symbol(symbols.name(symbols.at(pos))).on(symbols.line_of(pos.y)))
            }
            None => Ok(ParsedGrid {
                symbols,
                roles: roles.iter().flatten().copied().collect(),
            }),
        }
    }

    pub fn role_at(&self, pos: Pos) -> Role {
        self.roles[self.symbols.at(pos).index()]
    }

    pub fn cells(&self, role: Role) -> Mask {
        self.symbols
            .mask(|symbol| self.roles[symbol.index()] == role)
    }

    /// Rows may lose their blanks at the end. In a grid that has none, a short row is a slip.
    pub fn refuse_short_row(&self) -> Result<(), ImportError> {
        match &self.symbols.short_row {
            Some(error) if !self.symbols.has_blanks => Err(error.clone()),
            _ => Ok(()),
        }
    }

    /// The ends that the grid marks or, failing that, those that the lines around it give.
    pub fn ends(&self, notes: &mut Notes) -> Result<Ends, ImportError> {
        let symbols = self.symbols;
        if symbols.count_of("0") + symbols.count_of("1") > 0 {
            self.refuse_short_row()?;
        }
        if symbols.short_row.is_some() {
            if symbols.has_blanks {
                &mut notes.remarks
            } else {
                &mut notes.doubts
            }
            .push(text::SHORT_ROW);
        }
        let open = symbols.mask(|symbol| self.roles[symbol.index()] != Role::Wall);
        let vacant =
            symbols.mask(|symbol| !matches!(self.roles[symbol.index()], Role::Wall | Role::Enemy));
        let starts = self.cells(Role::Start);
        if let Some(second) = starts.iter().nth(1) {
            return Err(ImportError::from(text::SECOND_START).on(symbols.line_of(second.y)));
        }
        let mut start = starts.iter().next();
        let mut goals: Vec<Pos> = self.cells(Role::Goal).iter().collect();
        let [stated_start, stated_goal] = stated_ends::read(
            symbols,
            &vacant,
            [start.is_some(), !goals.is_empty()],
            notes,
        )?;
        start = start.or(stated_start);
        if goals.is_empty() {
            goals.extend(stated_goal);
        }
        if start.is_none() || goals.is_empty() {
            notes.remarks.push(text::ASSUMED_ENDS);
        }
        let ends = Ends::assumed(vacant, start, goals).ok_or(text::NO_ROOM)?;
        Ok(Ends { open, ..ends })
    }
}

impl Ends {
    /// Unmarked ends are the two gaps in the border, if there are just two, or else the first and last open tiles.
    pub fn assumed(open: Mask, start: Option<Pos>, mut goals: Vec<Pos>) -> Option<Ends> {
        let size = open.size();
        let marks = Mask::of(size, goals.iter().chain(&start).copied());
        let gaps: Vec<Pos> = open
            .iter()
            .filter(|&tile| size.is_on_edge(tile))
            .take(3)
            .collect();
        let uses_gaps = gaps.len() == 2 && gaps.iter().any(|&gap| !marks.has(gap));
        let mut unmarked = open
            .iter()
            .filter(|tile| !marks.has(*tile) && (!uses_gaps || gaps.contains(tile)));
        let start = start.or_else(|| unmarked.next())?;
        if goals.is_empty() {
            goals.push(unmarked.last()?);
        } else {
            drop(unmarked);
        }
        Some(Ends { open, start, goals })
    }
}
