//! Imports run one way, and shared code names no game.

use std::fs;
use std::path::{Path, PathBuf};

const LAYERS: [&str; 11] = [
    "grid", "text", "files", "engine", "games", "store", "jobs", "app", "web", "ui", "tools",
];
/// The places that may name a game, besides tests.
const NOT_SHARED: [&str; 3] = ["src/games", "src/tools", "src/store/migrations.rs"];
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

fn is_test(path: &Path) -> bool {
    path.iter()
        .any(|part| part == "tests" || part == "tests.rs" || part == "fixtures.rs")
}

/// The layers that a file imports from.
fn imports(path: &Path) -> Vec<String> {
    let source = fs::read_to_string(path).unwrap();
    let layers_in = |import: &str| {
        // Either `crate::a::b`, or `crate::{a, b}`.
        let end = if import.starts_with('{') {
            import.find('}')
        } else {
            import.find([':', ';', ')'])
        };
        words(&import[..end.unwrap_or(0)])
    };
    source
        .split("crate::")
        .skip(1)
        .flat_map(layers_in)
        .collect()
}

/// The tools come last, so this also shows that no shared code names one.
#[test]
fn no_layer_imports_from_a_later_one() {
    for (index, layer) in LAYERS.iter().enumerate() {
        for path in sources(&Path::new("src").join(layer))
            .iter()
            .filter(|path| !is_test(path))
        {
            let later = imports(path)
                .into_iter()
                .find(|name| LAYERS[index + 1..].contains(&name.as_str()));
            assert_eq!(later, None, "{} imports from a later layer", path.display());
        }
    }
}

#[test]
fn only_a_tools_screen_knows_the_browser() {
    for path in sources(Path::new("src/tools")) {
        let is_screen = path
            .file_name()
            .unwrap()
            .to_str()
            .unwrap()
            .starts_with("screen");
        let uses_browser = imports(&path)
            .iter()
            .any(|name| name == "ui" || name == "web");
        assert!(
            is_screen || !uses_browser || path == Path::new("src/tools/mod.rs"),
            "{}",
            path.display()
        );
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
