//! Where the mines are, and the numbers that follow.

use crate::grid::{Grid, Mask, Pos};

/// The mines, and the number of each cell.
#[derive(Clone, Debug, PartialEq)]
pub struct Minefield {
    mines: Mask,
    numbers: Grid<u8>,
}

impl Minefield {
    pub fn new(mines: Mask) -> Minefield {
        let size = mines.size();
        let mut field = Minefield {
            mines: Mask::empty(size),
            numbers: Grid::filled(size, 0),
        };
        for mine in mines.iter() {
            field.toggle(mine);
        }
        field
    }

    pub fn mines(&self) -> &Mask {
        &self.mines
    }

    /// How many mines touch the cell.
    pub fn number(&self, cell: Pos) -> u8 {
        self.numbers[cell]
    }

    /// Lays a mine in an empty cell, or lifts the one that is there.
    pub fn toggle(&mut self, cell: Pos) {
        let lays = !self.mines.has(cell);
        self.mines.set(cell, lays);
        for near in self.mines.size().around(cell) {
            self.numbers[near] = self.numbers[near].wrapping_add_signed(if lays { 1 } else { -1 });
        }
    }

    /// Opens a safe cell and, from each zero, everything around it. It passes `spared` by, and lists the newly open
    /// cells in `opened`.
    pub fn flood(&self, cell: Pos, spared: &Mask, open: &mut Mask, opened: &mut Vec<Pos>) {
        let mut pending = vec![cell];
        while let Some(cell) = pending.pop() {
            if !open.has(cell) && !spared.has(cell) {
                open.set(cell, true);
                opened.push(cell);
                if self.numbers[cell] == 0 {
                    pending.extend(open.size().around(cell).filter(|&near| !open.has(near)));
                }
            }
        }
    }

    /// The 3BV: the fewest clicks that clear the board without chording.
    pub fn bv3(&self) -> u32 {
        self.bv3_of(|_| true)
    }

    /// The part of the 3BV that falls on the cells that are `counted`.
    pub fn bv3_of(&self, counted: impl Fn(Pos) -> bool) -> u32 {
        self.clicks_to_open(&|cell| !self.mines.has(cell), &counted)
    }

    /// The fewest clicks that open the `wanted` cells, of those that fall on `counted` ones.
    pub fn clicks_to_open(
        &self,
        wanted: &dyn Fn(Pos) -> bool,
        counted: &dyn Fn(Pos) -> bool,
    ) -> u32 {
        let size = self.mines.size();
        let (mut open, mut opened) = (Mask::empty(size), Vec::new());
        let mut clicks = 0;
        for zeros_only in [true, false] {
            for cell in size.cells() {
                if wanted(cell) && !open.has(cell) && (!zeros_only || self.numbers[cell] == 0) {
                    self.flood(cell, &Mask::default(), &mut open, &mut opened);
                    clicks += u32::from(counted(cell));
                }
            }
        }
        clicks
    }
}
