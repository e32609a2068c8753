//! The reader of other programs' replays. `static/solver.js` loads it when such a file is first opened.

fn main() {}

/// Does a job that the reader of files found to be a replay, and returns the reply.
#[cfg(target_arch = "wasm32")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn run(job: &[u8]) -> Option<Vec<u8>> {
    mines_and_mazes::read_replay(job)
}
