//! The outline of a maze that is not square, and its values in a link.

use std::ops::RangeInclusive;
use std::rc::Rc;

use super::text;
use crate::engine::link::{BadValue, Param, Query};
use crate::games::maze::Silhouette;
use crate::grid::Mask;
use crate::text::{Keyword, Named, Phrase, keywords, words};

pub const SHAPE: Param = Param {
    name: "shape",
    label: text::SHAPE,
};
pub const SIZE: Param = Param {
    name: "size",
    label: words::SIZE,
};
pub const MASK: Param = Param {
    name: "mask",
    label: text::OWN_SHAPE,
};

pub const PICTURE: Param = Param {
    name: "of",
    label: text::PICTURE,
};
pub const SMOOTH: Param = Param {
    name: "smooth",
    label: text::OWN_SHAPE,
};

/// How many cells across a shape may be.
pub const SIZES: RangeInclusive<u16> = 5..=101;
pub const STANDARD_SIZE: u16 = 15;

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
pub fn mask_in_link(mask: &Mask) -> String {
    mask.pack()
        .replace(':', ".")
        .replace('+', "-")
        .replace('/', "_")
}

pub fn mask_from_link(value: &str) -> Option<Mask> {
    Mask::unpack(&value.replace('.', ":").replace('-', "+").replace('_', "/"))
}

impl Outline {
    /// `None` for a square maze.
    pub fn read(values: &Query) -> Result<Option<Outline>, BadValue> {
        Ok(match values.word(SHAPE, Shape::Square)? {
            Shape::Square | Shape::Hidden => None,
            Shape::Outline => Some(Outline::True {
                of: values.word(PICTURE, Silhouette::Heart)?,
                size: values.side(SIZE, STANDARD_SIZE, &SIZES)?,
            }),
            Shape::Mask => Some(Outline::read_mask(values)?),
            shape => Some(Outline::Named {
                shape,
                size: values.side(SIZE, STANDARD_SIZE, &SIZES)?,
            }),
        })
    }

    pub fn read_mask(values: &Query) -> Result<Outline, BadValue> {
        let value = values.get(MASK).unwrap_or_default();
        let bad = |why| values.refusal(MASK, why);
        match mask_from_link(value).filter(|mask| mask.size().w.max(mask.size().h) <= *SIZES.end())
        {
            None => Err(bad(text::BAD_MASK)),
            Some(mask) if mask.count() < FEWEST_CELLS => Err(bad(text::SMALL_MASK)),
            Some(mask) if values.switch(SMOOTH)? => Ok(Outline::Rounded(Rc::new(mask))),
            Some(mask) => Ok(Outline::Own(Rc::new(mask))),
        }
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
        let values = Query::default().with(SHAPE, self.shape().word());
        match self {
            Outline::Named { size, .. } => values.with(SIZE, size),
            Outline::Own(mask) => values.with(MASK, mask_in_link(mask)),
            Outline::Rounded(mask) => values.with(SMOOTH, 1).with(MASK, mask_in_link(mask)),
            Outline::True { of, size } => values.with(PICTURE, of.word()).with(SIZE, size),
        }
    }
}
