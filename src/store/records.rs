//! An entry for every attempt. Counts, bests and streaks are worked out from them, so backups merge without doubt.

use serde::{Deserialize, Serialize};

use super::link::{self, Page};
use super::save::{VERSION, to_json};
use super::{Full, Key, Shelf, daily};
use crate::games::{Board, Kind, Outcome};
use crate::grid::Seed;
use crate::play::Attempt;

/// A save this far behind the clock has not rewound it: closing a dialog lets a moment pass.
const CLOCK_SLACK_MS: u32 = 3000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    version: u32,
    #[serde(skip)]
    pub id: Seed,
    game: Kind,
    /// The address of the sort of board, or the game's bare address for a board from a file.
    pub sort: String,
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
    /// Only for an expedition.
    pub score: Option<u32>,
}

impl Entry {
    pub fn new(attempt: &Attempt, board: &Board, at: u64) -> Entry {
        let Attempt { id, daily, elapsed_ms, actions, assisted, .. } = *attempt;
        let won = board.is_over().then(|| board.game().outcome() == Some(Outcome::Won));
        let score = if let Board::Hunt(hunt) = board { hunt.expedition().map(|run| run.score) } else { None };
        Entry {
            version: VERSION,
            id,
            game: board.kind(),
            sort: sort_of(attempt, board),
            board: board.game().fingerprint(),
            daily,
            at,
            elapsed_ms,
            actions,
            assisted,
            won,
            moves: board.game().moves(),
            par: won.filter(|&won| won).and_then(|_| board.game().par()),
            score,
        }
    }

    pub(super) fn read(id: Seed, json: &str) -> Option<Entry> {
        serde_json::from_str(json)
            .ok()
            .filter(|entry: &Entry| entry.version == VERSION)
            .map(|entry| Entry { id, ..entry })
    }

    /// Whether this tells more of the attempt than `other`. A result stands until a win, or a better score, replaces it.
    pub(super) fn supersedes(&self, other: &Entry) -> bool {
        match other.won {
            Some(_) if self.assisted && !other.assisted && other.score.is_some() => false,
            Some(won) => !won && self.won.is_some() && (self.won, self.score) > (other.won, other.score),
            None => self.won.is_some() || (self.actions, self.elapsed_ms) > (other.actions, other.elapsed_ms),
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

fn sort_of(attempt: &Attempt, board: &Board) -> String {
    attempt.recipe.as_ref().map_or_else(|| Page::Game(board.kind()).address(), link::sort_of)
}

/// The figures for some entries. Assisted games set no best.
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
    pub fn of(entries: &[&Entry]) -> Summary {
        let mut summary = Summary { played: entries.len() as u32, ..Summary::default() };
        let mut unassisted_streak = 0;
        for entry in entries {
            if let Some(won) = entry.won {
                summary.won += u32::from(won);
                summary.streak = if won { summary.streak + 1 } else { 0 };
                unassisted_streak = if won && !entry.assisted { unassisted_streak + 1 } else { 0 };
                summary.longest_streak = summary.longest_streak.max(unassisted_streak);
            }
            if !entry.assisted {
                summary.best_score = summary.best_score.max(entry.score);
                summary.best_speed = summary.best_speed.max(entry.speed());
                summary.best_efficiency = summary.best_efficiency.max(entry.efficiency());
                if entry.won == Some(true) && summary.best_ms.is_none_or(|best| entry.elapsed_ms < best) {
                    summary.best_ms = Some(entry.elapsed_ms);
                }
            }
        }
        summary
    }
}

/// Oldest first.
#[derive(Clone, Debug, Default)]
pub struct Records {
    entries: Vec<Entry>,
    pub unreadable: Vec<Key>,
}

impl Records {
    pub fn load(shelf: &Shelf) -> Records {
        let mut records = Records::default();
        for key in shelf.keys() {
            if let Key::Record(id) = key {
                match shelf.get(&key).and_then(|json| Entry::read(id, &json)) {
                    Some(entry) => records.insert(entry),
                    None => records.unreadable.push(key),
                }
            }
        }
        records
    }

    /// Takes in what another tab wrote.
    pub fn reload(&mut self, shelf: &Shelf, id: Seed) {
        self.entries.retain(|entry| entry.id != id);
        if let Some(entry) = shelf.get(&Key::Record(id)).and_then(|json| Entry::read(id, &json)) {
            self.insert(entry);
        }
    }

    fn insert(&mut self, entry: Entry) {
        self.entries.insert(self.entries.partition_point(|other| other.at <= entry.at), entry);
    }

    /// The entry counts for this visit even if it cannot be stored.
    pub fn note(&mut self, shelf: &Shelf, entry: Entry) -> Result<(), Full> {
        let key = Key::Record(entry.id);
        if self.entries.iter().any(|old| old.id == entry.id && !entry.supersedes(old)) || self.unreadable.contains(&key)
        {
            return Ok(());
        }
        let json = to_json(&entry);
        self.entries.retain(|old| old.id != entry.id);
        self.insert(entry);
        shelf.set(&key, &json)
    }

    /// Whether the player has seen more of this board than `attempt` shows: in another attempt, or later in this one.
    pub fn has_seen_more(&self, attempt: &Attempt, board: &Board) -> bool {
        let fingerprint = board.game().fingerprint();
        self.entries.iter().any(|entry| {
            if entry.id == attempt.id {
                entry.actions > attempt.actions || entry.elapsed_ms.saturating_sub(attempt.elapsed_ms) > CLOCK_SLACK_MS
            } else {
                fingerprint.is_some()
                    && entry.board == fingerprint
                    && (entry.won.is_some() || entry.actions >= attempt.actions)
            }
        })
    }

    pub fn of_game(&self, kind: Kind) -> Vec<&Entry> {
        self.entries.iter().filter(|entry| entry.game == kind).collect()
    }

    pub fn like(&self, attempt: &Attempt, board: &Board) -> Vec<&Entry> {
        let sort = sort_of(attempt, board);
        self.entries.iter().filter(|entry| entry.sort == sort).collect()
    }

    /// Whether the attempt beat an earlier best: in score for an expedition, and otherwise in time.
    pub fn is_new_best(&self, attempt: &Attempt, board: &Board) -> bool {
        let (this, others): (Vec<_>, Vec<_>) =
            self.like(attempt, board).into_iter().partition(|entry| entry.id == attempt.id);
        let (this, others) = (Summary::of(&this), Summary::of(&others));
        let beats = |a: Option<u32>, b: Option<u32>| a.zip(b).is_some_and(|(a, b)| a > b);
        attempt.recipe.is_some() && (beats(this.best_score, others.best_score) || beats(others.best_ms, this.best_ms))
    }

    /// The game's entries, grouped by sort of board, the most recently played group first.
    pub fn by_sort(&self, kind: Kind) -> Vec<Vec<&Entry>> {
        let mut groups: Vec<Vec<&Entry>> = Vec::new();
        for entry in self.of_game(kind) {
            let known = groups.iter().position(|group| group[0].sort == entry.sort);
            let mut group = known.map(|index| groups.remove(index)).unwrap_or_default();
            group.push(entry);
            groups.insert(0, group);
        }
        groups
    }

    pub fn won_daily(&self, kind: Kind, date: u32) -> bool {
        self.entries.iter().any(|entry| entry.daily == Some(date) && entry.game == kind && entry.won == Some(true))
    }

    /// Dailies won on consecutive days, up to today or, while today's is still open, yesterday.
    pub fn daily_streak(&self, kind: Kind, today: u32) -> u32 {
        let earlier = std::iter::successors(Some(daily::day_before(today)), |&date| Some(daily::day_before(date)));
        let run = earlier.take(self.entries.len()).take_while(|&date| self.won_daily(kind, date)).count();
        run as u32 + u32::from(self.won_daily(kind, today))
    }
}
