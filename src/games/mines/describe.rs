//! A position in words, and as a file for other programs.

use super::files::{MBF, mbf};
use super::{Mines, text};
use crate::engine::game::{CellCounts, Describe, FileFormat, Outcome, Rules, Sharing};
use crate::files;
use crate::text::{Lang, Phrase};

impl Describe for Mines {
    fn progress(&self, lang: Lang) -> String {
        lang.fill(text::PERCENT_CLEARED, &[&self.percent_cleared()])
    }

    fn sharing(&self) -> Sharing {
        if self.field().is_some() {
            Sharing::Same
        } else {
            Sharing::NotYet(text::NOT_SHARED)
        }
    }

    fn headline(&self) -> Phrase {
        if self.outcome() == Some(Outcome::Won) {
            text::WON
        } else {
            text::LOST
        }
    }

    fn has_shortcuts(&self) -> bool {
        self.has_auto_flags
    }

    fn is_unmarked(&self) -> bool {
        self.is_unmarked
    }
    fn cell_counts(&self) -> Option<CellCounts> {
        Some(CellCounts {
            open: self.opened,
            marked: self.flags.count(),
        })
    }

    fn formats(&self) -> &'static [FileFormat] {
        &[FileFormat::TEXT, MBF]
    }

    fn dropped(&self) -> Option<Phrase> {
        self.start.map(|_| text::TEXT_DROPS)
    }

    fn export(&self, format: FileFormat) -> Result<Vec<u8>, Phrase> {
        let mines = self.field().ok_or(text::NOT_LAID)?.mines();
        if format == MBF {
            return Ok(mbf::write(mines));
        }
        let symbol = |cell| if mines.has(cell) { '*' } else { '.' };
        Ok(files::write_grid(mines.size(), &symbol).into_bytes())
    }
}
