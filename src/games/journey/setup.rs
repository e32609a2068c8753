//! The levels' links, and their order on the map.

use super::levels::{COUNT, LEVELS_A_WORLD};
use super::rules::{Journey, WORLDS, world_of};
use super::text;
use crate::engine::Date;
use crate::engine::game::{Chapter, Ending, Field, Game, ScreenShape, Series, Setup};
use crate::engine::link::{BadValue, Param, ParamName, Query, Recipe, Route, whole};
use crate::engine::scene::sprites;
use crate::games::maze::Maze;
use crate::games::maze::worlds::World;
use crate::grid::Seed;
use crate::text::Lang;

/// The map of the levels.
pub const MAP: Route = Route("journey");
pub const LEVEL: Param<u32> = Param::new("journey", text::LEVEL, 1, |text| {
    whole(text, 1..=COUNT.into())
});

/// A level, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spec(pub u32);

impl Setup for Spec {
    fn params() -> &'static [ParamName] {
        const { &[LEVEL.name] }
    }

    fn read(values: &Query, _: Seed) -> Result<Spec, BadValue> {
        LEVEL.read(values).map(Spec)
    }

    fn first(_: ScreenShape) -> Spec {
        Spec(1)
    }

    fn daily(_: Date) -> Option<Spec> {
        None
    }

    fn form(_: &Query, _: Lang, _: ScreenShape) -> Vec<Field> {
        vec![
            Field::Numbers(vec![LEVEL.name]),
            Field::Link {
                label: text::MAP,
                route: MAP,
            },
            Field::Link {
                label: text::FREE_PLAY,
                route: Route(Maze::INFO.word),
            },
        ]
    }

    fn category(&self) -> Query {
        LEVEL.set_to(self.0)
    }

    fn seed(&self) -> Seed {
        Seed(0)
    }

    fn title(&self, lang: Lang) -> Vec<String> {
        vec![
            lang.fill(text::LEVEL_NUMBER, &[&self.0]),
            lang.text(world_of(self.0).name),
        ]
    }

    fn following(&self) -> Option<Recipe> {
        Some(Recipe::of::<Journey>(&Spec(self.0 % COUNT + 1)))
    }
}

pub fn series() -> Series {
    let chapter = |(before, world): (u32, &&'static World)| Chapter {
        name: world.name,
        place: &world.place,
        hero: world.hero,
        stages: (1..=LEVELS_A_WORLD)
            .map(|level| Recipe::of::<Journey>(&Spec(before * LEVELS_A_WORLD + level)))
            .collect(),
    };
    Series {
        chapters: (0..).zip(&WORLDS).map(chapter).collect(),
        next: text::NEXT_MAZE,
        ending: Ending {
            title: text::ENDING,
            story: text::ENDING_STORY,
            cast: [
                sprites::DUCK,
                sprites::UNICORN,
                sprites::MOUSE,
                sprites::PENGUIN,
                sprites::HEDGEHOG,
            ],
        },
    }
}
