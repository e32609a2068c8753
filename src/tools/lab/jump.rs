//! Jump point search's neighbours.
//!
//! Where every cell costs the same, many routes tie, and only one of them need be tried. So the search scans along each
//! line without adding anything, and stops only where a route may have to turn: at the goal, just past a wall's corner,
//! or where a side scan finds such a place.

use super::map::Map;
use super::method::{Method, Way, step, way_between};
use crate::grid::Pos;

/// The jump points that can be seen from a cell, with the cost of the line to each.
pub fn jumps(map: &Map, method: &Method, from: Pos, parent: Pos) -> Vec<(Pos, f64)> {
    let came = way_between(parent, from);
    // A straight line may turn by a right angle, and a diagonal by half of one.
    let least = i16::from(came.0 != 0 && came.1 != 0);
    let onward = method
        .ways()
        .filter(|way| way.0 * came.0 + way.1 * came.1 >= least);
    onward
        .filter_map(|way| scan(map, method.diagonal, from, way))
        .collect()
}

fn scan(map: &Map, diagonal: bool, mut cell: Pos, way @ (dx, dy): Way) -> Option<(Pos, f64)> {
    let sides: &[Way] = match way {
        _ if dx != 0 && dy != 0 => &[(dx, 0), (0, dy)],
        // With no diagonals, the upright scans do the looking sideways.
        (0, _) if !diagonal => &[(1, 0), (-1, 0)],
        _ => &[],
    };
    let mut cost = 0.0;
    loop {
        let (next, length) = step(map, cell, way)?;
        cost += length * map.cost(next);
        let is_past_corner = |(x, y): Way| {
            dx * dy == 0 && map.is_open(next.shifted(x, y)) && !map.is_open(cell.shifted(x, y))
        };
        if next == map.goal
            || [(dy, dx), (-dy, -dx)].into_iter().any(is_past_corner)
            || sides
                .iter()
                .any(|&side| scan(map, diagonal, next, side).is_some())
        {
            return Some((next, cost));
        }
        cell = next;
    }
}
