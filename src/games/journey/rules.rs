//! A level being played: a maze with rules, and the stars that it earns.

use serde::{Deserialize, Serialize};

use super::deal::{self, Kind};
use super::levels::{COUNT, LEVELS, LEVELS_A_WORLD};
use crate::engine::Fingerprint;
use crate::engine::game::{InvalidSave, Outcome, Refusal, Rules};
use crate::games::maze::Silhouette;
use crate::games::maze::worlds::{self, World};
use crate::games::rulemaze::{self, Move, RuleMaze, Spot};
use crate::grid::{Pos, Seed, Size};

pub static WORLDS: [&World; 6] = [
    &worlds::GARDEN,
    &worlds::RIVER,
    &worlds::CASTLE,
    &worlds::ICE,
    &worlds::TOWN,
    &worlds::NIGHT,
];

/// One level, and the walk through it so far.
#[derive(Clone, Debug, PartialEq)]
pub struct Journey {
    /// Counted from 1.
    pub(super) level: u32,
    pub(super) maze: RuleMaze,
}

/// The fields of a save, which `docs/storage.md` describes.
#[derive(Serialize, Deserialize)]
pub struct Data {
    level: u32,
    maze: rulemaze::snapshot::Data,
}

pub fn world_of(level: u32) -> &'static World {
    WORLDS[((level - 1) / LEVELS_A_WORLD) as usize]
}

impl Journey {
    pub fn deal(level: u32) -> Journey {
        let (kind, seed) = LEVELS[level as usize - 1];
        // Fog is the last world's rule. It would hide a picture, and make a slide a blind guess.
        let is_sighted = matches!(kind, Kind::Picture(_))
            || matches!(kind, Kind::Ruled(rules, ..) if rules.contains(&rulemaze::Rule::Ice));
        let has_fog = level > COUNT - LEVELS_A_WORLD && !is_sighted;
        Journey {
            level,
            maze: RuleMaze::new(deal::layout(kind, Seed(seed)), has_fog),
        }
    }

    pub(super) fn picture(&self) -> Option<Silhouette> {
        if let (Kind::Picture(of), _) = LEVELS[self.level as usize - 1] {
            Some(of)
        } else {
            None
        }
    }

    pub(super) fn treats_left(&self) -> usize {
        let layout = self.maze.layout();
        layout.treats.len() - layout.treats_held(self.maze.spot())
    }

    /// The most moves that earn the third star: a tenth over par, and never less than two.
    pub(super) fn allowance(&self) -> u32 {
        self.par().map_or(0, |par| par + (par / 10).max(2))
    }
}

impl AsRef<RuleMaze> for Journey {
    fn as_ref(&self) -> &RuleMaze {
        &self.maze
    }
}

impl Rules for Journey {
    type Move = Move;
    type Event = Spot;

    fn apply(&mut self, action: &Move) -> Result<Spot, Refusal> {
        self.maze.apply(action)
    }

    fn size(&self) -> Size {
        self.maze.size()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.maze.outcome()
    }

    fn focus(&self) -> Pos {
        self.maze.focus()
    }

    fn moves(&self) -> u32 {
        self.maze.moves()
    }

    fn par(&self) -> Option<u32> {
        self.maze.par()
    }

    fn score(&self) -> Option<u32> {
        self.is_over().then(|| {
            if self.treats_left() > 0 {
                1
            } else {
                2 + u32::from(self.moves() <= self.allowance())
            }
        })
    }

    fn share_done(&self) -> Option<u16> {
        self.maze.share_done()
    }

    fn has_covered(&self, cell: Pos) -> bool {
        self.maze.has_covered(cell)
    }

    fn has_secret(&self) -> bool {
        self.maze.has_secret()
    }

    fn fingerprint(&self) -> Option<Fingerprint> {
        self.maze.fingerprint()
    }

    fn restart(&mut self) {
        self.maze.restart();
    }
}

impl From<&Journey> for Data {
    fn from(journey: &Journey) -> Data {
        Data {
            level: journey.level,
            maze: (&journey.maze).into(),
        }
    }
}

impl TryFrom<Data> for Journey {
    type Error = InvalidSave;

    fn try_from(Data { level, maze }: Data) -> Result<Journey, InvalidSave> {
        if !(1..=COUNT).contains(&level) {
            return Err(InvalidSave::Inconsistent);
        }
        Ok(Journey {
            level,
            maze: maze.try_into()?,
        })
    }
}
