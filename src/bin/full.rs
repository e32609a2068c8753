//! The page with its tools. `static/boot.js` loads it when the player first opens one.

fn main() {}

/// Takes over the page.
#[cfg(target_arch = "wasm32")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn start(carried: &wasm_bindgen::JsValue) {
    mines_and_mazes::start_with_tools(carried);
}
