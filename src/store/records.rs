//! A record for every attempt. Counts, bests and streaks are worked out from them, so backups merge without doubt.

use serde::{Deserialize, Serialize};

use super::link::Page;
use super::migrations::{RECORD, to_json};
use super::{Full, Key, Store, date};
use crate::engine::game::{AnyBoard, Kind, Outcome};
use crate::engine::link::Recipe;
use crate::engine::session::Attempt;
use crate::grid::Seed;

/// A save this far behind the clock has not rewound it: closing a dialog lets a moment pass.
const CLOCK_SLACK_MS: u32 = 3000;

/// What is remembered of one attempt.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    version: u32,
    #[serde(skip)]
    pub id: Seed,
    game: String,
    /// The address of the category of board, or the game's bare address for a board from a file.
    #[serde(rename = "sort")]
    pub category: String,
    board: Option<Seed>,
    daily: Option<u32>,
    /// When it was last played, in milliseconds since 1970.
    pub at: u64,
    pub elapsed_ms: u32,
    actions: u32,
    pub assisted: bool,
    /// `None` while unfinished.
    pub won: Option<bool>,
    pub moves: u32,
    /// The fewest moves possible: the shortest route, or the 3BV. Only for a win.
    pub par: Option<u32>,
    /// Only for a game that is played for points.
    pub score: Option<u32>,
}

impl Record {
    pub fn new(attempt: &Attempt, board: &dyn AnyBoard, at: u64) -> Record {
        let Attempt {
            id,
            daily,
            elapsed_ms,
            actions,
            assisted,
            ..
        } = *attempt;
        let won = board
            .is_over()
            .then(|| board.outcome() == Some(Outcome::Won));
        let score = board.score();
        Record {
            version: RECORD.version(),
            id,
            game: board.kind().info().word.to_owned(),
            category: category_of(attempt, board),
            board: board.fingerprint(),
            daily,
            at,
            elapsed_ms,
            actions,
            assisted,
            won,
            moves: board.moves(),
            par: won.filter(|&won| won).and_then(|_| board.par()),
            score,
        }
    }

    pub(super) fn read(id: Seed, json: &str) -> Option<Record> {
        RECORD.read(json).ok().map(|record| Record { id, ..record })
    }

    /// Whether this tells more of the attempt than `other`. A result stands until a win, or a better score, replaces it.
    pub(super) fn supersedes(&self, other: &Record) -> bool {
        match other.won {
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

    /// Par over time, in hundredths of a move a second.
    pub fn speed(&self) -> Option<u32> {
        Some((u64::from(self.par?) * 100_000).checked_div(self.elapsed_ms.into())? as u32)
    }

    /// Par over moves made, in percent.
    pub fn efficiency(&self) -> Option<u32> {
        self.par?.saturating_mul(100).checked_div(self.moves)
    }
}

fn category_of(attempt: &Attempt, board: &dyn AnyBoard) -> String {
    attempt.recipe.as_ref().map_or_else(
        || Page::Game(board.kind()).address(),
        Recipe::category_address,
    )
}

/// The figures for some records. Assisted games set no best.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Summary {
    pub played: u32,
    pub won: u32,
    pub streak: u32,
    pub longest_streak: u32,
    pub best_ms: Option<u32>,
    pub best_speed: Option<u32>,
    pub best_efficiency: Option<u32>,
    pub best_score: Option<u32>,
}

impl Summary {
    pub fn of(records: &[&Record]) -> Summary {
        let mut summary = Summary {
            played: records.len() as u32,
            ..Summary::default()
        };
        let mut unassisted_streak = 0;
        for record in records {
            if let Some(won) = record.won {
                summary.won += u32::from(won);
                summary.streak = if won { summary.streak + 1 } else { 0 };
                unassisted_streak = if won && !record.assisted {
                    unassisted_streak + 1
                } else {
                    0
                };
                summary.longest_streak = summary.longest_streak.max(unassisted_streak);
            }
            if !record.assisted {
                summary.best_score = summary.best_score.max(record.score);
                summary.best_speed = summary.best_speed.max(record.speed());
                summary.best_efficiency = summary.best_efficiency.max(record.efficiency());
                if record.won == Some(true)
                    && summary.best_ms.is_none_or(|best| record.elapsed_ms < best)
                {
                    summary.best_ms = Some(record.elapsed_ms);
                }
            }
        }
        summary
    }
}

/// Oldest first.
#[derive(Clone, Debug, Default)]
pub struct Records {
    records: Vec<Record>,
    pub unreadable: Vec<Key>,
}

impl Records {
    pub fn load(store: &Store) -> Records {
        let mut records = Records::default();
        for key in store.keys() {
            if let Key::Record(id) = key {
                match store.get(&key).and_then(|json| Record::read(id, &json)) {
                    Some(record) => records.insert(record),
                    None => records.unreadable.push(key),
                }
            }
        }
        records
    }

    /// Takes in what another tab wrote.
    pub fn reload(&mut self, store: &Store, id: Seed) {
        self.records.retain(|record| record.id != id);
        if let Some(record) = store
            .get(&Key::Record(id))
            .and_then(|json| Record::read(id, &json))
        {
            self.insert(record);
        }
    }

    fn insert(&mut self, record: Record) {
        self.records.insert(
            self.records.partition_point(|other| other.at <= record.at),
            record,
        );
    }

    /// The record counts for this visit even if it cannot be stored.
    pub fn note(&mut self, store: &Store, record: Record) -> Result<(), Full> {
        let key = Key::Record(record.id);
        if self
            .records
            .iter()
            .any(|old| old.id == record.id && !record.supersedes(old))
            || self.unreadable.contains(&key)
        {
            return Ok(());
        }
        let json = to_json(&record);
        self.records.retain(|old| old.id != record.id);
        self.insert(record);
        store.set(&key, &json)
    }

    /// Whether the player has seen more of this board than `attempt` shows: in another attempt, or later in this one.
    pub fn has_seen_more(&self, attempt: &Attempt, board: &dyn AnyBoard) -> bool {
        let fingerprint = board.fingerprint();
        self.records.iter().any(|record| {
            if record.id == attempt.id {
                record.actions > attempt.actions
                    || record.elapsed_ms.saturating_sub(attempt.elapsed_ms) > CLOCK_SLACK_MS
            } else {
                fingerprint.is_some()
                    && record.board == fingerprint
                    && (record.won.is_some() || record.actions >= attempt.actions)
            }
        })
    }

    pub fn of_game(&self, kind: Kind) -> Vec<&Record> {
        self.records
            .iter()
            .filter(|record| record.game == kind.info().word)
            .collect()
    }

    pub fn like(&self, attempt: &Attempt, board: &dyn AnyBoard) -> Vec<&Record> {
        let category = category_of(attempt, board);
        self.records
            .iter()
            .filter(|record| record.category == category)
            .collect()
    }

    /// Whether the attempt beat an earlier best: in score where there is one, and otherwise in time.
    pub fn is_new_best(&self, attempt: &Attempt, board: &dyn AnyBoard) -> bool {
        let (this, others): (Vec<_>, Vec<_>) = self
            .like(attempt, board)
            .into_iter()
            .partition(|record| record.id == attempt.id);
        let (this, others) = (Summary::of(&this), Summary::of(&others));
        let beats = |a: Option<u32>, b: Option<u32>| a.zip(b).is_some_and(|(a, b)| a > b);
        attempt.recipe.is_some()
            && (beats(this.best_score, others.best_score) || beats(others.best_ms, this.best_ms))
    }

    /// The game's records, grouped by category of board, the most recently played group first.
    pub fn by_category(&self, kind: Kind) -> Vec<Vec<&Record>> {
        let mut groups: Vec<Vec<&Record>> = Vec::new();
        for record in self.of_game(kind) {
            let known = groups
                .iter()
                .position(|group| group[0].category == record.category);
            let mut group = known.map(|index| groups.remove(index)).unwrap_or_default();
            group.push(record);
            groups.insert(0, group);
        }
        groups
    }

    pub fn won_daily(&self, kind: Kind, date: u32) -> bool {
        self.records.iter().any(|record| {
            record.daily == Some(date)
                && record.game == kind.info().word
                && record.won == Some(true)
        })
    }

    /// Dailies won on consecutive days, up to today or, while today's is still open, yesterday.
    pub fn daily_streak(&self, kind: Kind, today: u32) -> u32 {
        let earlier = std::iter::successors(Some(date::day_before(today)), |&date| {
            Some(date::day_before(date))
        });
        let run = earlier
            .take(self.records.len())
            .take_while(|&date| self.won_daily(kind, date))
            .count();
        run as u32 + u32::from(self.won_daily(kind, today))
    }
}
