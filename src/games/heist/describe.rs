//! A position in words, and as a file for other programs.

use super::{Heist, text};
use crate::engine::game::{Describe, Exports, FileFormat, Rules, Sharing};
use crate::files::write_grid;
use crate::games::hunt::text as hunt_text;
use crate::grid::Pos;
use crate::text::{Keyword, Lang, Phrase};

impl Describe for Heist {
    fn progress(&self, lang: Lang) -> String {
        lang.fill(text::PROGRESS, &[&self.moves(), &self.state().gems()])
    }

    fn headline(&self) -> Phrase {
        if self.is_over() {
            text::WON
        } else {
            hunt_text::LOST
        }
    }

    /// Nobody is sent a room that may be impossible.
    fn sharing(&self) -> Sharing {
        if self.par.is_none() && self.stars() < Some(3) {
            Sharing::NotYet(text::WIN_TO_SHARE)
        } else {
            Sharing::Same
        }
    }

    /// Digits cannot say which way a patroller faces, so they could not be opened again.
    fn exports(&self) -> Exports {
        Exports {
            formats: &[],
            dropped: Some(text::NO_TEXT),
        }
    }

    /// The board as it began, for `inspect`.
    fn export(&self, _: FileFormat) -> Result<Vec<u8>, Phrase> {
        let (layout, start) = (&self.layout, &self.start);
        let room = self.room();
        let digit = |cell: Pos| match start.standing().find(|(_, guard)| guard.at == cell) {
            Some((_, guard)) => ['2', '6', '7'][guard.role as usize],
            None if cell == start.player => '4',
            None if cell == layout.chest => '3',
            None if layout.gems.contains(&cell) => '5',
            None if room.0[cell].is_optional() => room.0[cell].letter(),
            None if layout.open.has(cell) => '0',
            None => '1',
        };
        Ok((write_grid(self.size(), &digit) + self.level.word() + "\n").into_bytes())
    }
}
