//! A challenge as the values of a link. `docs/storage.md` describes them.
//!
//! The board comes first, then the table, then the runs, and each has a checksum of its own. So a link that a chat
//! program has cut short still gives whatever came before the cut.

use base64ct::{Base64UrlUnpadded, Encoding};
use miniz_oxide::{deflate, inflate};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{CURVE_POINTS, Challenge, Entry, MOST_PLAYERS, Recipe, Run, Source, plain_name, text};
use crate::engine::link::{Param, Query, Route, whole};
use crate::engine::{ChallengeId, PlayerId, encode};
use crate::store::{link, restore, to_json};
use crate::text::Phrase;

const CURRENT_VERSION: u32 = 1;
/// Chat programs keep a link of 2,000 characters whole. The rest is for the site's own address.
pub const LONGEST: usize = 1850;
/// A board in a shape of the player's own has the longest address, at a few thousand characters.
const LONGEST_BOARD_ADDRESS: usize = 10_000;
/// No part of a link unpacks to more bytes than this.
const MOST_BYTES: usize = 1 << 20;
const CHECKSUM_BYTES: usize = 4;

/// The page that opens a challenge's link.
pub const PAGE: Route = Route("challenge");
const VERSION: Param<u32> = Param::new("v", text::PART, 0, |text| whole(text, 0..=u32::MAX.into()));
const BOARD: Param<String> = Param::text("board", text::PART);
const TABLE: Param<String> = Param::text("table", text::PART);
const RUNS: Param<String> = Param::text("runs", text::PART);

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

fn unpack<T: DeserializeOwned>(values: &Query, part: &Param<String>) -> Option<T> {
    let packed = Base64UrlUnpadded::decode_vec(values.text(part.name)?).ok()?;
    let (sum, squeezed) = packed.split_at_checked(CHECKSUM_BYTES)?;
    let bytes = inflate::decompress_to_vec_with_limit(squeezed, MOST_BYTES)
        .ok()
        .filter(|bytes| checksum(bytes) == sum)?;
    postcard::from_bytes(&bytes).ok()
}

/// Whether a link has room for this run.
pub(super) fn fits(run: &Run) -> bool {
    pack(run).len() <= LONGEST
}

impl PackedBoard {
    fn id(&self) -> ChallengeId {
        ChallengeId(u32::from_le_bytes(checksum(&encode(self))))
    }
}

/// The id of every challenge on this board.
pub fn id_of(recipe: &Recipe) -> ChallengeId {
    PackedBoard::Address(recipe.address()).id()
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
        self.board.packed().id()
    }

    /// With the runs of the entries that are `wanted`.
    pub(super) fn values(&self, wanted: &dyn Fn(&Entry) -> bool) -> Query {
        let runs: Vec<_> = self
            .entries
            .iter()
            .filter(|entry| wanted(entry))
            .filter_map(|entry| Some((entry.player, entry.run.as_ref()?)))
            .collect();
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

    /// Whether its board is small enough to be sent.
    pub fn fits_link(&self) -> bool {
        match &self.board {
            Source::Dealt(recipe) => recipe.address().len() <= LONGEST_BOARD_ADDRESS,
            Source::Whole(_) => self.address(0).len() <= LONGEST,
        }
    }

    /// It has the best players and the sender, and the best run and the sender's as far as those fit in so many characters.
    pub fn address(&self, longest: usize) -> String {
        let mut sent = self.clone();
        while sent.entries.len() > MOST_PLAYERS
            && let Some(last) = sent
                .entries
                .iter()
                .rposition(|entry| Some(entry.player) != self.sender)
        {
            sent.entries.remove(last);
        }
        let is_best = |entry: &Entry| {
            self.entries
                .first()
                .is_some_and(|best| best.player == entry.player)
        };
        let with = |wanted: &dyn Fn(&Entry) -> bool| PAGE.with(&sent.values(wanted));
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
        Challenge::read_with_limit(values, MOST_PLAYERS)
    }

    pub(super) fn read_with_limit(
        values: &Query,
        most_players: usize,
    ) -> Result<(Challenge, Option<Damage>), Phrase> {
        match VERSION.shown(values) {
            CURRENT_VERSION => {}
            0 => return Err(text::NO_BOARD),
            _ => return Err(text::NEWER),
        }
        let packed: PackedBoard = unpack(values, &BOARD).ok_or(text::NO_BOARD)?;
        // The table names the board as this link spells it, which another release may spell differently.
        let id = packed.id();
        let board = Source::unpacked(packed).ok_or(text::NO_BOARD)?;
        let mut challenge = Challenge {
            board,
            entries: Vec::new(),
            sender: None,
        };
        let is_sound =
            |table: &Table| table.id == id && (1..=most_players).contains(&table.entries.len());
        let Some(mut table) = unpack(values, &TABLE).filter(is_sound) else {
            return Ok((challenge, Some(Damage::NoTable)));
        };
        let runs: Option<Vec<(PlayerId, Run)>> = unpack(values, &RUNS);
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
        challenge.merge(table.entries);
        Ok((
            challenge,
            (table.has_runs && runs.is_none()).then_some(Damage::NoRuns),
        ))
    }
}
