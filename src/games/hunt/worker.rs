//! The hunt's part of the worker: hunts from files.

use super::{Enemy, Hunt, Level, Map, Spec, files, text};
use crate::engine::Keyword;
use crate::engine::files::{self as shared, Ends, ImportError, ParsedGrid, TextForm};
use crate::engine::game::{Findings, Jobs, Played, Progress};
use crate::engine::text::{Lang, Named, Phrase, words};
use crate::grid::Seed;

impl Jobs for Hunt {
    const TEXT_FORMS: &'static [TextForm] = files::FORMS;

    fn deal(spec: &Spec) -> Option<Hunt> {
        Some(Hunt::deal(spec))
    }

    fn review(self, played: &Played<Self::Move>) -> Findings {
        super::review::review(self, played)
    }

    fn from_grid(grid: ParsedGrid, remarks: &mut Vec<Phrase>) -> Result<Hunt, ImportError> {
        let Ends { open, start, goals } = grid.ends(remarks)?;
        let &[treasure] = goals.as_slice() else {
            return Err(text::SECOND_TREASURE.into());
        };
        let level = grid.level.and_then(Level::from_word).unwrap_or_else(|| {
            remarks.push(text::ASSUMED_LEVEL);
            Level::Medium
        });
        let seed = Seed(open.fingerprint());
        let enemies = grid.enemies.into_iter().map(Enemy::at).collect();
        let map = Map {
            open,
            treasure,
            player: start,
            enemies,
        };
        Hunt::from_map(map, level, seed).map_err(|_| shared::text::MISPLACED.into())
    }

    fn summary(&self, lang: Lang) -> Vec<String> {
        let mut facts = vec![
            lang.text(self.level().name()),
            lang.fill(text::ENEMY_COUNT, &[&self.enemies().len()]),
        ];
        facts.extend(
            self.par()
                .map(|steps| lang.fill(words::SHORTEST_ROUTE, &[&steps])),
        );
        facts
    }
}
