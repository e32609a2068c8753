//! A challenge: one board, and the table of those who have played it.

mod kept;
mod link;
mod player;
pub mod text;

use serde::{Deserialize, Serialize};

pub use self::kept::KeptChallenge;
pub use self::link::{Damage, LONGEST, PAGE, id_of};
pub use self::player::{
    LONGEST_NAME, PLAYER_KEY, ensure_player, own_name, own_player, plain_name, set_own_name,
};
use super::{Key, Store};
use crate::engine::PlayerId;
use crate::engine::game::{Board, Kind};
use crate::engine::link::Recipe;
use crate::engine::session::rival::{self, Finish, Rival, Sighting};
use crate::engine::session::{Log, Session};

pub const MOST_PLAYERS: usize = 8;

/// A rough curve has this many points, evenly spaced in time.
const CURVE_POINTS: u32 = 16;
/// The clock stops at a run's last move, give or take a slow worker.
const CLOCK_SLACK_MS: u32 = 2000;
/// A browser keeps the latest so many.
const MOST_KEPT: usize = 300;

/// A board and its table.
#[derive(Clone, Debug, PartialEq)]
pub struct Challenge {
    pub board: Source,
    /// The best first. It is empty if the link was cut short after the board.
    pub entries: Vec<Entry>,
    /// Who made the link.
    pub sender: Option<PlayerId>,
}

/// Where a challenge's board comes from.
#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    Dealt(Recipe),
    /// A board from a file, at its opening position.
    Whole(Board),
}

/// One player's result.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub player: PlayerId,
    pub name: String,
    pub finish: Finish,
    pub assisted: bool,
    /// The percent that was done at each point.
    pub curve: Vec<u8>,
    #[serde(skip)]
    pub run: Option<Run>,
}

/// The moves from the opening position, as a log has them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Run {
    pub began_ms: u32,
    pub moves: Vec<u8>,
}

/// A run that breaks the rules, or does not end as its entry says.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct IllegalRun;

impl Entry {
    /// `None` unless the game has ended with a result.
    fn of(session: &Session, player: PlayerId, name: String) -> Option<Entry> {
        let (board, log) = (session.board(), session.log());
        let finish = Finish::of(board, session.attempt().elapsed_ms)?;
        let track = if log.is_kept() {
            rival::track(log, board)
        } else {
            Vec::new()
        };
        let point = |point: u32| {
            Some((rival::sighting_at(&track, share_of(finish.ms, point))?.done / 10) as u8)
        };
        let run = log.since_opening(board).map(|(began_ms, moves)| Run {
            began_ms,
            moves: moves.to_vec(),
        });
        Some(Entry {
            player,
            name,
            finish,
            assisted: session.attempt().assisted,
            curve: (1..=CURVE_POINTS).filter_map(point).collect(),
            run,
        })
    }

    /// A result with help ranks below any without.
    fn rank(&self) -> impl Ord + use<> {
        (self.assisted, self.finish.rank())
    }

    /// Makes the run's moves on the opening position, and gives its log and its last position.
    pub fn replay(&self, opening: &Board) -> Result<Option<(Log, Board)>, IllegalRun> {
        let Some(run) = &self.run else {
            return Ok(None);
        };
        let (log, end) =
            Log::of_moves(opening, run.began_ms, run.moves.clone()).map_err(|_| IllegalRun)?;
        let is_true = Finish::of(&*end, self.finish.ms) == Some(self.finish)
            && log.last_ms.abs_diff(self.finish.ms) <= CLOCK_SLACK_MS;
        is_true.then_some(Some((log, end))).ok_or(IllegalRun)
    }

    /// From the run if it is known, and otherwise from the curve.
    pub fn track(&self, opening: &Board) -> Vec<Sighting> {
        if let Ok(Some((log, end))) = self.replay(opening) {
            return rival::track(&log, &*end);
        }
        if self.curve.is_empty() {
            return Vec::new();
        }
        let percents = [0].iter().chain(&self.curve);
        percents
            .zip(0..=CURVE_POINTS)
            .map(|(&percent, point)| Sighting {
                clock_ms: share_of(self.finish.ms, point),
                done: u16::from(percent.min(100)) * 10,
                cell: None,
            })
            .collect()
    }
}

fn share_of(ms: u32, point: u32) -> u32 {
    (u64::from(ms) * u64::from(point) / u64::from(CURVE_POINTS)) as u32
}

impl Source {
    pub fn kind(&self) -> Kind {
        match self {
            Source::Dealt(recipe) => recipe.kind(),
            Source::Whole(board) => board.kind(),
        }
    }

    pub fn recipe(&self) -> Option<&Recipe> {
        if let Source::Dealt(recipe) = self {
            Some(recipe)
        } else {
            None
        }
    }
}

impl Challenge {
    /// The challenge of a game that has just ended, with whatever is known of its board already.
    pub fn of(session: &Session, store: &Store, player: PlayerId) -> Option<Challenge> {
        let mut opening = session.board().to_board();
        opening.restart();
        let board = session
            .attempt()
            .recipe
            .clone()
            .map_or(Source::Whole(opening), Source::Dealt);
        let mut challenge = Challenge {
            board,
            entries: vec![Entry::of(session, player, own_name(store))?],
            sender: Some(player),
        };
        challenge.merge_kept(store);
        challenge.rename(player, &own_name(store));
        Some(challenge)
    }

    pub fn entry(&self, player: Option<PlayerId>) -> Option<&Entry> {
        self.entries
            .iter()
            .find(|entry| Some(entry.player) == player)
    }

    /// The best of the others.
    pub fn to_beat(&self, player: Option<PlayerId>) -> Option<&Entry> {
        self.entries
            .iter()
            .find(|entry| Some(entry.player) != player)
    }

    pub fn rival(&self, player: Option<PlayerId>, opening: &Board) -> Option<Rival> {
        let entry = self.to_beat(player)?;
        Some(Rival {
            name: entry.name.clone(),
            challenge: Some(self.id()),
            finish: entry.finish,
            assisted: entry.assisted,
            track: entry.track(opening),
        })
    }

    pub fn rename(&mut self, player: PlayerId, name: &str) {
        for entry in self
            .entries
            .iter_mut()
            .filter(|entry| entry.player == player)
        {
            entry.name = plain_name(name);
        }
    }

    /// Each player keeps their best. A full table drops its last, but never the sender or `spared`.
    pub fn merge(&mut self, other: Challenge, spared: Option<PlayerId>) {
        for theirs in other.entries {
            match self
                .entries
                .iter_mut()
                .find(|ours| ours.player == theirs.player)
            {
                Some(ours) if ours.finish == theirs.finish => {
                    ours.run = ours.run.take().or(theirs.run);
                    if ours.name.is_empty() {
                        ours.name = theirs.name;
                    }
                }
                Some(ours) if theirs.rank() < ours.rank() => *ours = theirs,
                Some(_) => {}
                None => self.entries.push(theirs),
            }
        }
        self.entries.sort_by_key(Entry::rank);
        let is_spared = |entry: &Entry| [self.sender, spared].contains(&Some(entry.player));
        while self.entries.len() > MOST_PLAYERS
            && let Some(last) = self.entries.iter().rposition(|entry| !is_spared(entry))
        {
            self.entries.remove(last);
        }
    }

    pub fn merge_kept(&mut self, store: &Store) {
        if let Some(kept) =
            KeptChallenge::read(store, self.id()).filter(|kept| kept.challenge.board == self.board)
        {
            self.merge(kept.challenge, own_player(store));
        }
    }

    /// Stores it in the place of what was kept of its board. `wall` is milliseconds since 1970.
    pub fn keep(self, store: &Store, wall: u64) {
        store.keep(
            &Key::Challenge(self.id()),
            &KeptChallenge {
                challenge: self,
                at: wall,
            }
            .to_text(),
        );
        if store
            .keys()
            .iter()
            .filter(|key| matches!(key, Key::Challenge(_)))
            .count()
            > MOST_KEPT
            && let Some(oldest) = KeptChallenge::all(store).pop()
        {
            store.remove(&Key::Challenge(oldest.challenge.id()));
        }
    }
}
