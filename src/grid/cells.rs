//! A value for each cell of a board.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use super::{Pos, Size};

/// A value for each cell of a board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Grid<T> {
    size: Size,
    cells: Vec<T>,
}

impl<T> Grid<T> {
    pub fn filled(size: Size, value: T) -> Self
    where
        T: Clone,
    {
        Grid {
            size,
            cells: vec![value; size.area()],
        }
    }

    pub fn from_fn(size: Size, mut value: impl FnMut(Pos) -> T) -> Self {
        let mut cells = Vec::with_capacity(size.area());
        for y in 0..size.h {
            cells.extend((0..size.w).map(|x| value(Pos::new(x, y))));
        }
        Grid { size, cells }
    }

    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    #[inline]
    pub fn get(&self, pos: Pos) -> Option<&T> {
        self.cells.get(self.size.index(pos)?)
    }

    pub fn rows(&self) -> impl Iterator<Item = &[T]> {
        self.cells.chunks(usize::from(self.size.w.max(1)))
    }
}

impl<T> Index<Pos> for Grid<T> {
    type Output = T;

    #[inline]
    fn index(&self, pos: Pos) -> &T {
        self.get(pos).expect("the cell is on the grid")
    }
}

impl<T> IndexMut<Pos> for Grid<T> {
    #[inline]
    fn index_mut(&mut self, pos: Pos) -> &mut T {
        &mut self.cells[self.size.index(pos).expect("the cell is on the grid")]
    }
}
