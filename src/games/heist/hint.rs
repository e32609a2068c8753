//! The next move of a best solution, or how far back the heist was lost.

use super::controls::Hint;
use super::solve::{Aim, Unsolved};
use super::{Heist, Move, text};
use crate::engine::game::Rules;
use crate::games::hunt::route::move_in_words;
use crate::text::{Lang, Sentence};

impl Heist {
    pub(super) fn hint(&self) -> Hint {
        match self.solve_after(self.moves() as usize, Aim::ChestAndGems) {
            Ok(rest) => self.hint_for_gems(&rest),
            Err(Unsolved::GaveUp) => self.hint_of(None, &|lang| lang.text(text::HINT_NOT_FOUND)),
            Err(Unsolved::Impossible) => self.hint_for_chest(),
        }
    }

    fn hint_for_gems(&self, rest: &[Move]) -> Hint {
        let total = self.moves() as usize + rest.len();
        let phrase = if self.is_in_par(total) {
            text::HINT_IN_PAR
        } else {
            text::HINT_PAST_PAR
        };
        let next = rest.first().copied().unwrap_or(Move::Wait);
        self.hint_of(Some(next), &|lang| {
            lang.fill(
                phrase,
                &[&move_in_words(lang, next.dir()), &rest.len(), &total],
            )
        })
    }

    /// For when a gem can no longer be had.
    fn hint_for_chest(&self) -> Hint {
        let rest = self.solve_after(self.moves() as usize, Aim::Chest);
        let Some(&next) = rest.unwrap_or_default().first() else {
            let back = self.moves_since_lost(Aim::Chest);
            return self.hint_of(None, &|lang| lang.fill(text::HINT_LOST, &[&back]));
        };
        let back = self.moves_since_lost(Aim::ChestAndGems);
        self.hint_of(Some(next), &|lang| {
            lang.fill(
                text::HINT_GEM_LOST,
                &[&back, &move_in_words(lang, next.dir())],
            )
        })
    }

    fn moves_since_lost(&self, aim: Aim) -> usize {
        let may_win = |moves| self.solve_after(moves, aim) != Err(Unsolved::Impossible);
        self.moves() as usize - self.last_with(may_win)
    }

    fn hint_of(&self, next: Option<Move>, write: &dyn Fn(Lang) -> String) -> Hint {
        Hint {
            cell: next.map(|next| next.target(self.focus())),
            sentence: Sentence::new(write),
        }
    }
}
