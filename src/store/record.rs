//! What is remembered of one attempt. Counts, bests and streaks are worked out from these, so backups merge safely.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::link::Page;
use super::migrations::{RECORD, to_json};
use crate::engine::Date;
use crate::engine::game::{AnyBoard, Kind, Outcome};
use crate::engine::link::Recipe;
use crate::engine::session::Attempt;
use crate::games;
use crate::grid::Seed;

/// One attempt, finished or not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub id: Seed,
    /// The address of the category of board, or the game's bare address for a board from a file.
    pub category: Rc<str>,
    pub facts: Facts,
}

/// How an attempt went. The database holds these fields in this order, so a change needs a new version of its pages.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Facts {
    /// The board's fingerprint.
    pub board: Option<u64>,
    /// The date whose daily board this was.
    pub daily: Option<Date>,
    /// The daily was started on another day, so it counts for no streak.
    pub is_late: bool,
    /// When it was last played, in milliseconds since 1970.
    pub at: u64,
    pub elapsed_ms: u32,
    pub actions: u32,
    pub assisted: bool,
    /// `None` while unfinished.
    pub won: Option<bool>,
    pub moves: u32,
    /// The fewest moves possible. Only for a win.
    pub par: Option<u32>,
    /// Only for a game that is played for points.
    pub score: Option<u32>,
    /// The player has cleared it, and it is kept only for the daily that it won.
    pub is_cleared: bool,
    /// It was played without marks, in a game that has them.
    pub is_unmarked: bool,
}

/// The records that are compared with each other: a category, or one board from a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Group {
    pub category: Rc<str>,
    pub board: Option<u64>,
}

/// A record as JSON, which is how it waits in local storage for the database.
#[derive(Serialize, Deserialize)]
struct Json {
    version: u32,
    game: String,
    #[serde(rename = "sort")]
    category: String,
    board: Option<Seed>,
    daily: Option<Date>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    late_daily: Option<Date>,
    at: u64,
    elapsed_ms: u32,
    actions: u32,
    assisted: bool,
    won: Option<bool>,
    moves: u32,
    par: Option<u32>,
    score: Option<u32>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    unmarked: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    cleared: bool,
}

impl Record {
    pub fn new(attempt: &Attempt, board: &dyn AnyBoard, at: u64) -> Record {
        let won = board
            .is_over()
            .then(|| board.outcome() == Some(Outcome::Won));
        let category = attempt.recipe.as_ref().map_or_else(
            || Page::Game(board.kind()).address(),
            Recipe::category_address,
        );
        let daily = attempt.daily_date();
        let facts = Facts {
            board: board.fingerprint().map(|fingerprint| fingerprint.0),
            daily,
            is_late: daily != attempt.daily,
            at,
            elapsed_ms: attempt.elapsed_ms,
            actions: attempt.actions,
            assisted: attempt.assisted,
            won,
            moves: board.moves(),
            par: won.filter(|&won| won).and_then(|_| board.par()),
            score: board.score(),
            is_unmarked: board.is_unmarked(),
            is_cleared: false,
        };
        Record {
            id: attempt.id,
            category: category.into(),
            facts,
        }
    }

    pub fn from_json(id: Seed, json: &str) -> Option<Record> {
        let Json {
            category,
            cleared,
            board,
            daily,
            late_daily,
            at,
            elapsed_ms,
            actions,
            assisted,
            won,
            moves,
            par,
            score,
            unmarked,
            ..
        } = RECORD.read(json).ok()?;
        let board = board.map(|fingerprint| fingerprint.0);
        let is_late = late_daily.is_some();
        let daily = daily.or(late_daily);
        let facts = Facts {
            board,
            daily,
            is_late,
            at,
            elapsed_ms,
            actions,
            assisted,
            won,
            moves,
            par,
            score,
            is_cleared: cleared,
            is_unmarked: unmarked,
        };
        Some(Record {
            id,
            category: category.into(),
            facts,
        })
    }

    pub fn to_json(&self) -> String {
        let Facts {
            board,
            daily,
            is_late,
            at,
            elapsed_ms,
            actions,
            assisted,
            won,
            moves,
            par,
            score,
            ..
        } = self.facts;
        to_json(&Json {
            version: RECORD.version(),
            game: self.game().to_owned(),
            unmarked: self.facts.is_unmarked,
            cleared: self.facts.is_cleared,
            category: self.category.to_string(),
            board: board.map(Seed),
            daily: daily.filter(|_| !is_late),
            late_daily: daily.filter(|_| is_late),
            at,
            elapsed_ms,
            actions,
            assisted,
            won,
            moves,
            par,
            score,
        })
    }

    /// The word of its game.
    pub fn game(&self) -> &str {
        self.category
            .trim_start_matches(['#', '/'])
            .split('?')
            .next()
            .unwrap_or_default()
    }

    pub fn kind(&self) -> Option<Kind> {
        games::find(self.game())
    }

    pub fn group(&self) -> Group {
        Group {
            category: self.category.clone(),
            board: self.board_if_from_file(),
        }
    }

    pub fn is_in(&self, group: &Group) -> bool {
        self.category == group.category && self.board_if_from_file() == group.board
    }

    pub(super) fn board_if_from_file(&self) -> Option<u64> {
        self.facts.board.filter(|_| !self.category.contains('?'))
    }
}

impl Facts {
    /// Whether this tells more of the attempt than `other`. A result stands until a win, or a better score, replaces it.
    pub fn supersedes(&self, other: &Facts) -> bool {
        match other.won {
            _ if other.is_cleared => self.won == Some(true),
            Some(_) if self.assisted && !other.assisted && other.score.is_some() => false,
            Some(won) => {
                !won && self.won.is_some() && (self.won, self.score) > (other.won, other.score)
            }
            None => {
                self.won.is_some()
                    || (self.actions, self.elapsed_ms) > (other.actions, other.elapsed_ms)
            }
        }
    }

    /// Whether it counts as a game. A board that was only looked at is remembered, but does not.
    pub fn is_played(&self) -> bool {
        !self.is_cleared && (self.moves > 0 || self.won.is_some() || self.score > Some(0))
    }

    /// Whether it is a win that may set a best.
    pub fn is_unassisted_win(&self) -> bool {
        self.won == Some(true) && !self.assisted
    }

    /// Par over time, in hundredths of a move a second.
    pub fn speed(&self) -> Option<u32> {
        Some((u64::from(self.par?) * 100_000).checked_div(self.elapsed_ms.into())? as u32)
    }

    /// Par over moves made, in percent.
    pub fn efficiency(&self) -> Option<u32> {
        self.par?.saturating_mul(100).checked_div(self.moves)
    }
}
