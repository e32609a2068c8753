//! Imports run one way: a layer may name only those before it.

use std::fs;
use std::path::{Path, PathBuf};

const LAYERS: [&str; 9] = ["grid", "games", "play", "store", "text", "view", "app", "web", "ui"];

fn sources(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] }).collect()
}

#[test]
fn no_layer_imports_from_a_later_one() {
    for (index, layer) in LAYERS.iter().enumerate() {
        for path in sources(&Path::new("src").join(layer)) {
            let source = fs::read_to_string(&path).unwrap();
            for later in &LAYERS[index + 1..] {
                assert!(!source.contains(&format!("crate::{later}")), "{} imports from {later}", path.display());
            }
        }
    }
}
