//! A maze as a bare graph, for outside tools.

use super::Plan;
use super::carve::{Carver, Trace};
use super::generate::end_rooms;
use crate::grid::{Grid, Pos, Rng, Seed};

/// A generated maze as numbered rooms.
#[derive(serde::Serialize)]
pub struct Graph {
    cells: usize,
    /// Every pair of neighbours, and those with no wall between.
    edges: Vec<[usize; 2]>,
    passages: Vec<[usize; 2]>,
    start: usize,
    exit: usize,
}

pub fn graph(plan: &Plan) -> Graph {
    let (mut rng, mut trace) = (Rng::new(Seed(0)), Trace::off());
    let carver = Carver::new(
        plan.open.clone(),
        plan.tiling.as_deref(),
        &mut rng,
        &mut trace,
    );
    let mut numbers = Grid::filled(plan.size(), 0);
    for (number, room) in carver.rooms().enumerate() {
        numbers[room] = number;
    }
    let pairs = |wanted: &dyn Fn(Pos) -> bool| {
        carver
            .room_pairs()
            .into_iter()
            .filter(|&(a, b)| wanted(carver.door(a, b)))
            .map(|(a, b)| [numbers[a], numbers[b]])
            .collect()
    };
    let [start, exit] = end_rooms(plan).map(|room| numbers[room]);
    Graph {
        cells: carver.rooms().count(),
        edges: pairs(&|_| true),
        passages: pairs(&|door| plan.open.has(door)),
        start,
        exit,
    }
}
