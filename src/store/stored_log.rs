//! A log as a save holds it.
//!
//! An autosave is written again after every move, so it holds only the end of a long log. The rest lies in pieces
//! that are written once, each under a key of its own.

use base64ct::{Base64Unpadded, Encoding};
use serde::{Deserialize, Serialize};

use super::{Full, Key, Store, Unreadable, restore};
use crate::engine::PieceId;
use crate::engine::game::Snapshot;
use crate::engine::link::Recipe;
use crate::engine::session::Log;
use crate::grid::Rng;

/// A multiple of three, so that the pieces' base64 can simply be joined.
const PIECE_BYTES: usize = 3 * 512;

/// The fields of a log, which nothing has checked.
#[derive(Serialize, Deserialize)]
pub(super) struct StoredLog {
    start: Option<Snapshot>,
    began_ms: u32,
    last_ms: u32,
    count: u32,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub pieces: Vec<PieceId>,
    moves: String,
}

impl StoredLog {
    /// The log, less what `pieces` hold. `None` if it has nothing to tell.
    pub fn of(log: &Log, pieces: &[PieceId]) -> Option<StoredLog> {
        (log.count > 0).then(|| StoredLog {
            start: log.start.as_ref().map(|start| start.snapshot()),
            began_ms: log.began_ms,
            last_ms: log.last_ms,
            count: log.count,
            pieces: pieces.to_vec(),
            moves: Base64Unpadded::encode_string(&log.bytes[pieces.len() * PIECE_BYTES..]),
        })
    }

    /// The same log with its pieces put back. `None` if one is missing.
    pub fn joined(self, store: &Store) -> Option<StoredLog> {
        let earlier: Option<String> = self
            .pieces
            .iter()
            .map(|&id| store.get(&Key::LogPiece(id)))
            .collect();
        Some(StoredLog {
            moves: earlier? + &self.moves,
            pieces: Vec::new(),
            ..self
        })
    }

    pub fn restore(self, recipe: Option<&Recipe>) -> Result<Log, Unreadable> {
        Ok(Log {
            start: self
                .start
                .map(|start| restore(&start, recipe))
                .transpose()?,
            began_ms: self.began_ms,
            last_ms: self.last_ms,
            count: self.count,
            bytes: Base64Unpadded::decode_vec(&self.moves).map_err(|_| Unreadable::Damaged)?,
        })
    }
}

/// Stores each whole piece of the log that `pieces` does not list yet, and lists it.
pub fn store_pieces(
    store: &Store,
    log: &Log,
    pieces: &mut Vec<PieceId>,
    rng: &mut Rng,
) -> Result<(), Full> {
    for bytes in log.bytes.chunks_exact(PIECE_BYTES).skip(pieces.len()) {
        let id = PieceId::from(&mut *rng);
        store.try_set(&Key::LogPiece(id), &Base64Unpadded::encode_string(bytes))?;
        pieces.push(id);
    }
    Ok(())
}

pub fn remove_pieces(store: &Store, pieces: &[PieceId]) {
    for &id in pieces {
        store.remove(&Key::LogPiece(id));
    }
}
