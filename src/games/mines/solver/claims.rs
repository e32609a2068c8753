//! A proof as a list of facts about the board. Sentences and marks are both made from these, so they cannot disagree.

use super::Position;
use crate::grid::{Mask, Pos};

/// A proof of more numbers than this is too long to walk through.
const MOST_NUMBERS_WALKED: usize = 12;

/// An open number, as it stands once some cells are settled.
#[derive(Clone, Debug, PartialEq)]
pub struct Number {
    pub at: Pos,
    pub shows: u8,
    /// What it shows, less the settled mines around it.
    pub lacks: i32,
    /// Its neighbours that are closed and not settled.
    pub cells: Vec<Pos>,
}

/// Two numbers with cells in common, of which the first lacks at least as many mines.
#[derive(Clone, Debug, PartialEq)]
pub struct Pair {
    pub higher: Number,
    pub lower: Number,
}

/// One fact, and what follows from it.
#[derive(Clone, Debug, PartialEq)]
pub enum Claim {
    /// It lacks nothing, so its cells are safe.
    Finished(Number),
    /// It lacks as many mines as it has cells, so those are mines.
    Full(Number),
    /// The higher number's own cells must all be mines, and the other's own cells are then safe.
    Overlap(Pair),
    /// It has too many mines, or too few cells for them.
    Broken(Number),
    /// The higher number lacks more than its own cells and the other number allow.
    Clash(Pair),
    /// No way of filling their cells satisfies all of these.
    Unsatisfiable(Vec<Number>),
}

/// The cells that are taken as known.
#[derive(Clone)]
pub struct Settled<'a> {
    pub position: &'a Position,
    pub mines: Mask,
    pub safe: Mask,
}

impl Number {
    pub fn is_reduced(&self) -> bool {
        self.lacks != i32::from(self.shows)
    }
}

impl Pair {
    pub fn shared(&self) -> Vec<Pos> {
        self.higher
            .cells
            .iter()
            .copied()
            .filter(|cell| self.lower.cells.contains(cell))
            .collect()
    }

    pub fn needy_only(&self) -> Vec<Pos> {
        without(&self.higher.cells, &self.lower.cells)
    }

    pub fn content_only(&self) -> Vec<Pos> {
        without(&self.lower.cells, &self.higher.cells)
    }

    /// What the higher number would still lack, with its own cells full and the shared ones as full as they may be.
    fn shortfall(&self) -> i32 {
        self.higher.lacks - self.lower.lacks - self.needy_only().len() as i32
    }
}

fn without(cells: &[Pos], others: &[Pos]) -> Vec<Pos> {
    cells
        .iter()
        .copied()
        .filter(|cell| !others.contains(cell))
        .collect()
}

impl Claim {
    /// The cells that it shows to be mines, and those that it shows to be safe.
    pub fn settles(&self) -> (Vec<Pos>, Vec<Pos>) {
        match self {
            Claim::Finished(number) => (Vec::new(), number.cells.clone()),
            Claim::Full(number) => (number.cells.clone(), Vec::new()),
            Claim::Overlap(pair) => (pair.needy_only(), pair.content_only()),
            Claim::Broken(_) | Claim::Clash(_) | Claim::Unsatisfiable(_) => Default::default(),
        }
    }

    pub fn numbers(&self) -> Vec<&Number> {
        match self {
            Claim::Finished(number) | Claim::Full(number) | Claim::Broken(number) => vec![number],
            Claim::Overlap(pair) | Claim::Clash(pair) => vec![&pair.higher, &pair.lower],
            Claim::Unsatisfiable(numbers) => numbers.iter().collect(),
        }
    }

    fn settles_beside(&self, number: Pos) -> bool {
        let (mines, safe) = self.settles();
        mines.iter().chain(&safe).any(|cell| cell.touches(number))
    }
}

impl<'a> Settled<'a> {
    pub fn new(position: &'a Position, mines: Mask) -> Settled<'a> {
        Settled {
            position,
            mines,
            safe: Mask::empty(position.size()),
        }
    }

    /// `None` if the cell shows no number.
    pub fn number(&self, at: Pos) -> Option<Number> {
        let shows = (*self.position.numbers.get(at)?)?;
        let around = || self.position.size().around(at);
        let is_unsettled = |&cell: &Pos| {
            self.position.numbers[cell].is_none() && !self.mines.has(cell) && !self.safe.has(cell)
        };
        let lacks = i32::from(shows) - around().filter(|&cell| self.mines.has(cell)).count() as i32;
        Some(Number {
            at,
            shows,
            lacks,
            cells: around().filter(is_unsettled).collect(),
        })
    }

    /// Supposes the opposite of what `numbers` prove of `cell`, and follows that until it fails.
    pub fn refute(mut self, cell: Pos, is_mine: bool, numbers: &[Pos]) -> Vec<Claim> {
        if is_mine {
            &mut self.safe
        } else {
            &mut self.mines
        }
        .set(cell, true);
        let mut claims = Vec::new();
        loop {
            let mut standing: Vec<Number> =
                numbers.iter().filter_map(|&at| self.number(at)).collect();
            standing.retain(|number| number.lacks != 0 || !number.cells.is_empty());
            let simplest = (numbers.len() <= MOST_NUMBERS_WALKED)
                .then(|| simplest_claim(&standing))
                .flatten();
            let claim = simplest.unwrap_or(Claim::Unsatisfiable(standing));
            let (mines, safe) = claim.settles();
            claims.push(claim);
            if mines.is_empty() && safe.is_empty() {
                return needed(claims);
            }
            for (set, cells) in [(&mut self.mines, mines), (&mut self.safe, safe)] {
                for cell in cells {
                    set.set(cell, true);
                }
            }
        }
    }
}

fn simplest_claim(numbers: &[Number]) -> Option<Claim> {
    let one = |holds: fn(&Number) -> bool| numbers.iter().find(|number| holds(number)).cloned();
    let two = |holds: fn(&Pair) -> bool| {
        let pairs = numbers.iter().flat_map(|higher| {
            numbers.iter().map(|lower| Pair {
                higher: higher.clone(),
                lower: lower.clone(),
            })
        });
        pairs.filter(|pair| !pair.shared().is_empty()).find(holds)
    };
    let settles_some = |pair: &Pair| pair.shortfall() == 0 && pair.higher.cells != pair.lower.cells;
    (one(|number| number.lacks < 0 || number.lacks > number.cells.len() as i32).map(Claim::Broken))
        .or_else(|| one(|number| number.lacks == 0).map(Claim::Finished))
        .or_else(|| one(|number| number.lacks == number.cells.len() as i32).map(Claim::Full))
        .or_else(|| two(|pair| pair.shortfall() > 0).map(Claim::Clash))
        .or_else(|| two(settles_some).map(Claim::Overlap))
}

/// Leaves out each claim that the last does not rest on.
fn needed(claims: Vec<Claim>) -> Vec<Claim> {
    let mut kept: Vec<Claim> = Vec::new();
    for claim in claims.into_iter().rev() {
        let is_used = kept
            .iter()
            .flat_map(Claim::numbers)
            .any(|number| claim.settles_beside(number.at));
        if is_used || kept.is_empty() {
            kept.insert(0, claim);
        }
    }
    kept
}
