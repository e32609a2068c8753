//! One breadth-first search over a cell, a facing and the things held. Par, hints, Solve and the review all read it.

use std::collections::VecDeque;

use super::layout::{Layout, Spot};
use crate::grid::Dir;

/// A spot that can be reached, and the move that first reaches it.
#[derive(Clone, Copy, Debug)]
pub struct Reached {
    pub spot: Spot,
    /// The index of the spot before.
    pub before: usize,
}

/// Every spot that can be reached from the start, the nearest first.
#[derive(Debug)]
pub struct Search {
    pub reached: Vec<Reached>,
    /// For every possible spot, 0 or its index in `reached` plus 1.
    indexes: Vec<u32>,
}

/// For each spot that can be reached, how many moves are left.
#[derive(Debug)]
pub struct Guide {
    search: Search,
    to_goal: Vec<Option<u32>>,
    with_treats: Vec<Option<u32>>,
}

/// Numbers the spots from 0.
fn number(layout: &Layout, spot: Spot) -> usize {
    let cell = layout.plan.size().index(spot.cell).unwrap_or(0);
    (cell * 4 + spot.facing.map_or(0, |dir| dir as usize))
        << (layout.locks.len() + layout.treats.len())
        | usize::from(spot.held)
}

impl Search {
    pub fn of(layout: &Layout) -> Search {
        let mut indexes =
            vec![0; (layout.plan.size().area() * 4) << (layout.locks.len() + layout.treats.len())];
        let mut reached = vec![Reached {
            spot: layout.start(),
            before: 0,
        }];
        let mut before = 0;
        while let Some(&Reached { spot: from, .. }) = reached.get(before) {
            for spot in Dir::ALL
                .into_iter()
                .filter_map(|dir| layout.advance(from, dir))
            {
                let index = &mut indexes[number(layout, spot)];
                if *index == 0 && spot != layout.start() {
                    reached.push(Reached { spot, before });
                    *index = reached.len() as u32;
                }
            }
            before += 1;
        }
        Search { reached, indexes }
    }

    /// The start has no facing, and would otherwise be taken for the same cell faced upward.
    fn index(&self, layout: &Layout, spot: Spot) -> usize {
        if spot == layout.start() {
            0
        } else {
            (self.indexes[number(layout, spot)] as usize).saturating_sub(1)
        }
    }

    /// The indexes along a best route, from the start to the goal with every treat.
    pub fn best_route(&self, layout: &Layout) -> Option<Vec<usize>> {
        let end = self
            .reached
            .iter()
            .position(|reached| is_full_win(layout, reached.spot))?;
        let mut route: Vec<usize> = std::iter::successors(Some(end), |&index| {
            (index > 0).then(|| self.reached[index].before)
        })
        .collect();
        route.reverse();
        Some(route)
    }
}

fn is_full_win(layout: &Layout, spot: Spot) -> bool {
    spot.cell == layout.goal() && layout.treats_held(spot) == layout.treats.len()
}

impl Guide {
    pub fn of(layout: &Layout) -> Guide {
        let search = Search::of(layout);
        let mut ways_in = vec![Vec::new(); search.reached.len()];
        for (from, reached) in search.reached.iter().enumerate() {
            for next in Dir::ALL
                .into_iter()
                .filter_map(|dir| layout.advance(reached.spot, dir))
            {
                ways_in[search.index(layout, next)].push(from);
            }
        }
        let moves_left = |is_end: &dyn Fn(Spot) -> bool| {
            let mut left: Vec<Option<u32>> = search
                .reached
                .iter()
                .map(|reached| is_end(reached.spot).then_some(0))
                .collect();
            let mut queue: VecDeque<usize> = (0..left.len())
                .filter(|&index| left[index].is_some())
                .collect();
            while let Some(index) = queue.pop_front() {
                for &from in &ways_in[index] {
                    if left[from].is_none() {
                        left[from] = left[index].map(|moves| moves + 1);
                        queue.push_back(from);
                    }
                }
            }
            left
        };
        Guide {
            to_goal: moves_left(&|spot| spot.cell == layout.goal()),
            with_treats: moves_left(&|spot| is_full_win(layout, spot)),
            search,
        }
    }

    /// With every treat if that can still be done. `None` if there is no way on at all.
    pub fn moves_left(&self, layout: &Layout, spot: Spot) -> Option<u32> {
        let index = self.search.index(layout, spot);
        self.with_treats[index].or(self.to_goal[index])
    }

    /// `None` once a treat or the goal is out of reach.
    pub fn moves_left_with_treats(&self, layout: &Layout, spot: Spot) -> Option<u32> {
        self.with_treats[self.search.index(layout, spot)]
    }

    /// The best moves from a spot, each with where it leads.
    pub fn way_on(&self, layout: &Layout, from: Spot) -> impl Iterator<Item = (Dir, Spot)> {
        let can_have_all = self.with_treats[self.search.index(layout, from)].is_some();
        let left = move |spot| {
            (if can_have_all {
                &self.with_treats
            } else {
                &self.to_goal
            })[self.search.index(layout, spot)]
        };
        let next = move |from: Spot| {
            let fewer = left(from)?.checked_sub(1)?;
            Dir::ALL
                .into_iter()
                .filter_map(|dir| Some((dir, layout.advance(from, dir)?)))
                .find(|&(_, to)| left(to) == Some(fewer))
        };
        std::iter::successors(next(from), move |&(_, spot)| next(spot))
    }
}
