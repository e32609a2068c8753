//! What a browser keeps between tabs: local storage that can fill, and a database that can fail.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use crate::store::database::{Reply, Request, RowKey};
use crate::store::{Full, Memory, Storage};

/// Clones share their contents.
#[derive(Clone, Default)]
pub struct Disk {
    local: Memory,
    /// Local storage refuses any write that would take it past this many bytes.
    pub limit: Rc<Cell<Option<usize>>>,
    pub rows: Rc<RefCell<BTreeMap<String, Vec<u8>>>>,
    pub is_database_broken: Rc<Cell<bool>>,
}

impl Disk {
    pub fn used(&self) -> usize {
        self.keys()
            .iter()
            .filter_map(|key| self.get(key))
            .map(|value| value.len())
            .sum()
    }

    /// How many keys of local storage hold a record.
    pub fn local_records(&self) -> usize {
        self.keys()
            .iter()
            .filter(|key| key.contains(":record:"))
            .count()
    }

    /// Carries out a request, and returns all that the database says to it.
    pub fn perform(&self, request: &Request) -> Vec<Reply> {
        if self.is_database_broken.get() {
            return vec![Reply::Failed];
        }
        let mut rows = self.rows.borrow_mut();
        let read = |key: RowKey| Reply::Row(key, rows.get(&key.name()).cloned());
        let mut replies: Vec<Reply> = match request {
            Request::ReadAll => {
                let keys = rows.keys().filter_map(|name| RowKey::parse(name));
                let (whole, listed): (Vec<_>, Vec<_>) =
                    keys.partition(|key| key.is_read_at_start());
                whole
                    .into_iter()
                    .map(read)
                    .chain([Reply::Listed(listed)])
                    .collect()
            }
            Request::Read(keys) => keys.iter().copied().map(read).collect(),
            Request::Write(changes) => {
                let mut written = rows.clone();
                for change in changes.iter() {
                    let name = change.key.name();
                    match change.apply(written.get(&name).map(Vec::as_slice)) {
                        Ok(Some(value)) => written.insert(name, value),
                        Ok(None) => written.remove(&name),
                        Err(_) => return vec![Reply::Failed],
                    };
                }
                *rows = written;
                vec![Reply::Progress; changes.len()]
            }
        };
        replies.push(Reply::Done);
        replies
    }
}

impl Storage for Disk {
    fn get(&self, key: &str) -> Option<String> {
        self.local.get(key)
    }

    fn set(&self, key: &str, value: &str) -> Result<(), Full> {
        let needed = || self.used() + value.len() - self.get(key).map_or(0, |old| old.len());
        if self.limit.get().is_some_and(|limit| needed() > limit) {
            Err(Full)
        } else {
            self.local.set(key, value)
        }
    }

    fn remove(&self, key: &str) {
        self.local.remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.local.keys()
    }
}
