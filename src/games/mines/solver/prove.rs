//! The simplest proof that a cell is safe, or a mine.

use super::claims::{Claim, Pair, Settled};
use super::count::count;
use super::odds::Analysis;
use super::pattern::Pattern;
use super::puzzle::{Clue, Puzzle};
use super::{Contradiction, Counting, Position};
use crate::games::mines::deducer::Fact;
use crate::grid::{Mask, Pos};
use crate::text::keywords;

/// A group is sought among this many numbers nearest the cell, doubling, up to the most.
const FEWEST_CLUES_TRIED: usize = 4;

const MOST_CLUES_TRIED: usize = 256;

keywords! {
    /// The kinds of reasoning, simplest first.
    Rule { OneNumber = "one", TwoNumbers = "two", Group = "group", MineCount = "count" }
}

/// Why one cell is certain.
#[derive(Clone, Debug, PartialEq)]
pub struct Proof {
    pub cell: Pos,
    pub is_mine: bool,
    pub rule: Rule,
    /// The numbers to look at. Of two, the first is the one that forces mines into the cells they share.
    pub numbers: Vec<Pos>,
    /// The proven mines beside those numbers, which the reasoning takes as given.
    pub given: Vec<Pos>,
    /// For the mine count, how many are left.
    pub mines: u32,
    /// Empty for any other rule.
    pub counting: Counting,
    pub pattern: Pattern,
    /// The one fact that settles the cell or, for a group, what follows from supposing the opposite.
    pub claims: Vec<Claim>,
}

/// Why a closed cell is certain, if it is.
pub fn prove(position: &Position, cell: Pos) -> Option<Proof> {
    prove_by(
        position,
        &Analysis::new(position, position.deduce()).ok()?,
        cell,
    )
}

/// As [`prove`], by the numbers alone.
pub fn prove_without_total(position: &Position, cell: Pos) -> Option<Proof> {
    let analysis = Analysis::without_total(position).ok()?;
    let mines = position
        .closed()
        .filter(|&cell| analysis.is_mine(cell))
        .count() as u32;
    prove_by(
        &Position {
            mines,
            ..position.clone()
        },
        &analysis,
        cell,
    )
}

fn prove_by(position: &Position, analysis: &Analysis, cell: Pos) -> Option<Proof> {
    if position.numbers.get(cell) != Some(&None) {
        return None;
    }
    if analysis.is_safe(cell) {
        return Prover::for_safe_cells(position, analysis, &[cell]);
    }
    let given = plain_mines(position);
    let given = if given.has(cell) {
        Mask::default()
    } else {
        given
    };
    if !analysis.is_mine(cell) {
        return None;
    }
    Prover::new(position, analysis, &given)
        .ok()?
        .simplest(&[cell])
}

/// The mines that single numbers show at a glance. Taking only these as known cannot make a proof circular.
pub(super) fn plain_mines(position: &Position) -> Mask {
    let nothing = Settled::new(position, Mask::default());
    let numbers = position.size().cells().filter_map(|at| nothing.number(at));
    Mask::of(
        position.size(),
        numbers
            .filter(|number| number.lacks == number.cells.len() as i32)
            .flat_map(|number| number.cells),
    )
}

/// Finds the simplest proof of a cell that is known to be certain.
pub(super) struct Prover<'a> {
    analysis: &'a Analysis,
    given: Settled<'a>,
    /// The position with the given mines taken out, and nothing else deduced.
    puzzle: Puzzle,
}

impl<'a> Prover<'a> {
    /// A proof among the plain mines is the easiest to follow. Failing that, all that one or two numbers show are known.
    pub(super) fn for_safe_cells(
        position: &'a Position,
        analysis: &'a Analysis,
        targets: &[Pos],
    ) -> Option<Proof> {
        let by_rules = Mask::from_fn(position.size(), |cell| {
            analysis.known.fact(cell) == Fact::Mine
        });
        let plain = Prover::new(position, analysis, &plain_mines(position)).ok()?;
        plain.by_one_or_two(targets).or_else(|| {
            Prover::new(position, analysis, &by_rules)
                .ok()?
                .simplest(targets)
        })
    }

    pub(super) fn new(
        position: &'a Position,
        analysis: &'a Analysis,
        marked: &Mask,
    ) -> Result<Self, Contradiction> {
        let given = Mask::of(
            position.size(),
            marked.iter().filter(|&cell| analysis.is_mine(cell)),
        );
        let mut known = position.read();
        for cell in given.iter() {
            known.learn(cell, Fact::Mine);
        }
        Ok(Prover {
            analysis,
            given: Settled::new(position, given),
            puzzle: Puzzle::new(&known, position.mines)?,
        })
    }

    pub(super) fn by_one_or_two(&self, targets: &[Pos]) -> Option<Proof> {
        let first = |rule: fn(&Self, Pos) -> Option<Proof>| {
            targets.iter().find_map(|&cell| rule(self, cell))
        };
        first(Self::one_number).or_else(|| first(Self::two_numbers))
    }

    /// `targets` are certain cells, the most wanted first.
    pub(super) fn simplest(&self, targets: &[Pos]) -> Option<Proof> {
        let target = *targets.first()?;
        self.by_one_or_two(targets).or_else(|| {
            // One count shows which targets need the mine total, and spares a search around each of them.
            let local = count(&Puzzle::local(self.puzzle.clues.clone())).ok();
            let is_local = |&&cell: &&Pos| {
                local
                    .as_ref()
                    .is_none_or(|tally| tally.chance(cell) % 1.0 == 0.0)
            };
            match targets.iter().find(is_local) {
                Some(&cell) => Some(self.group(cell)),
                None => Some(self.proof(target, Rule::MineCount, Vec::new())),
            }
        })
    }

    fn clues_near(&self, cell: Pos, reach: u16) -> impl Iterator<Item = &Clue> {
        // The clues are in reading order.
        let first = self
            .puzzle
            .clues
            .partition_point(|clue| clue.at.y + reach < cell.y);
        let rows = self.puzzle.clues[first..]
            .iter()
            .take_while(move |clue| clue.at.y <= cell.y + reach);
        rows.filter(move |clue| clue.at.x.abs_diff(cell.x) <= reach)
    }

    fn one_number(&self, cell: Pos) -> Option<Proof> {
        let clue = self
            .clues_near(cell, 1)
            .find(|clue| clue.mines == 0 || clue.mines as usize == clue.cells.len())?;
        Some(self.proof(cell, Rule::OneNumber, vec![clue.at]))
    }

    fn two_numbers(&self, cell: Pos) -> Option<Proof> {
        let is_mine = self.analysis.is_mine(cell);
        self.clues_near(cell, 1).find_map(|own| {
            self.clues_near(own.at, 2)
                .filter(|other| !other.cells.contains(&cell))
                .find_map(|other| {
                    let (higher, lower) = if is_mine { (own, other) } else { (other, own) };
                    let spare = higher
                        .cells
                        .iter()
                        .filter(|cell| !lower.cells.contains(cell))
                        .count() as u32;
                    (higher.mines == lower.mines + spare)
                        .then(|| self.proof(cell, Rule::TwoNumbers, vec![higher.at, lower.at]))
                })
        })
    }

    /// Takes the nearest numbers until they prove the cell, then drops each one that the proof can spare.
    fn group(&self, cell: Pos) -> Proof {
        let proves = |clues: &[Clue]| {
            count(&Puzzle::local(clues.to_vec())).is_ok_and(|tally| tally.chance(cell) % 1.0 == 0.0)
        };
        let mut clues = self.puzzle.clues.clone();
        clues.sort_by_key(|clue| clue.at.distance(cell));
        clues.truncate(MOST_CLUES_TRIED);

        let mut enough = FEWEST_CLUES_TRIED;
        while enough < clues.len() && !proves(&clues[..enough]) {
            enough *= 2;
        }
        clues.truncate(enough);
        if proves(&clues) {
            for index in (0..clues.len()).rev() {
                let spared = clues.remove(index);
                if !proves(&clues) {
                    clues.insert(index, spared);
                }
            }
        } else {
            clues.clone_from(&self.puzzle.clues);
        }
        self.proof(
            cell,
            Rule::Group,
            clues.iter().map(|clue| clue.at).collect(),
        )
    }

    fn proof(&self, cell: Pos, rule: Rule, numbers: Vec<Pos>) -> Proof {
        let is_mine = self.analysis.is_mine(cell);
        let mut standing = numbers.iter().filter_map(|&at| self.given.number(at));
        let (pattern, claims) = match (rule, standing.next(), standing.next()) {
            (Rule::OneNumber, Some(number), _) if is_mine => {
                (Pattern::Full, vec![Claim::Full(number)])
            }
            (Rule::OneNumber, Some(number), _) => {
                (Pattern::Finished, vec![Claim::Finished(number)])
            }
            (Rule::TwoNumbers, Some(higher), Some(lower)) => {
                let pair = Pair { higher, lower };
                (
                    Pattern::of_pair(&pair, &self.given),
                    vec![Claim::Overlap(pair)],
                )
            }
            (Rule::Group, ..) => (
                Pattern::Chain,
                self.given.clone().refute(cell, is_mine, &numbers),
            ),
            _ => (Pattern::MineCount, Vec::new()),
        };
        let size = self.given.mines.size();
        let beside = Mask::of(size, numbers.iter().flat_map(|&number| size.around(number)));
        let given = self
            .given
            .mines
            .iter()
            .filter(|&mine| beside.has(mine) || rule == Rule::MineCount)
            .collect();
        let mines = self.puzzle.mines.unwrap_or(0);
        let counting = match rule {
            Rule::MineCount => Counting::of(&self.given, cell, is_mine, mines),
            _ => Counting::default(),
        };
        Proof {
            cell,
            is_mine,
            rule,
            numbers,
            given,
            mines,
            counting,
            pattern,
            claims,
        }
    }
}
