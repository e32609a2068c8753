//! Eller: finish one row at a time. Join some neighbours, then carry every region down by at least one door.

use super::kruskal::Regions;
use super::{Carver, Step, room_at};
use crate::grid::{Grid, Pos};

pub fn carve(carver: &mut Carver) {
    let lattice = carver.lattice();
    let mut regions = Regions::new(carver);
    let mut last_chance = Grid::filled(lattice, None);
    for y in 0..lattice.h {
        let row: Vec<Pos> = (0..lattice.w).map(|x| room_at(Pos::new(x, y))).collect();
        let is_last = y + 1 == lattice.h;

        carver.set(row[0], true);
        for pair in row.windows(2) {
            if (is_last || carver.rng.below(2) == 0) && regions.join(pair[0], pair[1]) {
                carver.tunnel(pair[0], pair[1]);
                carver.trace.end(Step::Join, pair[0].shifted(1, 0));
            } else {
                carver.set(pair[1], true);
                carver.trace.end(Step::KeepWall, pair[0].shifted(1, 0));
            }
        }
        if !is_last {
            descend(carver, &mut regions, &mut last_chance, &row);
        }
    }
}

/// `last_chance` holds the rightmost room of each region that has not yet been carried down.
fn descend(
    carver: &mut Carver,
    regions: &mut Regions,
    last_chance: &mut Grid<Option<Pos>>,
    row: &[Pos],
) {
    for &room in row {
        last_chance[regions.label(room)] = Some(room);
    }
    for &room in row {
        let region = regions.label(room);
        if carver.rng.below(5) < 2 || last_chance[region] == Some(room) {
            last_chance[region] = None;
            regions.join(room, room.shifted(0, 2));
            carver.tunnel(room, room.shifted(0, 2));
            carver.trace.end(Step::Descend, room.shifted(0, 1));
        }
    }
}
