//! A position in words, and as a file for other programs.

use super::files::{MBF, mbf};
use super::{Mines, text};
use crate::engine::game::{
    CellCounts, Describe, Exports, FileFormat, Marking, Outcome, Rules, Sharing,
};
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

    fn marking(&self) -> Option<Marking> {
        Some(Marking {
            counts: CellCounts {
                open: self.opened,
                marked: self.flags.count(),
            },
            is_unmarked: self.is_unmarked,
            has_shortcuts: self.has_auto_flags,
        })
    }

    fn exports(&self) -> Exports {
        Exports {
            formats: &[FileFormat::TEXT, MBF],
            dropped: self.start.map(|_| text::TEXT_DROPS),
        }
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
