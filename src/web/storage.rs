//! `localStorage`.

use gloo::utils::window;

use super::device;
use crate::store::{Full, Storage};

/// The storage of this origin.
struct Local(web_sys::Storage);

impl Storage for Local {
    fn get(&self, key: &str) -> Option<String> {
        self.0.get_item(key).ok()?
    }

    fn set(&self, key: &str, value: &str) -> Result<(), Full> {
        self.0.set_item(key, value).map_err(|_| Full)
    }

    fn remove(&self, key: &str) {
        let _ = self.0.remove_item(key);
    }

    fn keys(&self) -> Vec<String> {
        (0..self.0.length().unwrap_or(0))
            .filter_map(|index| self.0.key(index).ok()?)
            .collect()
    }
}

/// `None` if the browser blocks it.
pub fn local() -> Option<Box<dyn Storage>> {
    let storage = window().local_storage().ok()??;
    storage.get_item("").ok()?;
    Some(Box::new(Local(storage)))
}

pub fn ask_to_persist() {
    if device::supports("storage") {
        let _ = window().navigator().storage().persist();
    }
}
