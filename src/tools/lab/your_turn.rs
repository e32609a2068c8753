//! Your turn: the student picks the cell that the search takes next, and works out its g and h.

use super::search::Reached;
use super::searching::SearchAtStep;
use super::{Lab, Mode, Shown, answer, explain, text};
use crate::grid::Pos;
use crate::text::{Lang, Named, Phrase};

/// A student may round to one decimal place.
const TOLERANCE: f64 = 0.051;

/// What the student is being asked.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Prompt {
    Cell {
        wrong: Option<Pos>,
    },
    /// The cell was right. `wrong` says which number was not.
    Scores {
        cell: Pos,
        wrong: Option<Phrase>,
    },
}

impl Lab {
    pub(super) fn begin_turn(&mut self) {
        // The choice of the next cell must not show yet.
        let is_over = self.step + 2 > self.steps();
        self.go_to(if is_over { 2 } else { self.step.max(2) / 2 * 2 });
        if self.step + 2 <= self.steps() && matches!(self.shown, Shown::One(_)) {
            self.mode = Mode::YourTurn(Prompt::Cell { wrong: None });
        }
    }

    pub(super) fn take_pick(&mut self, cell: Pos) {
        let Shown::One(searching) = &self.shown else {
            return;
        };
        self.mode = Mode::YourTurn(if searching.may_come_next(cell) {
            Prompt::Scores { cell, wrong: None }
        } else {
            Prompt::Cell { wrong: Some(cell) }
        });
    }

    /// With nothing typed, the student gives up and is told. A tie goes on from the student's own choice.
    pub(super) fn take_scores(&mut self, typed: Option<[String; 2]>) {
        let (Shown::One(searching), Mode::YourTurn(Prompt::Scores { cell, .. })) =
            (&self.shown, self.mode)
        else {
            return;
        };
        let Some(entry) = searching.entry(cell) else {
            return;
        };
        let asked = [(text::WRONG_G, entry.g), (text::WRONG_H, entry.h)]
            .into_iter()
            .take(1 + usize::from(self.choices.strategy.uses_heuristic()));
        let is_wrong = |((_, value), typed): &((_, f64), &String)| {
            !typed
                .trim()
                .replace(',', ".")
                .parse::<f64>()
                .is_ok_and(|typed| (typed - value).abs() <= TOLERANCE)
        };
        if let Some(((why, _), _)) = asked.zip(typed.iter().flatten()).find(is_wrong) {
            self.mode = Mode::YourTurn(Prompt::Scores {
                cell,
                wrong: Some(why),
            });
            return;
        }
        let picks = searching
            .search
            .expanded()
            .take(searching.turns())
            .map(|entry| entry.cell)
            .chain([cell])
            .collect();
        self.follow(picks);
        let goes_on = self.step + 4 <= self.steps();
        self.seek(if goes_on { self.step + 2 } else { usize::MAX });
        self.mode = if goes_on {
            Mode::YourTurn(Prompt::Cell { wrong: None })
        } else {
            Mode::Drawing
        };
    }
}

pub fn ask(searching: &SearchAtStep, question: Prompt, lang: Lang) -> String {
    let strategy = searching.search.method.strategy;
    match question {
        Prompt::Cell { wrong: Some(cell) } => answer::why_not_next(searching, cell, false, lang),
        Prompt::Cell { wrong: None } => {
            let scores = |entry: Reached| {
                lang.fill(
                    if strategy.uses_heuristic() {
                        text::HAD_G_AND_H
                    } else {
                        text::HAD_G
                    },
                    &[
                        &text::cell(entry.cell),
                        &explain::number(entry.g),
                        &explain::number(entry.h),
                    ],
                )
            };
            lang.join(
                &searching
                    .current()
                    .map(scores)
                    .into_iter()
                    .chain([lang.fill(text::WHICH_NEXT, &[&lang.say(strategy.name())])])
                    .collect::<Vec<_>>(),
            )
        }
        Prompt::Scores { cell, wrong: None } => lang.fill(
            if strategy.uses_heuristic() {
                text::ASK_G_AND_H
            } else {
                text::ASK_G
            },
            &[&text::cell(cell)],
        ),
        Prompt::Scores {
            wrong: Some(why), ..
        } => lang.text(why),
    }
}
