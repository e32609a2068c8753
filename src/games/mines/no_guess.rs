//! Turns a random board into one that logic alone clears, by playing it and moving a few mines wherever it sticks.
//!
//! Moving mines among *unknown* cells spoils nothing deduced so far: a one-number deduction leaves no unknown
//! neighbour, and a two-number one leaves only shared cells, which change both numbers alike. When no such move is
//! left, a mine goes to or comes from the solved part, and the board is played again. Only a pass that moves nothing
//! ends the search, so the result never rests on this argument.

use super::Minefield;
use super::deducer::{Deducer, Fact};
use crate::grid::{Mask, Pos, Rng};

/// The work allowed, in cells looked at.
const WORK: usize = 80_000_000;
const MOST_PASSES: usize = 20_000;
/// How many stuck numbers are compared in search of a cheap repair.
const SAMPLE: usize = 3;
/// Random cells tried as the other end of a move, before the whole board is searched.
const RANDOM_TRIES: usize = 24;
/// A moved mine shuns cells that touch this many, so that dense boards grow no solid blocks.
const CROWDED: u8 = 6;

/// The reasoning that is to clear a board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reach {
    OneNumber,
    TwoNumbers,
    /// Two numbers, and opening all that is left once every mine is found.
    WithLastMines,
}

pub fn repair(mines: Mask, start: Pos, reach: Reach, rng: &mut Rng) -> Option<Mask> {
    let mut field = Minefield::new(mines);
    let mut work = 0;
    for _ in 0..MOST_PASSES {
        let known = Deducer::new(field.mines().size());
        let total = field.mines().count();
        let mut pass = Pass {
            field: &mut field,
            known,
            start,
            reach,
            total,
            frontier: Vec::new(),
            rng,
            work: &mut work,
        };
        if pass.play()? == 0 {
            return Some(field.mines().clone());
        }
    }
    None
}

/// One play through the board, with repairs wherever it sticks.
struct Pass<'a> {
    field: &'a mut Minefield,
    known: Deducer,
    start: Pos,
    reach: Reach,
    total: u32,
    /// Every number that touches an unknown cell, and some that no longer do.
    frontier: Vec<Pos>,
    rng: &'a mut Rng,
    work: &'a mut usize,
}

impl Pass<'_> {
    /// Returns how many repairs were made, or `None` once the work runs out.
    fn play(&mut self) -> Option<usize> {
        *self.work += 10 * self.known.size().area();
        self.known.learn(self.start, Fact::Safe);
        let mut repairs = 0;
        while *self.work < WORK {
            let next_safe = if self.reach == Reach::OneNumber {
                Deducer::next_safe_by_one
            } else {
                Deducer::next_safe
            };
            while let Some(cell) = next_safe(&mut self.known) {
                self.known.reveal(cell, self.field.number(cell));
                self.frontier.push(cell);
            }
            let mines_left = self.total - self.known.mines_found();
            if mines_left == 0 && self.reach == Reach::WithLastMines
                || mines_left == self.known.unknown_count()
            {
                return Some(repairs);
            }
            repairs += 1;
            if !self.repair_once() {
                return Some(repairs);
            }
        }
        None
    }

    /// Returns whether the pass can go on with what it knows.
    fn repair_once(&mut self) -> bool {
        let Some((number, fact)) = self.cheapest_repair() else {
            self.breach_wall();
            return false;
        };
        let cells: Vec<Pos> = self.known.unknown_around(number).collect();
        let wants_mine = fact == Fact::Mine;
        let mut knowledge_holds = true;
        for &cell in &cells {
            if self.field.mines().has(cell) != wants_mine {
                let Some(other) = self.counterpart(wants_mine, &cells) else {
                    return false;
                };
                knowledge_holds &= self.known.fact(other) == Fact::Unknown;
                self.toggle(cell);
                self.toggle(other);
            }
        }
        knowledge_holds
    }

    /// A stuck number, and what its unknown neighbours should all become.
    fn cheapest_repair(&mut self) -> Option<(Pos, Fact)> {
        let mut repairs = Vec::new();
        while repairs.len() < SAMPLE
            && let Some(number) = self.rng.draw(&mut self.frontier)
        {
            if self.known.is_frontier(number) {
                let mines = self.known.missing(number)? as usize;
                let gaps = self.known.unknown_around(number).count() - mines;
                // Clearing opens more and builds no walls, so filling must be clearly cheaper.
                repairs.push(if 2 * gaps < mines {
                    (gaps, number, Fact::Mine)
                } else {
                    (mines, number, Fact::Safe)
                });
            }
        }
        self.frontier
            .extend(repairs.iter().map(|&(_, number, _)| number));
        repairs
            .into_iter()
            .min_by_key(|&(moves, ..)| moves)
            .map(|(_, number, fact)| (number, fact))
    }

    /// The other end of a move: a cell that has a mine or has none, as asked, and is best far from any number.
    fn counterpart(&mut self, has_mine: bool, spared: &[Pos]) -> Option<Pos> {
        let (size, start) = (self.known.size(), self.start);
        let (field, known) = (&*self.field, &self.known);
        let fits = |cell: Pos| {
            field.mines().has(cell) == has_mine
                && cell != start
                && !cell.touches(start)
                && !spared.contains(&cell)
        };
        let is_unseen = |cell: Pos| {
            known.fact(cell) == Fact::Unknown
                && size.around(cell).all(|near| known.missing(near).is_none())
        };

        // Every try soon misses a shrinking unseen part, which keeps mines from piling up in it.
        *self.work += 4 * RANDOM_TRIES;
        let tries: [Pos; RANDOM_TRIES] =
            std::array::from_fn(|_| size.pos(self.rng.below(size.area())));
        let hits = || {
            tries
                .into_iter()
                .filter(|&cell| fits(cell) && (has_mine || field.number(cell) < CROWDED))
        };
        hits()
            .find(|&cell| is_unseen(cell))
            .or_else(|| hits().next())
            .or_else(|| {
                *self.work += size.area();
                self.rng
                    .pick(&size.cells().filter(|&cell| fits(cell)).collect::<Vec<_>>())
            })
    }

    /// No number touches the unknown cells, so known mines wall them in. Moves one of those away.
    fn breach_wall(&mut self) {
        let is_wall = |&cell: &Pos| {
            self.known.fact(cell) == Fact::Mine && self.known.unknown_around(cell).next().is_some()
        };
        let wall: Vec<Pos> = self.known.size().cells().filter(is_wall).collect();
        if let Some((mine, other)) = self.rng.pick(&wall).zip(self.counterpart(false, &[])) {
            self.toggle(mine);
            self.toggle(other);
        }
    }

    fn toggle(&mut self, cell: Pos) {
        self.field.toggle(cell);
        self.known
            .shift_numbers(cell, if self.field.mines().has(cell) { 1 } else { -1 });
    }
}
