//! The outline of a maze that is not square, and its values in a link.

use std::ops::RangeInclusive;
use std::rc::Rc;

use super::text;
use crate::engine::link::{Allowed, BadValue, Param, Query, Spell, whole};
use crate::games::maze::Silhouette;
use crate::grid::Mask;
use crate::text::{Named, Phrase, keywords, words};

pub const SHAPE: Param<Shape> = Param::word("shape", text::SHAPE, Shape::Square);
pub const SIZE: Param<u16> = Param::new("size", words::SIZE, 15, |text| {
    whole(text, (*SIZES.start()).into()..=(*SIZES.end()).into())
});
pub const MASK: Param<Option<Mask>> = Param::new("mask", text::OWN_SHAPE, None, |text| {
    match mask_from_link(text) {
        Some(mask) if mask.size().w.max(mask.size().h) > *SIZES.end() => {
            Err(Allowed::Explained(text::BAD_MASK))
        }
        Some(mask) if mask.count() < FEWEST_CELLS => Err(Allowed::Explained(text::SMALL_MASK)),
        Some(mask) => Ok(Some(mask)),
        None => Err(Allowed::Explained(text::BAD_MASK)),
    }
})
.optional();
pub const PICTURE: Param<Silhouette> = Param::word("of", text::PICTURE, Silhouette::Heart);
pub const SMOOTH: Param<bool> = Param::switch("smooth", text::OWN_SHAPE, false).optional();

/// How many cells across a shape may be.
pub const SIZES: RangeInclusive<u16> = 5..=101;

const FEWEST_CELLS: u32 = 4;

keywords! {
    /// The shapes that a maze can have.
    Shape { Square = "square", Circle = "circle", Hex = "hex", Triangle = "triangle", Heart = "heart", Star = "star", Mask = "mask", Outline = "outline", Hidden = "hidden" }
}

/// Everything that decides the cells of a maze that is not square.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outline {
    Named {
        shape: Shape,
        size: u16,
    },
    /// Square cells, wherever the player's own mask has them.
    Own(Rc<Mask>),
    /// The same, with the steps of its outline smoothed.
    Rounded(Rc<Mask>),
    /// Cells that are cut to meet a silhouette.
    True {
        of: Silhouette,
        size: u16,
    },
}

/// A mask is written as in a save, with the three characters that a link would have to escape replaced.
impl Spell for Mask {
    fn spell(&self) -> String {
        self.pack()
            .replace(':', ".")
            .replace('+', "-")
            .replace('/', "_")
    }
}

pub fn mask_from_link(value: &str) -> Option<Mask> {
    Mask::unpack(&value.replace('.', ":").replace('-', "+").replace('_', "/"))
}

impl Outline {
    /// `None` for a square maze.
    pub fn read(values: &Query) -> Result<Option<Outline>, BadValue> {
        Ok(match SHAPE.read(values)? {
            Shape::Square | Shape::Hidden => None,
            Shape::Outline => Some(Outline::True {
                of: PICTURE.read(values)?,
                size: SIZE.read(values)?,
            }),
            Shape::Mask => Some(Outline::read_mask(values)?),
            shape => Some(Outline::Named {
                shape,
                size: SIZE.read(values)?,
            }),
        })
    }

    pub fn read_mask(values: &Query) -> Result<Outline, BadValue> {
        let missing = || {
            MASK.name
                .refusal(values, Allowed::Explained(text::BAD_MASK))
        };
        let mask = Rc::new(MASK.read(values)?.ok_or_else(missing)?);
        Ok(if SMOOTH.read(values)? {
            Outline::Rounded(mask)
        } else {
            Outline::Own(mask)
        })
    }

    pub fn shape(&self) -> Shape {
        match self {
            Outline::Named { shape, .. } => *shape,
            Outline::Own(_) | Outline::Rounded(_) => Shape::Mask,
            Outline::True { .. } => Shape::Outline,
        }
    }

    pub fn name(&self) -> Phrase {
        match self {
            Outline::True { of, .. } => of.name(),
            _ => self.shape().name(),
        }
    }

    pub fn size(&self) -> u16 {
        match self {
            Outline::Named { size, .. } | Outline::True { size, .. } => *size,
            Outline::Own(mask) | Outline::Rounded(mask) => mask.size().w.max(mask.size().h),
        }
    }

    pub fn values(&self) -> Query {
        let values = SHAPE.set_to(self.shape());
        match self {
            Outline::Named { size, .. } => values.with(SIZE, *size),
            Outline::Own(mask) => values.with_text(MASK.name, &mask.spell()),
            Outline::Rounded(mask) => values
                .with(SMOOTH, true)
                .with_text(MASK.name, &mask.spell()),
            Outline::True { of, size } => values.with(PICTURE, *of).with(SIZE, *size),
        }
    }
}
