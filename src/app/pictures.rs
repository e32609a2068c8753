//! What a board component can show.

use std::rc::Rc;

use super::App;
use crate::engine::game::Board;
use crate::engine::scene::{Camera, CanvasSize, Drawing, Scene};
use crate::engine::{Ms, scene};

/// A board that is shown but not played. Two are equal only if they are the same one, which spares comparing them.
#[derive(Clone, Debug)]
pub struct Picture {
    board: Rc<Board>,
    is_covered: bool,
}

impl Picture {
    pub fn of(board: Board) -> Picture {
        Picture {
            board: Rc::new(board),
            is_covered: false,
        }
    }

    #[cfg(test)]
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// A game that is still to be finished gives nothing away, since its clock is stopped.
    pub fn of_game(board: Board) -> Picture {
        Picture {
            is_covered: !board.is_over(),
            board: Rc::new(board),
        }
    }
}

impl PartialEq for Picture {
    fn eq(&self, other: &Picture) -> bool {
        Rc::ptr_eq(&self.board, &other.board)
    }
}

/// Where a scene comes from.
#[derive(Clone, Debug, PartialEq)]
pub enum Subject {
    /// The game or the tool's board on the screen, through the viewport's camera.
    Game,
    /// One of the pictures of the tool on the screen.
    ToolPicture(usize),
    Still(Picture),
    Drawing(Rc<Drawing>),
}

impl App {
    /// The subject at `now`, and the camera that it is drawn for.
    pub fn scene<'a>(
        &'a mut self,
        subject: &'a Subject,
        canvas: CanvasSize,
        now: Ms,
    ) -> Option<(Scene<'a>, Camera)> {
        match subject {
            Subject::Game => {
                let scene = self
                    .viewport
                    .frame(self.navigation.viewed(&self.library)?, now);
                Some((scene, self.viewport.camera))
            }
            Subject::ToolPicture(index) => {
                let toggles = &self.library.settings().toggles;
                self.navigation
                    .tool()?
                    .tool()?
                    .picture(*index, canvas, toggles)
            }
            Subject::Drawing(drawing) => Some((
                drawing.scene(),
                Camera::framed(drawing.size, canvas, drawing.place),
            )),
            Subject::Still(Picture { board, is_covered }) => {
                let camera = Camera::framed(board.size(), canvas, board.place());
                let mut scene = scene::floor(&camera);
                if *is_covered {
                    board.draw_covered(&mut scene, &camera);
                } else {
                    board.draw(&mut scene, &camera);
                }
                Some((scene, camera))
            }
        }
    }

    /// The camera of the game on the screen.
    pub fn camera(&self) -> Camera {
        self.viewport.camera
    }
}
