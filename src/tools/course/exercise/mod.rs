//! One small position to be worked out: the cells that it asks for, and its hints.

mod moves;

use super::text;
use crate::games::mines::solver::{self, Advice, Claim, Pattern, Proof};
use crate::games::mines::{Cell, Diagram, Explanation, Marks, Minefield, OddsMap, Remark, reasons};
use crate::grid::{Grid, Mask, Pos, Size};
use crate::text::chips::Chip;
use crate::text::{Sentence, format};

/// What the player is to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Flag,
    Open,
    /// Open the safe cells by tapping finished numbers.
    Chord,
    /// Flag the certain mines and open the safe cells.
    Settle,
    /// Flag or open any one certain cell.
    OneStep,
    /// Open any one safe cell.
    OneSafe,
    /// Tap a cell with the least risk.
    Guess,
}

impl Goal {
    /// Whether cells are flagged by hand, and the Dig and Flag switch shows.
    pub fn uses_flags(self) -> bool {
        matches!(
            self,
            Goal::Flag | Goal::Settle | Goal::OneStep | Goal::OneSafe
        )
    }
}

/// A position, and how far the player has come with it.
pub struct Exercise {
    pub diagram: Diagram,
    pub goal: Goal,
    /// Whether the mine total is shown, and so may be reasoned from.
    pub uses_total: bool,
    /// The answer to the last move, or a hint.
    pub remark: Option<Explanation>,
    /// A move was wrong, or a hint was taken.
    pub has_slipped: bool,
    field: Minefield,
    patterns: Vec<Pattern>,
    /// The cells that are left to deal with.
    wanted: Vec<Pos>,
}

impl Exercise {
    pub fn new(
        mines: Mask,
        open: &Mask,
        flags: Mask,
        goal: Goal,
        patterns: &[Pattern],
    ) -> Exercise {
        let mut diagram = Diagram {
            flags,
            ..Diagram::closed(mines.size(), mines.count())
        };
        let field = Minefield::new(mines);
        for cell in open.iter() {
            diagram.set(cell, Cell::Number(field.number(cell)));
        }
        let uses_total = matches!(goal, Goal::OneStep | Goal::OneSafe | Goal::Guess)
            || patterns.contains(&Pattern::MineCount);
        let mut exercise = Exercise {
            diagram,
            goal,
            uses_total,
            remark: None,
            has_slipped: false,
            field,
            patterns: patterns.to_vec(),
            wanted: Vec::new(),
        };
        exercise.wanted = exercise.cells_wanted();
        if goal == Goal::OneStep {
            exercise.wanted = exercise.cells_of_pattern();
        }
        exercise
    }

    /// Reads a position as the lessons write it.
    pub fn parse(rows: &str, goal: Goal, patterns: &[Pattern]) -> Exercise {
        let rows: Vec<&[u8]> = rows.split('/').map(str::as_bytes).collect();
        let size = Size::new(rows[0].len() as u16, rows.len() as u16);
        let cells = |symbols: &[u8]| {
            Mask::from_fn(size, |cell| {
                symbols.contains(&rows[usize::from(cell.y)][usize::from(cell.x)])
            })
        };
        Exercise::new(cells(b"*F"), &cells(b"o"), cells(b"F"), goal, patterns)
    }

    pub fn wanted(&self) -> &[Pos] {
        &self.wanted
    }

    pub fn is_done(&self) -> bool {
        self.wanted.is_empty()
    }

    #[cfg(test)]
    pub fn is_mine(&self, cell: Pos) -> bool {
        self.field.mines().has(cell)
    }

    pub fn odds(&self) -> Option<OddsMap> {
        OddsMap::of(&self.diagram.position).ok()
    }

    fn risks(&self) -> Grid<Option<u16>> {
        let size = self.diagram.size();
        let odds = self.odds();
        Grid::from_fn(size, |cell| match self.diagram.cell(cell) {
            Cell::Closed => odds.as_ref()?.chance(size, cell),
            _ => None,
        })
    }

    /// For each cell that what is shown settles, whether it is a mine.
    fn certain(&self) -> Grid<Option<bool>> {
        if !self.uses_total {
            return solver::certain_by_numbers(&self.diagram.position);
        }
        let risks = self.risks();
        Grid::from_fn(risks.size(), |cell| {
            risks[cell]
                .filter(|risk| risk.is_multiple_of(1000))
                .map(|risk| risk > 0)
        })
    }

    fn cells_wanted(&self) -> Vec<Pos> {
        let (certain, risks) = (self.certain(), self.risks());
        let least = risks.rows().flatten().flatten().min();
        let is_wanted = |&cell: &Pos| match self.goal {
            Goal::Flag => certain[cell] == Some(true),
            Goal::Open | Goal::OneSafe | Goal::Chord => certain[cell] == Some(false),
            Goal::Settle | Goal::OneStep => certain[cell].is_some(),
            Goal::Guess => risks[cell].as_ref() == least,
        };
        self.diagram
            .position
            .closed()
            .filter(|&cell| !self.diagram.flags.has(cell))
            .filter(is_wanted)
            .collect()
    }

    /// The wanted cells that this exercise's pattern settles, wherever it is on the board.
    fn cells_of_pattern(&self) -> Vec<Pos> {
        let position = &self.diagram.position;
        let mut cells: Vec<Pos> = self
            .patterns
            .iter()
            .flat_map(|pattern| pattern.settled_cells(position, &self.diagram.flags))
            .collect();
        let proofs = self
            .wanted
            .iter()
            .filter_map(|&cell| solver::prove(position, cell))
            .chain(self.next_proof());
        for proof in proofs.filter(|proof| self.patterns.contains(&proof.pattern)) {
            cells.push(proof.cell);
            if let Some(claim) = proof.claims.first()
                && proof.pattern != Pattern::Chain
            {
                let (mines, safe) = claim.settles();
                cells.extend(mines.into_iter().chain(safe));
            }
        }
        self.wanted
            .iter()
            .copied()
            .filter(|cell| cells.contains(cell))
            .collect()
    }

    /// The reason for a wanted cell: by the pattern that is being taught if possible, and otherwise the simplest.
    pub fn next_proof(&self) -> Option<Proof> {
        let position = &self.diagram.position;
        let advised = solver::advise(position, &self.diagram.flags, position.size().centre());
        let advised = if let Ok(Advice::Certain(proof)) = advised {
            Some(proof)
        } else {
            None
        };
        let proofs = advised.into_iter().chain(
            self.wanted
                .iter()
                .filter_map(|&cell| solver::prove(position, cell)),
        );
        let is_fair = |proof: &Proof| {
            self.wanted.contains(&proof.cell)
                && (self.uses_total || proof.pattern != Pattern::MineCount)
        };
        proofs
            .filter(is_fair)
            .min_by_key(|proof| (!self.patterns.contains(&proof.pattern), proof.numbers.len()))
    }

    /// What to do next, and why.
    pub fn hint(&self) -> Option<Explanation> {
        if self.goal == Goal::Guess {
            let safest = *self.wanted.first()?;
            let is_other = |cell: &Pos| self.can_be_seen(*cell) != self.can_be_seen(safest);
            let sums = self
                .diagram
                .position
                .closed()
                .find(is_other)
                .into_iter()
                .chain([safest])
                .map(|cell| self.sum(cell));
            return Some(Explanation::new(None, sums.collect()));
        }
        let proof = self.next_proof()?;
        let mut explanation = reasons::explain(&proof, &self.diagram.flags);
        if let (Goal::Chord, [Claim::Finished(number)]) = (self.goal, &proof.claims[..]) {
            let sentence = Sentence::new(&|lang| {
                lang.fill(
                    text::TAP_NUMBER,
                    &[&Chip::First.at(lang, number.shows, number.at)],
                )
            });
            explanation.steps[1] = Remark {
                sentence,
                marks: explanation.steps[0].marks.clone(),
            };
        }
        Some(explanation)
    }

    /// A cell's risk as a division: the mines that it shares with the cells like it, over those cells.
    fn sum(&self, cell: Pos) -> Remark {
        let (size, risks) = (self.diagram.size(), self.risks());
        let numbers = |at: Pos| {
            size.around(at)
                .filter(|&near| self.diagram.position.numbers[near].is_some())
                .collect::<Vec<_>>()
        };
        let alike: Vec<_> = self
            .diagram
            .position
            .closed()
            .filter(|&other| numbers(other) == numbers(cell))
            .collect();
        let risk = risks[cell].unwrap_or(0);
        let tenths = (u32::from(risk) * alike.len() as u32 + 50) / 100;
        let mines = f64::from(tenths) / 10.0;
        let phrase = if numbers(cell).is_empty() {
            text::SUM_AWAY
        } else {
            text::SUM_BESIDE
        };
        let sentence = Sentence::new(&|lang| {
            lang.fill(phrase, &[&mines, &alike.len(), &format::percent(risk)])
        });
        Remark {
            sentence,
            marks: Marks {
                ringed: numbers(cell),
                shaded: alike,
                ..Marks::default()
            },
        }
    }

    fn can_be_seen(&self, cell: Pos) -> bool {
        self.diagram
            .size()
            .around(cell)
            .any(|near| self.diagram.position.numbers[near].is_some())
    }
}
