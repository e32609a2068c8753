//! A whole run: its rounds, lives, relics and score.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::generate;
use super::prizes::Gain;
use super::relics::{Relic, Relics};
use super::rounds::{LAST_ROUND, ROUNDS_A_PLACE, Round};
use super::solve::Stride;
use super::world::{End, World};
use crate::engine::Fingerprint;
use crate::engine::game::{Outcome, Refusal, Rules};
use crate::grid::{Dir, Pos, Seed, Size};
use crate::text::keywords;

pub const LIVES: u32 = 3;
/// What each life that is left is worth once the last treasure is found.
const POINTS_A_LIFE: u32 = 1000;

keywords! {
    /// Whether the world moves by the clock, or only when the player does.
    Pace { Live = "live", Relaxed = "relaxed" }
}

/// Everything that decides a run.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Spec {
    pub seed: Seed,
    pub pace: Pace,
    /// The one round to play, as practice.
    pub round: Option<u32>,
}

/// Whatever changes a run. Logs hold these by their order.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Move {
    Tick,
    Steer(Dir),
    /// The only way to move at the relaxed pace.
    Stride(Stride),
    Pick(Relic),
    /// To the next try, or to the next round where there is no relic to pick.
    GoOn,
    /// Ends the run, at its ending or after any later treasure.
    GoHome,
}

/// A run, at some moment of one of its rounds.
#[derive(Clone, Debug, PartialEq)]
pub struct Expedition {
    pub(super) spec: Spec,
    pub(super) world: World,
    pub(super) lives: u32,
    /// The points and the steps of the rounds before this one.
    pub(super) earlier_points: u32,
    pub(super) earlier_steps: u32,
    pub(super) has_gone_home: bool,
}

impl Expedition {
    pub fn deal(spec: &Spec) -> Expedition {
        let map = generate::deal(spec.round.unwrap_or(1), spec.seed);
        Expedition {
            spec: *spec,
            world: World::new(map, Rc::default(), 0),
            lives: LIVES,
            earlier_points: 0,
            earlier_steps: 0,
            has_gone_home: false,
        }
    }

    pub fn round(&self) -> u32 {
        self.world.map.round
    }

    pub(super) fn is_relaxed(&self) -> bool {
        self.spec.pace == Pace::Relaxed
    }

    /// Whether the last treasure has just been found.
    pub(super) fn is_at_ending(&self) -> bool {
        self.spec.round.is_none()
            && self.round() == LAST_ROUND
            && self.world.end == Some(End::Found)
    }

    pub fn has_found_last_treasure(&self) -> bool {
        self.is_at_ending() || self.spec.round.is_none() && self.round() > LAST_ROUND
    }

    pub(super) fn can_go_home(&self) -> bool {
        self.has_found_last_treasure() && self.world.end == Some(End::Found)
    }

    /// The relics to pick from. There are none but after a treasure.
    pub(super) fn offer(&self) -> Vec<Relic> {
        if self.world.end != Some(End::Found) || self.is_over() || self.is_at_ending() {
            return Vec::new();
        }
        // A relic is offered only once the player has met what it changes.
        let is_useful = |relic| match relic {
            Relic::Shield | Relic::Heart | Relic::Magnet | Relic::Frost => true,
            Relic::Oil | Relic::SpareLamp | Relic::Spark | Relic::Boots | Relic::Cloak => {
                !self.world.map.lamps.is_empty()
            }
            Relic::Hourglass => Round::numbered(self.round()).ghost.is_some(),
        };
        self.world.relics.offer(self.world.map.seed, is_useful)
    }

    fn next_round(&mut self, picked: Option<Relic>) {
        let mut relics = Relics::clone(&self.world.relics);
        let mut shields = self.world.shields;
        if let Some(relic) = picked {
            relics.add(relic);
            self.lives += u32::from(relic == Relic::Heart);
            shields += u32::from(relic == Relic::Shield);
        }
        if self.round().is_multiple_of(ROUNDS_A_PLACE) {
            shields = relics.strength(Relic::Shield);
        }
        (self.earlier_points, self.earlier_steps) = (self.points(), self.moves());
        self.world = World::new(
            generate::deal(self.round().saturating_add(1), self.spec.seed),
            Rc::new(relics),
            shields,
        );
    }

    pub(super) fn points(&self) -> u32 {
        let for_lives = if self.is_at_ending() {
            self.lives * POINTS_A_LIFE
        } else {
            0
        };
        self.earlier_points
            .saturating_add(self.world.taken.points)
            .saturating_add(for_lives)
    }

    fn play(&mut self, action: Move) -> Result<Vec<Gain>, Refusal> {
        let world = &mut self.world;
        let gains = match (action, self.spec.pace) {
            (Move::Tick, Pace::Live) => world.tick(),
            (Move::Steer(dir), Pace::Live) => {
                world.steer(dir);
                Vec::new()
            }
            (Move::Stride(Some(dir)), Pace::Relaxed)
                if world.hero.is_on_cell() && !world.can_go(dir) =>
            {
                return Err(Refusal::Blocked);
            }
            (Move::Stride(stride), Pace::Relaxed) => world.stride(stride, &mut |_| {}),
            _ => return Err(Refusal::NotNow),
        };
        self.lives -= u32::from(matches!(world.end, Some(End::Caught(_))));
        Ok(gains)
    }
}

impl Rules for Expedition {
    type Move = Move;
    type Event = Vec<Gain>;

    fn apply(&mut self, action: &Move) -> Result<Vec<Gain>, Refusal> {
        match (*action, self.world.end) {
            _ if self.is_over() => return Err(Refusal::GameOver),
            (action, None) => return self.play(action),
            (Move::GoOn, Some(End::Caught(_))) => self.world = self.world.again(),
            (Move::GoOn, _) if self.offer().is_empty() => self.next_round(None),
            (Move::Pick(relic), _) if self.offer().contains(&relic) => self.next_round(Some(relic)),
            (Move::GoHome, _) if self.can_go_home() => self.has_gone_home = true,
            _ => return Err(Refusal::NotNow),
        }
        Ok(Vec::new())
    }

    fn size(&self) -> Size {
        self.world.map.open.size()
    }

    /// A run that goes on after its ending can no longer be lost.
    fn outcome(&self) -> Option<Outcome> {
        let is_won =
            self.world.end? == End::Found || self.lives == 0 && self.has_found_last_treasure();
        Some(if is_won { Outcome::Won } else { Outcome::Lost })
    }

    fn is_over(&self) -> bool {
        self.lives == 0
            || self.has_gone_home
            || self.spec.round.is_some() && self.world.end == Some(End::Found)
    }

    fn focus(&self) -> Pos {
        self.world.hero.nearest_cell()
    }

    fn moves(&self) -> u32 {
        self.earlier_steps.saturating_add(self.world.steps)
    }

    fn par(&self) -> Option<u32> {
        None
    }

    fn score(&self) -> Option<u32> {
        Some(self.points())
    }

    fn share_done(&self) -> Option<u16> {
        Some(super::review::progress(self))
    }

    fn place_in_race(&self) -> Option<Pos> {
        None
    }

    /// The paces have records of their own, so they are different boards.
    fn fingerprint(&self) -> Option<Fingerprint> {
        let Spec { seed, pace, round } = self.spec;
        Some(Fingerprint(
            seed.fork(pace as u64).fork(round.map_or(0, u64::from)).0,
        ))
    }

    fn restart(&mut self) {
        *self = Expedition::deal(&self.spec);
    }

    fn take_turns(&mut self) {
        self.spec.pace = Pace::Relaxed;
    }
}
