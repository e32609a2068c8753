//! Positions, directions and board sizes.

use serde::{Deserialize, Serialize};

/// One of the four ways to step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Dir {
    Up,
    Right,
    Down,
    Left,
}

impl Dir {
    pub const ALL: [Dir; 4] = [Dir::Up, Dir::Right, Dir::Down, Dir::Left];

    #[inline]
    pub fn opposite(self) -> Dir {
        Dir::ALL[(self as usize + 2) % 4]
    }

    /// The same direction once x and y are swapped.
    pub fn transposed(self) -> Dir {
        Dir::ALL[3 - self as usize]
    }

    pub fn of_letter(letter: char) -> Option<Dir> {
        Dir::ALL.into_iter().find(|dir| dir.letter() == letter)
    }

    pub fn letter(self) -> char {
        match self {
            Dir::Up => 'U',
            Dir::Right => 'R',
            Dir::Down => 'D',
            Dir::Left => 'L',
        }
    }

    #[inline]
    pub fn offset(self) -> (i16, i16) {
        [(0, -1), (1, 0), (0, 1), (-1, 0)][self as usize]
    }
}

/// A cell, counted from the top left.
///
/// A step off the top or left edge wraps to a coordinate that no board contains, so callers need one bounds check.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize,
)]
#[serde(from = "(u16, u16)", into = "(u16, u16)")]
pub struct Pos {
    pub x: u16,
    pub y: u16,
}

impl Pos {
    #[inline]
    pub const fn new(x: u16, y: u16) -> Pos {
        Pos { x, y }
    }

    #[inline]
    pub fn shifted(self, dx: i16, dy: i16) -> Pos {
        Pos::new(
            self.x.wrapping_add_signed(dx),
            self.y.wrapping_add_signed(dy),
        )
    }

    #[inline]
    pub fn step(self, dir: Dir) -> Pos {
        let (dx, dy) = dir.offset();
        self.shifted(dx, dy)
    }

    #[inline]
    pub fn sides(self) -> [Pos; 4] {
        [
            self.shifted(0, -1),
            self.shifted(1, 0),
            self.shifted(0, 1),
            self.shifted(-1, 0),
        ]
    }

    /// Manhattan distance.
    #[inline]
    pub fn distance(self, other: Pos) -> u32 {
        u32::from(self.x.abs_diff(other.x)) + u32::from(self.y.abs_diff(other.y))
    }

    /// Whether `other` is one of the eight cells around this one.
    pub fn touches(self, other: Pos) -> bool {
        self.x.abs_diff(other.x).max(self.y.abs_diff(other.y)) == 1
    }

    /// The direction of `other`, if it is one step away.
    pub fn dir_to(self, other: Pos) -> Option<Dir> {
        Dir::ALL.into_iter().find(|&dir| self.step(dir) == other)
    }
}

impl From<(u16, u16)> for Pos {
    fn from((x, y): (u16, u16)) -> Pos {
        Pos { x, y }
    }
}

impl From<Pos> for (u16, u16) {
    fn from(pos: Pos) -> Self {
        (pos.x, pos.y)
    }
}

/// A board's width and height, in cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Size {
    pub w: u16,
    pub h: u16,
}

impl Size {
    pub const fn new(w: u16, h: u16) -> Size {
        Size { w, h }
    }

    #[inline]
    pub fn area(self) -> usize {
        usize::from(self.w) * usize::from(self.h)
    }

    #[inline]
    pub fn contains(self, pos: Pos) -> bool {
        pos.x < self.w && pos.y < self.h
    }

    pub fn is_on_edge(self, pos: Pos) -> bool {
        pos.sides().into_iter().any(|side| !self.contains(side))
    }

    pub fn edge_cells(self) -> impl Iterator<Item = Pos> {
        self.cells().filter(move |&pos| self.is_on_edge(pos))
    }

    pub fn centre(self) -> Pos {
        Pos::new(self.w / 2, self.h / 2)
    }

    /// Its size after one of the eight ways of turning and mirroring a board. Way 0 changes nothing.
    pub fn turned(self, way: usize) -> Size {
        if way & 4 == 0 {
            self
        } else {
            Size::new(self.h, self.w)
        }
    }

    /// Where that takes a cell.
    pub fn turn(self, Pos { x, y }: Pos, way: usize) -> Pos {
        let x = if way & 1 == 0 { x } else { self.w - 1 - x };
        let y = if way & 2 == 0 { y } else { self.h - 1 - y };
        if way & 4 == 0 {
            Pos::new(x, y)
        } else {
            Pos::new(y, x)
        }
    }

    /// The place of `pos` in reading order.
    #[inline]
    pub fn index(self, pos: Pos) -> Option<usize> {
        if self.contains(pos) {
            Some(pos.y as usize * self.w as usize + pos.x as usize)
        } else {
            None
        }
    }

    #[inline]
    pub fn pos(self, index: usize) -> Pos {
        Pos::new(
            (index % usize::from(self.w)) as u16,
            (index / usize::from(self.w)) as u16,
        )
    }

    /// Every cell in reading order.
    pub fn cells(self) -> impl Iterator<Item = Pos> {
        (0..self.h).flat_map(move |y| (0..self.w).map(move |x| Pos::new(x, y)))
    }

    /// The cells, up to eight, that touch `pos`.
    #[inline]
    pub fn around(self, pos: Pos) -> impl Iterator<Item = Pos> {
        const RING: [(i16, i16); 8] = [
            (-1, -1),
            (0, -1),
            (1, -1),
            (-1, 0),
            (1, 0),
            (-1, 1),
            (0, 1),
            (1, 1),
        ];
        RING.iter()
            .map(move |&(dx, dy)| pos.shifted(dx, dy))
            .filter(move |&near| self.contains(near))
    }
}

impl Pos {
    /// The cells from this one to the other, each beside the last, so that a quick drag leaves no gap in a wall.
    pub fn line_to(self, to: Pos) -> impl Iterator<Item = Pos> {
        let off_line = move |cell: &Pos| {
            let offset = |a: u16, b: u16| i32::from(a) - i32::from(b);
            (offset(cell.x, self.x) * offset(to.y, self.y)
                - offset(cell.y, self.y) * offset(to.x, self.x))
            .abs()
        };
        std::iter::successors(Some(self), move |&cell| {
            cell.sides()
                .into_iter()
                .filter(|next| next.distance(to) < cell.distance(to))
                .min_by_key(off_line)
        })
    }
}
