//! The page's end of the worker and of the reader.

use gloo::events::EventListener;
use gloo::utils::document_element;
use js_sys::Uint8Array;
use wasm_bindgen::JsCast;
use web_sys::{Event, MessageEvent, Worker, WorkerOptions};

use super::Dispatcher;
use crate::app::{Action, Failure};
use crate::jobs::Program;
use crate::text::Keyword;

/// A worker that runs until this is dropped.
pub struct RunningWorker {
    program: Program,
    worker: Worker,
    _listeners: [EventListener; 2],
}

impl RunningWorker {
    pub fn start(dispatcher: &Dispatcher, program: Program) -> Option<RunningWorker> {
        // `static/boot.js` names the folder of the page's own version, so that two versions never mix.
        let folder = document_element().get_attribute("data-programs")?;
        let options = WorkerOptions::new();
        options.set_name(program.word());
        let worker = Worker::new_with_options(&format!("{folder}background.js"), &options).ok()?;
        let reply = move |dispatcher: &Dispatcher, event: &MessageEvent| {
            let data = event.data();
            dispatcher.dispatch(match data.dyn_ref::<Uint8Array>() {
                Some(reply) => Action::Reply(reply.to_vec()),
                None if data == "crashed" => Action::WorkerFailed(program, Failure::Crashed),
                None => Action::WorkerFailed(program, Failure::NotLoaded),
            });
        };
        let _listeners = [
            dispatcher.listen(&worker, "message", reply),
            dispatcher.listen(&worker, "error", move |dispatcher, _: &Event| {
                dispatcher.dispatch(Action::WorkerFailed(program, Failure::NotLoaded));
            }),
        ];
        Some(RunningWorker {
            program,
            worker,
            _listeners,
        })
    }

    pub fn program(&self) -> Program {
        self.program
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
