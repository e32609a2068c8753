//! A maze with rules being walked.

use std::cell::OnceCell;
use std::rc::Rc;

use rpds::List;
use serde::{Deserialize, Serialize};

use super::layout::{Layout, Spot};
use super::search::Guide;
use crate::engine::Fingerprint;
use crate::engine::game::{Outcome, Refusal, Rules};
use crate::games::maze::lift_fog;
use crate::grid::{Dir, Mask, Pos, Size};

/// Whatever changes a walk. Logs hold these by their order.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Move {
    Go(Dir),
    Undo,
}

/// A maze, and the moves that stand.
#[derive(Clone, Debug)]
pub struct RuleMaze {
    pub(super) layout: Rc<Layout>,
    /// Each move with where it led, the latest first. Copies share it.
    path: List<(Dir, Spot)>,
    /// The tiles that the fog has lifted from. `None` without fog.
    pub(super) seen: Option<Mask>,
    guide: Rc<OnceCell<Guide>>,
}

impl PartialEq for RuleMaze {
    fn eq(&self, other: &RuleMaze) -> bool {
        (&self.layout, &self.path, &self.seen) == (&other.layout, &other.path, &other.seen)
    }
}

impl AsRef<RuleMaze> for RuleMaze {
    fn as_ref(&self) -> &RuleMaze {
        self
    }
}

impl RuleMaze {
    pub fn new(layout: Layout, has_fog: bool) -> RuleMaze {
        let seen = has_fog.then(|| Mask::empty(layout.plan.open.size()));
        let mut maze = RuleMaze {
            layout: Rc::new(layout),
            path: List::new(),
            seen,
            guide: Rc::default(),
        };
        maze.restart();
        maze
    }

    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    pub fn spot(&self) -> Spot {
        self.path
            .first()
            .map_or(self.layout.start(), |&(_, spot)| spot)
    }

    /// The moves that stand, the latest first.
    pub fn moves_back(&self) -> impl Iterator<Item = Dir> {
        self.path.iter().map(|&(dir, _)| dir)
    }

    /// The cells that have been stopped on, from the player's back to the start.
    pub fn cells_back(&self) -> impl Iterator<Item = Pos> {
        self.path
            .iter()
            .map(|(_, spot)| spot.cell)
            .chain([self.layout.plan.start])
    }

    /// The cells from the player's back to the start, less every dead end that was walked on the way.
    pub fn way_walked(&self) -> Vec<Pos> {
        let mut way: Vec<Pos> = Vec::new();
        for cell in self.cells_back() {
            if way.iter().nth_back(1) == Some(&cell) {
                way.pop();
            } else {
                way.push(cell);
            }
        }
        way
    }

    pub fn can_go(&self, dir: Dir) -> bool {
        self.layout.advance(self.spot(), dir).is_some()
    }

    fn guide(&self) -> &Guide {
        self.guide.get_or_init(|| Guide::of(&self.layout))
    }

    /// `None` if there is no way on.
    pub fn moves_left(&self) -> Option<u32> {
        self.guide().moves_left(&self.layout, self.spot())
    }

    /// `None` once a treat or the goal is out of reach.
    pub fn moves_left_with_treats(&self) -> Option<u32> {
        self.guide()
            .moves_left_with_treats(&self.layout, self.spot())
    }

    /// The best moves from here, each with where it leads.
    pub fn way_on(&self) -> Vec<(Dir, Spot)> {
        self.guide().way_on(&self.layout, self.spot()).collect()
    }

    pub fn next_best(&self) -> Option<Dir> {
        self.guide()
            .way_on(&self.layout, self.spot())
            .next()
            .map(|(dir, _)| dir)
    }

    pub fn best_way(&self) -> Vec<(Dir, Spot)> {
        self.guide()
            .way_on(&self.layout, self.layout.start())
            .collect()
    }

    pub fn is_seen(&self, tile: Pos) -> bool {
        self.is_over() || self.seen.as_ref().is_none_or(|seen| seen.has(tile))
    }
}

impl Rules for RuleMaze {
    type Move = Move;
    /// The spot that was left.
    type Event = Spot;

    fn apply(&mut self, action: &Move) -> Result<Spot, Refusal> {
        let from = self.spot();
        match *action {
            _ if self.is_over() => Err(Refusal::GameOver),
            Move::Undo => self
                .path
                .drop_first_mut()
                .then_some(from)
                .ok_or(Refusal::NotNow),
            Move::Go(dir) => {
                let to = self.layout.advance(from, dir).ok_or(Refusal::Blocked)?;
                self.path.push_front_mut((dir, to));
                if let Some(seen) = &mut self.seen {
                    for cell in self.layout.cells_between(from.cell, to.cell) {
                        lift_fog(seen, cell);
                    }
                }
                Ok(from)
            }
        }
    }

    fn size(&self) -> Size {
        self.layout.plan.size()
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.focus() == self.layout.goal()).then_some(Outcome::Won)
    }

    fn focus(&self) -> Pos {
        self.spot().cell
    }

    fn moves(&self) -> u32 {
        self.path.len() as u32
    }

    fn par(&self) -> Option<u32> {
        self.guide().moves_left(&self.layout, self.layout.start())
    }

    /// The moves made count, and not those that are left, which would tell a wrong turn from a right one.
    fn share_done(&self) -> Option<u16> {
        let share = u64::from(self.moves()) * 1000 / u64::from(self.par()?.max(1));
        Some(if self.is_over() {
            1000
        } else {
            share.min(950) as u16
        })
    }

    fn has_covered(&self, cell: Pos) -> bool {
        self.cells_back().any(|other| other == cell)
    }

    fn fingerprint(&self) -> Option<Fingerprint> {
        let Layout {
            plan,
            bridges,
            locks,
            is_icy,
            has_no_left,
            treats,
        } = &*self.layout;
        Some(Fingerprint::of(
            &plan.open,
            &(
                plan.start,
                &plan.exits,
                bridges,
                locks,
                is_icy,
                has_no_left,
                treats,
            ),
        ))
    }

    fn has_secret(&self) -> bool {
        self.seen.is_some()
    }

    fn restart(&mut self) {
        self.path = List::new();
        if let Some(seen) = &mut self.seen {
            *seen = Mask::empty(seen.size());
            lift_fog(seen, self.layout.plan.start);
        }
    }
}
