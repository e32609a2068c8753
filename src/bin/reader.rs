//! The reader of files. `static/solver.js` loads it when one is first opened.

fn main() {}

/// Does a job that the worker found to be a file, and returns the reply.
#[cfg(target_arch = "wasm32")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn run(job: &[u8]) -> Option<Vec<u8>> {
    mines_and_mazes::read_file(job, |label, bytes| {
        let decoder = web_sys::TextDecoder::new_with_label(label);
        decoder
            .and_then(|decoder| decoder.decode_with_u8_array(bytes))
            .unwrap_or_default()
    })
}

/// The reply to a job whose replay reader could not be loaded, or else has crashed.
#[cfg(target_arch = "wasm32")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn refuse_replay(job: &[u8], has_loaded: bool) -> Option<Vec<u8>> {
    mines_and_mazes::refuse_replay(job, has_loaded)
}
