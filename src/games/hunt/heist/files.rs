//! A heist as digits.

use super::{Heist, text};
use crate::engine::game::{Export, FileFormat, Progress};
use crate::files::write_grid;
use crate::grid::Pos;
use crate::text::{Keyword, Phrase};

impl Export for Heist {
    /// Digits cannot say which way a patroller faces, so they could not be opened again.
    fn formats(&self) -> &'static [FileFormat] {
        &[]
    }

    fn dropped(&self) -> Option<Phrase> {
        Some(text::NO_TEXT)
    }

    /// The board as it began, for `inspect`.
    fn export(&self, _: FileFormat) -> Result<Vec<u8>, Phrase> {
        let (layout, start) = (&self.layout, &self.states[0]);
        let digit = |cell: Pos| match start.standing().find(|(_, guard)| guard.at == cell) {
            Some((_, guard)) => ['2', '6', '7'][guard.role as usize],
            None if cell == start.player => '4',
            None if cell == layout.chest => '3',
            None if layout.gems.contains(&cell) => '5',
            None if layout.open.has(cell) => '0',
            None => '1',
        };
        Ok((write_grid(self.size(), &digit) + self.level.word() + "\n").into_bytes())
    }
}
