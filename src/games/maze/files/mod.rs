//! Mazes as text: the forms that are read, and the one that is written.

mod line_drawing;
mod moving_ai;
mod rooms;

use super::{Maze, Plan, text};
use crate::engine::game::{Export, FileFormat, Progress};
use crate::engine::import::FromFile;
use crate::files::{
    Ends, ImportError, Notes, ParsedGrid, Proposal, Role, SymbolGrid, TextForm, {self},
};
use crate::grid::{Mask, Pos, Size};
use crate::text::{Lang, Phrase, words};

const FORMS: &[TextForm] = &[
    moving_ai::read,
    rooms::read_table,
    rooms::read_bits,
    line_drawing::read,
];

/// A file may bring this many exits. Each step and each frame looks at all of them.
const MOST_EXITS: usize = 1000;

impl FromFile for Maze {
    const TEXT_FORMS: &'static [TextForm] = FORMS;

    const ROLES: &'static [Role] = &[Role::Wall, Role::Floor, Role::Start, Role::Goal];

    fn propose(grid: &SymbolGrid) -> Proposal {
        files::walls::propose(grid)
    }

    fn from_grid(grid: &ParsedGrid, notes: &mut Notes) -> Result<Maze, ImportError> {
        grid.symbols.refuse_lone_digit()?;
        let Ends { open, start, goals } = grid.ends(notes)?;
        Maze::from_plan(Plan {
            open,
            start,
            exits: goals,
            tiling: None,
        })
        .map_err(|_| files::text::MISPLACED.into())
    }

    fn summary(&self, lang: Lang) -> Vec<String> {
        self.par()
            .map(|steps| lang.fill(words::SHORTEST_ROUTE, &[&steps]))
            .into_iter()
            .collect()
    }
}

impl Export for Maze {
    fn formats(&self) -> &'static [FileFormat] {
        if self.plan().tiling.is_some() {
            &[]
        } else {
            &[FileFormat::TEXT]
        }
    }
    fn dropped(&self) -> Option<Phrase> {
        self.plan()
            .tiling
            .as_ref()
            .map(|_| text::NO_TEXT)
            .or(self.seen().map(|_| text::TEXT_DROPS))
    }

    fn broken_limit(&self) -> Option<Phrase> {
        (self.plan().exits.len() > MOST_EXITS).then_some(text::TOO_MANY_EXITS)
    }

    fn export(&self, _: FileFormat) -> Result<Vec<u8>, Phrase> {
        let Plan {
            open,
            start,
            exits,
            tiling: None,
        } = self.plan()
        else {
            return Err(text::NO_TEXT);
        };
        let size @ Size { w, h } = open.size();
        // Spaces along an open edge would be lost to trimming.
        let corners = [(0, 0), (w - 1, 0), (0, h - 1), (w - 1, h - 1)].map(Pos::from);
        let floor = if corners.into_iter().any(|corner| open.has(corner)) {
            '.'
        } else {
            ' '
        };
        let exits = Mask::of(size, exits.iter().copied());
        let symbol = |tile| match open.has(tile) {
            false => '#',
            true if tile == *start => 'S',
            true if exits.has(tile) => 'E',
            true => floor,
        };
        Ok(files::write_grid(size, &symbol).into_bytes())
    }
}
