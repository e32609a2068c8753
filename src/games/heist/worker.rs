//! A heist's slow work: making a board, finding a hint, and the review.

use serde::{Deserialize, Serialize};

use super::room::Room;
use super::snapshot::Data;
use super::{Heist, Move, Spec, generate, stages};
use crate::engine::encode;
use crate::engine::game::{Findings, Jobs, Played, Snapshot};
use crate::engine::json::read_object;
use crate::games::hunt::Level;

/// What is asked of the worker.
#[derive(Serialize, Deserialize)]
pub enum Question {
    /// A hint for this position, given as the JSON of its stored form.
    Hint(String),
    /// The verdict on the room that has this link value.
    Check(String),
}

impl Jobs for Heist {
    fn deal(spec: &Spec) -> Option<Snapshot> {
        let heist = match *spec {
            Spec::Stage(id) => stages::deal(id)?,
            Spec::Endless {
                level,
                seed,
                has_pieces,
            } => generate::generate(level, seed, has_pieces),
            Spec::Own(ref room) => room.deal(Level::Medium)?,
        };
        Some(Snapshot::of(&heist))
    }

    fn answer(question: &[u8]) -> Option<Vec<u8>> {
        Some(match postcard::from_bytes(question).ok()? {
            Question::Hint(json) => {
                encode(&Heist::try_from(read_object::<Data>(&json)?).ok()?.hint())
            }
            Question::Check(room) => encode(&Room::from_link(&room).ok()?.check()),
        })
    }

    fn review(self, played: &Played<Move>) -> Findings {
        self.go_over(played)
    }
}
