//! The page's end of the worker.

use gloo::events::EventListener;
use gloo::utils::document;
use js_sys::Uint8Array;
use wasm_bindgen::JsCast;
use web_sys::{Event, MessageEvent, Worker};

use super::Dispatcher;
use crate::app::Action;

/// A worker that runs until this is dropped.
pub struct RunningWorker {
    worker: Worker,
    _listeners: [EventListener; 2],
}

impl RunningWorker {
    pub fn start(dispatcher: &Dispatcher) -> Option<RunningWorker> {
        // The page names the worker of its own build, so the two never mix versions.
        let script = document()
            .query_selector("meta[name=worker]")
            .ok()??
            .get_attribute("content")?;
        let worker = Worker::new(&script).ok()?;
        let reply = |dispatcher: &Dispatcher, event: &MessageEvent| {
            let reply = event.data().dyn_into::<Uint8Array>();
            dispatcher.dispatch(
                reply.map_or(Action::WorkerFailed, |reply| Action::Reply(reply.to_vec())),
            );
        };
        let _listeners = [
            dispatcher.listen(&worker, "message", reply),
            dispatcher.listen(&worker, "error", |dispatcher, _: &Event| {
                dispatcher.dispatch(Action::WorkerFailed);
            }),
        ];
        Some(RunningWorker { worker, _listeners })
    }

    pub fn post(&self, job: &[u8]) -> Option<()> {
        self.worker.post_message(&Uint8Array::from(job)).ok()
    }
}

impl Drop for RunningWorker {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}
