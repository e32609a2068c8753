//! A heist's slow work: making a board, finding a hint, and the review.

use serde::{Deserialize, Serialize};

use super::controls::Hint;
use super::room::Room;
use super::snapshot::Data;
use super::{Heist, Move, Spec, Verdict, generate, stages};
use crate::engine::game::{Answerer, Findings, Jobs, Played, Question, Snapshot, questions};
use crate::engine::json::read_object;
use crate::games::hunt::Level;
use crate::grid::Pos;

questions!(HintFor, CheckRoom, IdlePieces);

/// Asks for a hint. It holds the JSON of the position's stored form.
#[derive(Serialize, Deserialize)]
pub struct HintFor(String);

impl HintFor {
    pub fn position(heist: &Heist) -> HintFor {
        HintFor(serde_json::to_string(&Data::from(heist)).unwrap_or_default())
    }
}

impl Question for HintFor {
    type Answer = Option<Hint>;

    fn answer(self) -> Option<Hint> {
        Some(Heist::try_from(read_object::<Data>(&self.0)?).ok()?.hint())
    }
}

/// Asks for the solver's verdict on a room. It holds the room as a link does.
#[derive(PartialEq, Serialize, Deserialize)]
pub struct CheckRoom(pub String);

impl Question for CheckRoom {
    type Answer = Verdict;

    fn answer(self) -> Verdict {
        Room::from_link(&self.0).map_or(Verdict::Impossible, |room| room.check())
    }
}

/// Asks which pieces a room with this par could do without.
#[derive(PartialEq, Serialize, Deserialize)]
pub struct IdlePieces {
    pub room: String,
    pub par: u32,
}

impl Question for IdlePieces {
    type Answer = Vec<Pos>;

    fn answer(self) -> Vec<Pos> {
        Room::from_link(&self.room)
            .map(|room| room.idle_pieces(self.par))
            .unwrap_or_default()
    }
}

impl Jobs for Heist {
    const QUESTIONS: &'static [Answerer] = QUESTIONS;
    fn deal(spec: &Spec) -> Option<Snapshot> {
        let heist = match *spec {
            Spec::Stage(id) => stages::deal(id)?,
            Spec::Endless {
                level,
                seed,
                has_pieces,
            } => generate::generate(level, seed, has_pieces),
            Spec::Own { ref room, .. } => room.deal(Level::Medium)?,
        };
        Some(Snapshot::of(&heist))
    }

    fn review(self, played: &Played<Move>) -> Findings {
        self.go_over(played)
    }
}
