//! The coach's work while its page is closed.

use super::notes::Notes;
use super::{latest_games, question, report, view};
use crate::app::advice::{Adviser, Note};
use crate::engine::game::{Answer, Asker, Asking};
use crate::engine::session::{AttemptKind, Session};
use crate::store::{History, Store};
use crate::text::Lang;

/// Judging a larger board would keep the worker from the next game's hints.
const MOST_CELLS: usize = 1000;

/// Judges each game as it ends.
pub struct AfterGames;

impl Adviser for AfterGames {
    fn judge(&self, game: &Session, wall: u64, asker: &mut Asker) -> Option<(Asking, Note)> {
        let attempt = game.attempt();
        let is_own =
            matches!(attempt.kind, AttemptKind::Real | AttemptKind::Race(_)) && !attempt.assisted;
        if !is_own || game.board().size().area() > MOST_CELLS {
            return None;
        }
        let (asked, asking) = asker.ask(&question(game.log(), game.board())?);
        let (id, mut awaited) = (attempt.id, Some(asked));
        let note = move |answer: &Answer, store: &Store| {
            if let Some(habits) = answer.to(&mut awaited) {
                Notes::new(wall, habits).write(store, id);
                super::notes::drop_oldest(store);
            }
        };
        Some((asking, Box::new(note)))
    }

    fn finding(&self, history: &History, store: &Store, lang: Lang) -> Option<String> {
        let games: Vec<_> = latest_games(history, store)
            .into_iter()
            .filter_map(|(id, _)| Notes::read(store, id)?.habits)
            .collect();
        Some(view::line(report::faults(&games).first()?, lang))
    }
}
