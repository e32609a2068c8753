//! Minesweeper's slow work: no-guess boards, the solver and reviews.

use serde::{Deserialize, Serialize};

use super::habits::Habits;
use super::needs::{self, Needs};
use super::solver::{self, Moves, Position};
use super::{Explanation, Layout, Minefield, Mines, OddsMap, Spec, Study, lay, reasons};
use crate::engine::game::{Answerer, Findings, Jobs, Played, Question, Snapshot, questions};
use crate::engine::session::read_moves;
use crate::grid::{Mask, Pos};
use crate::text::{Lang, Sentence};

questions!(
    Lay, Shortfall, Advise, Judge, NextMoves, OddsOf, HabitsOf, StudyOf
);

/// Asks for a no-guess board. There is none if the work allowed runs out.
#[derive(Serialize, Deserialize)]
pub struct Lay {
    pub spec: Spec,
    pub start: Pos,
}

impl Question for Lay {
    type Answer = Option<Mask>;

    fn answer(self) -> Option<Mask> {
        lay(&self.spec, self.start).ok()
    }
}

/// Asks what a board lacks of the logic that its spec asked for, if anything.
#[derive(Serialize, Deserialize)]
pub struct Shortfall {
    pub spec: Spec,
    pub mines: Mask,
    pub start: Pos,
}

impl Question for Shortfall {
    type Answer = Option<Sentence>;

    fn answer(self) -> Option<Sentence> {
        let found = Needs::of(&Minefield::new(self.mines), self.start)?;
        let in_words =
            |lang: Lang| lang.fill(needs::NOT_MET, &[&needs::needs_in_words(lang, Some(found))]);
        (!found.meets(&self.spec)).then(|| Sentence::new(&in_words))
    }
}

/// Asks for a hint.
#[derive(Serialize, Deserialize)]
pub struct Advise {
    pub position: Position,
    pub flags: Mask,
    /// The flags, and the mines that earlier hints showed.
    pub marked: Mask,
    pub near: Pos,
}

impl Question for Advise {
    type Answer = Option<Explanation>;

    fn answer(self) -> Option<Explanation> {
        let advice = solver::advise(&self.position, &self.marked, self.near).ok()?;
        Some(reasons::hint(&advice, &self.flags))
    }
}

/// Asks for the verdict on opening the `risked` cells.
#[derive(Serialize, Deserialize)]
pub struct Judge {
    pub position: Position,
    pub flags: Mask,
    pub fatal: Pos,
    /// The flag that made a chord open a mine, if that was the losing move.
    pub wrong_flag: Option<Pos>,
    pub was_autoplay: bool,
}

impl Question for Judge {
    type Answer = Option<Explanation>;

    fn answer(self) -> Option<Explanation> {
        if let Some(flag) = self.wrong_flag {
            return Some(reasons::wrong_flag(flag, &self.position, &self.flags));
        }
        let verdict = solver::judge(&self.position, &self.flags, &[self.fatal]).ok()?;
        Some(reasons::verdict(
            &verdict,
            &self.position,
            self.was_autoplay,
        ))
    }
}

/// Asks for autoplay's next moves.
#[derive(Serialize, Deserialize)]
pub struct NextMoves {
    pub position: Position,
    pub layout: Option<Layout>,
}

impl Question for NextMoves {
    type Answer = Option<Moves>;

    fn answer(self) -> Option<Moves> {
        solver::moves(&self.position, self.layout).ok()
    }
}

/// Asks for each cell's chance of a mine.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct OddsOf(pub Position);

impl Question for OddsOf {
    type Answer = Option<OddsMap>;

    fn answer(self) -> Option<OddsMap> {
        OddsMap::of(&self.0).ok()
    }
}

/// Asks for the coach's summary of a game.
#[derive(Serialize, Deserialize)]
pub struct HabitsOf {
    /// The JSON of the snapshot that the game began at.
    pub start: String,
    pub began_ms: u32,
    pub moves: Vec<u8>,
}

impl Question for HabitsOf {
    type Answer = Option<Habits>;

    fn answer(self) -> Option<Habits> {
        let start = serde_json::from_str::<Snapshot>(&self.start)
            .ok()?
            .restore()
            .ok()?;
        let moves = &read_moves(&self.moves, self.began_ms)?;
        Some(Habits::of(
            start,
            &Played {
                began_ms: self.began_ms,
                moves,
                lang: Lang::English,
            },
        ))
    }
}

/// Asks for all that the solver can say of a position, and of one cell in it.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct StudyOf {
    pub position: Position,
    /// Present if the mine total is not known. Only these cells are then in the picture.
    pub seen: Option<Mask>,
    pub cell: Option<Pos>,
}

impl Question for StudyOf {
    type Answer = Study;

    fn answer(self) -> Study {
        match &self.seen {
            Some(seen) => Study::without_total(&self.position, seen, self.cell),
            None => Study::of(&self.position, self.cell),
        }
    }
}

impl Jobs for Mines {
    const QUESTIONS: &'static [Answerer] = QUESTIONS;

    fn deal(spec: &Spec) -> Option<Snapshot> {
        Mines::deal(spec).as_ref().map(Snapshot::of)
    }

    fn review(self, played: &Played<Self::Move>) -> Findings {
        super::review::review(self, played).0
    }
}
