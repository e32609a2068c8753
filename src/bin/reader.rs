//! The reader of files, replays and pictures. `static/background.js` loads it and hands it each message.

fn main() {}

/// Does one job, and returns the reply.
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
