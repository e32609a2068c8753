//! `localStorage` and `sessionStorage`.

use gloo::utils::window;

use super::{Dispatcher, device};
use crate::app::Action;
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

/// `None` if the browser blocks it.
pub fn of_tab() -> Option<Box<dyn Storage>> {
    Some(Box::new(Local(window().session_storage().ok()??)))
}

/// Asks the browser never to erase what is stored, and tells the app the answer.
pub fn ask_to_persist(app: Dispatcher) {
    yew::platform::spawn_local(async move {
        let asked = device::supports("storage")
            .then(|| window().navigator().storage().persist().ok())
            .flatten();
        let is_granted = match asked {
            Some(answer) => answer.await.is_ok_and(|answer| answer.is_truthy()),
            None => false,
        };
        app.dispatch(Action::Persistence(is_granted));
    });
}
