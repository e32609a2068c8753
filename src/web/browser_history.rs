//! The browser's history: the entries that the app writes, and arrivals at them.

use gloo::utils::window;
use js_sys::{Array, Reflect};
use wasm_bindgen::{JsCast, JsValue};

use crate::app::{Arrival, HistoryEntry, HistoryStep};

/// An entry's state is the array `[above_home, is_dialog, has_previous]`. A followed link has none.
fn current_entry() -> Option<HistoryEntry> {
    let state: Array = window().history().ok()?.state().ok()?.dyn_into().ok()?;
    Some(HistoryEntry {
        above_home: state.get(0).as_f64().map(|depth| depth as u32),
        is_dialog: state.get(1).is_truthy(),
        has_previous: state.get(2).is_truthy(),
    })
}

/// How the page that has just loaded was reached.
pub fn first_arrival() -> Arrival {
    let timing = window()
        .performance()
        .map(|performance| performance.get_entries_by_type("navigation").get(0));
    let how = timing.and_then(|timing| Reflect::get(&timing, &"type".into()).ok()?.as_string());
    match current_entry() {
        Some(entry) if how.as_deref() == Some("back_forward") => Arrival::Return(entry),
        entry => Arrival::Load(entry),
    }
}

/// How the address of a `popstate` event was reached.
pub fn arrival() -> Arrival {
    current_entry().map_or(Arrival::Link, Arrival::Return)
}

/// Safari refuses more than a hundred writes in half a minute, and the game plays on without them.
pub fn take(step: &HistoryStep) -> Result<(), JsValue> {
    let history = window().history()?;
    let state = |entry: &HistoryEntry| {
        Array::of3(
            &entry.above_home.into(),
            &entry.is_dialog.into(),
            &entry.has_previous.into(),
        )
    };
    match step {
        HistoryStep::Push(entry, address) => {
            history.push_state_with_url(&state(entry), "", Some(address))
        }
        HistoryStep::Replace(entry, address) => {
            history.replace_state_with_url(&state(entry), "", Some(address))
        }
        HistoryStep::Back(count) => history.go_with_delta(-(*count as i32)),
    }
}
