//! What the solver makes of a position, and the player's way through its reasoning.

use super::analysis;
use crate::app::tool::{Context, Latest, ToolEvent};
use crate::games::mines;
use crate::games::mines::commentary::{cell_name, marks_in_words};
use crate::games::mines::{Cell, Diagram, Explanation, Marks, OddsMap, Remark, Study, StudyOf};
use crate::grid::Pos;
use crate::text::{Lang, Phrase, places, words};

/// The study of a position that keeps changing.
#[derive(Default)]
pub struct StudyPanel {
    latest: Latest<StudyOf>,
    wanted: Option<StudyOf>,
    /// The last study shows until the next arrives, so that the odds don't flicker as the player types.
    may_lag: bool,
    /// The step of the explanation that is showing, if one is.
    step: Option<usize>,
}

impl StudyPanel {
    pub fn lagging() -> StudyPanel {
        StudyPanel {
            may_lag: true,
            ..StudyPanel::default()
        }
    }

    pub fn want(&mut self, question: Option<StudyOf>, context: &mut Context) {
        if question != self.wanted {
            self.step = None;
            self.wanted.clone_from(&question);
        }
        if let Some(question) = question {
            self.latest.want(question, context);
        }
    }

    /// Returns whether the event brought a study.
    pub fn receive(&mut self, event: &ToolEvent) -> bool {
        self.latest.receive(event)
    }

    fn study(&self) -> Option<&Study> {
        let (wanted, (asked, study)) = self.wanted.as_ref().zip(self.latest.last())?;
        let fits = if self.may_lag && !self.latest.is_stopped() {
            asked.position.size() == wanted.position.size()
        } else {
            asked.position == wanted.position && asked.seen == wanted.seen
        };
        fits.then_some(study)
    }

    pub fn odds(&self) -> Option<&OddsMap> {
        match self.study()? {
            Study::Possible { odds, .. } => Some(odds),
            Study::Impossible(_) => None,
        }
    }

    /// The numbers that can't all be right. With none, it is the mine total that doesn't fit.
    pub fn conflict(&self) -> Option<&[Pos]> {
        match self.study()? {
            Study::Impossible(numbers) => Some(numbers),
            Study::Possible { .. } => None,
        }
    }

    /// Why the cell that was asked about is certain, if it is.
    pub fn reason(&self) -> Option<&Explanation> {
        let study = if self.may_lag {
            self.study()
        } else {
            self.latest.answer_to(self.wanted.as_ref()?)
        };
        match study? {
            Study::Possible { reason, .. } => reason.as_ref(),
            Study::Impossible(_) => None,
        }
    }

    /// The reasoning for the cell that was asked about or, failing that, for the best move.
    pub fn explanation(&self) -> Option<&Explanation> {
        match self.study()? {
            Study::Possible { best_move, .. } => self.reason().or(best_move.as_ref()),
            Study::Impossible(_) => None,
        }
    }

    pub fn step(&self) -> Option<&Remark> {
        self.explanation()?.steps.get(self.step?)
    }

    /// Shows the first step of the asked cell's reasoning, if it has any.
    pub fn show_reason(&mut self) {
        self.step = self.reason().map(|_| 0);
    }

    /// After the last step, the answer shows again.
    pub fn next_step(&mut self) {
        let count = self
            .explanation()
            .map_or(0, |explanation| explanation.steps.len());
        let next = self.step.map_or(0, |shown| shown + 1);
        self.step = (next < count).then_some(next);
    }

    /// The label of the button that goes through the reasoning, if there is any.
    pub fn step_label(&self) -> Option<Phrase> {
        self.explanation()?.pattern?;
        Some(if self.step.is_some() {
            words::NEXT_STEP
        } else {
            words::SHOW_WHY
        })
    }
}

/// Where a cell is and what it shows, for a screen reader.
pub fn cell_in_words(lang: Lang, diagram: &Diagram, at: Pos) -> String {
    lang.fill(
        mines::text::CELL,
        &[&places::place(lang, at), &cell_name(lang, diagram.cell(at))],
    )
}

/// Which cells are ringed, for a screen reader.
pub fn rings_in_words(lang: Lang, cells: &[Pos]) -> Vec<String> {
    marks_in_words(
        lang,
        &Marks {
            ringed: cells.to_vec(),
            ..Marks::default()
        },
    )
    .into_iter()
    .collect()
}

/// All that a cell can be, each with the label of its button.
pub fn cell_choices(lang: Lang) -> impl Iterator<Item = (Cell, String)> {
    let numbers = (0..=8).map(|number| (Cell::Number(number), number.to_string()));
    numbers.chain([
        (Cell::Flag, lang.text(analysis::text::FLAG)),
        (Cell::Closed, lang.text(analysis::text::CLOSED)),
    ])
}
