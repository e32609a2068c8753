//! Imports run one way, and shared code names no game.

use std::fs;
use std::path::{Path, PathBuf};

const LAYERS: [&str; 11] = [
    "grid", "text", "files", "engine", "games", "store", "jobs", "tools", "app", "web", "ui",
];
/// The places that may name a game, besides tests.
const NOT_SHARED: [&str; 5] = [
    "src/games",
    "src/tools",
    "src/ui/tools",
    "src/store/migrations.rs",
    // It lists the addresses of the tools.
    "src/store/link.rs",
];
/// The app's own name holds the names of two games.
const APP_NAMES: [&str; 2] = ["mines-and-mazes", "mines & mazes"];

fn sources(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    paths
        .flat_map(|path| {
            if path.is_dir() {
                sources(&path)
            } else {
                vec![path]
            }
        })
        .collect()
}

/// Splits `CamelCase`, `snake_case` and prose alike, in lower case.
fn words(line: &str) -> Vec<String> {
    let mut spaced = String::new();
    for symbol in line.chars() {
        if symbol.is_uppercase() && spaced.ends_with(char::is_lowercase) {
            spaced.push(' ');
        }
        spaced.push(symbol);
    }
    let line = APP_NAMES
        .iter()
        .fold(spaced.to_lowercase(), |line, name| line.replace(name, ""));
    line.split(|symbol: char| !symbol.is_ascii_alphabetic())
        .map(str::to_owned)
        .collect()
}

#[test]
fn no_layer_imports_from_a_later_one() {
    for (index, layer) in LAYERS.iter().enumerate() {
        for path in sources(&Path::new("src").join(layer)) {
            let source = fs::read_to_string(&path).unwrap();
            for import in source.split("crate::").skip(1) {
                // Either `crate::a::b`, or `crate::{a, b}`.
                let end = if import.starts_with('{') {
                    import.find('}')
                } else {
                    import.find([':', ';'])
                };
                let named = words(&import[..end.unwrap_or(0)]);
                let later = LAYERS[index + 1..]
                    .iter()
                    .find(|later| named.contains(&later.to_string()));
                assert_eq!(later, None, "{} imports from a later layer", path.display());
            }
        }
    }
}

#[test]
fn shared_code_names_no_game() {
    let folders = fs::read_dir("src/games")
        .unwrap()
        .map(|entry| entry.unwrap());
    let mut names: Vec<String> = folders
        .filter(|entry| entry.path().join("rules.rs").exists())
        .map(|entry| entry.file_name().into_string().unwrap())
        .collect();
    assert!(names.len() >= 3);
    names.extend(["mazes", "hunts", "minesweeper"].map(String::from));

    let is_test = |path: &Path| {
        path.iter()
            .any(|part| part == "tests" || part == "tests.rs" || part == "fixtures.rs")
    };
    let is_shared =
        |path: &PathBuf| !is_test(path) && !NOT_SHARED.iter().any(|place| path.starts_with(place));
    let layers = LAYERS
        .iter()
        .flat_map(|layer| sources(&Path::new("src").join(layer)));
    for path in layers
        .chain(sources(Path::new("static/styles")))
        .filter(is_shared)
    {
        for (index, line) in fs::read_to_string(&path).unwrap().lines().enumerate() {
            let named = words(line).into_iter().find(|word| names.contains(word));
            assert_eq!(named, None, "{}:{}", path.display(), index + 1);
        }
    }
}
