//! The heists on offer, their links, and the form for choosing one.

use std::rc::Rc;

use super::room::Room;
use super::stages::{self, Standing};
use super::{Heist, text};
use crate::engine::Date;
use crate::engine::game::{Fallback, Field, Game, ScreenShape, Setup};
use crate::engine::link::{Allowed, BadValue, Param, ParamName, Recipe, Route, Spell, whole};
use crate::engine::scene::sprites;
use crate::games::Query;
use crate::games::hunt::{LEVEL, Level, MODE};
use crate::grid::Seed;
use crate::text::{Lang, Named, format};

/// The map of the stages.
pub const CAMPAIGN: Route = Route("heist");

const STAGE: Param<Option<u32>> = Param::new("stage", text::STAGE, None, |text| {
    whole(text, 1..=stages::COUNT.into()).map(Some)
});
/// A room that a player drew, which need not be playable.
pub static ROOM: Param<Option<Room>> = Param::new("room", text::ROOM, None, |text| {
    Room::from_link(text).map(Some).map_err(Allowed::Explained)
});
/// What its maker called a room.
pub static NAME: Param<String> = Param::text("name", text::ROOM_NAME).optional();
/// In characters.
pub const LONGEST_NAME: usize = 30;
const PIECES: Param<bool> = Param::switch("pieces", text::PIECES, false).optional();

impl Spell for Room {
    fn spell(&self) -> String {
        self.link_value()
    }
}

/// The level of the daily heist, from Monday.
const WEEK: [Level; 7] = [
    Level::Easy,
    Level::Easy,
    Level::Medium,
    Level::Medium,
    Level::Hard,
    Level::Hard,
    Level::Medium,
];

/// Everything that decides a heist.
#[derive(Clone, Debug, PartialEq)]
pub enum Spec {
    /// By its id.
    Stage(u32),
    Endless {
        level: Level,
        seed: Seed,
        has_pieces: bool,
    },
    /// A room that a player drew.
    Own { room: Rc<Room>, name: String },
}

impl Spec {
    pub fn endless(level: Level) -> Spec {
        Spec::Endless {
            level,
            seed: Seed(0),
            has_pieces: false,
        }
    }

    fn level(&self) -> Level {
        match *self {
            Spec::Stage(id) => stages::level(id),
            Spec::Endless { level, .. } => level,
            Spec::Own { .. } => Level::Medium,
        }
    }
}

impl Setup for Spec {
    fn params() -> &'static [ParamName] {
        const { &[MODE.name, LEVEL.name, STAGE.name, ROOM.name] }
    }

    fn read(values: &Query, seed: Seed) -> Result<Spec, BadValue> {
        if let Some(room) = ROOM.read(values)? {
            room.opening()
                .map_err(|why| ROOM.name.refusal(values, Allowed::Explained(why)))?;
            let name = NAME
                .shown(values)
                .trim()
                .chars()
                .filter(|symbol| !symbol.is_control())
                .take(LONGEST_NAME)
                .collect();
            return Ok(Spec::Own {
                room: Rc::new(room),
                name,
            });
        }
        Ok(match STAGE.read(values)? {
            Some(id) => Spec::Stage(id),
            None => Spec::Endless {
                level: LEVEL.read(values)?,
                seed,
                has_pieces: PIECES.read(values)?,
            },
        })
    }

    fn first(_: ScreenShape) -> Spec {
        Spec::Stage(stages::FIRST)
    }

    fn daily(date: Date) -> Option<Spec> {
        let level = WEEK[date.weekday() as usize];
        Some(Spec::Endless {
            level,
            seed: Seed(date.0.into()),
            has_pieces: level != Level::Easy,
        })
    }

    fn form(values: &Query, _: Lang, _: ScreenShape) -> Vec<Field> {
        vec![
            LEVEL.cards(values, &[sprites::GUARD, sprites::DOG, sprites::RAM]),
            Field::Note(text::HEIST_IS),
            Field::Link {
                label: text::PUZZLES,
                route: CAMPAIGN,
            },
        ]
    }

    fn category(&self) -> Query {
        let values = Query::default().with_text(MODE.name, Heist::INFO.word);
        match self {
            Spec::Stage(number) => values.with(STAGE, Some(*number)),
            Spec::Endless { level, .. } => values.with(LEVEL, *level),
            Spec::Own { room, .. } => values.with_text(ROOM.name, &room.spell()),
        }
    }

    fn seed(&self) -> Seed {
        match *self {
            Spec::Stage(_) | Spec::Own { .. } => Seed(0),
            Spec::Endless { seed, .. } => seed,
        }
    }

    fn opening(&self) -> Query {
        match self {
            Spec::Stage(_) => Query::default(),
            Spec::Endless { has_pieces, .. } => Query::default().with(PIECES, *has_pieces),
            Spec::Own { name, .. } => NAME.write(Query::default(), name),
        }
    }

    fn harder(&self) -> Option<Recipe> {
        let Spec::Endless { level, .. } = self else {
            return None;
        };
        Some(Recipe::of::<Heist>(&Spec::endless(level.harder()?)))
    }

    fn fallback(&self) -> Option<Fallback> {
        Some(Fallback {
            reason: text::UNPROVEN,
            offer: text::PLAY_ANOTHER,
            instead: Recipe::of::<Heist>(&Spec::endless(Level::Easy)),
        })
    }

    fn title(&self, lang: Lang) -> Vec<String> {
        match self {
            Spec::Stage(id) => match Standing::of(*id) {
                Some(standing) => vec![standing.label(), lang.text(standing.stage().name)],
                None => vec![lang.fill(text::STAGE_NUMBER, &[id])],
            },
            Spec::Endless { level, .. } => vec![lang.text(level.name())],
            Spec::Own { room, .. } => vec![lang.text(text::OWN_ROOM), format::size(room.size())],
        }
    }

    fn form_values(&self, _: ScreenShape) -> Query {
        Query::default().with(LEVEL, self.level())
    }

    /// After the last stage come the endless boards.
    fn following(&self) -> Option<Recipe> {
        let next = match *self {
            Spec::Stage(id) => stages::after(id).map_or(Spec::endless(Level::Hard), Spec::Stage),
            Spec::Own { .. } => self.clone(),
            Spec::Endless { .. } => return None,
        };
        Some(Recipe::of::<Heist>(&next))
    }
}
