//! The player's moves in an exercise. A wrong one changes nothing, and is answered with the reason.

use super::{Exercise, Goal};
use crate::games::mines::{Cell, Diagram, Marks, Remark, reasons, solver};
use crate::grid::Pos;
use crate::text::chips::Chip;
use crate::text::{Phrase, Sentence};
use crate::tools::course::text;

impl Exercise {
    /// A click or a tap.
    pub fn choose(&mut self, cell: Pos) {
        match (self.diagram.cell(cell), self.goal) {
            (Cell::Number(number), _) => self.chord(cell, number),
            (Cell::Flag, _) => self.say(text::ALREADY_FLAGGED, cell),
            (_, Goal::Guess) => self.guess(cell),
            (_, Goal::Chord) if self.can_be_chorded(cell) => self.say(text::CHORD_INSTEAD, cell),
            _ => self.claim(cell, false),
        }
    }

    /// A right click or a long press.
    pub fn mark(&mut self, cell: Pos) {
        match self.diagram.cell(cell) {
            Cell::Flag => self.say(text::ALREADY_FLAGGED, cell),
            Cell::Closed => self.claim(cell, true),
            _ => self.choose(cell),
        }
    }

    fn is_finished(&self, at: Pos) -> bool {
        let flags = self
            .diagram
            .size()
            .around(at)
            .filter(|&near| self.diagram.flags.has(near))
            .count();
        self.diagram.cell(at) == Cell::Number(flags as u8)
    }

    fn can_be_chorded(&self, cell: Pos) -> bool {
        self.diagram
            .size()
            .around(cell)
            .any(|near| self.is_finished(near))
    }

    /// Every flag here is right, so a chord is always safe.
    fn chord(&mut self, at: Pos, number: u8) {
        let closed: Vec<Pos> = unflagged_around(&self.diagram, at);
        if self.goal == Goal::OneStep
            && self.is_finished(at)
            && closed.iter().any(|cell| !self.wanted.contains(cell))
        {
            return self.say(text::OTHER_PATTERN, closed[0]);
        }
        if self.is_finished(at) && !closed.is_empty() {
            self.remark = None;
            for cell in closed {
                self.settle(cell, false);
            }
        } else {
            let phrase = if closed.is_empty() {
                text::NUMBER_IS_DONE
            } else {
                text::NUMBER_COUNTS
            };
            let marks = Marks {
                ringed: vec![at],
                shaded: closed,
                ..Marks::default()
            };
            self.remark = Some(
                Remark {
                    sentence: Sentence::new(&|lang| {
                        lang.fill(phrase, &[&Chip::First.at(lang, number, at)])
                    }),
                    marks,
                }
                .into(),
            );
        }
    }

    /// The player says that the cell is a mine, or that it is safe.
    fn claim(&mut self, cell: Pos, is_mine: bool) {
        let truth = self.certain()[cell];
        if truth == Some(is_mine) && self.goal == Goal::OneStep && !self.wanted.contains(&cell) {
            return self.say(text::OTHER_PATTERN, cell);
        }
        if truth == Some(is_mine) {
            self.remark = None;
            return self.settle(cell, is_mine);
        }
        self.has_slipped = true;
        match truth.and_then(|_| solver::prove(&self.diagram.position, cell)) {
            Some(proof) => {
                let phrase = if proof.is_mine {
                    text::IS_A_MINE
                } else {
                    text::IS_SAFE
                };
                self.remark = Some(
                    reasons::explain(&proof, &self.diagram.flags)
                        .after(Sentence::new(&|lang| lang.text(phrase))),
                );
            }
            None if self.can_be_seen(cell) => self.say(text::NOT_CERTAIN, cell),
            None => self.say(text::NOT_SEEN, cell),
        }
    }

    fn settle(&mut self, cell: Pos, is_mine: bool) {
        self.diagram.set(
            cell,
            if is_mine {
                Cell::Flag
            } else {
                Cell::Number(self.field.number(cell))
            },
        );
        let is_enough = self.goal == Goal::OneStep || self.goal == Goal::OneSafe && !is_mine;
        self.wanted.retain(|&other| other != cell && !is_enough);
    }

    fn guess(&mut self, cell: Pos) {
        let is_safest = self.wanted.contains(&cell);
        let Remark { sentence, marks } = self.sum(cell);
        let verdict = if is_safest {
            text::WAS_SAFEST
        } else {
            text::NOT_SAFEST
        };
        self.remark = Some(
            Remark {
                sentence: Sentence::new(&|lang| {
                    lang.join(&[sentence.text(lang), lang.text(verdict)])
                }),
                marks,
            }
            .into(),
        );
        self.has_slipped |= !is_safest;
        self.wanted.retain(|_| !is_safest);
    }

    fn say(&mut self, phrase: Phrase, cell: Pos) {
        let ringed = self
            .diagram
            .size()
            .around(cell)
            .filter(|&near| self.diagram.position.numbers[near].is_some());
        let marks = Marks {
            ringed: ringed.collect(),
            shaded: vec![cell],
            ..Marks::default()
        };
        self.remark = Some(
            Remark {
                sentence: Sentence::new(&|lang| lang.text(phrase)),
                marks,
            }
            .into(),
        );
    }
}

/// The closed cells around a number that have no flag.
fn unflagged_around(diagram: &Diagram, at: Pos) -> Vec<Pos> {
    diagram
        .size()
        .around(at)
        .filter(|&near| diagram.cell(near) == Cell::Closed)
        .collect()
}
