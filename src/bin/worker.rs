//! The worker. `static/background.js` loads it and hands it each message.

fn main() {}

/// Does one job, and returns the reply.
#[cfg(target_arch = "wasm32")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn run(job: &[u8]) -> Option<Vec<u8>> {
    mines_and_mazes::run_job(job)
}
