//! A saved game as JSON. `docs/storage.md` describes the format.

use std::rc::Rc;

use base64ct::{Base64Unpadded, Encoding};
use serde::{Deserialize, Serialize};

use super::migrations::{FORMAT, SAVE, Unreadable, game_of, to_json};
use super::stored_log::StoredLog;
use super::{Key, Store, link, migrations};
use crate::engine::game::{AnyBoard, Board, InvalidSave, Kind, Snapshot};
use crate::engine::link::Recipe;
use crate::engine::session::{Attempt, AttemptKind, Log, PointerPath, Rival, Session};
use crate::engine::{AttemptId, Date, PieceId, encode};
use crate::grid::Size;

/// In characters.
pub const LONGEST_NAME: usize = 60;

/// A game as it was when it was stored.
#[derive(Clone, Debug, PartialEq)]
pub struct Save {
    /// `None` for a game that the player has not named.
    pub name: Option<String>,
    /// Milliseconds since 1970.
    pub saved_at: u64,
    pub attempt: Attempt,
    pub board: Board,
    /// `None` in a save from before logs were kept, or before the first move.
    pub log: Option<Log>,
    /// It opens as a review, and its name is the player's.
    pub is_review: bool,
    /// Empty unless another program recorded it.
    pub path: PointerPath,
}

/// The fields of a save, which nothing has checked.
#[derive(Serialize, Deserialize)]
struct Data {
    format: String,
    version: u32,
    name: Option<String>,
    saved_at: u64,
    id: AttemptId,
    link: Option<String>,
    daily: Option<Date>,
    elapsed_ms: u32,
    actions: u32,
    assisted: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    practice: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    review: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    computer: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    taps_mark: bool,
    /// The run that it races, in postcard and base64.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    rival: Option<String>,
    board: Snapshot,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    log: Option<StoredLog>,
    /// In postcard and base64.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    path: Option<String>,
}

impl Data {
    fn new(name: Option<&str>, saved_at: u64, attempt: &Attempt, board: &dyn AnyBoard) -> Data {
        Data {
            format: FORMAT.to_owned(),
            version: SAVE.version(),
            name: name.map(str::to_owned),
            saved_at,
            id: attempt.id,
            link: attempt.recipe.as_ref().map(Recipe::address),
            daily: attempt.daily,
            elapsed_ms: attempt.elapsed_ms,
            actions: attempt.actions,
            assisted: attempt.assisted,
            practice: attempt.kind == AttemptKind::Practice,
            computer: attempt.kind == AttemptKind::Computer,
            rival: match &attempt.kind {
                AttemptKind::Race(rival) => Some(packed(&**rival)),
                _ => None,
            },
            taps_mark: attempt.taps_mark,
            review: false,
            board: board.snapshot(),
            log: None,
            path: None,
        }
    }
}

/// What a list needs of a save to put it in its place. Reading this much builds no board.
pub struct SaveHeading {
    pub kind: Kind,
    pub saved_at: u64,
    pub actions: u32,
    pub link: Option<String>,
    pub is_named: bool,
    pub is_practice: bool,
}

impl SaveHeading {
    /// An autosave before the first move holds nothing that its link does not.
    pub fn is_listed_under(&self, key: &Key) -> bool {
        !matches!(key, Key::Autosave(_)) || self.actions > 0
    }

    pub fn read(json: &str) -> Option<SaveHeading> {
        let Data {
            saved_at,
            actions,
            board,
            link,
            name,
            practice,
            ..
        } = SAVE.read(json).ok()?;
        Some(SaveHeading {
            kind: game_of(&board)?,
            saved_at,
            actions,
            link,
            is_named: name.is_some(),
            is_practice: practice,
        })
    }
}

impl Save {
    /// A save with no name and no log.
    pub fn new(attempt: Attempt, board: Board) -> Save {
        Save {
            name: None,
            saved_at: 0,
            attempt,
            board,
            log: None,
            is_review: false,
            path: PointerPath::default(),
        }
    }

    /// The JSON of a game in play. `pieces` are those of its log that are stored apart.
    pub fn of_session(
        name: Option<&str>,
        saved_at: u64,
        session: &Session,
        pieces: &[PieceId],
    ) -> String {
        to_json(&Data {
            log: StoredLog::of(session.log(), pieces),
            ..Data::new(name, saved_at, session.attempt(), session.board())
        })
    }

    /// The pieces of its log that an autosave has stored apart.
    pub fn pieces(json: &str) -> Vec<PieceId> {
        SAVE.read::<Data>(json)
            .ok()
            .and_then(|data| data.log)
            .map(|log| log.pieces)
            .unwrap_or_default()
    }

    /// An autosave with its pieces put back. If one is lost, the game is kept without its log.
    pub fn joined(json: &str, store: &Store) -> String {
        match SAVE.read::<Data>(json) {
            Ok(mut data) if data.log.as_ref().is_some_and(|log| !log.pieces.is_empty()) => {
                data.log = data.log.and_then(|log| log.joined(store));
                to_json(&data)
            }
            _ => json.to_owned(),
        }
    }

    pub fn read(json: &str) -> Result<Save, Unreadable> {
        let Data {
            name,
            saved_at,
            id,
            link,
            daily,
            elapsed_ms,
            actions,
            assisted,
            practice,
            computer,
            taps_mark,
            rival,
            review,
            board,
            log,
            path,
            ..
        } = SAVE.read(json)?;
        let recipe = link
            .as_ref()
            .map(|link| link::recipe(link).ok_or(Unreadable::Damaged))
            .transpose()?;
        let board = restore(&board, recipe.as_ref())?;
        let log = log
            .filter(|log| log.pieces.is_empty())
            .map(|log| log.restore(recipe.as_ref()))
            .transpose()?;
        let kind = match rival {
            Some(rival) => {
                let mut rival = read_rival(&rival, board.size()).ok_or(Unreadable::Damaged)?;
                rival.challenge = rival
                    .challenge
                    .map(|id| migrations::challenge_id(id, link.as_deref(), recipe.as_ref()));
                AttemptKind::Race(Rc::new(rival))
            }
            None if practice => AttemptKind::Practice,
            None if computer => AttemptKind::Computer,
            None => AttemptKind::Real,
        };
        let attempt = Attempt {
            id,
            recipe,
            daily,
            elapsed_ms,
            actions,
            assisted,
            kind,
            taps_mark,
        };
        Ok(Save {
            name,
            saved_at,
            attempt,
            board,
            log,
            is_review: review,
            path: path
                .map_or(Some(PointerPath::default()), |path| unpacked(&path))
                .ok_or(Unreadable::Damaged)?,
        })
    }

    /// As [`Save::read`], within the limits for what comes from outside, and with its log checked.
    /// What is stored already opens regardless.
    pub fn read_from_file(json: &str) -> Result<Save, Unreadable> {
        let save = Save::read(json).map_err(|why| {
            let is_whole = serde_json::from_str::<&serde_json::value::RawValue>(json).is_ok();
            if why == Unreadable::Damaged && is_whole {
                Unreadable::Refused(super::text::WRONG_FIELD)
            } else {
                why
            }
        })?;
        let has_long_name = save
            .name
            .as_ref()
            .is_some_and(|name| name.chars().count() > LONGEST_NAME);
        let limit = has_long_name
            .then_some(super::text::LONG_NAME)
            .or_else(|| save.board.broken_limit());
        if let Some(limit) = limit {
            return Err(Unreadable::Refused(limit));
        }
        if let Some(log) = save.log.as_ref().filter(|log| log.is_kept()) {
            log.replay(&*save.board, &mut |_, _| {})
                .map_err(Unreadable::Invalid)?;
        }
        Ok(save)
    }

    pub fn to_json(&self) -> String {
        to_json(&Data {
            review: self.is_review,
            path: (!self.path.is_empty()).then(|| packed(&self.path)),
            log: self.log.as_ref().and_then(|log| StoredLog::of(log, &[])),
            ..Data::new(
                self.name.as_deref(),
                self.saved_at,
                &self.attempt,
                &*self.board,
            )
        })
    }
}

/// A value as text, in postcard and base64.
pub fn packed(value: &impl Serialize) -> String {
    Base64Unpadded::encode_string(&encode(value))
}

pub fn unpacked<T: serde::de::DeserializeOwned>(text: &str) -> Option<T> {
    postcard::from_bytes(&Base64Unpadded::decode_vec(text).ok()?).ok()
}

fn read_rival(text: &str, size: Size) -> Option<Rival> {
    let rival: Rival = unpacked(text)?;
    rival
        .track
        .iter()
        .filter_map(|sighting| sighting.cell)
        .all(|cell| size.contains(cell))
        .then_some(rival)
}

/// The one way from outside data to a game. `recipe` is the one that the board claims to come from.
pub fn restore(snapshot: &Snapshot, recipe: Option<&Recipe>) -> Result<Board, Unreadable> {
    let kind = game_of(snapshot).ok_or(Unreadable::Damaged)?;
    let migrated = migrations::current_snapshot(snapshot);
    kind.code()
        .restore(migrated.as_ref().unwrap_or(snapshot), recipe)
        .map_err(|why| match why {
            InvalidSave::Malformed => Unreadable::Damaged,
            why => Unreadable::Invalid(why),
        })
}
