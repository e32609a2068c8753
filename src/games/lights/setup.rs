//! A size and a seed.

use crate::engine::Date;
use crate::engine::game::{Field, ScreenShape, Setup};
use crate::engine::link::{BadValue, HEIGHT, ParamName, Query, SizeParam, WIDTH};
use crate::grid::{Seed, Size};
use crate::text::{Lang, format};

/// Everything that decides a board.
#[derive(Clone)]
pub struct Spec {
    pub size: Size,
    pub seed: Seed,
}

impl Spec {
    pub const SIZE: Size = Size::new(5, 5);
}

const SIZE: SizeParam = SizeParam::new(Spec::SIZE, 3..=9);

impl Setup for Spec {
    fn params() -> &'static [ParamName] {
        &[WIDTH, HEIGHT]
    }

    fn read(values: &Query, seed: Seed) -> Result<Spec, BadValue> {
        Ok(Spec {
            size: SIZE.read(values)?,
            seed,
        })
    }

    fn category(&self) -> Query {
        Query::default().with_size(self.size)
    }

    fn seed(&self) -> Seed {
        self.seed
    }

    fn first(_: ScreenShape) -> Spec {
        Spec {
            size: Spec::SIZE,
            seed: Seed(0),
        }
    }

    fn daily(date: Date) -> Option<Spec> {
        Some(Spec {
            size: Spec::SIZE,
            seed: Seed(date.0.into()),
        })
    }

    fn title(&self, _: Lang) -> Vec<String> {
        vec![format::size(self.size)]
    }

    fn form(_: &Query, _: Lang, _: ScreenShape) -> Vec<Field> {
        vec![Field::Numbers(vec![WIDTH, HEIGHT])]
    }
}
