//! A set of directions.

use super::{Dir, Rng};

/// A bit for each direction. Which sides of a tile are open is a coin toss, so nothing here branches on that.
#[derive(Clone, Copy, Debug)]
pub struct Dirs(u8);

impl Dirs {
    /// The members are given in the order of [`Dir::ALL`].
    #[inline]
    pub fn of([up, right, down, left]: [bool; 4]) -> Dirs {
        Dirs(u8::from(up) | u8::from(right) << 1 | u8::from(down) << 2 | u8::from(left) << 3)
    }

    #[inline]
    pub fn pick(self, rng: &mut Rng) -> Option<Dir> {
        let (members, count) = &LISTS[usize::from(self.0)];
        (*count > 0).then(|| members[rng.below(*count)])
    }
}

/// For each set, its members and how many they are.
static LISTS: [([Dir; 4], usize); 16] = {
    let mut lists = [(Dir::ALL, 0); 16];
    let mut index = 0;
    while index < 16 * 4 {
        let (set, dir) = (index / 4, index % 4);
        let (members, count) = &mut lists[set];
        members[*count] = Dir::ALL[dir];
        *count += set >> dir & 1;
        index += 1;
    }
    lists
};

impl Iterator for Dirs {
    type Item = Dir;

    #[inline]
    fn next(&mut self) -> Option<Dir> {
        let first = *Dir::ALL.get(self.0.trailing_zeros() as usize)?;
        self.0 &= self.0 - 1;
        Some(first)
    }
}
