//! What the screenshot solver says of its picture.

use super::{ScreenshotTool, Task, text};
use crate::app::tool::BoardFacts;
use crate::engine::game::Game;
use crate::engine::input::Viewed;
use crate::games::mines::commentary::marks_in_words;
use crate::games::mines::{Diagram, Mines};
use crate::grid::Pos;
use crate::text::{Lang, format};
use crate::tools::study_panel;

impl ScreenshotTool {
    /// `None` until a picture is chosen.
    pub fn facts(&self) -> Option<BoardFacts> {
        let (board, (padded, _)) = self.board.as_ref().zip(self.padded())?;
        Some(
            BoardFacts::new(Mines::INFO.name, padded.size(), self.focus())
                .with_counts(board.diagram.counts()),
        )
    }

    pub fn status(&self, lang: Lang, by_touch: bool) -> String {
        let doubts = self
            .board
            .as_ref()
            .map_or(0, |board| board.doubtful.count());
        match (self.task, self.panel.conflict()) {
            (Task::MovingCorners, _) if by_touch => lang.text(text::DRAG_CORNERS),
            (Task::MovingCorners, _) => {
                lang.join(&[lang.text(text::DRAG_CORNERS), lang.text(text::CORNER_KEYS)])
            }
            (Task::Fixing, _) if self.cursor.is_some() => lang.text(text::PICK_MEANING),
            (Task::Fixing, _) => lang.text(text::PICK_CELL),
            (Task::Solving, Some([])) => lang.text(text::WRONG_TOTAL),
            (Task::Solving, Some(_)) => lang.text(text::IMPOSSIBLE),
            (Task::Solving, None) if doubts > 0 => lang.fill(text::DOUBTFUL, &[&doubts]),
            (Task::Solving, None) => self.answer(lang).unwrap_or_default(),
        }
    }

    /// For screen readers alone.
    pub fn surroundings(&self, lang: Lang) -> String {
        let Some((padded, _)) = self.padded() else {
            return String::new();
        };
        let mut sentences: Vec<String> = self
            .cursor
            .iter()
            .map(|&at| study_panel::cell_in_words(lang, &padded, at))
            .collect();
        match (self.panel.conflict(), self.panel.step()) {
            _ if self.task != Task::Solving => {}
            (Some(numbers), _) => sentences.extend(study_panel::rings_in_words(lang, numbers)),
            _ if self.has_doubts() => {}
            (None, Some(step)) => sentences.extend(marks_in_words(lang, &step.marks)),
            (None, None) => {
                sentences.extend(study_panel::rings_in_words(lang, &self.safe_cells(&padded)));
            }
        }
        lang.join(&sentences)
    }

    /// The analysis board reasons from the mine total, so it needs a confirmed one.
    pub fn analysis_address(&self) -> Option<String> {
        let board = self.board.as_ref()?;
        let mut diagram = board.diagram.clone();
        diagram.position.mines = board.counted_total()?;
        Some(diagram.address())
    }

    /// In thousandths, for a closed cell of the picture.
    fn risk(&self, padded: &Diagram, at: Pos) -> Option<u16> {
        self.pictured(at)?;
        if padded.position.numbers[at].is_some() {
            return None;
        }
        self.panel.odds()?.chance(padded.size(), at)
    }

    fn safe_cells(&self, padded: &Diagram) -> Vec<Pos> {
        padded
            .size()
            .cells()
            .filter(|&at| self.risk(padded, at) == Some(0))
            .collect()
    }

    /// The step that is showing, or the cell that was asked about, or else what is safe.
    fn answer(&self, lang: Lang) -> Option<String> {
        self.panel.odds()?;
        let (padded, _) = self.padded()?;
        if let Some(step) = self.panel.step() {
            return Some(step.sentence.text(lang));
        }
        if let Some(risk @ 1..1000) = self.cursor.and_then(|at| self.risk(&padded, at)) {
            return Some(lang.fill(text::UNCERTAIN, &[&format::percent(risk)]));
        }
        let safe = self.safe_cells(&padded);
        let wrong_flags = safe.iter().filter(|&&at| padded.flags.has(at)).count();
        let mut sentences = Vec::new();
        if wrong_flags > 0 {
            sentences.push(lang.fill(text::WRONG_FLAGS, &[&wrong_flags]));
        }
        match self.panel.explanation() {
            _ if !safe.is_empty() => sentences.push(lang.fill(text::SAFE_CELLS, &[&safe.len()])),
            Some(guess) if guess.pattern.is_none() => {
                sentences.extend([lang.text(text::NONE_SAFE), guess.last().sentence.text(lang)]);
            }
            Some(_) => sentences.push(lang.text(text::NONE_SAFE)),
            None => sentences.push(lang.text(text::ONLY_MINES)),
        }
        Some(lang.join(&sentences))
    }
}
