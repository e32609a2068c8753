//! What follows from one number, or from two that overlap.
//!
//! No-guess boards are made with these rules, so any change to what they find, or in what order, changes the boards
//! that links open. Cleverer reasoning belongs in `solver`.

use crate::grid::{Grid, Mask, Pos, Size};

/// What is known of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fact {
    Unknown,
    Safe,
    Mine,
}

/// What a number still has to say. Cells that show no number track their surroundings too, ready for when they do.
#[derive(Clone, Copy, Default)]
struct Ring {
    /// The unknown neighbours, as three rows of a bitmap with rows eight bits apart.
    unknown: u32,
    /// The number, less the mines known around it.
    missing: i8,
    is_number: bool,
    is_queued: bool,
}

fn bit(dx: i16, dy: i16) -> u32 {
    1 << ((dy + 1) * 8 + dx + 1)
}

/// The cells of a bitmap whose lowest bit stands for `corner`.
fn cells_of(mut bits: u64, corner: Pos) -> impl Iterator<Item = Pos> {
    std::iter::from_fn(move || {
        let index = (bits != 0).then(|| bits.trailing_zeros() as i16)?;
        bits &= bits - 1;
        Some(corner.shifted(index % 8, index / 8))
    })
}

/// Applies the one-number and two-number rules as numbers are revealed.
#[derive(Clone)]
pub struct Deducer {
    facts: Grid<Fact>,
    rings: Grid<Ring>,
    /// Numbers whose surroundings changed, to be looked at alone.
    singles: Vec<Pos>,
    /// Numbers that gave nothing alone, to be compared with their neighbours.
    pairs: Vec<Pos>,
    awaits_pairing: Mask,
    /// Cells found safe and not yet handed out.
    safe: Vec<Pos>,
    unknown: u32,
    mines: u32,
}

impl Deducer {
    pub fn new(size: Size) -> Deducer {
        let ring = |cell: Pos| {
            let row = u32::from(cell.x > 0) | 0b010 | u32::from(cell.x + 1 < size.w) << 2;
            let rows = u32::from(cell.y > 0) | 1 << 8 | u32::from(cell.y + 1 < size.h) << 16;
            Ring {
                unknown: (row * rows) & !bit(0, 0),
                ..Ring::default()
            }
        };
        Deducer {
            facts: Grid::filled(size, Fact::Unknown),
            rings: Grid::from_fn(size, ring),
            singles: Vec::new(),
            pairs: Vec::new(),
            awaits_pairing: Mask::empty(size),
            safe: Vec::new(),
            unknown: size.area() as u32,
            mines: 0,
        }
    }

    pub fn size(&self) -> Size {
        self.facts.size()
    }

    pub fn fact(&self, cell: Pos) -> Fact {
        self.facts[cell]
    }

    pub fn unknown_count(&self) -> u32 {
        self.unknown
    }

    pub fn mines_found(&self) -> u32 {
        self.mines
    }

    pub fn unknown_around(&self, cell: Pos) -> impl Iterator<Item = Pos> + use<> {
        cells_of(u64::from(self.rings[cell].unknown), cell.shifted(-1, -1))
    }

    /// The mines that the cell's number still lacks. `None` if it shows no number.
    pub fn missing(&self, cell: Pos) -> Option<i8> {
        self.rings[cell]
            .is_number
            .then_some(self.rings[cell].missing)
    }

    /// Whether the cell shows a number with unknown cells around it.
    pub fn is_frontier(&self, cell: Pos) -> bool {
        self.rings[cell].is_number && self.rings[cell].unknown != 0
    }

    pub fn reveal(&mut self, cell: Pos, number: u8) {
        self.settle(cell, Fact::Safe);
        self.rings[cell].is_number = true;
        self.rings[cell].missing += number as i8;
        self.revisit(cell);
    }

    pub fn learn(&mut self, cell: Pos, fact: Fact) {
        if self.settle(cell, fact) && fact == Fact::Safe {
            self.safe.push(cell);
        }
    }

    /// Follows the numbers after a mine was laid in (+1) or lifted from (-1) an unknown cell.
    pub fn shift_numbers(&mut self, cell: Pos, change: i8) {
        for near in self.size().around(cell) {
            if self.rings[near].is_number {
                self.rings[near].missing += change;
                self.revisit(near);
            }
        }
    }

    /// Reasons until another closed cell is safe. `None` when the rules have nothing more to give.
    pub fn next_safe(&mut self) -> Option<Pos> {
        while self.safe.is_empty() {
            match self.singles.pop() {
                Some(number) => self.examine(number),
                None => {
                    let number = self.pairs.pop()?;
                    self.awaits_pairing.set(number, false);
                    self.compare_with_neighbours(number);
                }
            }
        }
        self.safe.pop()
    }

    /// As [`Deducer::next_safe`], by the one-number rule alone.
    pub fn next_safe_by_one(&mut self) -> Option<Pos> {
        while self.safe.is_empty() {
            let number = self.singles.pop()?;
            self.examine(number);
        }
        self.safe.pop()
    }

    fn settle(&mut self, cell: Pos, fact: Fact) -> bool {
        if self.facts[cell] != Fact::Unknown {
            return false;
        }
        self.facts[cell] = fact;
        self.unknown -= 1;
        self.mines += u32::from(fact == Fact::Mine);
        for near in self.size().around(cell) {
            let ring = &mut self.rings[near];
            ring.unknown &= !bit(cell.x as i16 - near.x as i16, cell.y as i16 - near.y as i16);
            ring.missing -= i8::from(fact == Fact::Mine);
            self.revisit(near);
        }
        true
    }

    #[inline]
    fn revisit(&mut self, cell: Pos) {
        let ring = &mut self.rings[cell];
        if ring.is_number && ring.unknown != 0 && !ring.is_queued {
            ring.is_queued = true;
            self.singles.push(cell);
        }
    }

    fn examine(&mut self, number: Pos) {
        self.rings[number].is_queued = false;
        let Ring {
            unknown, missing, ..
        } = self.rings[number];
        if missing == 0 || missing == unknown.count_ones() as i8 {
            let fact = if missing == 0 { Fact::Safe } else { Fact::Mine };
            for cell in self.unknown_around(number) {
                self.learn(cell, fact);
            }
        } else if !self.awaits_pairing.has(number) {
            self.awaits_pairing.set(number, true);
            self.pairs.push(number);
        }
    }

    /// If one number lacks more mines than another by just as many as it has cells of its own, those are all mines,
    /// and the other's own cells are all safe.
    fn compare_with_neighbours(&mut self, number: Pos) {
        let corner = number.shifted(-3, -3);
        let placed =
            |ring: Ring, dx: i16, dy: i16| u64::from(ring.unknown) << ((dy + 2) * 8 + dx + 2);
        for (dx, dy) in (-2..=2).flat_map(|dy| (-2..=2).map(move |dx| (dx, dy))) {
            let this = self.rings[number];
            if this.unknown == 0 {
                return;
            }
            let Some(&other) = self
                .rings
                .get(number.shifted(dx, dy))
                .filter(|ring| ring.is_number)
            else {
                continue;
            };
            let (ours, theirs) = (placed(this, 0, 0), placed(other, dx, dy));
            if ours & theirs == 0 {
                continue;
            }
            let (only_ours, only_theirs, lead) =
                (ours & !theirs, theirs & !ours, this.missing - other.missing);
            for (mines, safe, lead) in [
                (only_ours, only_theirs, lead),
                (only_theirs, only_ours, -lead),
            ] {
                if mines.count_ones() as i8 == lead {
                    for cell in cells_of(mines, corner) {
                        self.learn(cell, Fact::Mine);
                    }
                    for cell in cells_of(safe, corner) {
                        self.learn(cell, Fact::Safe);
                    }
                }
            }
        }
    }
}
