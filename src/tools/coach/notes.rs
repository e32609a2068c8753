//! What is kept of each judged game, and when its puzzles are due.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::engine::AttemptId;
use crate::engine::game::Game;
use crate::engine::json::read_object;
use crate::games::mines::Mines;
use crate::games::mines::habits::{Habits, Puzzle};
use crate::store::{Key, Store, to_json};

/// Version 1 has the same fields, but was written for any kept game: watched replays and cleared games too.
const VERSION: u32 = 2;
/// A failed puzzle comes back the next day, even if that day's play is a little earlier.
const RETURN_AFTER_MS: u64 = 16 * 60 * 60 * 1000;

/// One game, as it is stored.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Notes {
    version: u32,
    /// When it was played or added, in milliseconds since 1970.
    pub at: u64,
    /// `None` for a game that the coach has no use for.
    pub habits: Option<Habits>,
    /// One for each of its puzzles.
    tries: Vec<PuzzleProgress>,
}

/// How a puzzle has gone.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct PuzzleProgress {
    failures: usize,
    /// `None` once it is solved.
    due: Option<u64>,
}

/// One puzzle of one game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PuzzleId {
    game: AttemptId,
    index: usize,
}

impl Notes {
    pub fn new(at: u64, habits: Option<Habits>) -> Notes {
        let puzzles = habits.as_ref().map_or(0, |habits| habits.puzzles.len());
        Notes {
            version: VERSION,
            at,
            habits,
            tries: vec![
                PuzzleProgress {
                    failures: 0,
                    due: Some(0)
                };
                puzzles
            ],
        }
    }

    /// Notes that cannot be read are made again from the game.
    pub fn read(store: &Store, game: AttemptId) -> Option<Notes> {
        read_object(&store.get(&Key::Coach(game))?)
            .filter(|notes: &Notes| (1..=VERSION).contains(&notes.version))
    }

    /// Whether they were written before the coach knew whose game is whose.
    pub fn is_from_version_1(&self) -> bool {
        self.version == 1
    }

    pub fn in_current_version(self) -> Notes {
        Notes {
            version: VERSION,
            ..self
        }
    }

    pub fn write(&self, store: &Store, game: AttemptId) {
        store.keep(&Key::Coach(game), &to_json(self));
    }
}

pub fn judged_games(store: &Store) -> impl Iterator<Item = AttemptId> {
    store.keys().into_iter().filter_map(|key| match key {
        Key::Coach(game) => Some(game),
        _ => None,
    })
}

/// Keeps the notes few for a player who never opens the coach. It reads them only now and then.
pub fn drop_oldest(store: &Store) {
    let mut games: Vec<_> = judged_games(store).collect();
    if games.len() > super::MOST_GAMES * 5 / 4 {
        games.sort_by_cached_key(|&game| Reverse(Notes::read(store, game).map(|notes| notes.at)));
        for game in games.split_off(super::MOST_GAMES) {
            store.remove(&Key::Coach(game));
        }
    }
}

/// The puzzles that are waiting, those of the latest game first.
pub fn due_puzzles(store: &Store, wall: u64) -> Vec<PuzzleId> {
    let mut games: Vec<_> = judged_games(store)
        .filter_map(|game| Some((game, Notes::read(store, game)?)))
        .collect();
    games.sort_by_key(|(game, notes)| (Reverse(notes.at), *game));
    let due = |(game, notes): (AttemptId, Notes)| {
        let tries = notes.tries.into_iter().enumerate();
        tries
            .filter(move |(_, tries)| tries.due.is_some_and(|due| due <= wall))
            .map(move |(index, _)| PuzzleId { game, index })
    };
    games.into_iter().flat_map(due).collect()
}

impl PuzzleId {
    /// The position, turned another way after each failure. `None` if what is stored makes no sense.
    pub fn puzzle(self, store: &Store) -> Option<Puzzle> {
        let notes = Notes::read(store, self.game)?;
        let way = notes.tries.get(self.index)?.failures % 8;
        let Puzzle {
            mines,
            open,
            flags,
            near,
        } = notes.habits?.puzzles.into_iter().nth(self.index)?;
        let size = mines.size();
        let is_sound = open.size() == size
            && flags.size() == size
            && size.contains(near)
            && !open.overlaps(&mines)
            && flags.iter().all(|cell| mines.has(cell));
        (is_sound && Mines::INFO.admits(size)).then(|| Puzzle {
            mines: mines.turned(way),
            open: open.turned(way),
            flags: flags.turned(way),
            near: size.turn(near, way),
        })
    }

    pub fn note_try(self, store: &Store, is_right: bool, wall: u64) {
        if let Some(mut notes) = Notes::read(store, self.game)
            && let Some(tries) = notes.tries.get_mut(self.index)
        {
            tries.failures = tries.failures.saturating_add((!is_right).into());
            tries.due = (!is_right).then_some(wall + RETURN_AFTER_MS);
            notes.write(store, self.game);
        }
    }
}
