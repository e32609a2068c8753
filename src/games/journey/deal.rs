//! From a level's row of the table to its maze, with three things to pick up.

use crate::games::hunt::Level;
use crate::games::maze::{self, Hidden, Outline, Shape, Silhouette};
use crate::games::rulemaze::{self, Layout, MOST_TREATS, Rating, Rule, Search};
use crate::grid::{Mask, Pos, Rng, Seed, Size};

/// The cells across a hidden picture.
const PICTURE_CELLS: u16 = 20;
/// The treats are placed in this many ways, and the best is kept.
const PLACINGS: usize = 12;
/// Picking them up should make the best route about this much longer.
const WITH_TREATS: f64 = 1.4;

/// What a level is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Plain(u16, u16, Level),
    Shaped(Shape, u16),
    Ruled(&'static [Rule], u16, u16, Level),
    Picture(Silhouette),
}

pub fn layout(kind: Kind, seed: Seed) -> Layout {
    let tiles = |w: u16, h: u16| Size::new(2 * w + 1, 2 * h + 1);
    let plain =
        |spec| Layout::plain(maze::generate(&maze::Spec { seed, ..spec }).with_ends_inside());
    let standard = maze::Spec::STANDARD;
    let mut layout = match kind {
        Kind::Plain(w, h, level) => {
            let level = [maze::Level::Easy, maze::Level::Medium, maze::Level::Hard][level as usize];
            plain(maze::Spec {
                size: tiles(w, h),
                level,
                ..standard
            })
        }
        Kind::Shaped(shape, size) => plain(maze::Spec {
            outline: Some(Outline::Named { shape, size }),
            ..standard
        }),
        Kind::Ruled(rules, w, h, level) => rulemaze::generate(rules, tiles(w, h), level, seed),
        Kind::Picture(of) => plain(maze::Spec {
            hidden: Some(Hidden::Silhouette(of)),
            size: maze::hidden_size(PICTURE_CELLS),
            ..standard
        }),
    };
    let route = Rating::of(&layout)
        .expect("a generated maze can be won")
        .route;
    layout.treats = match kind {
        // A detour would spoil the picture.
        Kind::Picture(_) => (1..=MOST_TREATS)
            .map(|part| route[part * route.len() / (MOST_TREATS + 1)])
            .collect(),
        _ => treats(&layout, &route, &mut Rng::new(seed.fork(1))),
    };
    layout
}

fn treats(layout: &Layout, route: &[Pos], rng: &mut Rng) -> Vec<Pos> {
    let stops = Search::of(layout)
        .reached
        .into_iter()
        .map(|reached| reached.spot.cell);
    let free = Mask::of(
        layout.plan.size(),
        stops.filter(|&cell| rulemaze::is_free(layout, cell)),
    );
    let placings = std::iter::repeat_with(|| {
        let mut cells: Vec<Pos> = free.iter().collect();
        Layout {
            treats: std::iter::from_fn(|| rng.draw(&mut cells))
                .take(MOST_TREATS)
                .collect(),
            ..layout.clone()
        }
    });
    let fault = |tried: Layout| {
        let length = Rating::of(&tried)?.route.len() as f64 / route.len() as f64;
        let on_route = tried
            .treats
            .iter()
            .filter(|treat| route.contains(treat))
            .count();
        let huddled = (0..MOST_TREATS)
            .filter(|&index| {
                tried.treats[index].distance(tried.treats[(index + 1) % MOST_TREATS]) <= 4
            })
            .count();
        Some((
            (length - WITH_TREATS).abs() + 0.2 * (on_route + huddled) as f64,
            tried.treats,
        ))
    };
    let best = placings
        .filter_map(fault)
        .take(PLACINGS)
        .min_by(|one, other| one.0.total_cmp(&other.0));
    best.map(|(_, treats)| treats).unwrap_or_default()
}
