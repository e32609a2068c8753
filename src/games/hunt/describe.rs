//! A position in words, and as a file for other programs.

use super::{Hunt, text, words};
use crate::engine::game::{Describe, Exports, FileFormat, Outcome, Rules, Sharing};
use crate::files;
use crate::text::{Keyword, Lang, Phrase};

impl Describe for Hunt {
    fn progress(&self, lang: Lang) -> String {
        match self.expedition() {
            Some(run) => lang.fill(text::ROUND_AND_SCORE, &[&run.round, &run.score]),
            None => lang.fill(words::STEP_COUNT, &[&self.moves()]),
        }
    }

    fn sharing(&self) -> Sharing {
        if self.expedition.is_some_and(|run| run != run.start()) {
            Sharing::FromStart(text::SHARES_RUN)
        } else {
            Sharing::Same
        }
    }

    fn headline(&self) -> Phrase {
        match self.outcome() {
            Some(Outcome::Won) => text::WON,
            _ if self.expedition().is_some() && self.is_over() => text::EXPEDITION_OVER,
            _ => text::LOST,
        }
    }

    fn exports(&self) -> Exports {
        Exports {
            formats: &[FileFormat::TEXT],
            dropped: Some(text::TEXT_DROPS),
        }
    }

    /// A finished hunt has two pieces on one cell, which digits cannot show, so it is written as it began.
    fn export(&self, _: FileFormat) -> Result<Vec<u8>, Phrase> {
        let map = self.map();
        let is_finished = self.outcome().is_some();
        let player = if is_finished {
            map.player
        } else {
            self.focus()
        };
        let enemies = if is_finished {
            &map.enemies
        } else {
            self.enemies()
        };
        let digit = |cell| match map.open.has(cell) {
            false => '1',
            true if cell == player => '4',
            true if cell == map.treasure => '3',
            true if enemies.iter().any(|enemy| enemy.at == cell) => '2',
            true => '0',
        };
        let text = files::write_grid(self.size(), &digit) + self.level().word() + "\n";
        Ok(text.into_bytes())
    }
}
