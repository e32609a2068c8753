//! A set of numbers to chord, which keeps its cost up to date as numbers come and go.

use std::collections::VecDeque;

use arrayvec::ArrayVec;

use crate::games::mines::Pos;
use crate::games::mines::field::Minefield;
use crate::grid::{Grid, Mask};

/// A number that may be chorded. The nodes of the graph are the numbers and, after them, the openings.
struct Number {
    cell: Pos,
    /// The mines around it, and the numbers outside any opening that it would open, itself among them.
    mines: Vec<Pos>,
    lone: Vec<Pos>,
}

/// The chosen numbers, and the clicks that they take.
pub struct Chords {
    numbers: Vec<Number>,
    /// For each node, those that open it when they are used.
    links: Vec<Vec<usize>>,
    /// Every opening is always in use.
    is_used: Vec<bool>,
    /// For each mine or lone number, how many chords flag or open it.
    reached_by: Grid<u8>,
    clicks: i32,
    work: usize,
    /// For each node, the value of `work` when a search last came to it.
    seen_at: Vec<usize>,
}

impl Chords {
    /// With no chords, a board takes its 3BV.
    pub fn none(field: &Minefield) -> Chords {
        let size = field.mines().size();
        let is_zero = |cell: Pos| !field.mines().has(cell) && field.number(cell) == 0;
        let is_number = |cell: Pos| !field.mines().has(cell) && field.number(cell) > 0;
        let is_lone = |cell: Pos| is_number(cell) && !size.around(cell).any(is_zero);
        let number = |cell: Pos| Number {
            cell,
            mines: size
                .around(cell)
                .filter(|&near| field.mines().has(near))
                .collect(),
            lone: size
                .around(cell)
                .chain([cell])
                .filter(|&near| is_lone(near))
                .collect(),
        };
        let numbers: Vec<_> = size
            .cells()
            .filter(|&cell| is_number(cell))
            .map(number)
            .collect();

        let zeros = Mask::from_fn(size, is_zero);
        let groups = numbers
            .iter()
            .map(|number| vec![number.cell])
            .chain(zeros.pieces(|cell| size.around(cell)));
        let mut node_at = Grid::filled(size, None);
        let mut links = Vec::new();
        for cells in groups {
            for cell in cells {
                node_at[cell] = Some(links.len());
            }
            links.push(Vec::new());
        }
        for (node, number) in numbers.iter().enumerate() {
            for other in size.around(number.cell).filter_map(|near| node_at[near]) {
                if !links[node].contains(&other) {
                    links[node].push(other);
                    links[other].push(node);
                }
            }
        }
        Chords {
            is_used: (0..links.len()).map(|node| node >= numbers.len()).collect(),
            seen_at: vec![0; links.len()],
            reached_by: Grid::filled(size, 0),
            clicks: field.bv3() as i32,
            work: 0,
            numbers,
            links,
        }
    }

    pub fn number_count(&self) -> usize {
        self.numbers.len()
    }

    pub fn clicks(&self) -> i32 {
        self.clicks
    }

    /// The steps that have been spent on it.
    pub fn work(&self) -> usize {
        self.work
    }

    pub fn chosen(&self) -> Vec<bool> {
        self.is_used.clone()
    }

    /// The cells of a set that [`Chords::chosen`] gave.
    pub fn cells(&self, chosen: &[bool]) -> Mask {
        let numbers = self
            .numbers
            .iter()
            .zip(chosen)
            .filter(|(_, is_chosen)| **is_chosen);
        Mask::of(
            self.reached_by.size(),
            numbers.map(|(number, _)| number.cell),
        )
    }

    /// Adds or removes a chord, unless that costs more than `allowed` further clicks.
    pub fn try_switch(&mut self, node: usize, allowed: i32) {
        self.work += 1;
        let is_removal = self.is_used[node];
        let Number { mines, lone, .. } = &self.numbers[node];
        let only_its_own = |cells: &[Pos]| {
            cells
                .iter()
                .filter(|&&cell| self.reached_by[cell] == u8::from(is_removal))
                .count() as i32
        };
        // The chord itself, a click to begin its group, and its flags. Each group that it joins saves a click.
        let alone = 2 + only_its_own(mines) - only_its_own(lone);
        let change = |groups: i32| {
            if is_removal {
                groups - alone
            } else {
                alone - groups
            }
        };
        let neighbours = self.links[node]
            .iter()
            .filter(|&&other| self.is_used[other])
            .count() as i32;
        if change(neighbours.min(1)).min(change(neighbours)) > allowed {
            return;
        }

        self.is_used[node] = false;
        let change = change(self.groups_beside(node));
        if change > allowed {
            self.is_used[node] = is_removal;
            return;
        }
        self.is_used[node] = !is_removal;
        self.clicks += change;
        let Number { mines, lone, .. } = &self.numbers[node];
        for &cell in mines.iter().chain(lone) {
            self.reached_by[cell] =
                self.reached_by[cell].wrapping_add_signed(if is_removal { -1 } else { 1 });
        }
    }

    /// How many separate groups touch a number that is not in use. The search stops once it has met all its neighbours.
    fn groups_beside(&mut self, node: usize) -> i32 {
        let search = self.work;
        let mut unmet: ArrayVec<usize, 8> = self.links[node]
            .iter()
            .copied()
            .filter(|&other| self.is_used[other])
            .collect();
        let mut groups = 0;
        let mut queue = VecDeque::new();
        while let Some(first) = unmet.pop() {
            groups += 1;
            self.seen_at[first] = search;
            queue.extend((!unmet.is_empty()).then_some(first));
            while let Some(here) = queue.pop_front()
                && !unmet.is_empty()
            {
                self.work += 1 + self.links[here].len() / 8;
                for &next in &self.links[here] {
                    if self.is_used[next] && self.seen_at[next] != search {
                        self.seen_at[next] = search;
                        unmet.retain(|other| *other != next);
                        queue.push_back(next);
                    }
                }
            }
        }
        groups
    }
}
