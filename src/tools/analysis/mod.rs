//! The analysis board: a position from any Minesweeper, entered by hand, with all that the solver makes of it.

mod describe;
mod draw;
mod screen;
pub mod text;

pub use screen::TOOL;

use super::undo::UndoStack;
use crate::app::tool::{Context, Tool, ToolEvent, ToolRequest, Work};
use crate::engine::input::Viewed;
use crate::engine::input::keys::Command;
use crate::engine::link::{BadValue, ParamName, Query, whole};
use crate::engine::session::Input;
use crate::games::mines;
use crate::games::mines::{Cell, Diagram, MINES, Remark, Spec, StudyOf};
use crate::grid::{Dir, Mask, Pos};
use crate::tools::study_panel::StudyPanel;

/// A position to start from.
const EXAMPLE: &str = "mines=10&rows=00000000-00000000-11211121-HHHHHHHH-HHHHHHHH-HHHHHHHH";

/// What the player does to the analysis board, besides pointing and typing on it.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// Chooses what a click puts in a cell. With nothing, a click asks about the cell.
    Brush(Option<Cell>),
    /// The width, height or mine total was typed.
    Field(ParamName, String),
    Clear,
    NextStep,
    Share,
    Download,
    Copy,
}

/// A position that is being entered.
pub struct Analysis {
    diagram: Diagram,
    /// The open cells, for when there are too many to draw one by one.
    open: Mask,
    earlier: UndoStack<Diagram>,
    cursor: Pos,
    /// The cursor was last moved to look at a cell, and not by an edit.
    is_looking: bool,
    brush: Option<Cell>,
    /// The last key entered a cell, so Enter ends the row and Space only parts two cells.
    is_typing: bool,
    /// A field as it was typed, while that is refused.
    refused: Option<BadValue>,
    is_link_refused: bool,
    /// The position came whole, and the player has not pointed at it since.
    is_untouched: bool,
    panel: StudyPanel,
    work: Work,
}

impl Analysis {
    fn open(values: &Query) -> Analysis {
        let mut analysis = Analysis {
            diagram: Diagram::closed(Spec::STANDARD.size, Spec::STANDARD.mines),
            open: Mask::empty(Spec::STANDARD.size),
            earlier: UndoStack::default(),
            cursor: Pos::default(),
            is_looking: false,
            brush: Some(Cell::Number(1)),
            is_typing: false,
            refused: None,
            is_link_refused: false,
            is_untouched: true,
            panel: StudyPanel::lagging(),
            work: Work::AsOpened,
        };
        analysis.follow_link(values);
        analysis.earlier = UndoStack::default();
        analysis.work = Work::AsOpened;
        analysis
    }

    /// The answer, until the player asks for the steps.
    fn remark(&self) -> Option<&Remark> {
        self.panel
            .step()
            .or_else(|| Some(self.panel.explanation()?.last()))
    }

    fn edit(&mut self, diagram: Diagram) {
        if diagram != self.diagram {
            self.earlier.push(self.diagram.clone());
            self.show(diagram);
        }
    }

    fn show(&mut self, diagram: Diagram) {
        let size = diagram.size();
        self.open = Mask::from_fn(size, |at| diagram.position.numbers[at].is_some());
        self.diagram = diagram;
        self.work = Work::Edited;
        self.refused = None;
        self.is_link_refused = false;
        self.point_at(Pos::new(
            self.cursor.x.min(size.w - 1),
            self.cursor.y.min(size.h - 1),
        ));
        self.is_looking = false;
    }

    fn point_at(&mut self, at: Pos) {
        if self.diagram.size().contains(at) {
            self.cursor = at;
            self.is_untouched = false;
        }
    }

    fn set(&mut self, at: Pos, cell: Cell) {
        let mut diagram = self.diagram.clone();
        diagram.set(at, cell);
        self.edit(diagram);
    }

    /// A second click with the same brush closes the cell again.
    fn paint(&mut self, at: Pos, brush: Option<Cell>) {
        self.point_at(at);
        self.is_looking = true;
        self.is_typing = false;
        if let Some(cell) = brush {
            self.set(
                at,
                if self.diagram.cell(at) == cell {
                    Cell::Closed
                } else {
                    cell
                },
            );
        }
    }

    /// Typing fills cells in reading order, as in a line of text.
    fn press(&mut self, name: &str, command: Option<Command>) {
        let size = self.diagram.size();
        let index = size.index(self.cursor).unwrap_or(0);
        match (name.parse().ok().and_then(Diagram::cell_of), name, command) {
            (Some(cell), ..) => {
                self.set(self.cursor, cell);
                self.point_at(size.pos(index + 1));
                self.is_typing = true;
            }
            (_, "Enter", _) if self.is_typing && self.cursor.x > 0 => {
                self.point_at(Pos::new(0, self.cursor.y + 1));
            }
            (_, "Enter" | " ", _) if self.is_typing => {}
            (_, "Delete", _) => self.set(self.cursor, Cell::Closed),
            (_, "Backspace", _) => {
                self.point_at(size.pos(index.saturating_sub(1)));
                self.set(self.cursor, Cell::Closed);
            }
            (.., Some(Command::Move(dir))) => self.step(dir),
            (.., Some(Command::Confirm)) => self.paint(self.cursor, self.brush),
            (.., Some(Command::Undo)) => self.undo(),
            _ => {}
        }
    }

    fn step(&mut self, dir: Dir) {
        self.point_at(self.cursor.step(dir));
        self.is_typing = false;
        self.is_looking = true;
    }

    fn undo(&mut self) {
        if let Some(diagram) = self.earlier.pop() {
            self.show(diagram);
        }
    }

    fn with_field(&self, name: ParamName, typed: &str) -> Result<Diagram, BadValue> {
        let size = self.diagram.size();
        let values = Query::default().with_size(size).with_text(name, typed);
        if name != MINES.name {
            return Ok(self.diagram.resized(mines::SIZE.read(&values)?));
        }
        let mut diagram = self.diagram.clone();
        diagram.position.mines =
            MINES.read_with(&values, |text| whole(text, 0..=size.area() as u64))?;
        Ok(diagram)
    }

    pub fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::NextStep => self.panel.next_step(),
            Action::Share => context
                .requests
                .push(ToolRequest::Share(self.diagram.address())),
            Action::Brush(brush) => self.brush = brush,
            Action::Field(name, typed) => match self.with_field(name, &typed) {
                Ok(diagram) => {
                    self.refused = None;
                    self.edit(diagram);
                }
                Err(bad) => self.refused = Some(bad),
            },
            Action::Clear => {
                self.edit(Diagram::closed(
                    self.diagram.size(),
                    self.diagram.position.mines,
                ));
                self.point_at(Pos::default());
                self.work = Work::Replaced;
            }
            Action::Download => context.requests.push(ToolRequest::Download {
                name: "position.mine".to_owned(),
                bytes: self.diagram.text().into_bytes(),
            }),
            Action::Copy => context
                .requests
                .push(ToolRequest::Copy(self.diagram.text())),
        }
    }

    fn follow_link(&mut self, values: &Query) {
        match Diagram::from_values(values) {
            Some(diagram) if diagram == self.diagram => {}
            Some(diagram) => {
                self.edit(diagram);
                self.work = Work::Replaced;
                self.is_untouched = true;
                if self.open.count() > 0 {
                    self.brush = None;
                }
            }
            None => {
                self.refused = None;
                self.is_link_refused = !values.is_empty();
            }
        }
    }
}

impl Tool for Analysis {
    fn values(&self) -> Option<Query> {
        Some(self.diagram.values())
    }

    fn work(&self) -> Work {
        self.work
    }

    fn handle(&mut self, event: ToolEvent, _: &mut Context) {
        self.panel.receive(&event);
        match event {
            ToolEvent::Open(values) => self.follow_link(&values),
            ToolEvent::Key { name, command } => self.press(&name, command),
            ToolEvent::Input(Input::Choose(at)) => self.paint(at, self.brush),
            ToolEvent::Input(Input::Mark(at)) => self.paint(at, Some(Cell::Flag)),
            ToolEvent::Input(Input::Undo) => self.undo(),
            _ => {}
        }
    }

    fn update(&mut self, context: &mut Context) {
        let question = (self.open.count() > 0).then(|| StudyOf {
            position: self.diagram.position.clone(),
            seen: None,
            cell: self.is_looking.then_some(self.cursor),
        });
        self.panel.want(question, context);
    }

    fn viewed(&self) -> Option<&dyn Viewed> {
        Some(self)
    }
}
