//! The page with all that the first download leaves out. `static/boot.js` decides when to load it.

fn main() {}

/// Takes over the page.
#[cfg(target_arch = "wasm32")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn start(handover: &[u8]) {
    mines_and_mazes::start_full_app(handover);
}
