//! A maze being walked.

use std::cell::OnceCell;

use super::survey::Survey;
use super::trail::{Trail, Walked};
use super::{Plan, Rating, Spec, generate};
use crate::engine::Fingerprint;
use crate::engine::game::{Outcome, Refusal, Rules};
use crate::grid::{Dir, Mask, Pos, Size};

/// How many tiles away the fog lifts.
const SIGHT: i16 = 4;

/// A maze, and the walk through it so far.
#[derive(Clone, Debug)]
pub struct Maze {
    pub(super) plan: Plan,
    pub(super) trail: Trail,
    pub(super) steps: u32,
    /// The tiles that the fog has lifted from. `None` without fog.
    pub(super) seen: Option<Mask>,
    /// Its route draws a picture.
    pub(super) has_picture: bool,
    is_lattice: OnceCell<bool>,
    rating: OnceCell<Option<Rating>>,
}

impl PartialEq for Maze {
    fn eq(&self, other: &Maze) -> bool {
        self.plan == other.plan
            && self.trail == other.trail
            && self.steps == other.steps
            && self.seen == other.seen
    }
}

impl Maze {
    pub fn deal(spec: &Spec) -> Maze {
        Maze {
            has_picture: spec.hidden.is_some(),
            ..Maze::new(generate(spec), spec.fog)
        }
    }

    pub(super) fn new(plan: Plan, fog: bool) -> Maze {
        let size = plan.open.size();
        let trail = Trail::new(&plan);
        let seen = fog.then(|| Mask::empty(size));
        let mut maze = Maze {
            plan,
            trail,
            steps: 0,
            seen,
            has_picture: false,
            is_lattice: OnceCell::new(),
            rating: OnceCell::new(),
        };
        maze.look_around();
        maze
    }

    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    pub fn trail(&self) -> &Trail {
        &self.trail
    }

    pub fn seen(&self) -> Option<&Mask> {
        self.seen.as_ref()
    }

    pub fn is_lattice(&self) -> bool {
        *self.is_lattice.get_or_init(|| self.plan.is_lattice())
    }

    /// `None` if no exit can be reached.
    pub fn rating(&self) -> Option<Rating> {
        *self
            .rating
            .get_or_init(|| Survey::new(&self.plan).map(|survey| survey.rating))
    }

    /// The shortest way out from where the player stands.
    pub fn way_out(&self) -> Option<Vec<Pos>> {
        self.plan.way_out(self.focus())
    }

    /// The same way, as the arrows that take it.
    pub fn keys_out(&self) -> Option<Vec<Dir>> {
        let way = [vec![self.focus()], self.way_out()?].concat();
        way.windows(2)
            .map(|pair| self.plan.dir_to(pair[0], pair[1]))
            .collect()
    }

    pub fn can_step(&self, dir: Dir) -> bool {
        self.plan.step(self.focus(), dir).is_some()
    }

    fn look_around(&mut self) {
        let at = self.focus();
        if let Some(seen) = &mut self.seen {
            lift_fog(seen, at);
        }
    }
}

/// Adds what can be seen from a place.
pub fn lift_fog(seen: &mut Mask, at: Pos) {
    for dy in -SIGHT..=SIGHT {
        for dx in (-SIGHT..=SIGHT).filter(|dx| dx * dx + dy * dy <= SIGHT * (SIGHT + 1)) {
            seen.set(at.shifted(dx, dy), true);
        }
    }
}

impl Rules for Maze {
    /// A step.
    type Move = Dir;
    /// The place that was left.
    type Event = Pos;

    fn apply(&mut self, &dir: &Dir) -> Result<Pos, Refusal> {
        if self.outcome().is_some() {
            return Err(Refusal::GameOver);
        }
        let from = self.focus();
        self.trail
            .extend(self.plan.step(from, dir).ok_or(Refusal::Blocked)?);
        self.steps = self.steps.saturating_add(1);
        self.look_around();
        Ok(from)
    }

    fn size(&self) -> Size {
        self.plan.size()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.plan
            .exits
            .contains(&self.focus())
            .then_some(Outcome::Won)
    }

    fn focus(&self) -> Pos {
        self.trail.head()
    }

    /// The trail's length counts, and not the way that is left, which would tell a wrong turn from a right one.
    fn share_done(&self) -> Option<u16> {
        let share = (self.trail.path().len() - 1) * 1000 / self.par()?.max(1) as usize;
        Some(if self.is_over() {
            1000
        } else {
            share.min(950) as u16
        })
    }

    fn has_covered(&self, cell: Pos) -> bool {
        match &self.trail.walked {
            Walked::Edges { right, down } => {
                right.has(cell)
                    || down.has(cell)
                    || right.has(cell.step(Dir::Left))
                    || down.has(cell.step(Dir::Up))
            }
            Walked::Cells(cells) => cells.has(cell),
        }
    }

    fn has_secret(&self) -> bool {
        self.seen.is_some()
    }

    fn moves(&self) -> u32 {
        self.steps
    }

    fn par(&self) -> Option<u32> {
        self.rating().map(|rating| rating.length)
    }

    fn fingerprint(&self) -> Option<Fingerprint> {
        let Plan {
            open, start, exits, ..
        } = &self.plan;
        Some(Fingerprint::of(open, &(start, exits)))
    }

    fn restart(&mut self) {
        *self = Maze {
            has_picture: self.has_picture,
            ..Maze::new(self.plan.clone(), self.seen.is_some())
        };
    }
}
