//! The heists on offer, their links, and the form for choosing one.

use std::rc::Rc;

use super::room::Room;
use super::stages::{self, Standing};
use super::{Heist, text};
use crate::engine::Date;
use crate::engine::game::{ChoiceStyle, Fallback, Field, Game, ScreenShape, Setup};
use crate::engine::link::{BadValue, Param, Recipe};
use crate::games::Query;
use crate::games::hunt::{LEVEL, Level, MODE};
use crate::grid::Seed;
use crate::text::{Keyword, Lang, Named, format};

const STAGE: Param = Param {
    name: "stage",
    label: text::STAGE,
};

pub const ROOM: Param = Param {
    name: "room",
    label: text::ROOM,
};
const PIECES: Param = Param {
    name: "pieces",
    label: text::PIECES,
};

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
    Own(Rc<Room>),
}

/// Earlier dailies keep the boards that they had.
const PIECES_FROM: Date = Date::new(2027, 1, 11);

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
            Spec::Own(_) => Level::Medium,
        }
    }
}

/// The room of a link, which need not be playable.
pub fn read_room(values: &Query) -> Result<Option<Room>, BadValue> {
    values
        .get(ROOM)
        .map(|value| Room::from_link(value).map_err(|why| values.refusal(ROOM, why)))
        .transpose()
}

impl Setup for Spec {
    fn params() -> &'static [Param] {
        &[MODE, LEVEL, STAGE, ROOM]
    }

    fn read(values: &Query, seed: Seed) -> Result<Spec, BadValue> {
        if let Some(room) = read_room(values)? {
            room.opening().map_err(|why| values.refusal(ROOM, why))?;
            return Ok(Spec::Own(Rc::new(room)));
        }
        Ok(match values.get(STAGE) {
            Some(_) => Spec::Stage(values.number(STAGE, 1, 1..=stages::COUNT.into())? as u32),
            None => Spec::Endless {
                level: values.word(LEVEL, Level::Easy)?,
                seed,
                has_pieces: values.switch(PIECES)?,
            },
        })
    }

    fn first(_: ScreenShape) -> Spec {
        Spec::Stage(stages::FIRST)
    }

    fn daily(date: Date) -> Option<Spec> {
        let level = WEEK[date.day_of_daily_week()?];
        Some(Spec::Endless {
            level,
            seed: Seed(date.0.into()),
            has_pieces: date >= PIECES_FROM && level != Level::Easy,
        })
    }

    fn form(values: &Query, _: Lang, _: ScreenShape) -> Vec<Field> {
        vec![
            Field::keyword(
                LEVEL,
                values.word_or(LEVEL, Level::Easy),
                ChoiceStyle::Chips,
            ),
            Field::Note(text::HEIST_IS),
            Field::Link {
                label: text::PUZZLES,
                address: "#/heist",
            },
        ]
    }

    fn category(&self) -> Query {
        let values = Query::default().with(MODE, Heist::INFO.word);
        match self {
            Spec::Stage(number) => values.with(STAGE, number),
            Spec::Endless { level, .. } => values.with(LEVEL, level.word()),
            Spec::Own(room) => values.with(ROOM, room.link_value()),
        }
    }

    fn seed(&self) -> Seed {
        match *self {
            Spec::Stage(_) | Spec::Own(_) => Seed(0),
            Spec::Endless { seed, .. } => seed,
        }
    }

    fn opening(&self) -> Query {
        Query::default().with_switch(
            PIECES,
            matches!(
                self,
                Spec::Endless {
                    has_pieces: true,
                    ..
                }
            ),
        )
    }

    fn made_fair(&self) -> Option<Recipe> {
        let Spec::Endless {
            level: Level::Hard,
            seed,
            ..
        } = *self
        else {
            return None;
        };
        Some(Recipe::of::<Heist>(&Spec::Endless {
            level: Level::Hard,
            seed,
            has_pieces: true,
        }))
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
            Spec::Own(room) => vec![lang.text(text::OWN_ROOM), format::size(room.size())],
        }
    }

    fn form_values(&self, _: ScreenShape) -> Query {
        Query::default().with(LEVEL, self.level().word())
    }

    /// After the last stage come the endless boards.
    fn following(&self) -> Option<Recipe> {
        let next = match *self {
            Spec::Stage(id) => stages::after(id).map_or(Spec::endless(Level::Hard), Spec::Stage),
            Spec::Own(_) => self.clone(),
            Spec::Endless { .. } => return None,
        };
        Some(Recipe::of::<Heist>(&next))
    }
}
