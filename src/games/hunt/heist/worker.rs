//! A heist's slow work: making a board, and finding a hint.

use super::controls::Hint;
use super::solve::{Aim, MOST_STATES, Unsolved, solve};
use super::{Heist, Move, generate, stages, text};
use crate::engine::game::{Progress, Snapshot};
use crate::engine::text::{Lang, Sentence, places};
use crate::games::hunt::Spec;

pub fn deal(spec: &Spec) -> Option<Heist> {
    spec.stage.map_or_else(
        || Some(generate::generate(spec.level, spec.seed)),
        stages::deal,
    )
}

/// A question is the heist's snapshot, as JSON.
pub fn answer(question: &[u8]) -> Option<Vec<u8>> {
    let snapshot: Snapshot = serde_json::from_str(str::from_utf8(question).ok()?).ok()?;
    postcard::to_allocvec(&snapshot.restore::<Heist>().ok()?.hint()).ok()
}

pub fn move_in_words(lang: Lang, action: Move) -> String {
    match action {
        Move::Step(dir) => lang.fill(text::GO, &[&places::direction(lang, dir)]),
        _ => lang.text(text::STAY),
    }
}

impl Heist {
    /// A shortest win, from the position after so many moves.
    pub(super) fn solve_after(&self, moves: usize, aim: Aim) -> Result<Vec<Move>, Unsolved> {
        solve(&self.layout, &self.states[moves], aim, MOST_STATES)
    }

    /// A win from here with both gems, in the fewest moves.
    pub fn best_moves(&self) -> Option<Vec<Move>> {
        self.solve_after(self.moves() as usize, Aim::ChestAndGems)
            .ok()
    }

    /// How many moves had been made when `holds` was last true. Once it is false, it must stay so.
    pub(super) fn last_with(&self, holds: impl Fn(usize) -> bool) -> usize {
        let made: Vec<usize> = (1..self.states.len()).collect();
        made.partition_point(|&moves| holds(moves))
    }

    pub(super) fn hint(&self) -> Hint {
        let made = self.moves() as usize;
        let moves_back = |aim| {
            made - self.last_with(|moves| self.solve_after(moves, aim) != Err(Unsolved::Impossible))
        };
        let (next, sentence) = match (self.solve_after(made, Aim::ChestAndGems), || {
            self.solve_after(made, Aim::Chest)
        }) {
            (Ok(moves), _) => {
                let phrase = if made + moves.len() <= self.par as usize {
                    text::HINT_IN_PAR
                } else {
                    text::HINT_PAST_PAR
                };
                let next = moves.first().copied().unwrap_or(Move::Wait);
                (
                    Some(next),
                    Sentence::new(&|lang| {
                        lang.fill(
                            phrase,
                            &[
                                &move_in_words(lang, next),
                                &moves.len(),
                                &(made + moves.len()),
                            ],
                        )
                    }),
                )
            }
            (Err(Unsolved::GaveUp), _) => {
                (None, Sentence::new(&|lang| lang.text(text::HINT_NOT_FOUND)))
            }
            (_, to_chest) => match to_chest().ok().and_then(|moves| moves.first().copied()) {
                Some(next) => {
                    let back = moves_back(Aim::ChestAndGems);
                    (
                        Some(next),
                        Sentence::new(&|lang| {
                            lang.fill(text::HINT_GEM_LOST, &[&back, &move_in_words(lang, next)])
                        }),
                    )
                }
                None => {
                    let back = moves_back(Aim::Chest);
                    (
                        None,
                        Sentence::new(&|lang| lang.fill(text::HINT_LOST, &[&back])),
                    )
                }
            },
        };
        Hint {
            cell: next.map(|next| next.target(self.focus())),
            sentence,
        }
    }
}
