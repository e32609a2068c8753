//! The page. Trunk builds it for the browser; see `scripts/serve`.

/// A smaller download than the standard allocator.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

fn main() {
    #[cfg(target_arch = "wasm32")]
    mines_and_mazes::start();
    #[cfg(not(target_arch = "wasm32"))]
    eprintln!("This program runs in a browser. Use scripts/serve.");
}
