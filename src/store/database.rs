//! The rows of the browser's database, and what is asked of it.
//!
//! Records are spread over a fixed number of pages by their ids. Reading a long history is then a few hundred reads,
//! and a new record rewrites one small page. Each recent game, each game that is kept for review and each
//! star is a row of its own.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::category::Categories;
use super::record::Facts;
use super::{RecentGame, Record};
use crate::engine::{AttemptId, RecentId, encode};
use crate::store::Reached;

pub const PAGES: usize = 256;
/// The first byte of a page. Version 1 ends before the records' board values, and 2 before how far each loss came.
const PAGE_VERSION: u8 = 3;

pub fn page_of(id: AttemptId) -> u8 {
    id.0 as u8
}

/// The name of a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RowKey {
    Page(u8),
    Recent(RecentId),
    Kept(AttemptId),
    Star(AttemptId),
}

impl RowKey {
    pub fn name(self) -> String {
        match self {
            RowKey::Page(page) => format!("records:{page}"),
            RowKey::Recent(id) => format!("recent:{}", id.0),
            RowKey::Kept(id) => format!("kept:{}", id.0),
            RowKey::Star(id) => format!("star:{}", id.0),
        }
    }

    pub fn parse(name: &str) -> Option<RowKey> {
        match name.split_once(':')? {
            ("records", page) => page.parse().ok().map(RowKey::Page),
            ("recent", id) => id.parse().ok().map(RecentId).map(RowKey::Recent),
            ("kept", id) => id.parse().ok().map(AttemptId).map(RowKey::Kept),
            ("star", id) => id.parse().ok().map(AttemptId).map(RowKey::Star),
            _ => None,
        }
    }

    /// Whether [`Request::ReadAll`] gives this row's value. The others it only lists.
    pub fn is_read_at_start(self) -> bool {
        matches!(self, RowKey::Page(_) | RowKey::Recent(_))
    }
}

/// Something for the database to do. The next is not asked for until this one has ended.
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    ReadAll,
    Read(Vec<RowKey>),
    /// One transaction: all of it is stored, or none.
    Write(Rc<[RowChange]>),
}

/// What the database says. Each request ends with `Done` or `Failed`.
#[derive(Clone, Debug, PartialEq)]
pub enum Reply {
    /// A row that was asked for, or `None` if there is none.
    Row(RowKey, Option<Vec<u8>>),
    /// These rows exist, and were not read.
    Listed(Vec<RowKey>),
    /// One more row of a write has been changed.
    Progress,
    Done,
    Failed,
    /// Another tab has written these rows.
    ChangedElsewhere(Vec<RowKey>),
    /// The database has been emptied or deleted under the page.
    Erased,
}

/// A change to a row. It is made to the row as stored, so what another tab has written there stays.
#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    /// Keeps the record unless one that tells more of its attempt is there.
    Note(Record),
    /// Notes every record of an encoded page.
    Merge(Vec<u8>),
    Replace(Record),
    Forget(AttemptId),
    SetRecent(Option<RecentGame>),
    /// Sets or deletes a kept game or a star.
    SetText(Option<Rc<str>>),
}

/// The changes to one row, in order.
#[derive(Clone, Debug, PartialEq)]
pub struct RowChange {
    pub key: RowKey,
    pub edits: Vec<Edit>,
}

/// A row that this version cannot read, and so must not write over.
#[derive(Debug)]
pub struct UnreadableRow;

impl RowChange {
    /// The row's new value, or `None` to delete it.
    pub fn apply(&self, old: Option<&[u8]>) -> Result<Option<Vec<u8>>, UnreadableRow> {
        match self.edits.last() {
            Some(Edit::SetRecent(game)) => {
                return Ok(game.as_ref().map(|game| game.to_json().into_bytes()));
            }
            Some(Edit::SetText(text)) => {
                return Ok(text.as_ref().map(|text| text.as_bytes().to_vec()));
            }
            _ => {}
        }
        let mut categories = Categories::default();
        let mut page = RecordPage::decode(old, &mut categories)?;
        for edit in &self.edits {
            page.edit(edit, &mut categories);
        }
        Ok(Some(page.encode()))
    }
}

/// The records whose ids end in the same byte, in order of id.
#[derive(Clone, Debug, Default)]
pub struct RecordPage(Vec<Record>);

/// A page in postcard, after its version. Each record's board values follow it.
#[derive(Default, Serialize, Deserialize)]
struct Encoded<'a> {
    #[serde(borrow)]
    categories: Vec<&'a str>,
    rows: Vec<EncodedRecord>,
}

/// A record, with its category as an index into the page's list.
#[derive(Serialize, Deserialize)]
struct EncodedRecord {
    id: AttemptId,
    category: usize,
    facts: Facts,
}

/// What version 2 of a page adds to each record.
#[derive(Default, Serialize, Deserialize)]
struct Extra<'a> {
    board_values: Option<&'a str>,
    has_shortcuts: bool,
}

impl RecordPage {
    pub fn decode(
        bytes: Option<&[u8]>,
        categories: &mut Categories,
    ) -> Result<RecordPage, UnreadableRow> {
        let (encoded, extras, reached): (Encoded, Vec<Extra>, Vec<Option<Reached>>) = match bytes {
            None => Ok(Default::default()),
            Some([1, rest @ ..]) => {
                postcard::from_bytes(rest).map(|page| (page, Vec::new(), Vec::new()))
            }
            Some([2, rest @ ..]) => {
                postcard::from_bytes(rest).map(|(page, extras)| (page, extras, Vec::new()))
            }
            Some([PAGE_VERSION, rest @ ..]) => postcard::from_bytes(rest),
            Some(_) => return Err(UnreadableRow),
        }
        .map_err(|_| UnreadableRow)?;
        if !encoded.rows.is_sorted_by(|a, b| a.id < b.id) {
            return Err(UnreadableRow);
        }
        let listed: Vec<_> = encoded
            .categories
            .iter()
            .map(|address| categories.share(address))
            .collect();
        let (mut extras, mut reached) = (extras.into_iter(), reached.into_iter());
        let records = encoded.rows.into_iter().map(|row| {
            let extra = extras.next().unwrap_or_default();
            Ok(Record {
                id: row.id,
                has_shortcuts: extra.has_shortcuts,
                reached: reached.next().flatten(),
                category: listed.get(row.category).ok_or(UnreadableRow)?.clone(),
                board_values: extra.board_values.map(Rc::from),
                facts: row.facts,
            })
        });
        records.collect::<Result<_, _>>().map(RecordPage)
    }

    pub fn encode(&self) -> Vec<u8> {
        let mut encoded = Encoded::default();
        for Record {
            id,
            category,
            facts,
            ..
        } in &self.0
        {
            let known = encoded
                .categories
                .iter()
                .position(|known| *known == category.address());
            let index = known.unwrap_or_else(|| {
                encoded.categories.push(category.address());
                encoded.categories.len() - 1
            });
            encoded.rows.push(EncodedRecord {
                id: *id,
                category: index,
                facts: *facts,
            });
        }
        let extras = self.0.iter().map(|record| Extra {
            board_values: record.board_values.as_deref(),
            has_shortcuts: record.has_shortcuts,
        });
        let reached: Vec<_> = self.0.iter().map(|record| record.reached).collect();
        encode(&(PAGE_VERSION, encoded, extras.collect::<Vec<_>>(), reached))
    }

    pub fn records(&self) -> &[Record] {
        &self.0
    }

    pub fn get(&self, id: AttemptId) -> Option<&Record> {
        self.find(id).ok().map(|index| &self.0[index])
    }

    fn find(&self, id: AttemptId) -> Result<usize, usize> {
        self.0.binary_search_by_key(&id, |record| record.id)
    }

    pub fn edit(&mut self, edit: &Edit, categories: &mut Categories) {
        match edit {
            Edit::Note(record) => self.note(record, categories),
            Edit::Merge(bytes) => {
                for record in RecordPage::decode(Some(bytes), categories)
                    .unwrap_or_default()
                    .records()
                {
                    self.note(record, categories);
                }
            }
            Edit::Replace(record) => self.put(record, categories),
            Edit::Forget(id) => {
                if let Ok(index) = self.find(*id) {
                    self.0.remove(index);
                }
            }
            Edit::SetRecent(_) | Edit::SetText(_) => {}
        }
    }

    pub fn note(&mut self, record: &Record, categories: &mut Categories) {
        if self
            .get(record.id)
            .is_none_or(|old| record.facts.supersedes(&old.facts))
        {
            self.put(record, categories);
        }
    }

    fn put(&mut self, record: &Record, categories: &mut Categories) {
        let record = Record {
            category: categories.share(record.category.address()),
            ..record.clone()
        };
        match self.find(record.id) {
            Ok(index) => self.0[index] = record,
            Err(index) => self.0.insert(index, record),
        }
    }
}
