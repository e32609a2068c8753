//! The page. Trunk builds it for the browser; see `scripts/serve`.

fn main() {
    #[cfg(target_arch = "wasm32")]
    mines_and_mazes::start();
    #[cfg(not(target_arch = "wasm32"))]
    eprintln!("This program runs in a browser. Use scripts/serve.");
}
