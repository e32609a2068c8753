//! A set of cells, one bit each, and its compact text form.

use base64ct::{Base64Unpadded, Encoding};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{Dirs, Pos, Size};

/// No board is larger. Text that claims to be is refused before anything is allocated.
pub const LONGEST_SIDE: u16 = 1025;

/// A set of cells of one board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Mask {
    size: Size,
    bits: Vec<u8>,
}

impl Mask {
    pub fn empty(size: Size) -> Mask {
        Mask {
            size,
            bits: vec![0; size.area().div_ceil(8)],
        }
    }

    pub fn of(size: Size, cells: impl IntoIterator<Item = Pos>) -> Mask {
        let mut mask = Mask::empty(size);
        for pos in cells {
            mask.set(pos, true);
        }
        mask
    }

    pub fn from_fn(size: Size, mut holds: impl FnMut(Pos) -> bool) -> Mask {
        Mask::of(size, size.cells().filter(|&pos| holds(pos)))
    }

    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    /// False for any cell off the board.
    #[inline]
    pub fn has(&self, pos: Pos) -> bool {
        match self.size.index(pos) {
            Some(index) => self.bit(index),
            None => false,
        }
    }

    /// The sides on which a member lies, of a cell on the board.
    #[inline]
    pub fn beside(&self, Pos { x, y }: Pos) -> Dirs {
        let Size { w, h } = self.size;
        let (at, row) = (
            usize::from(y) * usize::from(w) + usize::from(x),
            usize::from(w),
        );
        Dirs::of([
            y > 0 && self.bit(at - row),
            x + 1 < w && self.bit(at + 1),
            y + 1 < h && self.bit(at + row),
            x > 0 && self.bit(at - 1),
        ])
    }

    #[inline]
    fn bit(&self, index: usize) -> bool {
        self.bits[index / 8] >> (index % 8) & 1 == 1
    }

    /// Does nothing for a cell off the board.
    #[inline]
    pub fn set(&mut self, pos: Pos, member: bool) {
        if let Some(index) = self.size.index(pos) {
            let byte = &mut self.bits[index / 8];
            *byte = *byte & !(1 << (index % 8)) | u8::from(member) << (index % 8);
        }
    }

    /// As [`Size::turn`] has it.
    pub fn turned(&self, way: usize) -> Mask {
        Mask::of(
            self.size.turned(way),
            self.iter().map(|cell| self.size.turn(cell, way)),
        )
    }

    pub fn count(&self) -> u32 {
        self.bits.iter().map(|byte| byte.count_ones()).sum()
    }

    pub fn overlaps(&self, other: &Mask) -> bool {
        self.bits
            .iter()
            .zip(&other.bits)
            .any(|(ours, theirs)| ours & theirs != 0)
    }

    /// The members in reading order.
    pub fn iter(&self) -> impl Iterator<Item = Pos> {
        let occupied = self.bits.iter().enumerate().filter(|&(_, &byte)| byte != 0);
        occupied.flat_map(move |(at, &byte)| {
            (0..8)
                .filter(move |bit| byte >> bit & 1 == 1)
                .map(move |bit| self.size.pos(at * 8 + bit))
        })
    }

    /// Cell `i` in reading order is bit `i % 8` of byte `i / 8`.
    pub fn bytes(&self) -> &[u8] {
        &self.bits
    }

    /// FNV-1a. Records store it, so it must never change.
    pub fn fingerprint(&self) -> u64 {
        let start = 0xcbf2_9ce4_8422_2325 ^ u64::from(self.size.w);
        self.bits.iter().fold(start, |hash, &byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
        })
    }

    /// `WxH:` and the bytes in base64, each run of zero bytes written as a zero and its length.
    pub fn pack(&self) -> String {
        let mut packed = Vec::new();
        for &byte in &self.bits {
            match (byte, packed.as_mut_slice()) {
                (0, [.., 0, run]) if *run < u8::MAX => *run += 1,
                (0, _) => packed.extend([0, 1]),
                _ => packed.push(byte),
            }
        }
        format!(
            "{}x{}:{}",
            self.size.w,
            self.size.h,
            Base64Unpadded::encode_string(&packed)
        )
    }

    pub fn unpack(text: &str) -> Option<Mask> {
        let (size, packed) = text.split_once(':')?;
        let (w, h) = size.split_once('x')?;
        let side = |text: &str| {
            text.parse()
                .ok()
                .filter(|side| (1..=LONGEST_SIDE).contains(side))
        };
        let size = Size::new(side(w)?, side(h)?);
        let length = size.area().div_ceil(8);

        let mut bits = Vec::with_capacity(length);
        let mut packed = Base64Unpadded::decode_vec(packed).ok()?.into_iter();
        while bits.len() < length {
            match packed.next()? {
                0 => bits.resize(bits.len() + usize::from(packed.next()?), 0),
                byte => bits.push(byte),
            }
        }
        let used_in_last = (size.area() - 1) % 8 + 1;
        let exact = bits.len() == length
            && packed.next().is_none()
            && u16::from(bits[length - 1]) >> used_in_last == 0;
        exact.then_some(Mask { size, bits })
    }
}

impl Serialize for Mask {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.pack())
    }
}

impl<'de> Deserialize<'de> for Mask {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Mask, D::Error> {
        Mask::unpack(&String::deserialize(deserializer)?)
            .ok_or_else(|| de::Error::custom("not a set of cells"))
    }
}

impl Mask {
    /// The groups of members that `neighbours` connects, in reading order of their first cells.
    pub fn pieces<I: IntoIterator<Item = Pos>>(
        &self,
        neighbours: impl Fn(Pos) -> I,
    ) -> impl Iterator<Item = Vec<Pos>> {
        let mut left = self.clone();
        self.iter().filter_map(move |first| {
            let mut piece: Vec<_> = left.has(first).then_some(first).into_iter().collect();
            left.set(first, false);
            let mut next = 0;
            while let Some(&cell) = piece.get(next) {
                next += 1;
                for near in neighbours(cell) {
                    if left.has(near) {
                        left.set(near, false);
                        piece.push(near);
                    }
                }
            }
            (next > 0).then_some(piece)
        })
    }
}
