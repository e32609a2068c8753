//! The stages, by their ids, and their order in the campaign.

mod campaign;
mod places;
mod released;

pub use campaign::CHAPTERS;

use self::released::RELEASED;
use super::room::Room;
use super::{Heist, Spec, text};
use crate::engine::game::{self, Ending, Series};
use crate::engine::link::Recipe;
use crate::engine::scene::{Place, sprites};
use crate::games::hunt::Level;
use crate::text::Phrase;

/// Ids run from 1 to this.
pub const COUNT: u32 = 89;
/// The stage that begins the campaign.
pub const FIRST: u32 = 41;

/// Each stage's par, by its id from 1. A test checks them against the solver, so that dealing a stage needs no search.
const PARS: [u8; COUNT as usize] = [
    13, 15, 16, 16, 19, 22, 15, 16, 21, 19, 21, 25, 15, 17, 20, 21, 21, 25, 15, 18, 17, 21, 23, 26,
    22, 23, 24, 26, 27, 29, 31, 31, 32, 32, 34, 34, 37, 38, 43, 46, 9, 10, 16, 19, 11, 16, 19, 18,
    10, 17, 19, 18, 10, 14, 16, 20, 25, 22, 11, 14, 18, 17, 19, 22, 22, 26, 8, 13, 15, 17, 16, 20,
    20, 24, 9, 11, 16, 16, 20, 19, 19, 22, 12, 22, 22, 24, 25, 27, 32,
];

/// Some stages in one place, about one idea.
pub struct Chapter {
    pub name: Phrase,
    pub place: &'static Place,
    pub stages: &'static [Stage],
}

/// A line about a stage.
#[derive(Clone, Copy)]
pub enum Idea {
    /// It teaches a new rule, and shows from the start.
    Rule(Phrase),
    /// It gives the trick away, so it is the first hint.
    Hint(Phrase),
}

/// A stage of the campaign.
pub struct Stage {
    pub id: u32,
    map: &'static str,
    pub name: Phrase,
    pub idea: Idea,
}

/// Where a stage is in the campaign, counted from 0.
#[derive(Clone, Copy)]
pub struct Standing {
    pub chapter: usize,
    pub index: usize,
}

impl Standing {
    pub fn of(id: u32) -> Option<Standing> {
        CHAPTERS
            .iter()
            .enumerate()
            .find_map(|(chapter, Chapter { stages, .. })| {
                Some(Standing {
                    chapter,
                    index: stages.iter().position(|stage| stage.id == id)?,
                })
            })
    }

    pub fn stage(self) -> &'static Stage {
        &CHAPTERS[self.chapter].stages[self.index]
    }

    /// Such as "3-2".
    pub fn label(self) -> String {
        format!("{}-{}", self.chapter + 1, self.index + 1)
    }
}

pub fn in_campaign() -> impl Iterator<Item = u32> {
    CHAPTERS
        .iter()
        .flat_map(|chapter| chapter.stages)
        .map(|stage| stage.id)
}

/// The stages that have no place in the campaign.
pub fn extras() -> impl Iterator<Item = u32> {
    (1..=COUNT).filter(|&id| Standing::of(id).is_none())
}

/// The next in the campaign or, after an extra stage, the next of those.
pub fn after(id: u32) -> Option<u32> {
    in_campaign()
        .skip_while(|&other| other != id)
        .nth(1)
        .or_else(|| extras().skip_while(|&other| other != id).nth(1))
}

/// A room that is no stage of the campaign looks like the first chapter's.
pub fn place(id: Option<u32>) -> &'static Place {
    CHAPTERS[id
        .and_then(Standing::of)
        .map_or(0, |standing| standing.chapter)]
    .place
}

pub fn level(id: u32) -> Level {
    match id {
        ..=18 => Level::Easy,
        33..=40 => Level::Hard,
        _ => Level::Medium,
    }
}

pub fn room(id: u32) -> Option<Room> {
    let map = Standing::of(id)
        .map(|standing| standing.stage().map)
        .or_else(|| RELEASED.get(id.checked_sub(1)? as usize).copied());
    map.map(Room::written)
}

pub fn deal(id: u32) -> Option<Heist> {
    let (layout, start) = room(id)?.opening().ok()?;
    Some(Heist {
        stage: Some(id),
        ..Heist::new(layout, start, Some(PARS[id as usize - 1].into()), level(id))
    })
}

pub fn series() -> Series {
    let chapter = |chapter: &Chapter| game::Chapter {
        name: chapter.name,
        place: chapter.place,
        hero: sprites::RACCOON,
        stages: chapter
            .stages
            .iter()
            .map(|stage| Recipe::of::<Heist>(&Spec::Stage(stage.id)))
            .collect(),
    };
    Series {
        chapters: CHAPTERS.iter().map(chapter).collect(),
        next: text::NEXT_STAGE,
        ending: Ending {
            title: text::ENDING,
            story: text::ENDING_STORY,
            cast: [
                sprites::MONEY_BAG,
                sprites::OPEN_CHEST,
                sprites::RACCOON,
                sprites::CROWN,
                sprites::GEM,
            ],
        },
    }
}

#[test]
fn each_stage_has_the_par_that_the_solver_finds() {
    let solved: Vec<u8> = (1..=COUNT)
        .map(|id| room(id).unwrap().deal(level(id)).unwrap().par.unwrap() as u8)
        .collect();
    assert_eq!(solved, PARS);
}
