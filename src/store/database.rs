//! The rows of the browser's database, and what is asked of it.
//!
//! Records are spread over a fixed number of pages by their ids. Reading a long history is then a few hundred reads,
//! and a new record rewrites one small page. Each recent game, each game that is kept for review and each
//! star is a row of its own.

use std::collections::HashSet;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::record::Facts;
use super::{RecentGame, Record};
use crate::grid::Seed;

pub const PAGES: usize = 256;
/// The first byte of a page.
const PAGE_VERSION: u8 = 1;

pub fn page_of(id: Seed) -> u8 {
    id.0 as u8
}

/// The name of a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RowKey {
    Page(u8),
    Recent(Seed),
    Kept(Seed),
    Star(Seed),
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
            ("recent", id) => id.parse().ok().map(Seed).map(RowKey::Recent),
            ("kept", id) => id.parse().ok().map(Seed).map(RowKey::Kept),
            ("star", id) => id.parse().ok().map(Seed).map(RowKey::Star),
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
}

/// A change to a row. It is made to the row as stored, so what another tab has written there stays.
#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    /// Keeps the record unless one that tells more of its attempt is there.
    Note(Record),
    /// Notes every record of an encoded page.
    Merge(Vec<u8>),
    Replace(Record),
    Forget(Seed),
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
        let mut names = Names::default();
        let mut page = RecordPage::decode(old, &mut names)?;
        for edit in &self.edits {
            page.edit(edit, &mut names);
        }
        Ok(Some(page.encode()))
    }
}

/// Category addresses, each kept once however many records have it.
#[derive(Default)]
pub struct Names(HashSet<Rc<str>>);

impl Names {
    fn share(&mut self, name: &str) -> Rc<str> {
        self.0.get(name).cloned().unwrap_or_else(|| {
            let name: Rc<str> = name.into();
            self.0.insert(name.clone());
            name
        })
    }
}

/// The records whose ids end in the same byte, in order of id.
#[derive(Clone, Debug, Default)]
pub struct RecordPage(Vec<Record>);

/// A page in postcard, after its version.
#[derive(Default, Serialize, Deserialize)]
struct Encoded<'a> {
    #[serde(borrow)]
    categories: Vec<&'a str>,
    rows: Vec<EncodedRecord>,
}

/// A record, with its category as an index into the page's list.
#[derive(Serialize, Deserialize)]
struct EncodedRecord {
    id: u64,
    category: usize,
    facts: Facts,
}

impl RecordPage {
    pub fn decode(bytes: Option<&[u8]>, names: &mut Names) -> Result<RecordPage, UnreadableRow> {
        let encoded: Encoded = match bytes {
            None => Encoded::default(),
            Some([PAGE_VERSION, rest @ ..]) => {
                postcard::from_bytes(rest).map_err(|_| UnreadableRow)?
            }
            Some(_) => return Err(UnreadableRow),
        };
        let categories: Vec<Rc<str>> = encoded
            .categories
            .iter()
            .map(|name| names.share(name))
            .collect();
        let mut records: Vec<Record> = Vec::with_capacity(encoded.rows.len());
        for EncodedRecord {
            id,
            category,
            facts,
        } in encoded.rows
        {
            let is_in_order = records.last().is_none_or(|last| last.id < Seed(id));
            let category = categories
                .get(category)
                .filter(|_| is_in_order)
                .ok_or(UnreadableRow)?;
            records.push(Record {
                id: Seed(id),
                category: category.clone(),
                facts,
            });
        }
        Ok(RecordPage(records))
    }

    pub fn encode(&self) -> Vec<u8> {
        let mut encoded = Encoded::default();
        for Record {
            id,
            category,
            facts,
        } in &self.0
        {
            let known = encoded
                .categories
                .iter()
                .position(|known| *known == &**category);
            let index = known.unwrap_or_else(|| {
                encoded.categories.push(category);
                encoded.categories.len() - 1
            });
            encoded.rows.push(EncodedRecord {
                id: id.0,
                category: index,
                facts: *facts,
            });
        }
        postcard::to_allocvec(&(PAGE_VERSION, encoded))
            .unwrap_or_else(|_| unreachable!("a record is plain data"))
    }

    pub fn records(&self) -> &[Record] {
        &self.0
    }

    pub fn get(&self, id: Seed) -> Option<&Record> {
        self.find(id).ok().map(|index| &self.0[index])
    }

    fn find(&self, id: Seed) -> Result<usize, usize> {
        self.0.binary_search_by_key(&id, |record| record.id)
    }

    pub fn edit(&mut self, edit: &Edit, names: &mut Names) {
        match edit {
            Edit::Note(record) => self.note(record, names),
            Edit::Merge(bytes) => {
                for record in RecordPage::decode(Some(bytes), names)
                    .unwrap_or_default()
                    .records()
                {
                    self.note(record, names);
                }
            }
            Edit::Replace(record) => self.put(record, names),
            Edit::Forget(id) => {
                if let Ok(index) = self.find(*id) {
                    self.0.remove(index);
                }
            }
            Edit::SetRecent(_) | Edit::SetText(_) => {}
        }
    }

    pub fn note(&mut self, record: &Record, names: &mut Names) {
        if self
            .get(record.id)
            .is_none_or(|old| record.facts.supersedes(&old.facts))
        {
            self.put(record, names);
        }
    }

    fn put(&mut self, record: &Record, names: &mut Names) {
        let record = Record {
            category: names.share(&record.category),
            ..*record
        };
        match self.find(record.id) {
            Ok(index) => self.0[index] = record,
            Err(index) => self.0.insert(index, record),
        }
    }
}
