//! A challenge as the values of a link. `docs/formats.md` describes them.
//!
//! The board comes first, then the table, then the runs, and each has a checksum of its own. So a link that a chat
//! program has cut short still gives whatever came before the cut.

use base64ct::{Base64UrlUnpadded, Encoding};
use miniz_oxide::{deflate, inflate};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{CURVE_POINTS, Challenge, Entry, MOST_PLAYERS, Run, Source, plain_name, text};
use crate::engine::link::{Param, Query};
use crate::engine::{ChallengeId, PlayerId, encode};
use crate::store::link::{self, ToolPage};
use crate::store::{restore, to_json};
use crate::text::Phrase;

const CURRENT_VERSION: u32 = 1;
/// Chat programs keep a link of 2,000 characters whole. The rest is for the site's own address.
pub const LONGEST: usize = 1850;
/// No part of a link unpacks to more bytes than this.
const MOST_BYTES: usize = 1 << 20;
const CHECKSUM_BYTES: usize = 4;

const fn param(name: &'static str) -> Param {
    Param {
        name,
        label: text::PART,
    }
}

const VERSION: Param = param("v");
const BOARD: Param = param("board");
const TABLE: Param = param("table");
const RUNS: Param = param("runs");

/// What a link lacks, though its board is whole.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Damage {
    NoTable,
    NoRuns,
}

/// A board as a link holds it.
#[derive(Serialize, serde::Deserialize)]
enum PackedBoard {
    Address(String),
    Snapshot(String),
}

/// The table as a link holds it.
#[derive(Serialize, serde::Deserialize)]
struct Table {
    /// It ties the table to its board.
    id: ChallengeId,
    sender: Option<PlayerId>,
    entries: Vec<Entry>,
    has_runs: bool,
}

fn checksum(bytes: &[u8]) -> [u8; CHECKSUM_BYTES] {
    let digest = sha1_smol::Sha1::from(bytes).digest().bytes();
    std::array::from_fn(|index| digest[index])
}

fn pack(value: &impl Serialize) -> String {
    let bytes = encode(value);
    Base64UrlUnpadded::encode_string(
        &[&checksum(&bytes)[..], &deflate::compress_to_vec(&bytes, 9)].concat(),
    )
}

fn unpack<T: DeserializeOwned>(text: &str) -> Option<T> {
    let packed = Base64UrlUnpadded::decode_vec(text).ok()?;
    let (sum, squeezed) = packed.split_at_checked(CHECKSUM_BYTES)?;
    let bytes = inflate::decompress_to_vec_with_limit(squeezed, MOST_BYTES)
        .ok()
        .filter(|bytes| checksum(bytes) == sum)?;
    postcard::from_bytes(&bytes).ok()
}

impl Source {
    fn packed(&self) -> PackedBoard {
        match self {
            Source::Dealt(recipe) => PackedBoard::Address(recipe.address()),
            Source::Whole(board) => PackedBoard::Snapshot(to_json(&board.snapshot())),
        }
    }

    fn unpacked(packed: PackedBoard) -> Option<Source> {
        match packed {
            PackedBoard::Address(address) => link::recipe(&address).map(Source::Dealt),
            PackedBoard::Snapshot(json) => {
                let mut board = restore(&serde_json::from_str(&json).ok()?, None)
                    .ok()
                    .filter(|board| board.broken_limit().is_none())?;
                board.restart();
                Some(Source::Whole(board))
            }
        }
    }
}

impl Challenge {
    pub fn id(&self) -> ChallengeId {
        ChallengeId(u32::from_le_bytes(checksum(&encode(&self.board.packed()))))
    }

    /// With the runs of the entries that are `wanted`.
    pub(super) fn values(&self, wanted: &dyn Fn(&Entry) -> bool) -> Query {
        let runs = Vec::from_iter(
            self.entries
                .iter()
                .filter(|entry| wanted(entry))
                .filter_map(|entry| Some((entry.player, entry.run.as_ref()?))),
        );
        let table = Table {
            id: self.id(),
            sender: self.sender,
            entries: self.entries.clone(),
            has_runs: !runs.is_empty(),
        };
        let values = Query::default()
            .with(VERSION, CURRENT_VERSION)
            .with(BOARD, pack(&self.board.packed()))
            .with(TABLE, pack(&table));
        if runs.is_empty() {
            values
        } else {
            values.with(RUNS, pack(&runs))
        }
    }

    /// It has the best run and the sender's, as far as they fit in so many characters.
    pub fn address(&self, longest: usize) -> String {
        let is_best = |entry: &Entry| {
            self.entries
                .first()
                .is_some_and(|best| best.player == entry.player)
        };
        let with =
            |wanted: &dyn Fn(&Entry) -> bool| ToolPage::Challenge.address(&self.values(wanted));
        let fuller = [
            with(&|entry| is_best(entry) || Some(entry.player) == self.sender),
            with(&is_best),
        ];
        fuller
            .into_iter()
            .find(|address| address.len() <= longest)
            .unwrap_or_else(|| with(&|_| false))
    }

    /// The runs are not replayed yet, since that takes the board.
    pub fn read(values: &Query) -> Result<(Challenge, Option<Damage>), Phrase> {
        match values.get(VERSION).and_then(|version| version.parse().ok()) {
            Some(CURRENT_VERSION) => {}
            Some(version) if version > CURRENT_VERSION => return Err(text::NEWER),
            _ => return Err(text::NO_BOARD),
        }
        let board = values
            .get(BOARD)
            .and_then(unpack)
            .and_then(Source::unpacked)
            .ok_or(text::NO_BOARD)?;
        let mut challenge = Challenge {
            board,
            entries: Vec::new(),
            sender: None,
        };
        let is_sound = |table: &Table| {
            table.id == challenge.id() && (1..=MOST_PLAYERS).contains(&table.entries.len())
        };
        let Some(mut table) = values.get(TABLE).and_then(unpack).filter(is_sound) else {
            return Ok((challenge, Some(Damage::NoTable)));
        };
        let runs: Option<Vec<(PlayerId, Run)>> = values.get(RUNS).and_then(unpack);
        for entry in &mut table.entries {
            entry.name = plain_name(&entry.name);
            entry.curve.truncate(CURVE_POINTS as usize);
            entry.run = runs
                .iter()
                .flatten()
                .find(|(player, _)| *player == entry.player)
                .map(|(_, run)| run.clone());
        }
        challenge.sender = table.sender;
        challenge.merge(
            Challenge {
                entries: table.entries,
                ..challenge.clone()
            },
            None,
        );
        Ok((
            challenge,
            (table.has_runs && runs.is_none()).then_some(Damage::NoRuns),
        ))
    }
}
