//! A position in words, and as a file for other programs.

use super::{RuleMaze, text};
use crate::engine::game::{Describe, Exports, FileFormat, Rules};
use crate::files;
use crate::games::maze::text as maze_text;
use crate::grid::Pos;
use crate::text::{Lang, Phrase};

impl Describe for RuleMaze {
    fn progress(&self, lang: Lang) -> String {
        lang.fill(text::MOVE_COUNT, &[&self.moves()])
    }

    fn headline(&self) -> Phrase {
        self.world().headline
    }

    fn exports(&self) -> Exports {
        match self.layout.plan.tiling {
            Some(_) => Exports {
                formats: &[],
                dropped: Some(maze_text::NO_TEXT),
            },
            None => Exports {
                formats: &[FileFormat::TEXT],
                dropped: Some(text::TEXT_DROPS),
            },
        }
    }

    fn export(&self, _: FileFormat) -> Result<Vec<u8>, Phrase> {
        let layout = self.layout();
        if layout.plan.tiling.is_some() {
            return Err(maze_text::NO_TEXT);
        }
        let symbol = |tile: Pos| {
            let key = layout
                .locks
                .iter()
                .zip('a'..)
                .find(|(lock, _)| lock.key == tile);
            let door = layout
                .locks
                .iter()
                .zip('A'..)
                .find(|(lock, _)| lock.door == tile);
            match key.or(door) {
                Some((_, letter)) => letter,
                None if !layout.plan.open.has(tile) => '#',
                None if tile == layout.plan.start => 'S',
                None if tile == layout.goal() => 'E',
                None if layout.bridges.has(tile) => '+',
                None => ' ',
            }
        };
        Ok(files::write_grid(self.size(), &symbol).into_bytes())
    }
}
