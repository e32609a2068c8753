//! Mazes that are not square.

use std::collections::VecDeque;

use proptest::prelude::*;
use proptest::sample::select;
use serde_json::Value;

use super::*;
use crate::engine::game::{Outcome, Rules, Snapshot};
use crate::grid::{Dir, Mask, Pos, Rng, Seed, Size};
use crate::inspect;
use crate::testing::{dealt, seeded};

const SHAPES: [&str; 5] = ["circle", "hex", "triangle", "heart", "star"];
const ALGORITHMS: [&str; 4] = ["backtracker", "prim", "kruskal", "wilson"];

fn maze(link: &str) -> Maze {
    dealt(link).downcast::<Maze>().unwrap().clone()
}

/// For each cell, its steps from `source` over these pairs, and the cell before it.
fn spread(cells: usize, pairs: &Value, source: usize) -> Vec<(usize, usize)> {
    let mut neighbours = vec![Vec::new(); cells];
    for [a, b] in serde_json::from_value::<Vec<[usize; 2]>>(pairs.clone()).unwrap() {
        neighbours[a].push(b);
        neighbours[b].push(a);
    }
    let mut found = vec![None; cells];
    let mut queue = VecDeque::from([(source, 0, source)]);
    while let Some((cell, steps, before)) = queue.pop_front() {
        if found[cell].is_none() {
            found[cell] = Some((steps, before));
            queue.extend(neighbours[cell].iter().map(|&next| (next, steps + 1, cell)));
        }
    }
    found
        .into_iter()
        .map(|found| found.expect("every cell can be reached"))
        .collect()
}

/// The cells and D of a maze that must be perfect, worked out afresh from its graph.
fn measure(link: &str) -> (usize, f64) {
    let graph: Value = serde_json::from_str(&inspect::graph(link).unwrap()).unwrap();
    let [cells, start, exit] =
        ["cells", "start", "exit"].map(|name| graph[name].as_u64().unwrap() as usize);
    assert_eq!(
        graph["passages"].as_array().unwrap().len(),
        cells - 1,
        "{link}"
    );
    let nearness = spread(cells, &graph["edges"], exit);
    let tree = spread(cells, &graph["passages"], exit);
    let solution: Vec<usize> =
        std::iter::successors(Some(start), |&cell| (cell != exit).then_some(tree[cell].1))
            .collect();
    let mut walked = solution.len() - 1;
    for cell in (0..cells).filter(|cell| !solution.contains(cell)) {
        let first = std::iter::successors(Some(cell), |&cell| {
            Some(tree[cell].1).filter(|next| !solution.contains(next))
        })
        .last()
        .unwrap();
        let fork = tree[first].1;
        walked += if fork == exit {
            0
        } else {
            (1 + nearness[tree[fork].1].0.cmp(&nearness[first].0) as i32) as usize
        };
    }
    (cells, walked as f64 / cells as f64)
}

proptest! {
    #![proptest_config(seeded(360))]

    #[test]
    fn every_shape_is_perfect_and_in_band(
        shape in select(&SHAPES[..]),
        algorithm in select(&ALGORITHMS[..]),
        (level, band) in select(vec![("easy", 0.0..=0.45), ("medium", 0.6..=0.8), ("hard", 1.0..=2.0)]),
        size in prop_oneof![8 => 5..=21u16, 1 => 22..=55u16],
        seed: u64,
    ) {
        let (cells, difficulty) = measure(&format!("maze?shape={shape}&size={size}&level={level}&algo={algorithm}&seed={seed}"));
        prop_assert!(!(50..=2500).contains(&cells) || band.contains(&difficulty), "{cells} cells, D {difficulty}");
    }

    #[test]
    fn the_arrows_take_every_passage(shape in select(&SHAPES[..]), algorithm in select(&ALGORITHMS[..]), size in 5..=17u16, loops in 0..=1, seed: u64) {
        let maze = maze(&format!("maze?shape={shape}&size={size}&level=hard&algo={algorithm}&loops={loops}&seed={seed}"));
        let plan = maze.plan();
        for &cell in &plan.tiling.as_ref().unwrap().cells {
            prop_assert!(plan.ways(cell).iter().all(|&next| plan.dir_to(cell, next).is_some()));
        }
    }

    #[test]
    fn any_mask_makes_a_perfect_maze(w in 2..=12u16, h in 2..=12u16, seed: u64) {
        let mut rng = Rng::new(Seed(seed));
        let mask = Mask::from_fn(Size::new(w, h), |_| rng.below(2) == 0);
        prop_assume!(mask.count() >= 4);
        let (cells, _) = measure(&format!("maze?{}&seed=1", Outline::Own(mask.clone().into()).values()));
        prop_assert!(cells >= mask.count() as usize);
    }
}

#[test]
fn each_cell_has_a_unit_of_its_own_at_every_size() {
    for (shape, size) in [
        Shape::Circle,
        Shape::Hex,
        Shape::Triangle,
        Shape::Heart,
        Shape::Star,
    ]
    .into_iter()
    .flat_map(|shape| SIZES.map(move |size| (shape, size)))
    {
        let tiling = tiling::Tiling::new(&Outline::Named { shape, size });
        assert!(
            tiling
                .cells
                .iter()
                .enumerate()
                .all(|(number, &cell)| tiling.number(cell) == number),
            "{shape:?} {size}"
        );
        assert!(Maze::INFO.admits(tiling.size_with_doors()));
    }
}

#[test]
fn a_shape_is_walked_saved_and_won() {
    for shape in SHAPES {
        let mut maze = maze(&format!("maze?shape={shape}&fog=1&loops=1&seed=7"));
        for next in maze.way_out().unwrap() {
            maze = Snapshot::of(&maze).restore().unwrap();
            maze.apply(&maze.plan().dir_to(maze.focus(), next).unwrap())
                .unwrap();
        }
        assert_eq!(
            (maze.outcome(), maze.par()),
            (Some(Outcome::Won), Some(maze.moves()))
        );
    }
}

#[test]
fn square_cells_keep_their_plain_arrows() {
    let maze = maze("maze?shape=heart&seed=1");
    let plan = maze.plan();
    for (&cell, dir) in plan
        .tiling
        .as_ref()
        .unwrap()
        .cells
        .iter()
        .flat_map(|cell| Dir::ALL.map(|dir| (cell, dir)))
    {
        assert!(
            plan.step(cell, dir)
                .is_none_or(|next: Pos| next == cell.step(dir).step(dir))
        );
    }
}
