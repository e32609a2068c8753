//! The hunt's part of the worker: heists, reviews, and hunts from files.

use super::{Enemy, Hunt, Level, Map, Mode, Spec, files, heist, text};
use crate::engine::files::{
    self as shared, Ends, ImportError, Notes, ParsedGrid, Proposal, Role, SymbolGrid,
};
use crate::engine::game::{Findings, Jobs, Logged, Played, Progress, Snapshot};
use crate::engine::text::{Lang, Named, words};
use crate::grid::Seed;

impl Jobs for Hunt {
    const ROLES: &'static [Role] = files::ROLES;

    fn deal(spec: &Spec) -> Option<Snapshot> {
        Some(if spec.mode == Mode::Heist {
            Snapshot::of(&heist::deal(spec)?)
        } else {
            Snapshot::of(&Hunt::deal(spec))
        })
    }

    fn answer(question: &[u8]) -> Option<Vec<u8>> {
        heist::answer(question)
    }

    fn review_other_mode(start: &Snapshot, log: Logged) -> Option<Findings> {
        log.review(start, heist::Heist::review)
    }

    fn review(self, played: &Played<Self::Move>) -> Findings {
        super::review::review(self, played)
    }

    fn propose(grid: &SymbolGrid) -> Proposal {
        files::propose(grid)
    }

    fn from_grid(grid: &ParsedGrid, notes: &mut Notes) -> Result<Hunt, ImportError> {
        let is_in_digits = files::has_pieces(grid.symbols);
        let Ends { open, start, goals } = grid.ends(notes)?;
        if let Some(second) = goals.get(1) {
            return Err(ImportError::from(text::SECOND_TREASURE).on(grid.symbols.line_of(second.y)));
        }
        for (role, missing) in [
            (Role::Start, text::NO_PLAYER),
            (Role::Goal, text::NO_TREASURE),
        ] {
            if is_in_digits && grid.cells(role).count() == 0 {
                return Err(missing.into());
            }
        }
        let treasure = goals[0];
        let footer = grid
            .symbols
            .below
            .first()
            .filter(|line| is_in_digits && line.symbols().any(char::is_alphanumeric));
        let level = footer.map(files::level).transpose()?.unwrap_or_else(|| {
            notes.remarks.push(text::ASSUMED_LEVEL);
            Level::Medium
        });
        let seed = Seed(open.fingerprint());
        let enemies = grid.cells(Role::Enemy).iter().map(Enemy::at).collect();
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
