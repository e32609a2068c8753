//! Logic grades, checked by a second solver that is as plain as can be.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::sample::select;

use crate::engine::session::Input;
use crate::games::mines::needs::Needs;
use crate::games::mines::{Layout, Logic, Minefield, Preset, Spec, lay};
use crate::grid::{Mask, Pos, Seed};
use crate::testing::{answer_all, seeded, session_of};
use crate::text::Lang;

type Cells = BTreeSet<Pos>;

/// Plays with sets of cells. It looks at a number only once that is open.
struct PlainSolver<'a> {
    mines: &'a Mask,
    unknown: Cells,
}

impl PlainSolver<'_> {
    /// The unknown cells around each open number, and how many of them are mines.
    fn clues(&self) -> Vec<(Cells, usize)> {
        let size = self.mines.size();
        let open = size
            .cells()
            .filter(|cell| !self.unknown.contains(cell) && !self.mines.has(*cell));
        let rings = open.map(|at| {
            size.around(at)
                .filter(|near| self.unknown.contains(near))
                .collect::<Cells>()
        });
        rings
            .filter(|cells| !cells.is_empty())
            .map(|cells| (cells.clone(), self.count(&cells)))
            .collect()
    }

    fn count(&self, cells: &Cells) -> usize {
        cells.iter().filter(|&&cell| self.mines.has(cell)).count()
    }

    fn by_one(&self) -> Cells {
        self.clues()
            .into_iter()
            .filter(|(cells, mines)| *mines == 0 || *mines == cells.len())
            .flat_map(|(cells, _)| cells)
            .collect()
    }

    fn by_two(&self) -> Cells {
        let clues = self.clues();
        let pairs = clues
            .iter()
            .flat_map(|first| clues.iter().map(move |second| (first, second)));
        let tight = pairs
            .filter(|((a, in_a), (b, in_b))| !a.is_disjoint(b) && *in_a == in_b + (a - b).len());
        tight.flat_map(|((a, _), (b, _))| a ^ b).collect()
    }

    /// The cells for which no layout has the opposite of the truth.
    fn by_search(&self) -> Cells {
        let clues = self.clues();
        let edge: Cells = clues
            .iter()
            .flat_map(|(cells, _)| cells.iter().copied())
            .collect();
        let remote = &self.unknown - &edge;
        let mut search = Search {
            clues: &clues,
            order: Vec::new(),
            total: self.count(&self.unknown),
            remote: remote.len(),
            seen: BTreeSet::new(),
        };
        while let Some(&next) = edge
            .iter()
            .filter(|cell| !search.order.contains(cell))
            .min_by_key(|cell| search.order.last().map(|last| last.distance(**cell)))
        {
            search.order.push(next);
        }
        search.go(&mut Vec::new());
        let can_differ = |cell: &Pos| {
            search
                .seen
                .contains(&(edge.contains(cell).then_some(*cell), !self.mines.has(*cell)))
        };
        self.unknown
            .iter()
            .copied()
            .filter(|cell| !can_differ(cell))
            .collect()
    }
}

/// Tries every filling of the cells in `order`, and notes what each cell can be. `None` stands for any remote cell.
struct Search<'a> {
    clues: &'a [(Cells, usize)],
    order: Vec<Pos>,
    total: usize,
    remote: usize,
    seen: BTreeSet<(Option<Pos>, bool)>,
}

impl Search<'_> {
    fn go(&mut self, filled: &mut Vec<bool>) {
        let fits = |(cells, mines): &(Cells, usize)| {
            let count = |wanted| {
                self.order
                    .iter()
                    .zip(filled.iter())
                    .filter(|(cell, is_mine)| **is_mine == wanted && cells.contains(cell))
                    .count()
            };
            count(true) <= *mines && count(false) <= cells.len() - mines
        };
        let last = filled.len().checked_sub(1).map(|index| self.order[index]);
        let laid = filled.iter().filter(|is_mine| **is_mine).count();
        if laid > self.total
            || !self
                .clues
                .iter()
                .filter(|(cells, _)| last.is_some_and(|last| cells.contains(&last)))
                .all(fits)
        {
            return;
        }
        if filled.len() < self.order.len() {
            for is_mine in [false, true] {
                filled.push(is_mine);
                self.go(filled);
                filled.pop();
            }
        } else if self.total - laid <= self.remote {
            self.seen.extend(
                self.order
                    .iter()
                    .map(|&cell| Some(cell))
                    .zip(filled.iter().copied()),
            );
            self.seen
                .extend((self.total > laid).then_some((None, true)));
            self.seen
                .extend((self.total - laid < self.remote).then_some((None, false)));
        }
    }
}

fn plain_needs(mines: &Mask, start: Pos) -> Option<Needs> {
    let mut solver = PlainSolver {
        mines,
        unknown: mines.size().cells().filter(|&cell| cell != start).collect(),
    };
    let mut needs = Needs::default();
    let mut has_compared = false;
    while solver.count(&solver.unknown) < solver.unknown.len() {
        let mut found = solver.by_one();
        if found.is_empty() {
            found = solver.by_two();
            has_compared = !found.is_empty();
        }
        if found.is_empty() {
            found = solver.by_search();
            needs.deep_steps += 1;
            (solver.count(&found) < found.len()).then_some(())?;
        }
        // Comparing two numbers counts once it has led to a safe cell.
        needs.two_numbers |= has_compared && solver.count(&found) < found.len();
        solver.unknown = &solver.unknown - &found;
    }
    Some(needs)
}

proptest! {
    #![proptest_config(seeded(90))]

    #[test]
    fn a_graded_board_needs_what_its_grade_says(
        preset in select(&[Preset::Beginner, Preset::Beginner, Preset::Intermediate][..]),
        logic in select(&[Logic::Simple, Logic::Patterns, Logic::Hard][..]),
        seed: u64,
    ) {
        let spec = Spec { logic, seed: Seed(seed), ..Spec::preset(preset, Layout::NoGuess) };
        let start = spec.size.pos(seed as usize % spec.size.area());
        let mines = lay(&spec, start).unwrap();
        let needs = plain_needs(&mines, start).unwrap();
        let least_deep_steps = if preset == Preset::Beginner { 2 } else { 4 };
        prop_assert_eq!(mines.count(), spec.mines);
        match logic {
            Logic::Hard => prop_assert!(needs.deep_steps >= least_deep_steps),
            _ => prop_assert_eq!(needs, Needs { two_numbers: logic == Logic::Patterns, deep_steps: 0 }),
        }
        prop_assert_eq!(Needs::of(&Minefield::new(mines), start), Some(needs));
    }

    #[test]
    fn both_solvers_agree_on_boards_that_may_need_a_guess(seed: u64) {
        let spec = Spec { mines: 14, seed: Seed(seed), ..Spec::preset(Preset::Beginner, Layout::Opening) };
        let mines = lay(&spec, spec.size.centre()).unwrap();
        prop_assert_eq!(plain_needs(&mines, spec.size.centre()), Needs::of(&Minefield::new(mines), spec.size.centre()));
    }
}

#[test]
fn expert_boards_meet_every_grade() {
    for (seed, logic) in (0..12).zip(
        [Logic::Simple, Logic::Patterns, Logic::Hard]
            .into_iter()
            .cycle(),
    ) {
        let spec = Spec {
            logic,
            seed: Seed(seed),
            ..Spec::preset(Preset::Expert, Layout::NoGuess)
        };
        let start = Pos::new(seed as u16, 5);
        assert!(
            Needs::of(&Minefield::new(lay(&spec, start).unwrap()), start)
                .unwrap()
                .meets(&spec),
            "{spec:?}"
        );
    }
}

#[test]
fn a_board_that_lacks_its_logic_says_so_after_other_work_is_cancelled() {
    let says_so = |seed| {
        let mut session = session_of(&format!(
            "mines?w=3&h=30&mines=1&logic=hard&seed={seed}&start=0,0"
        ));
        session.handle(Input::Cancel);
        answer_all(&mut session);
        session.status(Lang::English).contains("logic")
    };
    assert!((0..10).any(says_so));
}
