//! A challenge: one board, and the table of those who have played it.

mod kept;
mod link;
mod player;
pub mod text;

use serde::{Deserialize, Serialize};

pub use self::kept::KeptChallenge;
pub use self::link::{Damage, LONGEST, PAGE, id_of};
pub use self::player::{
    LONGEST_NAME, PLAYER_KEY, ensure_player, own_name, own_player, own_players, plain_name,
    set_own_name,
};
use super::Store;
use crate::engine::PlayerId;
use crate::engine::game::{AnyBoard, Board, Kind};
use crate::engine::link::Recipe;
use crate::engine::session::rival::{self, Finish, Rival, Sighting};
use crate::engine::session::{Log, Session};

/// A link holds this many players, and a browser this many of all the links that it has opened.
pub const MOST_PLAYERS: usize = 8;
const MOST_KEPT_PLAYERS: usize = 100;

/// A rough curve has this many points, evenly spaced in time.
const CURVE_POINTS: u32 = 16;
/// The clock stops at a run's last move, give or take a slow worker.
const CLOCK_SLACK_MS: u32 = 2000;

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
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Run {
    pub began_ms: u32,
    pub moves: Vec<u8>,
}

/// A run that breaks the rules, or does not end as its entry says.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct IllegalRun;

impl Entry {
    /// The player's own result, with its run if the game's `log` and last position are known.
    pub fn own(
        store: &Store,
        player: PlayerId,
        finish: Finish,
        assisted: bool,
        game: Option<(&Log, &dyn AnyBoard)>,
    ) -> Entry {
        let track = match game {
            Some((log, end)) if log.is_kept() => rival::track(log, end),
            _ => Vec::new(),
        };
        let point = |point: u32| {
            Some((rival::sighting_at(&track, share_of(finish.ms, point))?.done / 10) as u8)
        };
        let run = game
            .and_then(|(log, end)| log.since_opening(end))
            .map(|(began_ms, moves)| Run {
                began_ms,
                moves: moves.to_vec(),
            });
        Entry {
            player,
            name: own_name(store),
            finish,
            assisted,
            curve: (1..=CURVE_POINTS).filter_map(point).collect(),
            run,
        }
    }

    /// It counts as helped, so that it ranks last.
    fn lost(store: &Store, player: PlayerId) -> Entry {
        Entry::own(store, player, Finish::LOST, true, None)
    }

    /// A result with help ranks below any without.
    fn rank(&self) -> impl Ord + use<> {
        (self.assisted, self.finish.rank())
    }

    /// Of two entries of one player, the lower stays. A try with help never replaces one without. Otherwise one that can be
    /// replayed is believed before one that can't, and the rest only makes the order total, so that it doesn't matter which
    /// came first.
    fn precedence(&self) -> impl Ord + '_ {
        (
            self.assisted,
            self.run.is_none(),
            self.rank(),
            self.finish.ms,
            self.finish.moves,
            &self.curve,
            &self.run,
        )
    }

    /// Whether its run leads to its result or, with no run, whether any could.
    pub fn is_possible(&self, opening: &Board) -> bool {
        let info = opening.kind().info();
        let Finish { score, moves, .. } = self.finish;
        let is_within_par = opening.par().is_none_or(|par| moves >= par);
        let is_plausible = match (info.score.stars, score) {
            (Some(most), Some(stars)) => stars < most || stars == most && is_within_par,
            (None, Some(_)) => opening.score().is_some(),
            (Some(_), None) => false,
            // Where players compare themselves with par, one move can do the work of several.
            (None, None) => is_within_par || info.par_labels.is_some(),
        };
        (is_plausible || self.finish == Finish::LOST) && self.replay(opening).is_ok()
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
        let (end, attempt) = (session.board(), session.attempt());
        let is_answer = session
            .rival()
            .is_some_and(|rival| rival.challenge.is_some());
        let entry = match Finish::of(end, attempt.elapsed_ms) {
            Some(finish) => Entry::own(
                store,
                player,
                finish,
                attempt.assisted,
                Some((session.log(), end)),
            ),
            None if is_answer && end.is_over() => Entry::lost(store, player),
            None => return None,
        };
        let mut challenge = Challenge {
            board,
            entries: vec![entry],
            sender: Some(player),
        };
        challenge.merge_kept(store);
        Some(challenge)
    }

    /// The id under which the player is in the table, or would be.
    pub fn own_id(&self, store: &Store) -> Option<PlayerId> {
        let own = own_players(store);
        let listed = self
            .entries
            .iter()
            .map(|entry| entry.player)
            .find(|player| own.contains(player));
        listed.or(own_player(store))
    }

    pub fn own_entry(&self, store: &Store) -> Option<&Entry> {
        self.entry(self.own_id(store))
    }

    /// A player's place, from 1. Those who tie share one.
    pub fn place_of(&self, entry: &Entry) -> usize {
        1 + self
            .entries
            .iter()
            .filter(|other| other.rank() < entry.rank())
            .count()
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
        let entry = self
            .to_beat(player)
            .filter(|entry| entry.finish != Finish::LOST)?;
        Some(Rival {
            name: entry.name.clone(),
            challenge: Some(self.id()),
            finish: entry.finish,
            assisted: entry.assisted,
            track: entry.track(opening),
        })
    }

    /// Each player keeps one entry. The table is the same whatever the order of merging.
    pub fn merge(&mut self, others: Vec<Entry>) {
        for theirs in others {
            match self
                .entries
                .iter_mut()
                .find(|ours| ours.player == theirs.player)
            {
                Some(ours) => {
                    let name = ours.name.clone().max(theirs.name.clone());
                    if theirs.precedence() < ours.precedence() {
                        *ours = theirs;
                    }
                    ours.name = name;
                }
                None => self.entries.push(theirs),
            }
        }
        self.entries
            .sort_by_key(|entry| (entry.rank(), entry.player));
        self.entries.truncate(MOST_KEPT_PLAYERS);
    }

    /// Adds what the browser knows of the same board.
    pub fn merge_kept(&mut self, store: &Store) {
        if let Some(kept) =
            KeptChallenge::read(store, self.id()).filter(|kept| kept.challenge.board == self.board)
        {
            self.merge(kept.challenge.entries);
        }
        self.unite_own_entries(store);
    }

    /// Makes one entry, with the player's present name, of those that they have under the ids of several browsers.
    pub fn unite_own_entries(&mut self, store: &Store) {
        let own = own_players(store);
        let listed = self
            .entries
            .iter()
            .map(|entry| entry.player)
            .filter(|player| own.contains(player));
        let Some(id) = listed.min() else { return };
        let (mut entries, name) = (std::mem::take(&mut self.entries), own_name(store));
        for entry in entries
            .iter_mut()
            .filter(|entry| own.contains(&entry.player))
        {
            entry.player = id;
            name.trim_end().clone_into(&mut entry.name);
        }
        self.sender = self
            .sender
            .map(|sender| if own.contains(&sender) { id } else { sender });
        self.merge(entries);
    }
}
