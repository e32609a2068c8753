//! Turns the pictures in `art/` into constants, so that no SVG reader and no unused picture reaches the browser.

use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

use twemoji_assets::svg::SvgTwemojiAsset;
use usvg::tiny_skia_path::{self, PathSegment};
use usvg::{FillRule, Group, Node, Paint};

/// The pictures are drawn on a square of 36, and stored in whole numbers on one of 360.
const SCALE: f32 = 10.0;

fn main() {
    println!("cargo::rerun-if-changed=art");
    let mut code = String::new();
    for (name, svg) in from_twemoji().into_iter().chain(own()) {
        let tree =
            usvg::Tree::from_str(&svg, &usvg::Options::default(), &usvg::Resolvers::default())
                .unwrap_or_else(|error| panic!("{name} can't be read: {error}"));
        let mut patches = String::new();
        write_group(&mut patches, tree.root(), 1.0, &name);
        let _ = writeln!(code, "pub const {name}: Sprite = Sprite(&[{patches}]);");
    }
    let folder = env::var("OUT_DIR").expect("Cargo names a folder");
    fs::write(Path::new(&folder).join("sprites.rs"), code).expect("the folder can be written");
}

/// Each picture's name and SVG.
fn from_twemoji() -> Vec<(String, String)> {
    let list = fs::read_to_string("art/twemoji.txt").expect("the list can be read");
    let picture = |(name, emoji): (&str, &str)| {
        // The set's names leave out the selector that asks for an emoji's coloured form.
        let asset = SvgTwemojiAsset::from_emoji(emoji.trim_end_matches('\u{fe0f}'))
            .unwrap_or_else(|| panic!("Twemoji has no {name}"));
        (name.to_owned(), asset.to_string())
    };
    list.lines()
        .filter(|line| !line.starts_with('#'))
        .filter_map(|line| line.split_once(' '))
        .map(picture)
        .collect()
}

/// What Twemoji lacks. `open-chest.svg` becomes `OPEN_CHEST`.
fn own() -> Vec<(String, String)> {
    let files = fs::read_dir("art").expect("the folder can be read");
    let picture = |file: fs::DirEntry| {
        let name = file
            .file_name()
            .to_str()?
            .strip_suffix(".svg")?
            .to_uppercase();
        let svg = fs::read_to_string(file.path()).expect("a picture can be read");
        Some((name.replace('-', "_"), svg))
    };
    let mut pictures: Vec<_> = files.flatten().filter_map(picture).collect();
    pictures.sort();
    pictures
}

fn write_group(code: &mut String, group: &Group, opacity: f32, name: &str) {
    assert!(
        group.clip_path().is_none() && group.mask().is_none(),
        "{name} is clipped or masked"
    );
    let opacity = opacity * group.opacity().get();
    for node in group.children() {
        match node {
            Node::Group(inner) => write_group(code, inner, opacity, name),
            Node::Path(path) => write_path(code, path, opacity, name),
            _ => panic!("{name} has more than paths"),
        }
    }
}

/// A stroke becomes the area that it covers, so that every patch is a fill.
fn write_path(code: &mut String, path: &usvg::Path, opacity: f32, name: &str) {
    let mut write = |area: tiny_skia_path::Path,
                     paint: &Paint,
                     own_opacity: f32,
                     is_even_odd: bool| {
        let Paint::Color(usvg::Color { red, green, blue }) = paint else {
            panic!("{name} has a gradient or a pattern");
        };
        let Some(area) = area.transform(path.abs_transform().post_scale(SCALE, SCALE)) else {
            return;
        };
        let alpha = (opacity * own_opacity * 255.0).round();
        let _ = write!(
            code,
            "Patch {{ colour: Rgb({red}, {green}, {blue}), alpha: {alpha}, is_even_odd: {is_even_odd}, path: {:?} }},",
            spell(&area)
        );
    };
    if let Some(fill) = path.fill() {
        write(
            path.data().clone(),
            fill.paint(),
            fill.opacity().get(),
            fill.rule() == FillRule::EvenOdd,
        );
    }
    if let Some(stroke) = path.stroke()
        && let Some(area) = path.data().stroke(&stroke.to_tiny_skia(), SCALE)
    {
        write(area, stroke.paint(), stroke.opacity().get(), false);
    }
}

/// SVG path data in relative steps, which compress better than places do.
fn spell(path: &tiny_skia_path::Path) -> String {
    let (mut text, mut pen, mut first) = (String::new(), [0, 0], [0, 0]);
    for segment in path.segments() {
        let (letter, points) = match segment {
            PathSegment::MoveTo(to) => ('m', vec![to]),
            PathSegment::LineTo(to) => ('l', vec![to]),
            PathSegment::QuadTo(control, to) => ('q', vec![control, to]),
            PathSegment::CubicTo(a, b, to) => ('c', vec![a, b, to]),
            PathSegment::Close => ('z', Vec::new()),
        };
        let points: Vec<[i32; 2]> = points
            .iter()
            .map(|point| [point.x.round() as i32, point.y.round() as i32])
            .collect();
        let steps: Vec<String> = points
            .iter()
            .map(|[x, y]| format!("{} {}", x - pen[0], y - pen[1]))
            .collect();
        text.push(letter);
        text += &steps.join(" ").replace(" -", "-");
        pen = points.last().copied().unwrap_or(first);
        if letter == 'm' {
            first = pen;
        }
    }
    text
}
