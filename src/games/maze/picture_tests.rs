//! True outlines and hidden pictures.

use proptest::prelude::*;
use proptest::sample::select;

use super::gallery::{Hidden, Silhouette};
use super::{Maze, Outline, Printed, graph, hidden};
use crate::engine::game::{Rules, Snapshot};
use crate::engine::scene::{Point, Polylines};
use crate::grid::{Mask, Pos, Rng, Seed, Size};
use crate::testing::{dealt, seeded};
use crate::text::Keyword;

fn maze(link: &str) -> Maze {
    dealt(link).downcast::<Maze>().unwrap().clone()
}

fn assert_perfect(maze: &Maze) {
    let graph = serde_json::to_value(graph(maze.plan())).unwrap();
    let cells = graph["cells"].as_u64().unwrap() as usize;
    assert_eq!(graph["passages"].as_array().unwrap().len(), cells - 1);
    let reached = maze.plan().flood(&[maze.plan().start]).0.len();
    assert_eq!(
        reached,
        if maze.plan().tiling.is_some() {
            cells
        } else {
            2 * cells + 1
        }
    );
}

/// Paints the printed walls on a fine grid with both gaps shut, and finds for each cell's centre the area that it lies in.
/// With every door shut, no two cells may share one, and none may reach the outside. Then each open door joins its two.
fn assert_walls_agree(maze: &Maze) {
    const FINE: f64 = 8.0;
    let (plan, tiling) = (maze.plan(), maze.plan().tiling.as_ref().unwrap());
    let size = Size::new(
        (plan.size().w + 2) * FINE as u16,
        (plan.size().h + 2) * FINE as u16,
    );
    let dot = |point: Point| {
        Pos::new(
            ((point.x + 1.0) * FINE) as u16,
            ((point.y + 1.0) * FINE) as u16,
        )
    };
    let along = |from: Point, to: Point| {
        let steps = ((to - from).length() * FINE * 3.0) as u32 + 1;
        (0..=steps).map(move |step| dot(from.mix(to, f64::from(step) / f64::from(steps))))
    };
    let paint = |runs: &[Vec<Point>]| {
        Mask::of(
            size,
            runs.iter()
                .flat_map(|run| run.windows(2))
                .flat_map(|pair| along(pair[0], pair[1])),
        )
    };
    let point =
        |&(x, y): &(i32, i32)| Point::new(x.into(), y.into()) * (1.0 / Polylines::STEPS_TO_A_UNIT);
    let mut runs: Vec<_> = Printed::of(maze.plan(), Vec::new())
        .walls
        .0
        .iter()
        .map(|run| run.iter().map(point).collect())
        .collect();
    let printed = paint(&runs);
    for &cell in &tiling.cells {
        for next in plan.ways(cell) {
            assert!(
                along(plan.centre(cell), plan.centre(next)).all(|dot| !printed.has(dot)),
                "a wall blocks a passage"
            );
        }
    }

    let gaps = [false, true].map(|is_exit| tiling.gap(is_exit).unwrap());
    let openings = tiling
        .walls
        .iter()
        .enumerate()
        .filter(|(index, _)| gaps.contains(index) || plan.open.has(tiling.door_in(*index)));
    runs.extend(openings.map(|(_, wall)| wall.points.clone()));
    let joins = |wall: &&super::tiling::Wall| {
        plan.ways(tiling.cells[wall.cell])
            .contains(&tiling.cells[wall.across.unwrap()])
    };
    runs.extend(
        tiling
            .partitions
            .iter()
            .filter(joins)
            .map(|wall| wall.points.clone()),
    );
    let shut = paint(&runs);
    let centres = Mask::of(
        size,
        tiling
            .cells
            .iter()
            .map(|&cell| dot(plan.centre(cell)))
            .chain([Pos::default()]),
    );
    for area in Mask::from_fn(size, |dot| !shut.has(dot)).pieces(Pos::sides) {
        assert!(
            area.iter().filter(|&&dot| centres.has(dot)).count() <= 1,
            "a wall is missing"
        );
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_true_outline_is_perfect_and_its_walls_agree_with_its_passages(of in select(Silhouette::ALL), size in 5..=24u16, seed: u64) {
        let maze = maze(&format!("maze?shape=outline&of={}&size={size}&level=natural&seed={seed}", of.word()));
        assert_perfect(&maze);
        assert_walls_agree(&maze);
        prop_assert_eq!(Snapshot::of(&maze).restore::<Maze>().unwrap(), maze);
    }

    #[test]
    fn so_is_a_smoothed_mask(w in 2..=9u16, h in 2..=9u16, seed: u64) {
        let mut rng = Rng::new(Seed(seed));
        let mask = Mask::from_fn(Size::new(w, h), |_| rng.below(4) > 0);
        prop_assume!(mask.count() >= 4);
        let maze = maze(&format!("maze?{}&level=natural&seed=1", Outline::Rounded(mask.into()).values()));
        assert_perfect(&maze);
        assert_walls_agree(&maze);
    }

    #[test]
    fn the_route_fills_the_hidden_picture_and_no_other_block(picture in select(Hidden::all().collect::<Vec<_>>()), across in 20..=44u16, seed: u64) {
        let maze = maze(&format!("maze?reveal={}&across={across}&seed={seed}", picture.word()));
        assert_perfect(&maze);
        let blocks = hidden::picture(picture, maze.size(), &mut Rng::new(Seed(seed)));
        let route = Mask::of(maze.size(), maze.way_out().unwrap());
        for room in Size::new(2 * blocks.size().w, 2 * blocks.size().h).cells() {
            prop_assert_eq!(route.has(Pos::new(2 * room.x + 1, 2 * room.y + 1)), blocks.has(Pos::new(room.x / 2, room.y / 2)));
        }
    }
}

#[test]
fn every_silhouette_has_cells_and_two_wide_gaps_at_every_small_size() {
    for (&of, size) in Silhouette::ALL
        .iter()
        .flat_map(|of| (5..=30).chain([101]).map(move |size| (of, size)))
    {
        let tiling = super::tiling::Tiling::new(&Outline::True { of, size });
        assert!(tiling.cells.len() >= 3, "{of:?} {size}");
        assert!(
            tiling
                .cells
                .iter()
                .enumerate()
                .all(|(number, &cell)| tiling.number(cell) == number),
            "{of:?} {size}"
        );
        for is_exit in [false, true] {
            let points = &tiling.walls[tiling.gap(is_exit).unwrap()].points;
            assert!(
                (points[0] - points[points.len() - 1]).length() > 1.2,
                "{of:?} {size}"
            );
        }
    }
}

/// The eye finds a picture by its texture: more bends, or fewer walls, than around it.
#[test]
fn a_hidden_picture_has_the_texture_of_its_surroundings() {
    let maze = maze("maze?reveal=heart&across=100&seed=1");
    let blocks = hidden::picture(
        Hidden::Silhouette(Silhouette::Heart),
        maze.size(),
        &mut Rng::new(Seed(1)),
    );
    let straight_share = |is_inside: bool| {
        let rooms = Size::new(100, 100)
            .cells()
            .filter(|room| blocks.has(Pos::new(room.x / 2, room.y / 2)) == is_inside);
        let ways: Vec<_> = rooms
            .map(|room| maze.plan().ways(Pos::new(2 * room.x + 1, 2 * room.y + 1)))
            .collect();
        ways.iter()
            .filter(|ways| matches!(ways[..], [a, b] if a.x == b.x || a.y == b.y))
            .count() as f64
            / ways.len() as f64
    };
    assert!(
        (straight_share(true) - straight_share(false)).abs() < 0.06,
        "{} {}",
        straight_share(true),
        straight_share(false)
    );
}
