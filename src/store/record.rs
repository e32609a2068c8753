//! What is remembered of one attempt. Counts, bests and streaks are worked out from these, so backups merge safely.

use std::cmp::Reverse;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::migrations::{RECORD, to_json};
use super::{Boards, Category};
use crate::engine::game::{AnyBoard, Kind, Outcome};
use crate::engine::link::{Param, Query, Route, whole};
use crate::engine::session::{Attempt, AttemptKind, Finish};
use crate::engine::{AttemptId, Date, Fingerprint};
use crate::games;
use crate::text::words;

/// One attempt, finished or not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub id: AttemptId,
    pub category: Category,
    /// The link values that pick its board out of the category. Older records and boards from files have none.
    pub board_values: Option<Rc<str>>,
    /// It sets no best for efficiency.
    pub has_shortcuts: bool,
    /// Only for a loss, in a game that measures it.
    pub reached: Option<Reached>,
    pub facts: Facts,
}

/// How much of a board's par was done when the game was lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reached {
    pub done: u32,
    pub par: u32,
}

impl Reached {
    pub fn of(board: &dyn AnyBoard) -> Option<Reached> {
        let done = (board.outcome() == Some(Outcome::Lost)).then(|| board.par_done())??;
        Some(Reached {
            done,
            par: board.par()?,
        })
    }

    pub fn percent(self) -> u64 {
        u64::from(self.done) * 100 / u64::from(self.par.max(1))
    }

    /// The time that the whole board would have taken at the same pace. `None` if there was no pace to speak of.
    pub fn estimate_ms(self, elapsed_ms: u32) -> Option<u32> {
        let whole = (u64::from(elapsed_ms) * u64::from(self.par)).checked_div(self.done.into())?;
        (elapsed_ms >= 1000).then(|| whole.try_into().ok())?
    }
}

/// How an attempt went. The database holds these fields in this order, so a change needs a new version of its pages.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Facts {
    /// The board's fingerprint.
    pub board: Option<Fingerprint>,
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
    #[serde(with = "as_won")]
    pub outcome: Option<Outcome>,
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
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Group {
    pub category: Category,
    pub board: Option<Fingerprint>,
}

/// A record as JSON, which is how it waits in local storage for the database.
#[derive(Serialize, Deserialize)]
struct Json {
    version: u32,
    game: String,
    #[serde(rename = "sort")]
    category: String,
    board: Option<Fingerprint>,
    daily: Option<Date>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    late_daily: Option<Date>,
    at: u64,
    elapsed_ms: u32,
    actions: u32,
    assisted: bool,
    #[serde(rename = "won", with = "as_won", default)]
    outcome: Option<Outcome>,
    moves: u32,
    par: Option<u32>,
    score: Option<u32>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    unmarked: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    cleared: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    board_values: Option<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    shortcuts: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    reached: Option<Reached>,
}

/// An outcome is stored as whether the game was won.
mod as_won {
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use crate::engine::game::Outcome;

    pub fn serialize<S: Serializer>(
        outcome: &Option<Outcome>,
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        outcome
            .map(|outcome| outcome == Outcome::Won)
            .serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(
        deserializer: D,
    ) -> Result<Option<Outcome>, D::Error> {
        let won = Option::<bool>::deserialize(deserializer)?;
        Ok(won.map(|won| if won { Outcome::Won } else { Outcome::Lost }))
    }
}

impl Record {
    /// What the attempt leaves in the records, which its kind decides.
    pub fn of(attempt: &Attempt, board: &dyn AnyBoard, at: u64) -> Option<Record> {
        let outcome = match attempt.kind {
            AttemptKind::Practice => return None,
            // The board has been seen, but the player has neither won nor lost it.
            AttemptKind::Computer => None,
            AttemptKind::Real | AttemptKind::Race(_) if board.is_over() => board.outcome(),
            AttemptKind::Real | AttemptKind::Race(_) => None,
        };
        let daily = attempt.daily_date();
        let facts = Facts {
            board: board.fingerprint(),
            daily,
            is_late: daily != attempt.daily,
            at,
            elapsed_ms: attempt.elapsed_ms,
            actions: attempt.actions,
            assisted: attempt.assisted,
            outcome,
            moves: if attempt.actions > 0 {
                board.moves()
            } else {
                0
            },
            par: (outcome == Some(Outcome::Won))
                .then(|| board.par())
                .flatten(),
            score: board.score(),
            is_unmarked: board.marking().is_some_and(|marking| marking.is_unmarked),
            is_cleared: false,
        };
        let recipe = attempt.recipe.as_ref();
        Some(Record {
            id: attempt.id,
            has_shortcuts: board.marking().is_some_and(|marking| marking.has_shortcuts),
            reached: outcome.and_then(|_| Reached::of(board)),
            category: Category::of(board.kind(), recipe),
            board_values: recipe.map(|recipe| recipe.board_values().to_string().into()),
            facts,
        })
    }

    pub fn from_json(id: AttemptId, json: &str) -> Option<Record> {
        let json: Json = RECORD.read(json).ok()?;
        let facts = Facts {
            board: json.board,
            daily: json.daily.or(json.late_daily),
            is_late: json.late_daily.is_some(),
            at: json.at,
            elapsed_ms: json.elapsed_ms,
            actions: json.actions,
            assisted: json.assisted,
            outcome: json.outcome,
            moves: json.moves,
            par: json.par,
            score: json.score,
            is_cleared: json.cleared,
            is_unmarked: json.unmarked,
        };
        Some(Record {
            id,
            category: Category::at(&json.category),
            has_shortcuts: json.shortcuts,
            reached: json.reached,
            board_values: json.board_values.map(Rc::from),
            facts,
        })
    }

    pub fn to_json(&self) -> String {
        let facts = self.facts;
        to_json(&Json {
            version: RECORD.version(),
            game: self.game().to_owned(),
            category: self.category.address().to_owned(),
            board: facts.board,
            daily: if facts.is_late { None } else { facts.daily },
            late_daily: if facts.is_late { facts.daily } else { None },
            at: facts.at,
            elapsed_ms: facts.elapsed_ms,
            actions: facts.actions,
            assisted: facts.assisted,
            outcome: facts.outcome,
            moves: facts.moves,
            par: facts.par,
            score: facts.score,
            unmarked: facts.is_unmarked,
            cleared: facts.is_cleared,
            shortcuts: self.has_shortcuts,
            reached: self.reached,
            board_values: self.board_values.as_deref().map(str::to_owned),
        })
    }

    /// The name of its game in links and saves, if this version knows that.
    pub fn game(&self) -> &'static str {
        self.kind().map_or("", |kind| kind.info().word)
    }

    /// The address of the very board that was played.
    pub fn board_address(&self) -> Option<String> {
        Some(format!(
            "{}&{}",
            self.category.address(),
            self.board_values.as_ref()?
        ))
    }

    pub fn kind(&self) -> Option<Kind> {
        self.category.kind()
    }

    /// Whether its game shares a card with this one. Such games take turns at one daily.
    pub fn is_listed_with(&self, kind: Kind) -> bool {
        self.kind()
            .is_some_and(|own| games::front_of(own) == games::front_of(kind))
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

    fn board_if_from_file(&self) -> Option<Fingerprint> {
        match self.category.boards() {
            Boards::FromFiles(_) => self.facts.board,
            _ => None,
        }
    }
}

impl Facts {
    /// Whether this record of an attempt should replace `other`. A result stands until a better one replaces it:
    /// a win or a higher score and, of two wins that score the same, the one without help or else the quicker.
    pub fn supersedes(&self, other: &Facts) -> bool {
        let standing = |facts: &Facts| {
            let rank = facts.finish().map(Finish::rank);
            (Reverse(facts.score), facts.assisted, rank)
        };
        match other.outcome {
            _ if other.is_cleared => self.is_won(),
            Some(_) if self.assisted && !other.assisted && other.score.is_some() => false,
            Some(Outcome::Won) => self.is_won() && standing(self) < standing(other),
            Some(Outcome::Lost) => {
                self.is_won() || self.outcome.is_some() && self.score > other.score
            }
            None => {
                self.outcome.is_some()
                    || (self.actions, self.elapsed_ms) > (other.actions, other.elapsed_ms)
            }
        }
    }

    pub fn is_won(&self) -> bool {
        self.outcome == Some(Outcome::Won)
    }

    /// Whether it was won, or played to its end for a score. That is what completes a daily.
    pub fn is_done(&self) -> bool {
        self.is_won() || self.outcome.is_some() && self.score.is_some()
    }

    /// Whether it counts as a game. A board that was only looked at is remembered, but does not.
    pub fn is_played(&self) -> bool {
        !self.is_cleared && (self.moves > 0 || self.outcome.is_some() || self.score > Some(0))
    }

    /// How it ended, if it was won or earned a score.
    pub fn finish(&self) -> Option<Finish> {
        self.is_done().then_some(Finish {
            ms: self.elapsed_ms,
            score: self.score,
            moves: self.moves,
        })
    }

    /// Whether it is a win that may set a best.
    pub fn is_unassisted_win(&self) -> bool {
        self.is_won() && !self.assisted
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

/// The page that shows the records.
pub const RECORDS: Route = Route("records");
const CATEGORY: Param<String> = Param::text("of", words::LEVEL);
const BOARD: Param<Option<u64>> = Param::new("board", words::LEVEL, None, |text| {
    whole(text, 0..=u64::MAX).map(Some)
})
.optional();

impl Group {
    /// The address of its page of Records.
    pub fn address(&self) -> String {
        let values = CATEGORY.set_to(self.category.address().to_owned());
        RECORDS.with(&values.with(BOARD, self.board.map(|board| board.0)))
    }

    pub fn from_values(values: &Query) -> Option<Group> {
        Some(Group {
            category: Category::at(values.text(CATEGORY.name)?),
            board: BOARD.shown(values).map(Fingerprint),
        })
    }
}
