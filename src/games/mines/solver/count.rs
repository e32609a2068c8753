//! Counts the layouts that fit a puzzle, and those among them with a mine in each cell.
//!
//! The groups are decided one after another. Partial layouts that have put the same number of mines into every
//! half-counted clue have the same future, so they merge into one *state*, which keeps a count for each number of mines
//! used. A forward pass counts the ways to reach each state, and a backward pass the ways to finish from it.

use super::groups::{Group, MOST_CLUES, groups};
use super::puzzle::{Cells, Clue, Puzzle};
use super::weight::Weight;
use crate::grid::Pos;

/// The work budget, which bounds both time and memory. Links to Hard boards depend on it.
const MOST_COUNTS: usize = 900_000;
const MOST_EDGES: usize = 400_000;

/// Why a puzzle was not counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    Contradiction,
    TooLarge,
}

/// The count of layouts, and the chances that follow.
#[derive(Clone, Debug)]
pub struct Tally {
    pub layouts: Weight,
    /// The cells in clues, with each one's chance of being a mine.
    pub groups: Vec<(Cells, f64)>,
    /// How many unknown cells are in no clue.
    pub remote: u32,
    pub remote_chance: f64,
}

impl Tally {
    pub fn cells(&self) -> impl Iterator<Item = (Pos, f64)> {
        self.groups
            .iter()
            .flat_map(|(cells, chance)| cells.iter().map(|&cell| (cell, *chance)))
    }

    pub fn chance(&self, cell: Pos) -> f64 {
        self.groups
            .iter()
            .find(|(cells, _)| cells.contains(&cell))
            .map_or(self.remote_chance, |&(_, chance)| chance)
    }
}

pub fn count(puzzle: &Puzzle) -> Result<Tally, Failure> {
    if puzzle
        .clues
        .iter()
        .any(|clue| clue.mines as usize > clue.cells.len())
    {
        return Err(Failure::Contradiction);
    }
    let groups = groups(&puzzle.clues);
    let remote = puzzle.unknown
        - groups
            .iter()
            .map(|group| group.cells.len() as u32)
            .sum::<u32>();

    let mut lattice = Lattice::new(puzzle.mines.is_some());
    let mut key_layout = KeyLayout::new(&puzzle.clues);
    for group in &groups {
        lattice.extend(&key_layout.enter(group)?)?;
    }

    let end = *lattice
        .states
        .last()
        .expect("the lattice has its first state");
    let mut finishes = vec![Weight::ZERO; lattice.reaches.len()];
    let remote_chance = match puzzle.mines {
        Some(total) => finish_remotely(end, total, remote, &lattice.reaches, &mut finishes),
        None => {
            finishes[end.offset] = Weight::ONE;
            0.5
        }
    };
    let chances = lattice.chances(&groups, &mut finishes);
    if finishes[0].is_zero() {
        return Err(Failure::Contradiction);
    }
    let groups = groups
        .into_iter()
        .zip(chances)
        .map(|(group, chance)| (group.cells, chance))
        .collect();
    Ok(Tally {
        layouts: finishes[0],
        groups,
        remote,
        remote_chance,
    })
}

/// Counts the ways to put the leftover mines in the remote cells, and returns such a cell's chance of a mine.
fn finish_remotely(
    end: State,
    total: u32,
    remote: u32,
    reaches: &[Weight],
    finishes: &mut [Weight],
) -> f64 {
    let (mut mined, mut clear, mut ways) = (Weight::ZERO, Weight::ZERO, Weight::ZERO);
    for index in 0..end.length {
        let Some(left) = total
            .checked_sub((end.fewest + index) as u32)
            .filter(|&left| left <= remote)
        else {
            continue;
        };
        ways = if ways.is_zero() {
            Weight::binomial(remote, left)
        } else {
            ways * (f64::from(left + 1) / f64::from(remote - left))
        };
        finishes[end.offset + index] = ways;
        mined += reaches[end.offset + index] * ways * f64::from(left);
        clear += reaches[end.offset + index] * ways * f64::from(remote - left);
    }
    mined.chance_against(clear)
}

/// Gives each half-counted clue four bits of a state's key, to hold the mines it has been given.
struct KeyLayout<'a> {
    clues: &'a [Clue],
    shifts: Vec<u32>,
    undecided: Vec<u32>,
    free_slots: u32,
}

/// What deciding one group does to a key.
#[derive(Default)]
struct Decision {
    size: u32,
    /// For each of its clues: the shift of its bits, the mines it needs, and its cells in later groups.
    clues: arrayvec::ArrayVec<(u32, u32, u32), MOST_CLUES>,
    per_mine: u128,
    /// The bits of the clues that it finishes.
    finished: u128,
}

impl<'a> KeyLayout<'a> {
    fn new(clues: &'a [Clue]) -> Self {
        let undecided = clues.iter().map(|clue| clue.cells.len() as u32).collect();
        KeyLayout {
            clues,
            shifts: vec![0; clues.len()],
            undecided,
            free_slots: u32::MAX,
        }
    }

    fn enter(&mut self, group: &Group) -> Result<Decision, Failure> {
        let mut decision = Decision {
            size: group.cells.len() as u32,
            ..Decision::default()
        };
        let mut freed = 0;
        for index in group.clues.iter().map(|&index| index as usize) {
            if self.undecided[index] as usize == self.clues[index].cells.len() {
                if self.free_slots == 0 {
                    return Err(Failure::TooLarge);
                }
                self.shifts[index] = 4 * self.free_slots.trailing_zeros();
                self.free_slots &= self.free_slots - 1;
            }
            let shift = self.shifts[index];
            self.undecided[index] -= decision.size;
            decision
                .clues
                .push((shift, self.clues[index].mines, self.undecided[index]));
            decision.per_mine |= 1 << shift;
            if self.undecided[index] == 0 {
                decision.finished |= 0xF << shift;
                freed |= 1 << (shift / 4);
            }
        }
        self.free_slots |= freed;
        Ok(decision)
    }
}

impl Decision {
    /// How many mines the group may hold, coming from `key`.
    fn choices(&self, key: u128) -> std::ops::RangeInclusive<u32> {
        let (mut least, mut most) = (0, self.size);
        for &(shift, needed, later) in &self.clues {
            let missing = needed - ((key >> shift) as u32 & 0xF);
            least = least.max(missing.saturating_sub(later));
            most = most.min(missing);
        }
        least..=most
    }
}

/// Its counts lie at `offset..offset + length`, the first for `fewest` mines used.
#[derive(Clone, Copy)]
struct State {
    fewest: usize,
    length: usize,
    offset: usize,
}

/// Putting `mines` mines in a group leads from the `length` counts at `from` to those at `to`.
struct Edge {
    from: u32,
    to: u32,
    length: u32,
    mines: u32,
}

/// The states after each group, and the edges between them.
struct Lattice {
    /// Without a total to meet, one count for each state is enough.
    tracks_mines: bool,
    /// The states after the latest group, and their keys.
    states: Vec<State>,
    keys: Vec<u128>,
    reaches: Vec<Weight>,
    edges: Vec<Edge>,
    /// Where each group's edges begin.
    layers: Vec<usize>,
}

impl Lattice {
    fn new(tracks_mines: bool) -> Lattice {
        let (states, keys) = (
            vec![State {
                fewest: 0,
                length: 1,
                offset: 0,
            }],
            vec![0],
        );
        Lattice {
            tracks_mines,
            states,
            keys,
            reaches: vec![Weight::ONE],
            edges: Vec::new(),
            layers: Vec::new(),
        }
    }

    fn extend(&mut self, decision: &Decision) -> Result<(), Failure> {
        let mut moves = Vec::with_capacity(2 * self.states.len());
        for (key, state) in self.keys.drain(..).zip(self.states.drain(..)) {
            for mines in decision.choices(key) {
                let fewest = state.fewest + if self.tracks_mines { mines as usize } else { 0 };
                let next = (key + u128::from(mines) * decision.per_mine) & !decision.finished;
                moves.push((next, State { fewest, ..state }, mines));
            }
        }
        // A stable sort fixes the order of the sums below, and with it their rounding.
        moves.sort_by_key(|&(key, ..)| key);

        self.layers.push(self.edges.len());
        for moves in moves.chunk_by(|a, b| a.0 == b.0) {
            let fewest = moves
                .iter()
                .map(|(_, from, _)| from.fewest)
                .min()
                .unwrap_or(0);
            let length = moves
                .iter()
                .map(|(_, from, _)| from.fewest + from.length)
                .max()
                .unwrap_or(0)
                - fewest;
            let offset = self.reaches.len();
            if offset + length > MOST_COUNTS || self.edges.len() > MOST_EDGES {
                return Err(Failure::TooLarge);
            }
            self.reaches.resize(offset + length, Weight::ZERO);
            for &(_, from, mines) in moves {
                let (to, ways) = (offset + from.fewest - fewest, choose(decision.size, mines));
                for index in 0..from.length {
                    let reach = self.reaches[from.offset + index] * ways;
                    self.reaches[to + index] += reach;
                }
                self.edges.push(Edge {
                    from: from.offset as u32,
                    to: to as u32,
                    length: from.length as u32,
                    mines,
                });
            }
            self.keys.push(moves[0].0);
            self.states.push(State {
                fewest,
                length,
                offset,
            });
        }
        if self.states.is_empty() {
            Err(Failure::Contradiction)
        } else {
            Ok(())
        }
    }

    /// The backward pass. Fills in `finishes`, and returns the chance of a mine in a cell of each group.
    fn chances(&self, groups: &[Group], finishes: &mut [Weight]) -> Vec<f64> {
        let mut chances = vec![0.0; groups.len()];
        let mut end = self.edges.len();
        for (layer, &begin) in self.layers.iter().enumerate().rev() {
            let size = groups[layer].cells.len() as u32;
            let (mut mined, mut clear) = (Weight::ZERO, Weight::ZERO);
            for edge in &self.edges[begin..end] {
                let (ways, mut through) = (choose(size, edge.mines), Weight::ZERO);
                for (from, to) in (edge.from as usize..)
                    .zip(edge.to as usize..)
                    .take(edge.length as usize)
                {
                    let finish = finishes[to] * ways;
                    finishes[from] += finish;
                    through += self.reaches[from] * finish;
                }
                mined += through * f64::from(edge.mines);
                clear += through * f64::from(size - edge.mines);
            }
            chances[layer] = mined.chance_against(clear);
            end = begin;
        }
        chances
    }
}

fn choose(n: u32, k: u32) -> f64 {
    const FACTORIALS: [f64; 9] = [1.0, 1.0, 2.0, 6.0, 24.0, 120.0, 720.0, 5040.0, 40320.0];
    FACTORIALS[n as usize] / (FACTORIALS[k as usize] * FACTORIALS[(n - k) as usize])
}
