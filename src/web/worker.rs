//! The page's end of the worker, which is loaded on first need.

use std::cell::RefCell;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::document;
use js_sys::Uint8Array;
use wasm_bindgen::JsCast;
use web_sys::{Event, MessageEvent, Worker};

use super::{dispatch, listen};
use crate::app::Action;

thread_local!(static WORKER: RefCell<Option<(Worker, [EventListener; 2])>> = const { RefCell::new(None) });

fn start() -> Option<(Worker, [EventListener; 2])> {
    // The page names the worker of its own build, so the two never mix versions.
    let worker = Worker::new(&document().query_selector("meta[name=worker]").ok()??.get_attribute("content")?).ok()?;
    let listeners = [
        listen(&worker, "message", |event: &MessageEvent| {
            dispatch(
                event
                    .data()
                    .dyn_into::<Uint8Array>()
                    .map_or(Action::WorkerFailed, |reply| Action::Reply(reply.to_vec())),
            );
        }),
        listen(&worker, "error", |_: &Event| dispatch(Action::WorkerFailed)),
    ];
    Some((worker, listeners))
}

/// Starts the worker if need be, and gives it the job if there is one.
pub fn post(job: Option<&[u8]>) {
    let posted = WORKER.with_borrow_mut(|slot| {
        *slot = slot.take().or_else(start);
        job.map_or(Some(()), |job| slot.as_ref()?.0.post_message(&Uint8Array::from(job)).ok())
    });
    if posted.is_none() {
        Timeout::new(0, || dispatch(Action::WorkerFailed)).forget();
    }
}

pub fn stop() {
    if let Some((worker, _)) = WORKER.take() {
        worker.terminate();
    }
}
