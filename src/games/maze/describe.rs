//! A position in words, and as a file for other programs.

use super::{Maze, Plan, text, words};
use crate::engine::game::{Describe, Exports, FileFormat, Rules};
use crate::files;
use crate::grid::{Mask, Pos, Size};
use crate::text::{Lang, Phrase};

/// A file may bring this many exits. Each step and each frame looks at all of them.
const MOST_EXITS: usize = 1000;

impl Describe for Maze {
    fn progress(&self, lang: Lang) -> String {
        lang.fill(words::STEP_COUNT, &[&self.moves()])
    }

    fn headline(&self) -> Phrase {
        text::ESCAPED
    }

    fn exports(&self) -> Exports {
        match self.plan().tiling {
            Some(_) => Exports {
                formats: &[],
                dropped: Some(text::NO_TEXT),
            },
            None => Exports {
                formats: &[FileFormat::TEXT],
                dropped: self.seen().map(|_| text::TEXT_DROPS),
            },
        }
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
