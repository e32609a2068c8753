//! A position that was read from a picture, with what the player needs to check and mend it.

use serde::{Deserialize, Serialize};

use crate::engine::scene::Point;
use crate::files::pixels::Pixels;
use crate::grid::{Dir, Grid, Mask};

/// The corners of a board, clockwise from its top left, in the pixels of [`Screenshot::picture`].
pub type Corners = [Point; 4];

/// A picture, and where and how surely a board was found in it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Screenshot {
    /// What each open cell shows.
    pub numbers: Grid<Option<u8>>,
    pub flags: Mask,
    pub picture: Pixels,
    /// Just the board, straightened.
    pub board: Pixels,
    pub corners: Corners,
    /// The player marked the corners, and the reader did not find them itself.
    pub has_marked_corners: bool,
    /// For each cell in reading order, which of `looks` it has.
    pub groups: Vec<u16>,
    /// A few dozen colours for each kind of cell, by which it is known again in the next picture.
    pub looks: Vec<Vec<u8>>,
    /// These cells show nothing that could be read for sure, so they have no number and no flag.
    pub unread: Mask,
    /// The sides on which the board may go on beyond the picture.
    pub cut: Vec<Dir>,
}

impl Screenshot {
    /// Whether the picture has room for more cells beyond a side on which no edge was seen.
    pub fn may_show_more(&self) -> bool {
        let ([first, _, last, _], size) = (self.corners, self.numbers.size());
        let beyond = Point::new(self.picture.size.w.into(), self.picture.size.h.into()) - last;
        let (wide, high) = (
            (last.x - first.x) / f64::from(size.w),
            (last.y - first.y) / f64::from(size.h),
        );
        self.cut.iter().any(|side| match side {
            Dir::Up => first.y > high,
            Dir::Right => beyond.x > wide,
            Dir::Down => beyond.y > high,
            Dir::Left => first.x > wide,
        })
    }
}
