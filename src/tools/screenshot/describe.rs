//! What the screenshot solver says of its picture.

use super::{ScreenshotTool, Task, text};
use crate::app::tool::BoardFacts;
use crate::engine::game::Game;
use crate::engine::input::Viewed;
use crate::games::mines;
use crate::games::mines::commentary::{cell_name, marks_in_words};
use crate::games::mines::{Diagram, Marks, Mines, Remark};
use crate::grid::Pos;
use crate::text::chips::Piece;
use crate::text::{Lang, chips, format, places};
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
        match (self.task, self.panel.conflict()) {
            (Task::MovingCorners, _) if by_touch => lang.text(text::DRAG_CORNERS),
            (Task::MovingCorners, _) => {
                lang.join(&[lang.text(text::DRAG_CORNERS), lang.text(text::CORNER_KEYS)])
            }
            (Task::Fixing, _) if self.cursor.is_some() => lang.text(if self.changes_alike() {
                text::PICK_MEANING
            } else {
                text::PICK_ONE_MEANING
            }),
            (Task::Fixing, _) => lang.text(text::PICK_CELL),
            (Task::Solving, Some([])) => lang.text(text::WRONG_TOTAL),
            (Task::Solving, Some(_)) => lang.text(text::IMPOSSIBLE),
            (Task::Solving, None) if self.asked().is_some() => {
                lang.text(if self.cursor.is_some() {
                    text::WHAT_IS_IT
                } else {
                    text::ANSWER_DEPENDS
                })
            }
            (Task::Solving, None) => self.answer(lang).unwrap_or_default(),
        }
    }

    /// For screen readers alone.
    pub fn surroundings(&self, lang: Lang) -> String {
        let Some((padded, _)) = self.padded() else {
            return String::new();
        };
        let in_picture = |cells: &[Pos]| {
            cells
                .iter()
                .filter_map(|&at| self.pictured(at))
                .collect::<Vec<_>>()
        };
        let cell = |at: Pos| {
            let name = if self.is_unread(at) {
                lang.text(text::UNREAD)
            } else {
                cell_name(lang, padded.cell(at))
            };
            Some(lang.fill(
                mines::text::CELL,
                &[&places::place(lang, self.pictured(at)?), &name],
            ))
        };
        let mut sentences: Vec<String> = self
            .asked()
            .or(self.cursor)
            .and_then(cell)
            .into_iter()
            .collect();
        match (self.panel.conflict(), self.panel.step()) {
            _ if self.task != Task::Solving => {}
            (Some(numbers), _) => {
                sentences.extend(study_panel::rings_in_words(lang, &in_picture(numbers)));
            }
            (None, Some(step)) => sentences.extend(marks_in_words(
                lang,
                &Marks {
                    ringed: in_picture(&step.marks.ringed),
                    shaded: in_picture(&step.marks.shaded),
                    ..Marks::default()
                },
            )),
            (None, None) => {
                sentences.extend(study_panel::rings_in_words(
                    lang,
                    &in_picture(&self.safe_cells(&padded)),
                ));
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
        if padded.position.numbers[at].is_some() || self.is_unread(at) {
            return None;
        }
        self.panel.odds()?.chance(padded.size(), at)
    }

    /// The solver counts rows and columns from the unseen ones, and a screen reader must count from the picture's.
    fn sentence(&self, lang: Lang, Remark { sentence, marks }: &Remark) -> String {
        let singles: Vec<Pos> = marks
            .boxed
            .into_iter()
            .chain(marks.target.map(|(cell, _)| cell))
            .collect();
        let named = [
            &marks.ringed[..],
            &marks.supposed_mines,
            &marks.supposed_safe,
            &singles,
        ]
        .concat();
        let piece = |piece| match piece {
            Piece::Words(words) => words.to_owned(),
            Piece::Chip { chip, label, place } => {
                let cell = named
                    .iter()
                    .find(|&&at| places::place(lang, at) == place)
                    .and_then(|&at| self.pictured(at));
                cell.map_or_else(|| label.to_owned(), |cell| chip.at(lang, label, cell))
            }
        };
        chips::pieces(&sentence.text(lang)).map(piece).collect()
    }

    pub(super) fn safe_cells(&self, padded: &Diagram) -> Vec<Pos> {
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
            return Some(self.sentence(lang, step));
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
                sentences.extend([
                    lang.text(text::NONE_SAFE),
                    self.sentence(lang, guess.last()),
                ]);
            }
            Some(_) => sentences.push(lang.text(text::NONE_SAFE)),
            None if self.board.as_ref()?.unread.count() > 0 => {
                sentences.push(lang.text(text::NONE_SAFE));
            }
            None => sentences.push(lang.text(text::ONLY_MINES)),
        }
        let unread = self.board.as_ref()?.unread.count();
        sentences.extend((unread > 0).then(|| lang.fill(text::SOME_UNREAD, &[&unread])));
        Some(lang.join(&sentences))
    }
}
