//! IndexedDB, through the `idb` crate, and the channel by which tabs tell each other what they have written.

use std::cell::{Cell, RefCell};

use gloo::events::EventListener;
use idb::{DatabaseEvent, Factory, ObjectStore, ObjectStoreParams, TransactionMode};
use js_sys::Uint8Array;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{BroadcastChannel, MessageEvent};

use super::Dispatcher;
use crate::app::Action;
use crate::store::FORMAT;
use crate::store::database::{Reply, Request, RowChange, RowKey};

const ROWS: &str = "history";

/// The connection, which is opened on first need and again after a failure.
#[derive(Default)]
pub struct Database {
    connection: RefCell<Option<idb::Database>>,
    /// An empty database is then one that has been erased.
    has_had_rows: Cell<bool>,
    channel: RefCell<Option<(BroadcastChannel, EventListener)>>,
}

/// Any failure of the browser's. The app does the same about all of them.
struct Failed;

impl From<idb::Error> for Failed {
    fn from(_: idb::Error) -> Failed {
        Failed
    }
}

impl Database {
    /// Hears of other tabs' writes from now on.
    pub fn listen(&self, app: &Dispatcher) {
        let Ok(channel) = BroadcastChannel::new(FORMAT) else {
            return;
        };
        let listener = app.listen(&channel, "message", |app, event: &MessageEvent| {
            let keys = event
                .data()
                .as_string()
                .unwrap_or_default()
                .split(' ')
                .filter_map(RowKey::parse)
                .collect();
            app.dispatch(Action::Database(Reply::ChangedElsewhere(keys)));
        });
        self.channel.replace(Some((channel, listener)));
    }

    pub fn run(&'static self, app: Dispatcher, request: Request) {
        yew::platform::spawn_local(async move {
            let reply = |reply| app.dispatch(Action::Database(reply));
            let mut result = self.perform(&request, &reply).await;
            if result.is_err() {
                // A connection goes bad when Safari has had the page in the background. A new one works.
                result = self.perform(&request, &reply).await;
            }
            reply(if result.is_ok() {
                Reply::Done
            } else {
                Reply::Failed
            });
        });
    }

    async fn perform(&self, request: &Request, reply: &dyn Fn(Reply)) -> Result<(), Failed> {
        let connection = match self.connection.take() {
            Some(connection) => connection,
            None => open().await?,
        };
        let is_write = matches!(request, Request::Write(_));
        let mode = if is_write {
            TransactionMode::ReadWrite
        } else {
            TransactionMode::ReadOnly
        };
        let transaction = connection.transaction(&[ROWS], mode)?;
        let rows = transaction.object_store(ROWS)?;
        if rows.count(None)?.await? > 0 {
            self.has_had_rows.set(true);
        } else if self.has_had_rows.take() {
            reply(Reply::Erased);
        }
        match request {
            Request::ReadAll => {
                let names = rows.get_all_keys(None, None)?.await?;
                let mut keys: Vec<RowKey> = names
                    .iter()
                    .filter_map(|name| RowKey::parse(&name.as_string()?))
                    .collect();
                reply(Reply::Listed(
                    keys.extract_if(.., |key| !key.is_read_at_start()).collect(),
                ));
                read(&rows, &keys, reply).await?;
            }
            Request::Read(keys) => read(&rows, keys, reply).await?,
            Request::Write(changes) => {
                if write(&rows, changes, reply).await.is_err() {
                    transaction.abort()?;
                    return Err(Failed);
                }
                if !transaction.await?.is_committed() {
                    return Err(Failed);
                }
                self.announce(changes);
                self.has_had_rows.set(true);
            }
        }
        self.connection.replace(Some(connection));
        Ok(())
    }

    fn announce(&self, changes: &[RowChange]) {
        let names: Vec<String> = changes.iter().map(|change| change.key.name()).collect();
        if let Some((channel, _)) = &*self.channel.borrow() {
            let _ = channel.post_message(&names.join(" ").into());
        }
    }
}

async fn open() -> Result<idb::Database, Failed> {
    let mut request = Factory::new()?.open(FORMAT, Some(1))?;
    request.on_upgrade_needed(|event| {
        // If this fails, so does the first transaction.
        let _ = event
            .database()
            .and_then(|database| database.create_object_store(ROWS, ObjectStoreParams::new()));
    });
    let mut database = request.await?;
    // Deleting the database waits for every connection to close. The next request then fails, and opens a new one.
    database.on_version_change(|event| {
        if let Some(target) = event.target() {
            target.unchecked_into::<web_sys::IdbDatabase>().close();
        }
    });
    Ok(database)
}

fn bytes(value: Option<JsValue>) -> Option<Vec<u8>> {
    value.map(|value| Uint8Array::new(&value).to_vec())
}

/// All are asked for at once. Each arrives in a task of its own, so a long history never holds up the page.
async fn read(rows: &ObjectStore, keys: &[RowKey], reply: &dyn Fn(Reply)) -> Result<(), Failed> {
    let mut requests = Vec::new();
    for &key in keys {
        requests.push((key, rows.get(JsValue::from(key.name()))?.into_future()));
    }
    for (key, request) in requests {
        reply(Reply::Row(key, bytes(request.await?)));
    }
    Ok(())
}

async fn write(
    rows: &ObjectStore,
    changes: &[RowChange],
    reply: &dyn Fn(Reply),
) -> Result<(), Failed> {
    for change in changes {
        let name = JsValue::from(change.key.name());
        let old = bytes(rows.get(name.clone())?.await?);
        match change.apply(old.as_deref()).map_err(|_| Failed)? {
            Some(value) => drop(
                rows.put(&Uint8Array::from(value.as_slice()), Some(&name))?
                    .await?,
            ),
            None => rows.delete(name)?.await?,
        }
        reply(Reply::Progress);
    }
    Ok(())
}
