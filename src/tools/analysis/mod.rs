//! The analysis board: a position from any Minesweeper, entered by hand, with all that the solver makes of it.

mod draw;
pub mod text;
mod view;

pub use view::AnalysisView;

use super::undo::UndoStack;
use super::{Context, Sources, Tool, ToolEvent, ToolRequest, ToolView};
use crate::engine::game::{Game, Kind};
use crate::engine::input::Viewed;
use crate::engine::input::keys::Command;
use crate::engine::link::{BadValue, HEIGHT, Param, Query, WIDTH};
use crate::engine::session::Input;
use crate::games::mines::{
    Answer, Cell, Diagram, Explanation, MINES, Mines, Question, Remark, Spec, Study,
};
use crate::grid::{Dir, Mask, Pos};

/// A position to start from.
pub const EXAMPLE: &str =
    "#/analyse?mines=10&rows=00000000-00000000-11211121-HHHHHHHH-HHHHHHHH-HHHHHHHH";

/// What the player does to the analysis board, besides pointing and typing on it.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// Chooses what a click puts in a cell. With nothing, a click asks about the cell.
    Brush(Option<Cell>),
    /// The width, height or mine total was typed.
    Field(Param, String),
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
    /// The latest study, which may lag an edit behind.
    study: Option<Study>,
    /// The step of its explanation that is showing, if one is.
    step: Option<usize>,
    is_stale: bool,
    is_asking: bool,
}

impl Analysis {
    pub fn open(values: &Query, context: &mut Context) -> Analysis {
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
            study: None,
            step: None,
            is_stale: true,
            is_asking: false,
        };
        analysis.handle(ToolEvent::Open(values.clone()), context);
        analysis.earlier = UndoStack::default();
        analysis
    }

    /// What to say of the cell at the cursor or, failing that, of the best move.
    fn explanation(&self) -> Option<&Explanation> {
        match &self.study {
            Some(Study::Possible {
                reason, best_move, ..
            }) if self.open.count() > 0 => reason.as_ref().or(best_move.as_ref()),
            _ => None,
        }
    }

    /// The answer, until the player asks for the steps.
    fn remark(&self) -> Option<&Remark> {
        let explanation = self.explanation()?;
        Some(
            self.step
                .and_then(|step| explanation.steps.get(step))
                .unwrap_or(explanation.last()),
        )
    }

    fn edit(&mut self, diagram: Diagram) {
        if diagram != self.diagram {
            self.earlier.push(self.diagram.clone());
            self.show(diagram);
        }
    }

    fn show(&mut self, diagram: Diagram) {
        let size = diagram.size();
        if size != self.diagram.size() {
            self.study = None;
        }
        self.open = Mask::from_fn(size, |at| diagram.position.numbers[at].is_some());
        self.diagram = diagram;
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
            self.step = None;
            self.is_untouched = false;
            self.is_stale = true;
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

    fn fields(&self) -> Query {
        Query::default()
            .with_size(self.diagram.size())
            .with(MINES, self.diagram.position.mines)
    }

    fn with_field(&self, param: Param, typed: &str) -> Result<Diagram, BadValue> {
        let values = self.fields().with(param, typed);
        if param == WIDTH || param == HEIGHT {
            return Ok(self
                .diagram
                .resized(values.size(self.diagram.size(), &Mines::INFO.sides)?));
        }
        let mut diagram = self.diagram.clone();
        diagram.position.mines = values.number(MINES, 0, 0..=diagram.size().area() as u64)? as u32;
        Ok(diagram)
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::NextStep => {
                let count = self
                    .explanation()
                    .map_or(0, |explanation| explanation.steps.len());
                self.step =
                    Some(self.step.map_or(0, |shown| shown + 1)).filter(|&next| next < count);
            }
            Action::Share => context
                .requests
                .push(ToolRequest::Share(self.diagram.address())),
            Action::Brush(brush) => self.brush = brush,
            Action::Field(param, typed) => match self.with_field(param, &typed) {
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
            Some(diagram) => {
                self.edit(diagram);
                self.is_untouched = true;
                self.brush = self.brush.filter(|_| self.open.count() == 0);
            }
            None => {
                self.refused = None;
                self.is_link_refused = *values != Query::default();
            }
        }
    }

    fn receive(&mut self, answer: &[u8]) {
        self.is_asking = false;
        if let Ok(Answer::Study(study)) = postcard::from_bytes(answer)
            && !self.is_stale
        {
            self.study = Some(study);
        }
    }
}

impl Tool for Analysis {
    fn game(&self) -> Option<Kind> {
        Some(Kind::of::<Mines>())
    }

    fn values(&self) -> Option<Query> {
        Some(self.diagram.values())
    }

    fn kept(&self) -> Option<Query> {
        self.values()
    }

    fn handle(&mut self, event: ToolEvent, context: &mut Context) {
        match event {
            ToolEvent::Open(values) => self.follow_link(&values),
            ToolEvent::Key { name, command } => self.press(&name, command),
            ToolEvent::Input(Input::Choose(at)) => self.paint(at, self.brush),
            ToolEvent::Input(Input::Mark(at)) => self.paint(at, Some(Cell::Flag)),
            ToolEvent::Input(Input::Undo) => self.undo(),
            ToolEvent::Answer(answer) => self.receive(&answer),
            ToolEvent::Cancelled => {
                self.study = None;
                self.is_asking = false;
                self.is_stale = false;
            }
            ToolEvent::Analysis(action) => self.act(action, context),
            _ => {}
        }
        // One question at a time, so that fast typing piles up no work.
        if self.is_stale && !self.is_asking {
            self.is_stale = false;
            self.is_asking = true;
            let question = Question::Study {
                position: self.diagram.position.clone(),
                cell: self.is_looking.then_some(self.cursor),
            };
            let question = postcard::to_allocvec(&question).unwrap_or_default();
            context.requests.push(ToolRequest::Ask {
                game: Kind::of::<Mines>(),
                question,
            });
        }
    }

    fn view(&self, &Sources { lang, .. }: &Sources) -> ToolView {
        ToolView::Analysis(view::of(self, lang))
    }

    fn viewed(&self) -> Option<&dyn Viewed> {
        Some(self)
    }
}
