//! Solve a screenshot: the safe cells and the mines, drawn on the player's own picture.
//!
//! The board on the screen is the picture's, with a line of unseen cells beyond each side that the picture cuts.

mod board;
mod describe;
mod draw;
mod screen;
pub mod text;

use std::rc::Rc;

use board::PicturedBoard;
pub use screen::TOOL;

use super::undo::UndoStack;
use crate::app::tool::{Context, Tool, ToolEvent, ToolRequest};
use crate::engine::import::{Corners, Screenshot};
use crate::engine::input::Viewed;
use crate::engine::input::keys::Command;
use crate::engine::link::{BadValue, Query, whole};
use crate::engine::scene::Point;
use crate::engine::session::Input;
use crate::games::mines::{Cell, Diagram, MINES, StudyOf};
use crate::grid::{Dir, Mask, Pos};
use crate::tools::study_panel::StudyPanel;

/// An arrow key moves a corner by this many pixels.
const CORNER_STEP: f64 = 8.0;

/// What the player does, besides pointing.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Switch(Task),
    /// Says what the cell at the cursor is.
    Name(Cell),
    OnlyThisCell(bool),
    Total(String),
    Cut(Dir, bool),
    NextStep,
}

/// What the player is doing with the picture.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Task {
    #[default]
    Solving,
    Fixing,
    MovingCorners,
}

/// The tool.
#[derive(Default)]
pub struct ScreenshotTool {
    board: Option<PicturedBoard>,
    earlier: UndoStack<PicturedBoard>,
    task: Task,
    /// The cell that was last pointed at, on the board with its unseen cells.
    cursor: Option<Pos>,
    changes_one_cell: bool,
    shows_odds: bool,
    /// The corners while they are being moved, and which of them is.
    corners: Corners,
    held_corner: Option<usize>,
    refused_total: Option<BadValue>,
    panel: StudyPanel,
}

impl ScreenshotTool {
    /// Whether naming the chosen cell names all that look like it. An unread one may have been put with the wrong kind.
    fn changes_alike(&self) -> bool {
        let chosen = self.asked().or(self.cursor);
        !self.changes_one_cell && !chosen.is_some_and(|at| self.is_unread(at))
    }

    /// The board with its unseen cells, and the place of the picture's first cell on it.
    fn padded(&self) -> Option<(Diagram, Pos)> {
        self.board
            .as_ref()
            .map(|board| board.diagram.padded(&board.cut))
    }

    /// The picture's cell at a place on the screen's board.
    fn pictured(&self, at: Pos) -> Option<Pos> {
        let board = self.board.as_ref()?;
        let [left, up] = [Dir::Left, Dir::Up].map(|side| -i16::from(board.cut.contains(&side)));
        Some(at.shifted(left, up)).filter(|&at| board.diagram.size().contains(at))
    }

    fn open(context: &Context) -> ScreenshotTool {
        ScreenshotTool {
            board: PicturedBoard::kept(context.store),
            ..ScreenshotTool::default()
        }
    }

    fn is_unread(&self, at: Pos) -> bool {
        self.board
            .as_ref()
            .zip(self.pictured(at))
            .is_some_and(|(board, at)| board.unread.has(at))
    }

    /// The unread cell that the player is asked about: the one they tapped or, while nothing is safe, one that may help.
    fn asked(&self) -> Option<Pos> {
        let (padded, _) = self.padded().filter(|_| self.task == Task::Solving)?;
        if let Some(cursor) = self.cursor {
            return self.is_unread(cursor).then_some(cursor);
        }
        let is_stuck = self.panel.odds().is_some() && self.safe_cells(&padded).is_empty();
        let around = |at: Pos| {
            padded
                .size()
                .around(at)
                .map(|near| padded.position.numbers[near])
        };
        // Such a cell is likely to show a number that the others lack.
        let unread = padded.size().cells().filter(|&at| {
            is_stuck && self.is_unread(at) && around(at).any(|number| number.is_none())
        });
        unread.max_by_key(|&at| around(at).flatten().count())
    }

    fn edit(&mut self, change: impl FnOnce(&mut PicturedBoard)) {
        if let Some(board) = &mut self.board {
            self.earlier.push(board.clone());
            change(board);
        }
    }

    fn take(&mut self, file: Rc<[u8]>, screenshot: Rc<Screenshot>, context: &mut Context) {
        let last = self.board.as_ref();
        // Corners that the player marked hold for the next picture of the same size.
        if let Some(last) = last
            && last.screenshot.has_marked_corners
            && !screenshot.has_marked_corners
            && last.pixels.size == screenshot.picture.size
        {
            return context
                .requests
                .push(ToolRequest::ReadAgain(file, last.corners()));
        }
        let board = PicturedBoard::new(Some(file), screenshot, last);
        let mut earlier = UndoStack::default();
        if let Some(last) = last.filter(|last| last.file == board.file) {
            earlier.push(last.clone());
        }
        board.keep_picture(context.store);
        *self = ScreenshotTool {
            board: Some(board),
            earlier,
            shows_odds: self.shows_odds,
            panel: std::mem::take(&mut self.panel),
            ..ScreenshotTool::default()
        };
        context.requests.push(ToolRequest::ResetBoard);
    }

    fn point_at(&mut self, at: Pos) {
        if self.pictured(at).is_some() {
            self.cursor = Some(at);
            self.panel.show_reason();
        }
    }

    fn switch(&mut self, task: Task, context: &mut Context) {
        let Some(board) = &self.board else { return };
        if self.task == Task::MovingCorners && self.corners != board.corners() {
            context.requests.extend(
                board
                    .file
                    .clone()
                    .map(|file| ToolRequest::ReadAgain(file, self.corners)),
            );
        }
        if [self.task, task].contains(&Task::MovingCorners) {
            context.requests.push(ToolRequest::ResetBoard);
        }
        (self.corners, self.held_corner) = (board.corners(), None);
        (self.task, self.cursor) = (task, None);
    }

    pub fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Switch(task) => self.switch(task, context),
            Action::Name(cell) => {
                let change = if self.changes_alike() {
                    PicturedBoard::set_alike
                } else {
                    PicturedBoard::set
                };
                if let Some(at) = self
                    .asked()
                    .or(self.cursor)
                    .and_then(|at| self.pictured(at))
                {
                    self.edit(|board| change(board, at, cell));
                }
                self.cursor.take_if(|_| self.task == Task::Solving);
            }
            Action::OnlyThisCell(is_on) => self.changes_one_cell = is_on,

            Action::Total(typed) => {
                let cells = self
                    .board
                    .as_ref()
                    .map_or(0, |board| board.diagram.size().area() as u64);
                let values = Query::default().with_text(MINES.name, &typed);
                let total = (!typed.trim().is_empty())
                    .then(|| MINES.read_with(&values, |text| whole(text, 1..=cells)))
                    .transpose();
                self.refused_total = total.clone().err();
                self.edit(|board| board.total = total.ok().flatten());
            }
            Action::Cut(side, is_cut) => {
                self.cursor = None;
                self.edit(|board| {
                    board.cut.retain(|&other| other != side);
                    board.cut.extend(is_cut.then_some(side));
                });
            }

            Action::NextStep => self.panel.next_step(),
        }
    }

    fn move_corner(&mut self, input: Input) {
        let distance = |corner: usize, at: Pos| (self.corners[corner] - Point::middle(at)).length();
        match input {
            Input::Choose(at) => self.move_corner(Input::Drag { from: at, to: at }),
            Input::Drag { from, to } => {
                let nearer = (0..4)
                    .min_by(|&one, &other| distance(one, from).total_cmp(&distance(other, from)))
                    .unwrap_or(0);
                self.corners[*self.held_corner.get_or_insert(nearer)] = Point::middle(to);
            }
            Input::Step(dir) => {
                let corner = &mut self.corners[*self.held_corner.get_or_insert(0)];
                *corner = *corner + Point::toward(dir) * CORNER_STEP;
            }
            Input::Confirm => self.held_corner = Some((self.held_corner.unwrap_or(0) + 1) % 4),
            _ => self.held_corner = None,
        }
    }

    fn play(&mut self, input: Input, context: &mut Context) {
        match input {
            _ if self.task == Task::MovingCorners => self.move_corner(input),
            Input::Choose(at) => self.point_at(at),
            Input::Step(dir) => self.point_at(
                self.cursor
                    .map_or(Pos::new(1, 1), |cursor| cursor.step(dir)),
            ),
            Input::Confirm | Input::Hint => self.act(Action::NextStep, context),
            Input::ToggleAnalysis => self.shows_odds = !self.shows_odds,
            Input::Undo => {
                if let Some(board) = self.earlier.pop() {
                    if self
                        .board
                        .as_ref()
                        .is_some_and(|shown| shown.corners() != board.corners())
                    {
                        board.keep_picture(context.store);
                        context.requests.push(ToolRequest::ResetBoard);
                    }
                    (self.board, self.refused_total, self.cursor) = (Some(board), None, None);
                }
            }
            _ => {}
        }
    }

    fn press(&mut self, name: &str, command: Option<Command>, context: &mut Context) {
        let input = match (name.parse().ok().and_then(Diagram::cell_of), command) {
            (Some(cell), _) if self.task == Task::Fixing || self.asked().is_some() => {
                return self.act(Action::Name(cell), context);
            }
            _ if name == "Escape" => return self.switch(Task::Solving, context),
            (_, Some(Command::Move(dir))) => Input::Step(dir),
            (_, Some(Command::Confirm | Command::Hint)) => Input::Confirm,
            (_, Some(Command::Analysis)) => Input::ToggleAnalysis,
            (_, Some(Command::Undo)) => Input::Undo,
            _ => return,
        };
        self.play(input, context);
    }

    fn question(&self) -> Option<StudyOf> {
        let (Diagram { mut position, .. }, _) = self.padded()?;
        let total = self.board.as_ref()?.counted_total();
        position.mines = total.unwrap_or(0);
        let seen = total.is_none().then(|| {
            Mask::from_fn(position.size(), |at| {
                self.pictured(at).is_some() && !self.is_unread(at)
            })
        });
        let cell = if self.task == Task::Solving {
            self.cursor
        } else {
            None
        };
        Some(StudyOf {
            position,
            seen,
            cell,
        })
    }
}

impl Tool for ScreenshotTool {
    fn handle(&mut self, event: ToolEvent, context: &mut Context) {
        // A tap on a mark asks why, so its reason starts at once.
        if self.panel.receive(&event) {
            self.panel.show_reason();
        }
        match event {
            ToolEvent::Screenshot { file, screenshot } => self.take(file, screenshot, context),
            ToolEvent::Input(input) => self.play(input, context),
            ToolEvent::Key { name, command } => self.press(&name, command, context),
            _ => {}
        }
    }

    fn update(&mut self, context: &mut Context) {
        self.panel.want(self.question(), context);
        if let Some(board) = &self.board {
            board.keep_corrections(context.store);
        }
    }

    fn takes_escape(&self) -> bool {
        self.task != Task::Solving
    }

    fn viewed(&self) -> Option<&dyn Viewed> {
        self.board.as_ref().map(|_| self as &dyn Viewed)
    }
}
