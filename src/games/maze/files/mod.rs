//! Mazes as text: the forms that are read, and the one that is written.

mod line_drawing;
mod moving_ai;
mod rooms;

use super::{Maze, Plan};
use crate::engine::game::Rules;
use crate::engine::import::FromFile;
use crate::files::{
    self, Ends, ImportError, Notes, ParsedGrid, Proposal, Role, SymbolGrid, TextForm,
};
use crate::text::{Lang, words};

const FORMS: &[TextForm] = &[
    moving_ai::read,
    rooms::read_table,
    rooms::read_bits,
    line_drawing::read,
];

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
