//! Routes across open cells. The four strategies share one loop and differ only in which cell they take next.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use super::{Change, Dir, Grid, Mask, Pos, Trace};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strategy {
    AStar,
    BreadthFirst,
    DepthFirst,
    Greedy,
}

impl Strategy {
    pub const ALL: [Strategy; 4] = [Strategy::AStar, Strategy::BreadthFirst, Strategy::DepthFirst, Strategy::Greedy];
}

/// With more goals than this, measuring to each costs more than the estimate saves.
const MOST_GOALS_TO_AIM_AT: usize = 32;

/// The heap yields the lowest rank and, among equals, the newest.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    rank: Reverse<u32>,
    serial: u32,
    steps: u32,
    pos: Pos,
    back: Dir,
}

/// The cells of a shortest route to the nearest goal, without `start` itself.
pub fn shortest(open: &Mask, start: Pos, goals: &[Pos]) -> Option<Vec<Pos>> {
    search(Strategy::AStar, open, start, goals, &mut Trace::off())
}

/// The cells of the route that `strategy` finds, without `start` itself.
pub fn search(strategy: Strategy, open: &Mask, start: Pos, goals: &[Pos], trace: &mut Trace) -> Option<Vec<Pos>> {
    let is_goal = Mask::of(open.size(), goals.iter().copied());
    let aims = if goals.len() <= MOST_GOALS_TO_AIM_AT { goals } else { &[] };
    let estimate = |pos: Pos| aims.iter().map(|&goal| pos.distance(goal)).min().unwrap_or(0);

    let mut unexplored = open.clone();
    let mut way_back = Grid::filled(open.size(), Dir::Up);
    let mut frontier =
        BinaryHeap::from([Candidate { rank: Reverse(0), serial: 0, steps: 0, pos: start, back: Dir::Up }]);
    let mut serial = 0;

    while let Some(Candidate { steps, pos, back, .. }) = frontier.pop() {
        if !unexplored.has(pos) {
            continue;
        }
        unexplored.set(pos, false);
        way_back[pos] = back;
        trace.note(pos, Change::Explored);
        if is_goal.has(pos) {
            return Some(retrace(&way_back, start, pos));
        }
        for dir in Dir::ALL {
            let next = pos.step(dir);
            if !unexplored.has(next) {
                continue;
            }
            serial += 1;
            let rank = match strategy {
                Strategy::AStar => steps + 1 + estimate(next),
                Strategy::BreadthFirst => serial,
                Strategy::DepthFirst => 0,
                Strategy::Greedy => estimate(next),
            };
            frontier.push(Candidate { rank: Reverse(rank), serial, steps: steps + 1, pos: next, back: dir.opposite() });
            trace.note(next, Change::Queued);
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
    let mut distances = Grid::filled(open.size(), None);
    let mut queue = VecDeque::from([(start, 0)]);
    distances[start] = Some(0);
    while let Some((pos, steps)) = queue.pop_front() {
        for next in pos.sides() {
            if open.has(next) && distances[next].is_none() {
                distances[next] = Some(steps + 1);
                queue.push_back((next, steps + 1));
            }
        }
    }
    distances
}
