//! Shortest routes across open cells.

use std::collections::VecDeque;

use super::frontier::Frontier;
use super::{Dir, Grid, Mask, Pos, Size};

/// With more goals than this, measuring to each costs more than the estimate saves.
const MOST_GOALS_TO_AIM_AT: usize = 32;

/// A cell that may be explored next, how far along it is, and the way back from it.
struct Candidate {
    pos: Pos,
    steps: u32,
    back: Dir,
}

/// The cells of a shortest route to the nearest goal, without `start` itself. It is found by A*.
pub fn shortest(open: &Mask, start: Pos, goals: &[Pos]) -> Option<Vec<Pos>> {
    let is_goal = Mask::of(open.size(), goals.iter().copied());
    let aims = if goals.len() <= MOST_GOALS_TO_AIM_AT {
        goals
    } else {
        &[]
    };
    let estimate = |pos: Pos| {
        aims.iter()
            .map(|&goal| pos.distance(goal))
            .min()
            .unwrap_or(0)
    };

    let mut unexplored = open.clone();
    let mut way_back = Grid::filled(open.size(), Dir::Up);
    let mut frontier = Frontier::new();
    frontier.add(
        0,
        Candidate {
            steps: 0,
            pos: start,
            back: Dir::Up,
        },
    );

    while let Some(Candidate { steps, pos, back }) = frontier.take() {
        if !unexplored.has(pos) {
            continue;
        }
        unexplored.set(pos, false);
        way_back[pos] = back;

        if is_goal.has(pos) {
            return Some(retrace(&way_back, start, pos));
        }
        for dir in unexplored.beside(pos) {
            let next = pos.step(dir);
            let rank = steps + 1 + estimate(next);
            frontier.add(
                rank,
                Candidate {
                    steps: steps + 1,
                    pos: next,
                    back: dir.opposite(),
                },
            );
        }
    }
    None
}

/// Follows `way_back` from `end`, and returns the route forwards, without `start`.
pub fn retrace(way_back: &Grid<Dir>, start: Pos, end: Pos) -> Vec<Pos> {
    let mut route = Vec::new();
    let mut pos = end;
    while pos != start {
        route.push(pos);
        pos = pos.step(way_back[pos]);
    }
    route.reverse();
    route
}

/// The fewest steps from `start` to each cell that can be reached.
pub fn distances(open: &Mask, start: Pos) -> Grid<Option<u32>> {
    distances_over(open.size(), start, |pos| {
        pos.sides().into_iter().filter(|&next| open.has(next))
    })
}

/// As [`distances`], on a board where `neighbours` gives the cells that are one step from another.
pub fn distances_over<Cells: IntoIterator<Item = Pos>>(
    size: Size,
    start: Pos,
    neighbours: impl Fn(Pos) -> Cells,
) -> Grid<Option<u32>> {
    let mut distances = Grid::filled(size, None);
    let mut queue = VecDeque::from([(start, 0)]);
    distances[start] = Some(0);
    while let Some((pos, steps)) = queue.pop_front() {
        for next in neighbours(pos) {
            if distances[next].is_none() {
                distances[next] = Some(steps + 1);
                queue.push_back((next, steps + 1));
            }
        }
    }
    distances
}
