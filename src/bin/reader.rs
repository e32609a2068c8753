//! The reader of files, replays and pictures. `static/background.js` loads it and hands it each message.

fn main() {}

/// The picture that must be decoded before a job is run, if it has one.
#[cfg(target_arch = "wasm32")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn picture(job: &[u8]) -> Option<Vec<u8>> {
    mines_and_mazes::picture_in(job).map(<[u8]>::to_vec)
}

/// Does one job, and returns the reply.
#[cfg(target_arch = "wasm32")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn run(job: &[u8], w: u32, h: u32, rgba: Vec<u8>) -> Option<Vec<u8>> {
    let decode = |label: &str, bytes: &[u8]| {
        let decoder = web_sys::TextDecoder::new_with_label(label);
        decoder
            .and_then(|decoder| decoder.decode_with_u8_array(bytes))
            .unwrap_or_default()
    };
    mines_and_mazes::read_file(job, decode, mines_and_mazes::Decoded { w, h, rgba })
}
